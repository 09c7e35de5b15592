import type { TypicalError } from '#shared/reports/standings.ts'
import { translator } from '#ui/language.ts'
import { inOwnDirection } from '../area/own-direction.ts'
import { errorMessages, reportMessages } from '../area/messages.ts'

const t = translator(reportMessages)

const isKnown = errorMessages.has

/** Null for a miss of no known kind. */
export const errorName = (id: string | null) =>
  id !== null && isKnown(id) ? translator(errorMessages)(id) : null

export function Example({ question, given, expected }: NonNullable<TypicalError['example']>) {
  return (
    <p class="example">
      <q>{inOwnDirection(question)}</q> {t('answered')} <b>{inOwnDirection(given)}</b>{' '}
      <span>({t('expected', { expected: inOwnDirection(expected) })})</span>
    </p>
  )
}

import type { Output } from '#shared/contract.ts'
import type { Connection } from '#shared/sync/link-calls.ts'
import type { Cause } from '#shared/sync/network.ts'
import { translator } from '#ui/language.ts'
import { causeText } from '../causes.ts'
import { serverCauseMessages, shareMessages } from './messages.ts'

export type Shared = Output<'sharing'>['shared'][number]

const t = translator(shareMessages)

/** Some causes mean one thing on a pupil's device, and another to whoever shares the class. */
export const serverCause = (cause: Cause): string =>
  serverCauseMessages.has(cause) ? translator(serverCauseMessages)(cause) : causeText(cause)

export function OutOfReach({ state, cause }: Pick<Connection, 'state' | 'cause'>) {
  if (state !== 'out-of-reach') return null
  return (
    <p class="problem" role="alert">
      {t('outOfReach')} {cause && serverCause(cause)}
    </p>
  )
}

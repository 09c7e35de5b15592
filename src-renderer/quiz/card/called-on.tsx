import type { Call } from '#shared/learning/model/question-source.ts'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { messages } from '../messages.ts'

const t = translator(messages)

/** The child whose turn it is. `note` takes the place of how many are still to go. */
export function CalledOn({ call: { child, after }, note }: { call: Call; note?: string }) {
  const called = t('yourTurn', { name: child.name })
  return (
    <h2 class="called-on" data-say={note ? `${called} ${note}` : called} data-announce>
      <Picture name={child.picture} />
      <span>
        <bdi>{child.name}</bdi> <small>{note ?? t('turnsLeft', { count: after })}</small>
      </span>
    </h2>
  )
}

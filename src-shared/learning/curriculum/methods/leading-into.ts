import { joined, type Phrase } from '../../../text/phrase.ts'
import type { Method } from '../../figures/written-methods/algorithms.ts'
import type { WorkedStep } from '../../questions/draft.ts'

/** Puts `opening` before a method's steps, which then go back to their own model. */
export function leadingInto(opening: readonly WorkedStep[], { hint, model, workedSteps }: Method): Method {
  const resumed = workedSteps.map((step, index) =>
    index > 0 || !model || (typeof step === 'object' && 'say' in step) ? step : { say: step, show: model },
  )
  return { hint, model, workedSteps: [...opening, ...resumed] }
}

/** A method's hint, after the reason for using that method. */
export const hintAfter = (why: Phrase, { hint }: Method): Phrase => (hint ? joined([why, hint], ' ') : why)

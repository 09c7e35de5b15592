// A question that is answered by doing something in a game's world: sending, carrying, paying or weighing.
import type { Phrase } from '../../text/phrase.ts'

export interface Task {
  /** The skill that it is a case of. */
  skill: string
  /** A whole number of the task's own units, such as cents or twelfths, so that a game's rules need no fractions. */
  answer: number
  /** Writes any number of those units. */
  write: (units: number) => string
  hint: Phrase
}

export type TaskVerdict = 'right' | 'too-little' | 'too-much'

/** Up to this grade, an amount is shown as things to count as well. */
export const LAST_COUNTING_GRADE = 0

// Naming an error only where the wrong answer points to it.
import type { Draft } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'

/** The sign picked by one who believes this of the left-hand number. */
export const signIf = (leftIsLarger: boolean) => (leftIsLarger ? '>' : '<')

/** Each error goes on the one sign that it leads to, and the other signs name none. */
export function withErrors(comparison: Draft, errors: Partial<Record<string, Misconception>>): Draft {
  if (!('choices' in comparison)) return comparison
  return {
    ...comparison,
    choices: comparison.choices.map((choice) => ({
      ...choice,
      mistake: typeof choice.shown === 'string' ? errors[choice.shown] : undefined,
    })),
  }
}

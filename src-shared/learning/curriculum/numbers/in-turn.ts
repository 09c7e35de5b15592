// An expression worked out on paper, a line at a time, in the order of operations.
import type { Phrase } from '../../../text/phrase.ts'
import { working } from '../../figures/written-methods/working.ts'
import { skillsSection } from './strand.ts'

const { phrase } = skillsSection('method-order')

/** What is said, and the line that is then written, without its `=`. */
export type NextLine = readonly [say: Phrase, line: string]

/** Each step adds a line under the last. */
export function lineByLine(expression: string, next: readonly NextLine[]) {
  const lines = [expression, ...next.map(([, line]) => `= ${line}`)]
  return {
    model: working(expression, '= ?'),
    workedSteps: next.map(([say], at) => ({ say, show: working(...lines.slice(0, at + 2)) })),
  }
}

type Turn = 'brackets' | 'power' | 'times' | 'last'

/** Why this calculation comes now, and the line that it leaves. */
export const turn = (reason: Turn, done: string, line: string): NextLine => [phrase(reason, { done }), line]

/** `first` is the operation that a child who goes from left to right would do too late. */
export const orderHints = (first: 'brackets' | 'power' | 'times' | 'divide') => ({
  hint: phrase('hint', { first }),
  errorHints: { 'left-to-right': phrase('outOfTurn', { first }) },
})

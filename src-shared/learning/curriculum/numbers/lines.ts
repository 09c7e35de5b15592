// Number lines, set up for a question.
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { exact, run, written, type Exact } from '../../math/numbers.ts'

/** So many marks from `first`, each `gap` after the last. */
export const lineFrom = (first: Exact, count: number, gap: Exact = 1): NumberLine => ({
  kind: 'numberLine',
  marks: run(0, count).map((at) => written(exact(gap).mul(at).add(first))),
  frog: null,
})

/** One jump for each mark on the way, in either direction. */
export function hops(from: number, to: number, label?: string): NonNullable<NumberLine['jumps']> {
  const way = Math.sign(to - from)
  return run(from, Math.abs(to - from), way).map((at) => ({ from: at, to: at + way, label }))
}

// Number lines, set up for a question.
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { exact, ratio, run, written, type Exact } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'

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

/** Marks may be this close where the frog is to hop one by one, and fewer otherwise. */
const MOST_MARKS = { hopping: 21, other: 13 }
/** What a phone has room for. */
const LETTERS_ALONG_A_LINE = 28
const GAPS = [1, 2, 5, 10, 20, 50, 100, 200, 500]

/** A line of round marks that holds all of the values, with one to spare at each end, and the place of any value on it. */
export function lineThrough(values: readonly Exact[], leastGap: Exact = 1) {
  const ends = (gap: Exact) => {
    const places = values.map((value) => ratio(value, gap).valueOf())
    const lowest = Math.floor(Math.min(...places))
    // A child who has not met negative numbers is never shown one.
    const first = lowest === 0 ? 0 : lowest - 1
    return { gap, first, count: Math.ceil(Math.max(...places)) + 2 - first }
  }
  const fitting = GAPS.map((times) => ends(exact(leastGap).mul(times))).find(
    (each, index) => each.count <= (index === 0 ? MOST_MARKS.hopping : MOST_MARKS.other),
  )
  if (!fitting) throw new RangeError('The values are too far apart for one line')
  const { gap, first, count } = fitting
  const bare = lineFrom(exact(gap).mul(first), count, gap)
  const letters = sum(bare.marks.map((mark) => mark.length + 1))
  const every = [1, 2, 5].find((each) => letters / each <= LETTERS_ALONG_A_LINE) ?? 5
  const line: NumberLine = { ...bare, labelled: run(0, count).filter((at) => (first + at) % every === 0) }
  const at = (value: Exact) => ratio(value, gap).sub(first).valueOf()
  return { line, at, pointAt: (value: Exact) => ({ at: at(value), label: written(value) }) }
}

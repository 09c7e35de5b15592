// The middle of some numbers, and how far they lie from it.
import { sum } from '../../../sum.ts'

export const inOrder = (values: readonly number[]) => values.toSorted((a, b) => a - b)

/** The same one twice, if the count is odd. */
export const middleTwo = (values: readonly number[]) =>
  [values[Math.floor((values.length - 1) / 2)] ?? 0, values[Math.floor(values.length / 2)] ?? 0] as const

export const middleOf = (values: readonly number[]) => sum(middleTwo(values)) / 2
export const medianOf = (values: readonly number[]) => middleOf(inOrder(values))
export const meanOf = (values: readonly number[]) => sum(values) / values.length
export const rangeOf = (values: readonly number[]) => Math.max(...values) - Math.min(...values)

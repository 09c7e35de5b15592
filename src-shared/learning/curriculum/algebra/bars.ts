// Bar models for expressions.
import type { Bar, BarModel } from '../../figures/manipulatives/bar-model.ts'
import { run } from '../../math/numbers.ts'

export const bars = (...all: Bar[]): BarModel => ({ kind: 'barModel', bars: all })

/** Every part that is `x` says so. Any other label is written once, where there is room for it. */
export const equalParts = (count: number, label: string | null, size = 1): Bar['parts'] =>
  run(0, count).map((at) => ({ size, label: at === 0 || label === 'x' ? label : null }))

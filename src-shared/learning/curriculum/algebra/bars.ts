// Bar models for expressions.
import type { Bar } from '../../figures/manipulatives/bar-model.ts'
import { run } from '../../math/numbers.ts'

/** What a phone has room for. */
const LETTERS_ALONG_A_BAR = 24

/** A label that would not fit on every part is written on the first, and so is a `?`. */
export function equalParts(count: number, label: string | null, size = 1): Bar['parts'] {
  const isOnEach = label !== '?' && count * (label?.length ?? 0) <= LETTERS_ALONG_A_BAR
  return run(0, count).map((at) => ({ size, label: at === 0 || isOnEach ? label : null }))
}

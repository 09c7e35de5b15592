// A story as bars: its parts, its whole, and what is asked for.
import type { Text } from '../../math/notation.ts'

export interface Bar {
  /** Whose it is, in a word or two. A plain string is mathematics, so a name is a `literal`. */
  name?: Text
  /** Up to 12. Sizes only set the widths. A label of `?` marks the unknown, and a `gap` is a difference, drawn empty. */
  parts: readonly { size: number; label: string | null; look?: 'second' | 'takenAway' | 'gap' }[]
  /** Written on a bracket over the whole bar. */
  total?: string
}

export interface BarModel {
  kind: 'barModel'
  /** One to three. */
  bars: readonly Bar[]
  /** Written on a bracket round all of the bars. */
  total?: string
}

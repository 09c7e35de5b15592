// A coordinate grid to plot on.
import type { Point } from '../figure.ts'

export interface Grid {
  kind: 'grid'
  /** For both axes. No more than 12 apart for an answer, or 20 for a hint. */
  min: number
  max: number
  points?: readonly { at: Point; name?: string }[]
  /** A `line` runs on to the edges, an `arrow` shows a move, and a `shape` is closed and filled. */
  paths?: readonly {
    through: readonly Point[]
    look: 'line' | 'segment' | 'arrow' | 'shape'
    label?: string
  }[]
  /** Where the child's pin is, or null before it is placed. */
  pin: Point | null
}

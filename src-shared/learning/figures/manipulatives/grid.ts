// A coordinate grid to plot on, or squared paper to count on.
import type { Point } from '../figure.ts'

export interface Path {
  through: readonly Point[]
  /** A `line` runs on to the edges, an `arrow` shows a move, and a `shape` is closed and filled. */
  look: 'line' | 'segment' | 'arrow' | 'shape'
  label?: string
}

export interface Grid {
  kind: 'grid'
  /** For both axes. No more than 12 apart for an answer, or 20 for a hint. */
  min: number
  max: number
  points?: readonly { at: Point; name?: string }[]
  paths?: readonly Path[]
  /** Squared paper, with no axes and no pin. */
  plain?: boolean
  /** Where the child's pin is, or null before it is placed. */
  pin: Point | null
}

export type GridMove = { kind: 'pin'; at: Point } | { kind: 'step'; by: Point }

/** The pin goes to the nearest crossing on the grid. Its first step is from the origin. */
export function afterGridMove(grid: Grid, move: GridMove): Grid {
  const [fromX, fromY] = grid.pin ?? [0, 0]
  const [x, y] = move.kind === 'pin' ? move.at : [fromX + move.by[0], fromY + move.by[1]]
  // Adding zero turns −0 into 0.
  const nearest = (value: number) => Math.max(grid.min, Math.min(grid.max, Math.round(value))) + 0
  const pin: Point = [nearest(x), nearest(y)]
  return grid.pin && pin[0] === fromX && pin[1] === fromY ? grid : { ...grid, pin }
}

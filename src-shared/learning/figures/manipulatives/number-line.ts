// A number line to jump along and place points on.

export interface NumberLine {
  kind: 'numberLine'
  /** The value at each mark, as written, such as `3/4` or `−2`. From 2 to 21 of them, evenly spaced. */
  marks: readonly string[]
  /** The indexes of the marks whose values are shown. Without it, all are. */
  labelled?: readonly number[]
  /** Only the landing places are marked, so it is not to scale. */
  open?: boolean
  /** For ratios and percents: a second value under each mark, or null. */
  under?: readonly (string | null)[]
  /** Places count marks from the first, and may lie between two. */
  points?: readonly { at: number; label?: string; ray?: 'left' | 'right' }[]
  jumps?: readonly { from: number; to: number; label?: string }[]
  /** The mark on which the child's frog sits. With null it waits on the bank. */
  frog: number | null
}

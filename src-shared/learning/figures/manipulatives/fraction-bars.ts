// Fraction bars that split into smaller pieces, and line up under one another.

export interface FractionBar {
  /** In each whole, up to 12 before splitting. */
  parts: number
  /** More than `parts` runs on into further wholes. */
  shaded: number
  /** How many wholes are drawn, up to 6. Without it, as many as the shading needs. */
  wholes?: number
  /** Each part is cut into this many, so 2/3 split by 2 reads 4/6. */
  split?: number
  /** Of the pieces after splitting: so many more are shaded in a second colour, or the last so many crossed out. */
  added?: number
  crossedOut?: number
  /** For dividing, the shaded pieces are ringed in groups of this many. */
  groupsOf?: number
  /** Its fraction is not written beside it, since that is what is asked. */
  unnamed?: boolean
}

export interface FractionBars {
  kind: 'fractionBars'
  /** One to three. */
  bars: readonly FractionBar[]
}

// Numbers lined up under the names of their places, to compare, round, or shift by tens.

export interface PlaceChart {
  kind: 'placeChart'
  /** As written, such as `4.29`, from millions to ten-thousandths. One to three of them. */
  rows: readonly string[]
  /** The place to look at: 0 is the ones, and −1 the tenths. */
  lit?: number
  /** The child can slide the last row's digits, which multiplies or divides it by ten. */
  slides?: boolean
}

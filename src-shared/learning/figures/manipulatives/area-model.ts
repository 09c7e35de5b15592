// A rectangle cut into parts, each the product of its two sides.

export interface AreaModel {
  kind: 'area'
  /** The lengths down the side and along the top, as written, such as `20`, `3x` or `?`. One to four of each. */
  rows: readonly string[]
  columns: readonly string[]
  /** What each part is worth, row by row. */
  products: readonly string[]
  /** The indexes of the products that are uncovered. The child uncovers the others. */
  shown: readonly number[]
}

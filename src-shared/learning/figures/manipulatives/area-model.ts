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

/** Without a `part`, the first that is still covered. */
export interface AreaMove {
  part?: number
}

export function afterAreaMove(state: AreaModel, move: AreaMove): AreaModel {
  const { products, shown } = state
  const part = move.part ?? products.findIndex((_, index) => !shown.includes(index))
  return products[part] === undefined || shown.includes(part) ? state : { ...state, shown: [...shown, part] }
}

/** The parts added up, with a blank for each that is covered. Their total is left to the child. */
export const sumOfParts = ({ products, shown }: AreaModel): string =>
  products
    .map((product, part) => (shown.includes(part) ? product : '?'))
    .join(' + ')
    .replaceAll('+ −', '− ')

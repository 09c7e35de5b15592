// Base-ten blocks on a mat, which trade: ten of one place for one of the next.

export interface BaseTen {
  kind: 'baseTen'
  /** How many blocks lie in each place, from the ones up to the thousands at most. A place may hold more than nine. */
  places: readonly number[]
  /** The calculation that is written in columns beside them. `addWithBlocks` and `subtractWithBlocks` set it. */
  sum?: BlockSum
}

export interface BlockSum {
  top: number
  operator: '+' | '−'
  bottom: number
  /** How many pieces of the written method are done. */
  done: number
}

/** `width` leaves empty places to build in. */
export const blocksOf = (whole: number, width = String(whole).length): BaseTen => ({
  kind: 'baseTen',
  places: Array.from({ length: width }, (_, place) => Math.floor(whole / 10 ** place) % 10),
})

export const worthOf = ({ places }: BaseTen): number =>
  places.reduce((total, count, place) => total + count * 10 ** place, 0)

/** `breakUp` trades one of this place for ten of the next smaller, and `bundle` ten of it for one of the next larger. */
export interface BaseTenMove {
  kind: 'add' | 'remove' | 'breakUp' | 'bundle'
  place: number
}

/** No move fills a place past this, where its blocks would be too small to count. */
const MOST_IN_A_PLACE = 29

/** By how much each move changes the next smaller place, its own, and the next larger. */
const CHANGES = { add: [0, 1, 0], remove: [0, -1, 0], breakUp: [10, -1, 0], bundle: [0, -10, 1] }

export function afterBaseTenMove(state: BaseTen, { kind, place }: BaseTenMove): BaseTen {
  const places = [...state.places]
  for (const [index, change] of CHANGES[kind].entries()) {
    if (change === 0) continue
    const count = places[place + index - 1]
    if (count === undefined || count + change < 0 || (change > 0 && count + change > MOST_IN_A_PLACE))
      return state
    places[place + index - 1] = count + change
  }
  return { ...state, places }
}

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

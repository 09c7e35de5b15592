// Money on a counter, to count up or to pay with.

export interface Coins {
  kind: 'coins'
  /** In cents, each 1, 5, 10, 25, 100 or 500. Up to 16 of them. */
  laid: readonly number[]
  /** So many, from the first, show the running total. */
  counted?: number
  /** The kinds that the child can add from. */
  purse?: readonly number[]
}

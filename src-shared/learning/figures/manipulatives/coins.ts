// Money on a counter, to count up or to pay with.
import { sum } from '../../../sum.ts'

export interface Coins {
  kind: 'coins'
  /** In cents, each 1, 5, 10, 25, 100 or 500. Up to 16 of them. */
  laid: readonly number[]
  /** So many, from the first, show the running total. */
  counted?: number
  /** The kinds that the child can add from. */
  purse?: readonly number[]
}

export type CoinMove =
  | { kind: 'lay'; cents: number }
  | { kind: 'takeBack' | 'count'; index: number }
  /** Lines up those still to count, from the one worth most. */
  | { kind: 'sort' }

const MOST_LAID = 16

/** Any coin can be counted next, and joins the end of the counted ones. */
export function afterCoinMove(coins: Coins, move: CoinMove): Coins {
  const { laid, counted = 0, purse = [] } = coins
  if (move.kind === 'lay')
    return purse.includes(move.cents) && laid.length < MOST_LAID
      ? { ...coins, laid: [...laid, move.cents] }
      : coins
  if (move.kind === 'sort') {
    const sorted = [...laid.slice(0, counted), ...laid.slice(counted).sort((a, b) => b - a)]
    return sorted.every((cents, index) => cents === laid[index]) ? coins : { ...coins, laid: sorted }
  }
  const cents = laid[move.index]
  const others = laid.filter((_, index) => index !== move.index)
  const isCounted = move.index < counted
  if (cents === undefined || (move.kind === 'count' && isCounted)) return coins
  if (move.kind === 'takeBack') return { ...coins, laid: others, ...(isCounted && { counted: counted - 1 }) }
  return {
    ...coins,
    laid: [...others.slice(0, counted), cents, ...others.slice(counted)],
    counted: counted + 1,
  }
}

/** Of the first so many. It is in dollars once a bill is among them. */
export function totalOf({ laid }: Coins, count = laid.length): string {
  const cents = sum(laid.slice(0, count))
  if (laid.slice(0, Math.max(1, count)).every((worth) => worth < 100)) return `${cents}¢`
  return `$${(cents / 100).toFixed(cents % 100 === 0 ? 0 : 2)}`
}

// Numbers lined up under the names of their places, to compare, round, or shift by tens.
import { exact, written } from '../../math/numbers.ts'
import { highestPlace, placesAfterPoint } from '../written-methods/paper.ts'

export interface PlaceChart {
  kind: 'placeChart'
  /** As written, such as `4.29`, from millions to ten-thousandths. One to three of them. */
  rows: readonly string[]
  /** The place to look at: 0 is the ones, and −1 the tenths. */
  lit?: number
  /** The child can slide the last row's digits, which multiplies or divides it by ten. */
  slides?: boolean
  /** How many places to the left the child has slid them. */
  slid?: number
}

/** `slide` moves the last row's digits so many places to the left, and `look` moves the light. */
export type PlaceChartMove = { kind: 'slide'; by: number } | { kind: 'look'; place: number }

const CHART = { highest: 6, lowest: -4 }

export interface Places {
  high: number
  low: number
}

/** The places that its numbers and its light need. Digits that slide have a spare one on each side. */
export function placesOf({ rows, lit = 0, slides }: PlaceChart): Places {
  const high = Math.max(lit, ...rows.map(highestPlace))
  const low = Math.min(lit, ...rows.map((row) => 0 - placesAfterPoint(row)))
  return slides
    ? { high: high + Number(high < CHART.highest), low: low - Number(low > CHART.lowest) }
    : { high, low }
}

export function afterPlaceChartMove(state: PlaceChart, move: PlaceChartMove): PlaceChart {
  const { rows, lit, slides, slid = 0 } = state
  if (move.kind === 'look') {
    const { high, low } = placesOf(state)
    return move.place > high || move.place < low || move.place === lit ? state : { ...state, lit: move.place }
  }
  const { by } = move
  const last = rows.at(-1) ?? ''
  if (!slides || by === 0 || !/^[\d.]+$/.test(last)) return state
  const next = written(exact(last).mul(exact(10).pow(by)))
  if (next === '0' || highestPlace(next) > CHART.highest || -placesAfterPoint(next) < CHART.lowest)
    return state
  return { ...state, rows: [...rows.slice(0, -1), next], slid: slid + by }
}

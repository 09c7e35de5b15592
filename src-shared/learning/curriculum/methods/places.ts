// Comparing and rounding by place, for whole numbers and decimals alike.
import { lineFrom } from '../numbers/lines.ts'
import { skillsSection } from '../numbers/strand.ts'
import type { PlaceChart } from '../../figures/manipulatives/place-chart.ts'
import { placeKey } from '../../figures/written-methods/messages.ts'
import {
  comparing,
  type Draft,
  type Mistake,
  type NumberDraft,
  type WorkedStep,
} from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { exact, run, written, type Exact } from '../../math/numbers.ts'

const { phrase } = skillsSection('method-places')

const worthOf = (place: number) => exact(10).pow(place)
const digitIn = (value: string, place: number) => exact(value).div(worthOf(place)).floor().mod(10).valueOf()
const wholeDigits = (number: string) => number.split('.')[0]?.length ?? 0
const decimalDigits = (number: string) => number.split('.')[1]?.length ?? 0

export const placeName = (place: number) => phrase('places', { place: placeKey(place) })

export const placeChart = (rows: readonly string[], lit?: number): PlaceChart => ({
  kind: 'placeChart',
  rows,
  lit,
})

function withDecimals(number: string, count: number): string {
  const missing = count - decimalDigits(number)
  return `${number}${missing > 0 && missing === count ? '.' : ''}${'0'.repeat(missing)}`
}

/** The numbers are given as written, since 0.50 is not written as 0.5 is. */
export function compareByPlace(left: string, right: string, mistake: Misconception = 'sign-reversed'): Draft {
  const top = Math.max(wholeDigits(left), wholeDigits(right)) - 1
  const decimals = Math.max(decimalDigits(left), decimalDigits(right))
  const rows = [left, right].map((number) => withDecimals(number, decimals))
  const leaning = (at: number) => Math.sign(digitIn(left, at) - digitIn(right, at))
  const differing = run(top, top + decimals + 1, -1).filter(leaning)
  const [place = -decimals] = differing
  const isEqual = differing.length === 0

  const filling = [left, right]
    .filter((number) => decimalDigits(number) < decimals)
    .map((short) => ({
      say: phrase('fill', { short, filled: withDecimals(short, decimals) }),
      show: placeChart(rows),
    }))
  const opening = place === top ? 'start' : place + 1 === top ? 'match' : 'matchTo'
  const deciding = isEqual ? 'lastPlace' : wholeDigits(left) === wholeDigits(right) ? 'differ' : 'longer'
  const passed = Math.min(top, place + 1)
  const comparison = `${left} ${isEqual ? '=' : leaning(place) < 0 ? '<' : '>'} ${right}`
  const workedSteps: WorkedStep[] = [
    ...filling,
    { say: phrase(opening, { places: placeName(passed) }), show: placeChart(rows, passed) },
    {
      say: phrase(deciding, { places: placeName(place), a: digitIn(left, place), b: digitIn(right, place) }),
      show: placeChart(rows, place),
    },
    phrase(isEqual ? 'same' : 'sign', { comparison }),
  ]

  // Where a later digit points the other way, a wrong sign may come from reading that digit.
  const onlyTheSignIsHard = !isEqual && differing.every((at) => leaning(at) === leaning(place))
  const named = mistake === 'sign-reversed' && !onlyTheSignIsHard ? undefined : mistake
  const notLength = phrase('notLength', { places: placeName(place) })
  return {
    ...comparing([left, exact(left)], [right, exact(right)], [], named),
    hint: phrase('compareHint', { places: placeName(top) }),
    errorHints: { 'longer-is-larger': notLength, 'shorter-is-larger': notLength },
    model: placeChart([left, right]),
    workedSteps,
  }
}

const ROUNDING_LINE = { start: 0, middle: 5, end: 10 }

export function rounding(value: Exact, place: number): NumberDraft {
  const unit = worthOf(place)
  const low = exact(value).div(unit).floor().mul(unit)
  const [half, high] = [low.add(unit.div(2)), low.add(unit)]
  const side = half.gt(value) ? 'down' : half.lt(value) ? 'up' : 'tie'
  const [answer, otherEnd] = side === 'down' ? [low, high] : [high, low]
  const coarser = exact(value).div(unit.mul(10)).round().mul(unit.mul(10))
  const mistakes: Mistake[] = [
    ['rounded-wrong-way', otherEnd],
    ...(coarser.gt(0) ? [['wrong-place', coarser] as const] : []),
  ]

  const { start, middle, end } = ROUNDING_LINE
  const [number, places] = [written(value), placeName(place)]
  const values = { number, places, side, half: written(half) }
  const line = { ...lineFrom(low, end + 1, unit.div(end)), labelled: [start, middle, end] }
  const at = exact(value).sub(low).div(unit).mul(end).valueOf()
  const placed = { ...line, points: [{ at, label: number }] }
  const nearer = side === 'down' ? start : end
  return {
    words: phrase('round', { place: placeKey(place) }),
    math: `${number} ≈ ?`,
    answer,
    mistakes,
    spacing: unit,
    hint: phrase('roundHint', values),
    errorHints: {
      'rounded-wrong-way': phrase('wrongWay', values),
      'wrong-place': phrase('wrongPlace', values),
    },
    model: line,
    workedSteps: [
      {
        say: phrase('between', { number, places, low: written(low), high: written(high) }),
        show: placeChart([number], place),
      },
      { say: phrase('halfway', values), show: placed },
      {
        say: phrase(side, { number, answer: written(answer) }),
        show: { ...placed, jumps: [{ from: at, to: nearer }], frog: nearer },
      },
    ],
  }
}

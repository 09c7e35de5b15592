// Comparing and rounding by place, for whole numbers and decimals alike.
import { skillsSection } from '../numbers/strand.ts'
import { comparing, type Draft, type NumberDraft } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { exact, run, written, type Exact } from '../../math/numbers.ts'

const { phrase } = skillsSection('method-places')

// A message selector cannot hold a minus sign.
const placeKey = (place: number) => (place < 0 ? `m${-place}` : `p${place}`)
const worthOf = (place: number) => exact(10).pow(place)
const digitIn = (value: Exact, place: number) => exact(value).div(worthOf(place)).floor().mod(10).valueOf()

export const placeName = (place: number) => phrase('places', { place: placeKey(place) })

/** The numbers are given as written, since 0.50 is not written as 0.5 is. */
export function compareByPlace(left: string, right: string, mistake: Misconception = 'sign-reversed'): Draft {
  const [a, b] = [exact(left), exact(right)]
  const place = run(5, 9, -1).find((at) => digitIn(a, at) !== digitIn(b, at))
  const working =
    place === undefined
      ? phrase('same')
      : phrase('differ', { places: placeName(place), a: digitIn(a, place), b: digitIn(b, place) })
  return comparing([left, a], [right, b], [working], mistake)
}

export function rounding(value: Exact, place: number): NumberDraft {
  const unit = worthOf(place)
  const low = exact(value).div(unit).floor().mul(unit)
  const [half, high] = [low.add(unit.div(2)), low.add(unit)]
  const isUp = half.lte(value)
  return {
    words: phrase('round', { place: placeKey(place) }),
    math: `${written(value)} ≈ ?`,
    answer: isUp ? high : low,
    mistakes: [
      ['rounded-wrong-way', isUp ? low : high],
      ['wrong-place', exact(value).div(unit.mul(10)).round().mul(unit.mul(10))],
    ],
    spacing: unit,
    workedSteps: [
      phrase('between', { number: written(value), low: written(low), high: written(high) }),
      phrase('halfway', { half: written(half) }),
    ],
  }
}

import { fillOut, type Place } from '../rules/place.ts'
import { PLANS } from './plans.ts'

const filled: Place[] = []

export function placeAt(level: number): Place {
  const plan = PLANS[level - 1]
  if (!plan) throw new RangeError(`There is no level ${level}`)
  return (filled[level] ??= fillOut(plan, level))
}

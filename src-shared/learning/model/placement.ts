// Finds a new child's level in a few answers. Small steps would leave one who is three grades off to miss ten times.
import type { Grade } from '../grades.ts'
import type { RecentAnswer } from './answer.ts'
import { chanceOfSuccess, MODEL, startingAbility } from './rating.ts'

export const PLACING = {
  answers: 16,
  /** Most children are near their grade, and the rest may be anywhere. In log-odds. */
  near: { share: 0.72, spread: 0.6 },
  far: { above: 2, leastBelow: 2.5, shareOfTheWayDown: 0.42 },
  /** Even easy work is sometimes missed. */
  slips: 0.12,
  /** Work above a child's level has mostly not been taught, so success falls off faster than the ratings say. */
  steepness: 1.5,
  /** In standard deviations, for a child who seems behind. Work that is too easy costs a child less than work that is too hard. */
  caution: 0.25,
  /** For one answer, so that two unlucky ones do not send a child back to counting. */
  furthestDrop: 1.7,
  resolution: 0.2,
}

const bell = (distance: number, spread: number) => Math.exp(-((distance / spread) ** 2) / 2) / spread

/** About the mean of the abilities, each weighed by how likely it makes these answers. */
export function placedAbility(grade: Grade, answers: readonly RecentAnswer[]): number {
  const { near, far, slips, steepness, caution, resolution } = PLACING
  const start = startingAbility(grade)
  const below = Math.max(far.leastBelow, far.shareOfTheWayDown * (start - MODEL.lowest))
  const highest = startingAbility('8') + 2 * MODEL.perGrade
  let [weights, total, squares] = [0, 0, 0]
  for (let ability = MODEL.lowest; ability <= highest; ability += resolution) {
    const prior =
      near.share * bell(ability - start, near.spread) +
      (1 - near.share) * bell(ability - start, ability < start ? below : far.above)
    const weight = answers.reduce((soFar, { difficulty, guess = 0, right }) => {
      const chance = (1 - slips) * chanceOfSuccess(steepness * (ability - (difficulty ?? ability)), guess)
      return soFar * (right ? chance : 1 - chance)
    }, prior)
    weights += weight
    total += weight * ability
    squares += weight * ability ** 2
  }
  const mean = total / weights
  return mean - (mean < start ? caution : 0) * Math.sqrt(squares / weights - mean ** 2)
}

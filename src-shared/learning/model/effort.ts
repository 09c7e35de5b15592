// Whether a child's latest answers, in all skills together, come from trying or from luck.
import type { RecentAnswer } from './answer.ts'
import { MODEL, startingAbility } from './rating.ts'

const LUCK = {
  /** How often a child is right on work at their level. */
  knowing: 0.8,
  /** Many skills have only a few likely answers, so a typed one counts for no more than a picked one. */
  least: 0.25,
  /** In log-odds. */
  ruledOutAt: 7,
  /** A guesser at yes and no is slow to be noticed, so their luck must be ruled out here alone. */
  rightOfTwo: 0.3,
}

const GUESSING = {
  /** How often a child who is trying is right: on work far below their grade, and on any other. */
  trying: { onEasyWork: 0.8, otherwise: 0.5 },
  easyGradesBelow: 2,
  /** Nobody reads, works out and still misses in less. */
  hastySeconds: 2,
  hastyMiss: 0.4,
  /** In log-odds. */
  from: 6,
  until: 2,
  most: 10,
}
const EASIEST_WORK = startingAbility('pk') - MODEL.headStart

const luckIn = ({ guess = 0 }: RecentAnswer) => Math.max(guess, LUCK.least)
const logOdds = (right: boolean, chance: number, against: number) =>
  Math.log(right ? chance / against : (1 - chance) / (1 - against))

export function isBeyondLuck(recent: readonly RecentAnswer[]): boolean {
  let [run, best] = [0, 0]
  for (const answer of recent) {
    run = Math.max(
      0,
      run +
        (answer.right && luckIn(answer) >= 0.5
          ? LUCK.rightOfTwo
          : logOdds(answer.right, LUCK.knowing, luckIn(answer))),
    )
    best = Math.max(best, run)
  }
  return best >= LUCK.ruledOutAt
}

export const isHasty = ({ seconds }: Pick<RecentAnswer, 'seconds'>) =>
  seconds !== null && seconds < GUESSING.hastySeconds

function signOfGuessing(answer: RecentAnswer): number {
  const { right, grade, difficulty, targeted } = answer
  if (grade === undefined) return 0
  const haste = !right && isHasty(answer) ? GUESSING.hastyMiss : 0
  if (targeted && !right && !haste) return 0
  const easyUpTo = startingAbility(grade) - MODEL.headStart - GUESSING.easyGradesBelow * MODEL.perGrade
  // A quick answer is either known well or guessed.
  const isEasy = isHasty(answer) || (difficulty ?? Infinity) <= Math.max(easyUpTo, EASIEST_WORK)
  const trying = Math.max(GUESSING.trying[isEasy ? 'onEasyWork' : 'otherwise'], luckIn(answer))
  return haste + logOdds(right, luckIn(answer), trying)
}

export function isGuessing(recent: readonly RecentAnswer[]): boolean {
  let [run, guessing] = [0, false]
  for (const answer of recent) {
    run = Math.min(GUESSING.most, Math.max(0, run + signOfGuessing(answer)))
    guessing = run >= (guessing ? GUESSING.until : GUESSING.from)
  }
  return guessing
}

// How hard the next question may be, going by how the last few have gone.
import { gradeNumber } from '../../grades.ts'
import { sum } from '../../../sum.ts'
import { weakFacts } from '../facts.ts'
import { answersAt } from '../record.ts'
import { askedSince, workingGrade, type Student } from './student.ts'

const STEERING = {
  /** The target leans against how so many answers have gone. */
  window: 16,
  gain: 1.3,
  least: 0.6,
  most: 0.94,
  /** While their level is being found. */
  descending: 0.87,
  climbing: 0.69,
  /** So many misses in so few first answers, and the easiest work is tried. */
  lost: { misses: 3, within: 8 },
  /** This far under the target, nothing above their level is tried. */
  underTarget: 0.02,
  /** Checks and weak facts are hard whatever the target. Where they keep a child this far under it, wins follow each miss. */
  wins: { window: 32, under: 0.05, afterAMiss: 2 },
  /** The questions between two that are likely to be missed. */
  daringGap: { usually: 2, withEnough: 9 },
  /** With this many weak facts in hand there is no hurry to find more. */
  enoughWeakFacts: 7,
  /** The questions that go only to finding the child's level. */
  placing: { usually: 5, ifMissing: 10, ifFarBelow: 14 },
}

export interface Pace {
  /** The chance of success to aim at. */
  target: number
  /** Something that is likely to be missed may be asked. */
  daring: boolean
  isPlacing: boolean
  isUnderTarget: boolean
  needsAWin: boolean
}

export const GENTLEST: Pace = {
  target: STEERING.most,
  daring: false,
  isPlacing: false,
  isUnderTarget: true,
  needsAWin: false,
}

export const missesOf = ({ record }: Student) => record.recent.filter(({ right }) => !right).length

export function paceFor(student: Student, target: number): Pace {
  const { record, grade, assigned } = student
  // A short record is padded with answers that are on target.
  const surplusOver = (window: number) =>
    sum(record.recent.slice(-window).map(({ right }) => Number(right) - target)) / window
  const [surplus, longSurplus] = [surplusOver(STEERING.window), surplusOver(STEERING.wins.window)]
  const [misses, sinceAMiss] = [missesOf(student), askedSince(student, ({ right }) => !right)]
  const isMissing = misses > 1 && 3 * misses >= record.recent.length
  const isFarBelow = gradeNumber(grade) - workingGrade(student) > 1
  const hasEnough = surplus < 0 && weakFacts(record.facts).length >= STEERING.enoughWeakFacts
  const daringGap = STEERING.daringGap[hasEnough ? 'withEnough' : 'usually']
  const isPlacing =
    assigned.length === 0 &&
    answersAt(record, grade) <
      STEERING.placing[isFarBelow ? 'ifFarBelow' : isMissing ? 'ifMissing' : 'usually']

  function aim(): number {
    // The misses on the way down are no reason to go on making it easier, and work that is too easy tells nothing.
    if (isPlacing && isFarBelow && sinceAMiss > 1) return STEERING.climbing
    const isLost = misses >= STEERING.lost.misses && record.recent.length < STEERING.lost.within
    if (isPlacing && isMissing) return isLost ? STEERING.most : STEERING.descending
    return Math.min(STEERING.most, Math.max(STEERING.least, target - STEERING.gain * surplus))
  }

  return {
    target: aim(),
    daring: askedSince(student, ({ targeted, right }) => Boolean(targeted) && !right) >= daringGap,
    isPlacing,
    isUnderTarget: Math.min(surplus, longSurplus) <= -STEERING.underTarget,
    needsAWin:
      !isPlacing &&
      assigned.length === 0 &&
      sinceAMiss < STEERING.wins.afterAMiss &&
      longSurplus <= -STEERING.wins.under,
  }
}

// How hard the next question may be, going by how the last few have gone.
import { gradeNumber } from '../../grades.ts'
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
  /** This far under the target, nothing above their level is tried. */
  discouraged: 0.02,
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
  isDiscouraged: boolean
}

export const GENTLEST: Pace = { target: STEERING.most, daring: false, isPlacing: false, isDiscouraged: true }

export function paceFor(student: Student, target: number): Pace {
  const { record, grade, assigned } = student
  // A short record is padded with answers that are on target.
  const surplus =
    record.recent.slice(-STEERING.window).reduce((total, { right }) => total + Number(right) - target, 0) /
    STEERING.window
  const misses = record.recent.filter(({ right }) => !right).length
  const isMissing = misses > 1 && 3 * misses >= record.recent.length
  const isFarBelow = gradeNumber(grade) - workingGrade(student) > 1
  const hasEnough = surplus < 0 && weakFacts(record.facts).length >= STEERING.enoughWeakFacts
  const daringGap = STEERING.daringGap[hasEnough ? 'withEnough' : 'usually']
  const isPlacing =
    assigned.length === 0 &&
    answersAt(record, grade) <
      STEERING.placing[isFarBelow ? 'ifFarBelow' : isMissing ? 'ifMissing' : 'usually']
  // The misses on the way down are no reason to go on making it easier, and work that is too easy tells nothing.
  const isClimbing = isPlacing && isFarBelow && askedSince(student, ({ right }) => !right) > 1
  const steered = Math.min(STEERING.most, Math.max(STEERING.least, target - STEERING.gain * surplus))
  return {
    target: isClimbing ? STEERING.climbing : isPlacing && isMissing ? STEERING.descending : steered,
    daring: askedSince(student, ({ targeted, right }) => Boolean(targeted) && !right) >= daringGap,
    isPlacing,
    isDiscouraged: surplus <= -STEERING.discouraged,
  }
}

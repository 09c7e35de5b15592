// When a child is shown how before being asked, or has the hint from the start.
import type { Skill } from '../../curriculum/skill.ts'
import type { Attempt } from '../../questions/attempt.ts'
import type { Lesson } from '../../questions/lesson.ts'
import { isGuessing } from '../effort.ts'
import { answersAt } from '../record.ts'
import type { Choice } from './choice.ts'
import { chanceAt, statusIn, type Student } from './student.ts'

const TEACHING = {
  /** A new skill needs no example if its middle step is this likely to be right. */
  couldDoIt: 0.82,
  /** Until then their level is not known, so nor is what they need. */
  afterAnswers: 8,
  /** The answers after which the same lesson may be given again. */
  againAfter: { new: Infinity, error: 20, struggling: 20, guessing: 6 } satisfies Record<
    Lesson['reason'],
    number
  >,
}

export const lessonGap = (reason: Lesson['reason']) => TEACHING.againAfter[reason]

function isNewAndNeeded(student: Student, skill: Skill): boolean {
  const { record, grade, assigned } = student
  const mastery = record.skills[skill.id]
  const knowsTheirLevel = answersAt(record, grade) >= TEACHING.afterAnswers
  // One that was tried unaided, and missed, is still new.
  if (mastery) return knowsTheirLevel && mastery.evidence <= 2 && !mastery.lately.includes(true)
  return (knowsTheirLevel || assigned.includes(skill.id)) && chanceAt(student, skill, 2) < TEACHING.couldDoIt
}

export function reasonToTeach(student: Student, { reason, skill }: Choice): Lesson['reason'] | null {
  if (isGuessing(student.record.recent)) return 'guessing'
  if (reason === 'reteach') return 'error'
  // These are asked to find out what the child does alone.
  if (reason === 'check' || reason === 'check-up' || reason === 'review') return null
  if (['needs-help', 'slipped'].includes(statusIn(student, skill))) return 'struggling'
  return isNewAndNeeded(student, skill) ? 'new' : null
}

/** It is taken away after a right answer, so that the child can show the skill alone. */
export function supportFor(student: Student, { reason, skill }: Choice): Attempt['support'] {
  if (isGuessing(student.record.recent)) return 'slowly'
  const justMissed = student.record.skills[skill.id]?.lately.at(-1) === false
  const isStruggling =
    reason === 'hard-part' || (reason === 'work' && statusIn(student, skill) === 'needs-help')
  return justMissed && isStruggling ? 'hint' : null
}

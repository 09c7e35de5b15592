// A learner with what they are learning, and how each piece of it would go for them.
import type { Curriculum } from '../../curriculum/curriculum.ts'
import type { Skill } from '../../curriculum/skill.ts'
import { gradeNumber, STEPS, type SkillStep } from '../../grades.ts'
import { optionCount } from '../../questions/write-question.ts'
import type { Learner } from '../learner.ts'
import { statusOf } from '../mastery.ts'
import { chanceOfSuccess, gradeAt, leadFor } from '../rating.ts'
import { abilityAt, overallAbility } from '../record.ts'

export interface Student extends Learner {
  curriculum: Curriculum
  assigned: readonly string[]
  /** Everything that may be asked. */
  scope: readonly Skill[]
  now: number
}

/** A rating wanders, and a short dip should not take a child off their grade's work. */
const BENEFIT_OF_DOUBT = 0.3

const guessAt = (skill: Skill) => 1 / optionCount(skill)
const leadAt = ({ record, grade, curriculum }: Student, skill: Skill, step: SkillStep) =>
  abilityAt(record, grade, skill.id) - curriculum.difficultyOf(skill, step)

export const chanceAt = (student: Student, skill: Skill, step: SkillStep) =>
  chanceOfSuccess(leadAt(student, skill, step), guessAt(skill))

/** In log-odds. Above zero, it is easier than the target. */
export const easeAt = (student: Student, skill: Skill, step: SkillStep, target: number) =>
  leadAt(student, skill, step) - leadFor(target, guessAt(skill))

export const fittingStep = (student: Student, skill: Skill, target: number): SkillStep =>
  STEPS.reduce((best, step) =>
    Math.abs(easeAt(student, skill, step, target)) < Math.abs(easeAt(student, skill, best, target))
      ? step
      : best,
  )

export const statusIn = ({ record }: Student, { id }: Skill) => statusOf(record.skills[id])

function levelOf({ record, grade }: Student): number {
  const levelAt = (margin: number) => gradeNumber(gradeAt(overallAbility(record, grade) + margin))
  return levelAt(BENEFIT_OF_DOUBT) >= gradeNumber(grade)
    ? Math.max(levelAt(0), gradeNumber(grade))
    : levelAt(0)
}

/** By their overall level alone, so that a gap in easy work stays within reach however often it is missed. */
export const isAtLevel = (student: Student, skill: Skill) =>
  student.assigned.length > 0 || gradeNumber(skill.grade) <= levelOf(student)

/** The number of their own grade, or of the one at which they work if that is lower. */
export const workingGrade = (student: Student) => Math.min(gradeNumber(student.grade), levelOf(student))

/** One more, up to their own. A few unlucky answers can place a child too low, and easy work would never show it. */
export const gradeToTry = (student: Student) =>
  Math.min(gradeNumber(student.grade), workingGrade(student) + 1)

/** How many questions have been answered since the last that `matches`. */
export function askedSince(
  { record }: Student,
  matches: (answer: Student['record']['recent'][number]) => boolean,
): number {
  const at = record.recent.findLastIndex(matches)
  return at < 0 ? Infinity : record.recent.length - 1 - at
}

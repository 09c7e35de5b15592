// Which step or fact of a skill to ask.
import type { Random } from '../../../random.ts'
import type { Skill } from '../../curriculum/skill.ts'
import type { SkillStep } from '../../grades.ts'
import { stepsToShow } from '../mastery.ts'
import type { Choice } from './choice.ts'
import { chooseFact, doubtfulFact, isRisky, stepOfFact } from './choose-fact.ts'
import type { Pace } from './pace.ts'
import { fittingStep, type Student } from './student.ts'

/** From this much proof, the steps that have not been shown are asked. */
const READY_TO_SHOW = 3

/** The step of their last miss, until they have been right there twice. After two misses, one that is easier. */
function hardPart({ record }: Student, skill: Skill): SkillStep | undefined {
  const own = record.recent.filter(({ skill: id }) => id === skill.id)
  const at = own.findLastIndex(({ right }) => !right)
  const step = own[at]?.step
  if (!step || own.slice(at).filter((answer) => answer.right && answer.step >= step).length >= 2)
    return undefined
  const needsAWin = own.length > 1 && own.slice(-2).every((answer) => !answer.right && answer.step === step)
  return needsAWin && step > 1 ? (step === 3 ? 2 : 1) : step
}

export function workOn(student: Student, skill: Skill, { target, daring }: Pace, random: Random): Choice {
  const operator = student.curriculum.operatorOf(skill)
  if (operator) {
    const fact =
      (daring && doubtfulFact(student, operator, random)) || chooseFact(student, operator, daring, random)
    return { reason: isRisky(student, fact) ? 'weak-fact' : 'work', skill, step: stepOfFact(fact), fact }
  }
  const hard = student.assigned.includes(skill.id) ? hardPart(student, skill) : undefined
  if (hard) return { reason: 'hard-part', skill, step: hard }
  const mastery = student.record.skills[skill.id]
  const fitting = fittingStep(student, skill, target)
  const toShow =
    mastery && mastery.masteredAt === null && mastery.proof >= READY_TO_SHOW ? stepsToShow(mastery) : []
  return { reason: 'work', skill, step: toShow[0] ?? fitting }
}

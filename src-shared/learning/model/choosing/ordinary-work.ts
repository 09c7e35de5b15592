// Draws the next skill from the working set, with review mixed in.
import type { Random } from '../../../random.ts'
import type { Skill } from '../../curriculum/skill.ts'
import { gradeNumber } from '../../grades.ts'
import type { Choice } from './choice.ts'
import { GENTLEST, type Pace } from './pace.ts'
import { chanceAt, easeAt, fittingStep, statusIn, workingGrade, type Student } from './student.ts'
import { nearestSticker, workingSet } from './working-set.ts'

const WEIGHTS = {
  /** How far from the target a question may well be, in log-odds. */
  spread: 0.7,
  nearestSticker: 4,
  /** One that is mastered stands beside the set, as review. */
  mastered: 0.8,
  /** A child may lack one table and be at their grade in all else. */
  factsWhilePlacing: 0.01,
  justAsked: 0.4,
  askedTwiceRunning: 0.01,
  /** Of assigned skills, for each of its last few answers that was a miss. */
  perMiss: 0.5,
}
/** A game's wish for a form is met only by skills that are this likely to be right. */
const FAIR_CHANCE = 0.65
const SUREST = 2

export function ordinarySkill(
  student: Student,
  { target, isPlacing }: Pace,
  prefers: ((skill: Skill) => boolean) | undefined,
  random: Random,
): Skill {
  const { record, assigned, scope } = student
  const preferred = scope.filter((skill) => prefers?.(skill) && chanceAt(student, skill, 1) >= FAIR_CHANCE)
  const set = workingSet(preferred.length > 0 ? { ...student, scope: preferred } : student, target)
  const learned = scope.filter((skill) => statusIn(student, skill) === 'mastered' && !set.includes(skill))
  const review = learned.length > 0 && preferred.length === 0 ? random.pick(learned) : undefined
  const nearest =
    isPlacing && workingGrade(student) < gradeNumber(student.grade) ? undefined : nearestSticker(student, set)
  const [last, beforeLast] = [record.recent.at(-1)?.skill, record.recent.at(-2)?.skill]

  // In logs, since far from the target every weight would round to nothing.
  function logWeight(skill: Skill): number {
    const repeat =
      skill.id !== last ? 1 : skill.id === beforeLast ? WEIGHTS.askedTwiceRunning : WEIGHTS.justAsked
    const isFacts = student.curriculum.operatorOf(skill) !== undefined
    const share = skill === review ? WEIGHTS.mastered : isFacts && isPlacing ? WEIGHTS.factsWhilePlacing : 1
    const misses = record.skills[skill.id]?.lately.filter((right) => !right).length ?? 0
    if (assigned.length > 0) return Math.log(repeat * share * (1 + WEIGHTS.perMiss * misses))
    const misfit = easeAt(student, skill, fittingStep(student, skill, target), target)
    return (
      Math.log(repeat * (skill === nearest ? WEIGHTS.nearestSticker : share)) -
      (misfit / WEIGHTS.spread) ** 2 / 2
    )
  }

  // The largest of the log weights plus Gumbel noise is a draw in proportion to the weights.
  return [...set, ...(review ? [review] : [])]
    .map((skill) => ({ skill, score: logWeight(skill) - Math.log(-Math.log(random.between(1e-9, 1))) }))
    .reduce((best, other) => (other.score > best.score ? other : best)).skill
}

/** One of the surest few of what is in hand or mastered, and no fact, which may be one that they lack. */
export function likelyWin(student: Student, random: Random): Choice | undefined {
  const { record, scope, curriculum } = student
  const learned = scope.filter((skill) => statusIn(student, skill) === 'mastered')
  const surest = [...new Set([...workingSet(student, GENTLEST.target), ...learned])]
    .filter((skill) => !curriculum.operatorOf(skill) && skill.id !== record.recent.at(-1)?.skill)
    .sort((a, b) => chanceAt(student, b, 1) - chanceAt(student, a, 1))
    .slice(0, SUREST)
  if (surest.length === 0) return undefined
  const skill = random.pick(surest)
  return { reason: 'work', skill, step: fittingStep(student, skill, GENTLEST.target) }
}

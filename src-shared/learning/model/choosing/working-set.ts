// The few skills that a child is working on. What is begun is held on to, so the set changes slowly.
import type { Skill } from '../../curriculum/skill.ts'
import { gradeNumber } from '../../grades.ts'
import { sum } from '../../../sum.ts'
import { isWeak, readFact } from '../facts.ts'
import { NO_MASTERY, RULES, shareMastered, stepsToShow } from '../mastery.ts'
import { MODEL } from '../rating.ts'
import { answersAt, hasASticker } from '../record.ts'
import { chanceAt, easeAt, isAtLevel, statusIn, type Student } from './student.ts'

const SET = { size: 4, mostAssigned: 5, answersBeforeAnEasierSticker: 17, needsNoEasyPlaceBelow: 0.7 }

/** Added to a skill's claim to a place. A unit is a log-odds of misfit, or most of a grade. */
const CLAIMS = {
  tooHard: -1.6,
  tooEasy: -0.7,
  /** For each answer, up to `answersToHold`. */
  begun: 0.3,
  answersToHold: 4,
  nearlyThere: 1.5,
  /** In a mix, arithmetic and algebra come first, and of those the ones that most rest on. */
  sideTopic: -0.5,
  keySkill: 0.4,
  outsideFocus: -1.5,
  aboveGrade: -0.4,
  restsOnAStruggle: -1.5,
  propsUpAStruggle: 1,
  /** A gap in work that they should be able to do. Weak facts are brought back whether in the set or not. */
  gap: 2,
  /** Earlier skills come first, other things being equal. */
  perPlaceInOrder: -0.002,
}
/** A child who is right stays at their grade for so many questions. */
const SETTLING_ANSWERS = 6

/** It has slipped, or holds weak facts or a named error. */
export function hasGap(student: Student, skill: Skill): boolean {
  const { record, curriculum } = student
  const operator = curriculum.operatorOf(skill)
  return (
    statusIn(student, skill) === 'slipped' ||
    Object.values(record.errors).some(({ namedIn }) => namedIn === skill.id) ||
    (operator !== undefined &&
      Object.keys(record.facts).some(
        (fact) => isWeak(record.facts, fact) && readFact(fact).operator === operator,
      ))
  )
}

function claimOf(student: Student, skill: Skill, props: ReadonlySet<string>, target: number): number {
  const { record, grade, focus, curriculum } = student
  const mastery = record.skills[skill.id]
  const isOwnWork = gradeNumber(skill.grade) <= gradeNumber(grade)
  // Misses in work at their level are a reason to stay and find out, so there the skill's own rating is set aside.
  // One right answer may be luck.
  const isHeld = isAtLevel(student, skill) || (mastery?.proof ?? 0) > RULES.proof.right
  const excused =
    isOwnWork && isHeld && mastery?.trouble !== 'stuck' ? Math.max(0, -(mastery?.value ?? 0)) : 0
  const ease = easeAt(student, skill, 2, target) + excused + MODEL.perStep / 2
  const claims = [
    ease < 0 ? -ease * CLAIMS.tooHard : ease * CLAIMS.tooEasy,
    isHeld ? CLAIMS.begun * Math.min(mastery?.evidence ?? 0, CLAIMS.answersToHold) : 0,
    mastery?.masteredAt === null ? CLAIMS.nearlyThere * shareMastered(mastery) : 0,
    focus === 'mixed' && ['geometry', 'measurement'].includes(skill.focus) ? CLAIMS.sideTopic : 0,
    curriculum.isKey(skill) ? CLAIMS.keySkill : 0,
    focus !== 'mixed' && skill.focus !== focus ? CLAIMS.outsideFocus : 0,
    isOwnWork ? 0 : CLAIMS.aboveGrade,
    skill.prerequisites.some((id) => record.skills[id]?.trouble) ? CLAIMS.restsOnAStruggle : 0,
    props.has(skill.id) ? CLAIMS.propsUpAStruggle : 0,
    mastery && isAtLevel(student, skill) && !curriculum.operatorOf(skill) && hasGap(student, skill)
      ? CLAIMS.gap
      : 0,
    CLAIMS.perPlaceInOrder * curriculum.skills.indexOf(skill),
  ]
  return sum(claims)
}

const isOpen = (student: Student, skill: Skill) =>
  statusIn(student, skill) !== 'mastered' || hasGap(student, skill)

/** The strongest claim first. Once everything is mastered, it is what fits best. It follows an easier `target` only halfway. */
export function workingSet(student: Student, target = MODEL.target): Skill[] {
  const { record, grade, focus, scope, assigned, curriculum } = student
  const open = scope.filter((skill) => isOpen(student, skill))
  if (assigned.length > 0) return (open.length > 0 ? open : scope).slice(0, SET.mostAssigned)

  const isSettling = answersAt(record, grade) < SETTLING_ANSWERS && record.recent.every(({ right }) => right)
  const own = open.filter((skill) => skill.grade === grade && (focus === 'mixed' || skill.focus === focus))
  const candidates = isSettling && own.length > 0 ? own : open.length >= SET.size ? open : scope
  const props = new Set(
    scope
      .filter((skill) => statusIn(student, skill) === 'needs-help')
      .flatMap(({ prerequisites }) => prerequisites),
  )
  const ranked = candidates
    .map((skill) => ({
      skill,
      claim: claimOf(student, skill, props, Math.min(target, (target + MODEL.target) / 2)),
    }))
    .sort((a, b) => b.claim - a.claim)
    .map(({ skill }) => skill)
  const fitting = ranked.slice(0, SET.size - 1)
  // The last place is for a sticker within reach, which is often a foundation from the year before.
  const foundations = new Set(fitting.flatMap(curriculum.foundationsOf))
  const isWaitingForOne = !hasASticker(record) && answersAt(record, grade) >= SET.answersBeforeAnEasierSticker
  const lowest = Math.max(...fitting.map((skill) => gradeNumber(skill.grade))) - (isWaitingForOne ? 2 : 1)
  const sure = ranked.filter(
    (skill) =>
      !fitting.includes(skill) &&
      gradeNumber(skill.grade) >= lowest &&
      (foundations.has(skill) || (record.skills[skill.id]?.proof ?? 0) > RULES.proof.right),
  )
  const last =
    (isSettling || target < SET.needsNoEasyPlaceBelow ? undefined : nearestSticker(student, sure)) ??
    ranked[SET.size - 1]
  return last ? [...fitting, last] : fitting
}

/** About how many more questions its sticker will take. */
function questionsToSticker(student: Student, skill: Skill): number {
  const mastery = student.record.skills[skill.id] ?? NO_MASTERY
  const chance = (chanceAt(student, skill, 2) + chanceAt(student, skill, 3)) / 2
  const gain = student.curriculum.traitsOf(skill, 1).isYesOrNo ? RULES.proof.rightOfTwo : RULES.proof.right
  const pace = Math.max(0.1, chance * gain + (1 - chance) * RULES.proof.miss)
  return Math.max((RULES.proofNeeded - mastery.proof) / pace, stepsToShow(mastery).length / chance)
}

/** Facts take many visits, so they are left out. */
export function nearestSticker(student: Student, skills: readonly Skill[]): Skill | undefined {
  const { record, curriculum } = student
  return skills
    .filter(
      (skill) => !curriculum.operatorOf(skill) && typeof record.skills[skill.id]?.masteredAt !== 'number',
    )
    .map((skill) => ({ skill, left: questionsToSticker(student, skill) }))
    .sort((a, b) => a.left - b.left)[0]?.skill
}

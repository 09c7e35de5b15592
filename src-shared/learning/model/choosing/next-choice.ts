// The tutor: a pure function from a child's record and a seed to what is asked next.
import type { Random } from '../../../random.ts'
import type { Skill } from '../../curriculum/skill.ts'
import { gradeNumber, type SkillStep } from '../../grades.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { isGuessing } from '../effort.ts'
import { stepsToShow } from '../mastery.ts'
import { answersAt } from '../record.ts'
import type { Choice } from './choice.ts'
import { chooseFact, doubtfulFact, isRisky, stepOfFact } from './choose-fact.ts'
import { checkOfSuspicion, checkUp, reteaching } from './error-checks.ts'
import { skillsToReview, warmUp } from './review.ts'
import {
  askedSince,
  chanceAt,
  easeAt,
  fittingStep,
  isAtLevel,
  statusIn,
  workingGrade,
  type Student,
} from './student.ts'
import { hasGap, nearestSticker, workingSet } from './working-set.ts'

/** In questions. */
const PACING = {
  /** Until then every question goes to finding the child's level. */
  placing: 5,
  placingIfMissing: 10,
  missReturnsAfter: 3,
  reviewEvery: 3,
  checkUpEvery: 4,
  factEvery: 5,
  /** Between two questions that are likely to be missed. */
  daringGap: 2,
  daringGapIfDiscouraged: 4,
}

const STEERING = {
  /** The target leans against how so many answers have gone. */
  window: 16,
  gain: 1,
  least: 0.6,
  most: 0.93,
  /** This far under the target, less is asked for being hard. */
  discouraged: 0.1,
}

const WEIGHTS = {
  /** How far from the target a question may well be, in log-odds. */
  spread: 0.7,
  nearestSticker: 4,
  /** One that is mastered stands beside the set, as review. */
  mastered: 0.8,
  justAsked: 0.4,
  askedTwiceRunning: 0.01,
  /** Of assigned skills, for each of its last few answers that was a miss. */
  perMiss: 0.5,
}
/** From this much proof, the steps that have not been shown are asked. */
const READY_TO_SHOW = 3

export interface Wishes {
  target: number
  /** Only this one, as when a child practises for its sticker. */
  skill?: Skill
  /** Only skills that pass this, if any that is near their level does. */
  prefers?: (skill: Skill) => boolean
  isUntaught: (error: Misconception) => boolean
}

/** How far above the target their success has been. A short record is padded with answers on target. */
function surplusOf({ record }: Student, target: number): number {
  const latest = record.recent.slice(-STEERING.window)
  return latest.reduce((total, { right }) => total + Number(right) - target, 0) / STEERING.window
}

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

function workOn(student: Student, skill: Skill, target: number, daring: boolean, random: Random): Choice {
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

function fromTheSet(student: Student, set: readonly Skill[], target: number, random: Random): Skill {
  const { record, assigned } = student
  const nearest = nearestSticker(student, set)
  const [last, beforeLast] = [record.recent.at(-1)?.skill, record.recent.at(-2)?.skill]
  // In logs, since far from the target every weight would round to nothing.
  function logWeight(skill: Skill): number {
    const repeat =
      skill.id !== last ? 1 : skill.id === beforeLast ? WEIGHTS.askedTwiceRunning : WEIGHTS.justAsked
    const misses = record.skills[skill.id]?.lately.filter((right) => !right).length ?? 0
    if (assigned.length > 0) return Math.log(repeat * (1 + WEIGHTS.perMiss * misses))
    const misfit = easeAt(student, skill, fittingStep(student, skill, target), target)
    return (
      Math.log(
        repeat *
          (skill === nearest
            ? WEIGHTS.nearestSticker
            : statusIn(student, skill) === 'mastered'
              ? WEIGHTS.mastered
              : 1),
      ) -
      (misfit / WEIGHTS.spread) ** 2 / 2
    )
  }
  // The largest of the log weights plus Gumbel noise is a draw in proportion to the weights.
  return set
    .map((skill) => ({ skill, score: logWeight(skill) - Math.log(-Math.log(random.between(1e-9, 1))) }))
    .reduce((best, other) => (other.score > best.score ? other : best)).skill
}

/** The one that has waited longest, unless their level has since been found to be below it. */
function missedSkill(student: Student): Skill | undefined {
  const { record, scope, assigned } = student
  const latest = record.recent.slice(-2 * PACING.missReturnsAfter)
  return latest
    .filter(
      ({ skill, right, targeted }, at) =>
        !right &&
        (!targeted || assigned.length > 0) &&
        at < latest.length - PACING.missReturnsAfter + 1 &&
        !latest.slice(at + 1).some((later) => later.skill === skill),
    )
    .flatMap(({ skill }) => scope.filter(({ id }) => id === skill))
    .find((skill) => isAtLevel(student, skill))
}

/** The facts that they should have by now, and have not shown: times tables first, since most rests on them. */
function factsToVisit(student: Student): Skill | undefined {
  const { scope, curriculum } = student
  const [skill] = curriculum.factSkills.filter(
    (each) =>
      scope.includes(each) &&
      gradeNumber(each.grade) <= workingGrade(student) &&
      (statusIn(student, each) !== 'mastered' || hasGap(student, each)),
  )
  if (!skill) return undefined
  return askedSince(student, ({ skill: id }) => id === skill.id) >= PACING.factEvery - 1 ? skill : undefined
}

/** A child who has no sticker works for one at every other question. */
function firstSticker(student: Student): Skill | undefined {
  const { record, assigned } = student
  if (assigned.length > 0 || Object.values(record.skills).some(({ masteredAt }) => masteredAt !== null))
    return undefined
  const nearest = nearestSticker(student, workingSet(student))
  return nearest && askedSince(student, ({ skill }) => skill === nearest.id) > 0 ? nearest : undefined
}

export function nextChoice(whole: Student, wishes: Wishes, random: Random): Choice {
  const student = wishes.skill ? { ...whole, scope: [wishes.skill], assigned: [wishes.skill.id] } : whole
  const { record, grade, scope, curriculum } = student
  const surplus = surplusOf(student, wishes.target)
  const target = Math.min(STEERING.most, Math.max(STEERING.least, wishes.target - STEERING.gain * surplus))
  const sinceDaring = askedSince(student, ({ targeted, right }) => Boolean(targeted) && !right)
  const daring =
    sinceDaring >= (surplus > -STEERING.discouraged ? PACING.daringGap : PACING.daringGapIfDiscouraged)
  const work = (skill: Skill) => workOn(student, skill, target, daring, random)
  const review = (skill: Skill): Choice => ({ ...work(skill), reason: 'review' })
  const isPlacing =
    student.assigned.length === 0 &&
    answersAt(record, grade) < (surplus > -STEERING.discouraged ? PACING.placing : PACING.placingIfMissing)
  const turn = Object.values(record.skills).reduce((total, { evidence }) => total + evidence, 0)

  function ordinary(): Choice {
    const set = workingSet(student)
    const preferred = scope.filter(
      (skill) => wishes.prefers?.(skill) && chanceAt(student, skill, 1) >= STEERING.least,
    )
    const from = preferred.length > 0 ? workingSet({ ...student, scope: preferred }) : set
    const learned = scope.filter((skill) => statusIn(student, skill) === 'mastered' && !from.includes(skill))
    const mixedIn = learned.length > 0 && preferred.length === 0 ? [random.pick(learned)] : []
    return work(fromTheSet(student, [...from, ...mixedIn], target, random))
  }

  if (isGuessing(record.recent)) return workOn(student, ordinary().skill, STEERING.most, false, random)
  const [warming] = warmUp(student)
  if (warming) return review(warming)
  const check = isPlacing && record.recent.some(({ right }) => !right) ? undefined : checkOfSuspicion(student)
  const aboutAnError = check ?? reteaching(student, daring, wishes.isUntaught)
  // A real error shows in an easy fact too, and there it cannot be a fact that is not known.
  if (aboutAnError && curriculum.operatorOf(aboutAnError.skill))
    return {
      ...workOn(student, aboutAnError.skill, target, false, random),
      reason: aboutAnError.reason,
      exposing: aboutAnError.exposing,
    }
  if (aboutAnError) return aboutAnError
  if (isPlacing) return ordinary()
  const first = firstSticker(student)
  if (first) return work(first)

  const missed = missedSkill(student)
  if (missed) return work(missed)
  const looking = checkUp(student, Math.floor(turn / PACING.checkUpEvery))
  if (looking) return looking
  const withDoubtfulFact = curriculum.factSkills.find((skill) => {
    const operator = curriculum.operatorOf(skill)
    const isRested = askedSince(student, ({ skill: id }) => id === skill.id) > 0
    return (
      daring &&
      isRested &&
      operator &&
      scope.includes(skill) &&
      isAtLevel(student, skill) &&
      doubtfulFact(student, operator, random)
    )
  })
  if (withDoubtfulFact) return work(withDoubtfulFact)
  const [due] = turn % PACING.reviewEvery === 0 ? skillsToReview(student) : []
  if (due) return review(due)
  const facts = factsToVisit(student)
  return facts ? work(facts) : ordinary()
}

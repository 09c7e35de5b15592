// The tutor: a pure function from a child's record and a seed to what is asked next.
import type { Random } from '../../../random.ts'
import type { Skill } from '../../curriculum/skill.ts'
import { gradeNumber } from '../../grades.ts'
import { sum } from '../../../sum.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { isGuessing } from '../effort.ts'
import { hasASticker } from '../record.ts'
import type { Choice } from './choice.ts'
import { doubtfulFact } from './choose-fact.ts'
import { checkOfSuspicion, checkUp, isOwedALesson, reteaching } from './error-checks.ts'
import { likelyWin, ordinarySkill } from './ordinary-work.ts'
import { GENTLEST, missesOf, paceFor } from './pace.ts'
import { skillsToReview, warmUp } from './review.ts'
import { askedSince, gradeToTry, isAtLevel, statusIn, workingGrade, type Student } from './student.ts'
import { workOn } from './within-a-skill.ts'
import { hasGap, nearestSticker, workingSet } from './working-set.ts'

/** In questions. */
const PACING = {
  missReturnsAfter: 3,
  reviewEvery: 3,
  reviewOfSeveralEvery: 2,
  checkUpEvery: 4,
  factEvery: 4,
  factAtLeastEvery: 7,
  factsToSeemKnown: 7,
  stickerHurriesAfter: 12,
  stickerComesFirstAfter: 18,
}

export interface Wishes {
  target: number
  /** Only this one, as when a child practises for its sticker. */
  skill?: Skill
  /** Only skills that pass this, if any that is near their level does. */
  prefers?: (skill: Skill) => boolean
  isUntaught: (error: Misconception) => boolean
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
function factsToVisit(student: Student, upTo: number, every: number): Skill | undefined {
  const { scope, curriculum } = student
  const [skill] = curriculum.factSkills.filter(
    (each) =>
      scope.includes(each) &&
      gradeNumber(each.grade) <= upTo &&
      (statusIn(student, each) !== 'mastered' || hasGap(student, each)),
  )
  if (!skill) return undefined
  const { evidence = 0, lately = [] } = student.record.skills[skill.id] ?? {}
  const seemsKnown = evidence >= PACING.factsToSeemKnown && !lately.includes(false)
  return askedSince(student, ({ skill: id }) => id === skill.id) >= (seemsKnown ? 2 * every : every) - 1
    ? skill
    : undefined
}

function factsInDoubt(student: Student, upTo: number, random: Random): Skill | undefined {
  const { scope, curriculum } = student
  return curriculum.factSkills.find((skill) => {
    const operator = curriculum.operatorOf(skill)
    const isRested = askedSince(student, ({ skill: id }) => id === skill.id) > 0
    return (
      operator &&
      isRested &&
      scope.includes(skill) &&
      (isAtLevel(student, skill) || gradeNumber(skill.grade) <= upTo) &&
      doubtfulFact(student, operator, random)
    )
  })
}

/** A child who has no sticker works for one at every other question, and later at two in three. */
function firstSticker(student: Student, turn: number): Skill | undefined {
  const { record, assigned } = student
  if (assigned.length > 0 || hasASticker(record)) return undefined
  const nearest = nearestSticker(student, workingSet(student))
  const running = askedSince(student, ({ skill }) => skill !== nearest?.id)
  return running < (turn < PACING.stickerHurriesAfter ? 1 : 2) ? nearest : undefined
}

/** The first of `wanted` that has something to ask is asked. */
export function nextChoice(whole: Student, wishes: Wishes, random: Random): Choice {
  const student = wishes.skill ? { ...whole, scope: [wishes.skill], assigned: [wishes.skill.id] } : whole
  const { record, curriculum } = student
  const guessing = isGuessing(record.recent)
  const pace = guessing ? GENTLEST : paceFor(student, wishes.target)
  const ordinary = () => workOn(student, ordinarySkill(student, pace, wishes.prefers, random), pace, random)
  if (guessing) return ordinary()

  const turn = sum(Object.values(record.skills).map(({ evidence }) => evidence))
  const upTo = pace.isUnderTarget ? workingGrade(student) : gradeToTry(student)
  const work = (skill?: Skill, at = pace) => skill && workOn(student, skill, at, random)

  function review(): Choice | undefined {
    const due = skillsToReview(student)
    const every = due.length > 1 ? PACING.reviewOfSeveralEvery : PACING.reviewEvery
    const choice = work(warmUp(student)[0] ?? (turn % every === 0 ? due[0] : undefined))
    return choice && { ...choice, reason: 'review' }
  }

  function aboutAnError(): Choice | undefined {
    const missesInPlacing = pace.isPlacing ? missesOf(student) : 0
    // Finding their level comes first, and the check keeps.
    if (missesInPlacing > 1) return undefined
    const choice =
      checkOfSuspicion(student, missesInPlacing > 0) ?? reteaching(student, pace.daring, wishes.isUntaught)
    if (!choice || !curriculum.operatorOf(choice.skill)) return choice
    // A real error shows in an easy fact too, and there it cannot be a fact that is not known.
    const { step, fact } = workOn(student, choice.skill, GENTLEST, random)
    return { ...choice, step, fact }
  }

  const isStickerLate = turn >= PACING.stickerComesFirstAfter
  const forFirstSticker = () => work(firstSticker(student, turn), GENTLEST)
  const win = () => (pace.needsAWin ? likelyWin(student, random) : undefined)
  const wanted = {
    review,
    lateSticker: () => (isStickerLate ? forFirstSticker() : undefined),
    winAfterAMiss: () =>
      record.recent.at(-1)?.right || isOwedALesson(student, wishes.isUntaught) ? undefined : win(),
    aboutAnError,
    placing: () => (pace.isPlacing ? ordinary() : undefined),
    firstSticker: () => (isStickerLate ? undefined : forFirstSticker()),
    overdueFacts: () => work(factsToVisit(student, upTo, PACING.factAtLeastEvery)),
    doubtfulFacts: () => (pace.daring ? work(factsInDoubt(student, upTo, random)) : undefined),
    win,
    missed: () => work(missedSkill(student)),
    checkUp: () => checkUp(student, upTo, Math.floor(turn / PACING.checkUpEvery)),
    facts: () => work(factsToVisit(student, upTo, PACING.factEvery)),
  }
  for (const want of Object.values(wanted)) {
    const choice = want()
    if (choice) return choice
  }
  return ordinary()
}

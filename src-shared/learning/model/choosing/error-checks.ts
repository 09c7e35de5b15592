// Questions that look for an error, check one that has shown, and practise one that has been named.
import type { Skill } from '../../curriculum/skill.ts'
import { gradeNumber, STEPS, type SkillStep } from '../../grades.ts'
import { misconceptionHints, type Misconception } from '../../questions/misconceptions.ts'
import { homeOf, isSuspected, type ErrorTrail } from '../error-trail.ts'
import { DAY_MS } from '../../../documents/days.ts'
import type { Choice } from './choice.ts'
import { askedSince, isAtLevel, statusIn, type Student } from './student.ts'

const CHECKS = {
  /** An error that has not shown is looked for again after so long. */
  checkUpDays: 28,
  /** Questions between two of a named error: while it shows, and once it may be stopping. */
  reteachGap: { showing: 6, stopping: 2 },
}

/** `mayBeLost` while their level is unknown, when most misses only mean that the work is too hard. */
function trailsOf(student: Student, mayBeLost = false) {
  const { record, scope, curriculum, grade } = student
  const common = curriculum.checkUpsAt(gradeNumber(grade))
  return Object.entries(record.errors).flatMap(([error, trail]) => {
    const home = (trail.namedIn ?? isSuspected(trail)) && curriculum.skillById(homeOf(trail) ?? '')
    if (!home || !scope.includes(home) || !misconceptionHints.has(error)) return []
    // A skill that is being forgotten is missed in every way at once.
    if (!trail.namedIn && statusIn(student, home) === 'slipped') return []
    // One of their grade's common errors can itself be why their level looks low.
    const isFollowed =
      common.some((each) => each.error === error) &&
      (trail.namedIn !== undefined || trail.chances.at(-1)?.[1] === true)
    return [{ error, trail, home, isWorthAsking: isFollowed || (!mayBeLost && isAtLevel(student, home)) }]
  })
}

/** The step of their last miss in it, since an easier question would hide the error. */
function stepToExpose(
  { record, curriculum }: Student,
  skill: Skill,
  error: Misconception,
): SkillStep | undefined {
  const missed = record.recent.findLast(({ skill: id, right }) => id === skill.id && !right)?.step
  const steps = STEPS.filter((step) => curriculum.traitsOf(skill, step).errors.has(error))
  return steps.find((step) => step === missed) ?? steps[0] ?? missed
}

function exposing(student: Student, reason: Choice['reason'], skill: Skill, error: Misconception): Choice[] {
  const step = stepToExpose(student, skill, error)
  return step ? [{ reason, skill, step, exposing: error }] : []
}

/** Another skill in which the same error would show: a story if there is one, and one that they have met. */
function elsewhere(student: Student, home: Skill, error: Misconception): Skill | undefined {
  const { curriculum, record, scope } = student
  const appeal = (skill: Skill) =>
    2 * Number(curriculum.traitsOf(skill, 2).isStory) + Number(skill.id in record.skills)
  return scope
    .filter(
      (skill) =>
        skill !== home &&
        skill.focus === home.focus &&
        [0, 1].includes(gradeNumber(home.grade) - gradeNumber(skill.grade)) &&
        STEPS.some((step) => curriculum.traitsOf(skill, step).errors.has(error)),
    )
    .sort((a, b) => appeal(b) - appeal(a))[0]
}

/** It has just shown twice running in one skill, so the second check is in another. */
const showedTwiceAtHome = ({ chances }: ErrorTrail) =>
  chances.length > 1 && chances.slice(-2).every(([skill, made]) => made && skill === chances.at(-1)?.[0])

export function checkOfSuspicion(student: Student, mayBeLost: boolean): Choice | undefined {
  const suspects = trailsOf(student, mayBeLost)
    .filter(({ trail, isWorthAsking }) => isSuspected(trail) && isWorthAsking)
    .sort((a, b) => a.trail.lastAt - b.trail.lastAt)
  return suspects.flatMap(({ error, trail, home }) => {
    const other = showedTwiceAtHome(trail) ? elsewhere(student, home, error) : undefined
    return exposing(student, 'check', other ?? home, error)
  })[0]
}

const namedErrors = (student: Student) =>
  trailsOf(student).filter(({ trail, isWorthAsking }) => trail.namedIn && isWorthAsking)

export const isOwedALesson = (student: Student, isUntaught: (error: Misconception) => boolean) =>
  namedErrors(student).some(({ error }) => isUntaught(error))

/** While it still shows, it waits for a `daring` turn, unless it has yet to be taught. */
export function reteaching(
  student: Student,
  daring: boolean,
  isUntaught: (error: Misconception) => boolean,
): Choice | undefined {
  return namedErrors(student)
    .filter(({ error, home, trail }) => {
      const since = askedSince(student, ({ skill }) => skill === home.id)
      const { showing, stopping } = CHECKS.reteachGap
      return isUntaught(error) || (trail.chances.at(-1)?.[1] ? daring && since >= showing : since >= stopping)
    })
    .flatMap(({ error, home }) => exposing(student, 'reteach', home, error))[0]
}

/**
 * A few skills at a time would leave a grade's commonest errors unseen for weeks, so each gets one question.
 * Only the first `allowed` of them are due yet.
 */
export function checkUp(student: Student, grade: number, allowed: number): Choice | undefined {
  const { curriculum, record, scope, now } = student
  const all = curriculum.checkUpsAt(grade).filter(({ skill }) => scope.includes(skill))
  return all
    .slice(0, allowed)
    .filter(({ skill, error }) => {
      const trail = record.errors[error]
      const isFresh = trail && Math.abs(now - trail.lastAt) < CHECKS.checkUpDays * DAY_MS
      const isSettled =
        isFresh &&
        ((trail.chances.length > 2 && skill.id in record.skills) ||
          trail.chances.some(([id]) => id === skill.id))
      // An answer with help settles nothing, and must not bring the same question back at once.
      return !isSettled && askedSince(student, ({ skill: id }) => id === skill.id) > 1
    })
    .flatMap(({ skill, error }) => exposing(student, 'check-up', skill, error))[0]
}

// From one answer that fits a misconception, through checking it, to naming it and seeing it stop.
import * as v from 'valibot'
import { SlugSchema } from '../../documents/ids.ts'

const TRAIL = {
  remembered: 7,
  /** The first answer and the two checks. */
  inARowToName: 3,
  /** Or so many of those remembered, for a child who does not do it every time. */
  timesToName: 4,
  /** It takes one more where a slip often lands on it, or if it has been avoided. */
  moreIfEasilyHit: 1,
  inARowToDismiss: 2,
  inARowToStop: 3,
}

export const ErrorTrailSchema = v.object({
  /** The latest questions that would have shown it, oldest first: the skill, and whether it showed. */
  chances: v.pipe(v.array(v.tuple([SlugSchema, v.boolean()])), v.maxLength(TRAIL.remembered)),
  /** Set from when it is named until it stops: the skill in which it showed most. */
  namedIn: v.optional(SlugSchema),
  lastAt: v.number(),
})
export type ErrorTrail = v.InferOutput<typeof ErrorTrailSchema>
type Chances = ErrorTrail['chances']

const isRun = (chances: Chances, length: number, showed: boolean) =>
  chances.length >= length && chances.slice(-length).every(([, made]) => made === showed)

/** Where it showed most, and of equals the first. */
export function homeOf({ chances, namedIn }: ErrorTrail): string | undefined {
  const skills = chances.flatMap(([skill, made]) => (made ? skill : []))
  const times = (skill: string) => skills.filter((other) => other === skill).length
  return namedIn ?? skills.toSorted((a, b) => times(b) - times(a))[0]
}

/** It has shown, and has been neither named nor dismissed. Only the skills in which it showed can dismiss it. */
export function isSuspected({ chances, namedIn }: ErrorTrail): boolean {
  const homes = new Set(chances.flatMap(([skill, made]) => (made ? skill : [])))
  const there = chances.filter(([skill]) => homes.has(skill))
  return !namedIn && there.slice(-TRAIL.inARowToDismiss).some(([, made]) => made)
}

export function trailAfter(
  before: ErrorTrail | undefined,
  { skill, made, isEasilyHit }: { skill: string; made: boolean; isEasilyHit: boolean },
  now: number,
): ErrorTrail {
  const earlier = before?.chances ?? []
  if (before?.namedIn) {
    // Being right where it never showed is no sign that it has stopped.
    if (!made && skill !== before.namedIn && !earlier.some(([other, showed]) => showed && other === skill))
      return before
    const chances: Chances = [...earlier.slice(1 - TRAIL.remembered), [skill, made]]
    const hasStopped = isRun(chances, TRAIL.inARowToStop, false)
    return { chances, lastAt: now, ...(!hasStopped && { namedIn: before.namedIn }) }
  }
  const trail: ErrorTrail = { chances: [...earlier.slice(1 - TRAIL.remembered), [skill, made]], lastAt: now }
  const inThisSkill = trail.chances.filter(([other]) => other === skill)
  const wasAvoidedHere = inThisSkill.some(([, showed]) => !showed)
  const more = isEasilyHit || wasAvoidedHere ? TRAIL.moreIfEasilyHit : 0
  const holds =
    made &&
    (isRun(trail.chances, TRAIL.inARowToName + more, true) ||
      isRun(inThisSkill, TRAIL.inARowToName + more, true) ||
      trail.chances.filter(([, showed]) => showed).length >= TRAIL.timesToName + more)
  return holds ? { ...trail, namedIn: homeOf(trail) } : trail
}

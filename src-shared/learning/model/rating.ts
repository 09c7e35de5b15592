// The Elo-style model. Abilities and difficulties share one scale, in log-odds.
import { gradeNumber, GRADES, type Grade, type SkillStep } from '../grades.ts'

export const MODEL = {
  perGrade: 1.2,
  perStep: 0.6,
  /** For each skill of the same grade that it builds on, up to `deepest` of them. */
  perPrerequisite: 0.2,
  deepest: 2,
  /** A new player starts this far above their grade's middle step, which makes its first steps 80%. */
  headStart: 0.7,
  firstStep: 0.8,
  shrinking: 0.05,
  /** A skill's own rating moves this much as far as the overall one. */
  skillShare: 0.8,
  /** Children keep learning, so a rating never freezes. */
  smallestStep: 0.1,
  /** Below preschool's easiest work there is nothing to tell apart, and it would be a long climb back. */
  lowest: -2.4,
  target: 0.8,
}

export const startingAbility = (grade: Grade) => gradeNumber(grade) * MODEL.perGrade + MODEL.headStart

/** The grade whose usual child has this ability. */
export const gradeAt = (ability: number): Grade =>
  GRADES.reduce((best, grade) =>
    Math.abs(startingAbility(grade) - ability) < Math.abs(startingAbility(best) - ability) ? grade : best,
  )

export function presetDifficulty(grade: Grade, depth: number, step: SkillStep): number {
  return (
    gradeNumber(grade) * MODEL.perGrade +
    Math.min(depth, MODEL.deepest) * MODEL.perPrerequisite +
    (step - 2) * MODEL.perStep
  )
}

/** `lead` is ability less difficulty, and `guess` the chance of being right by luck. */
export const chanceOfSuccess = (lead: number, guess: number) => guess + (1 - guess) / (1 + Math.exp(-lead))

/** The lead that gives this chance. */
export const leadFor = (chance: number, guess: number) => Math.log((chance - guess) / (1 - chance))

export const stepSize = (evidence: number) =>
  Math.max(MODEL.smallestStep, MODEL.firstStep / (1 + MODEL.shrinking * evidence))

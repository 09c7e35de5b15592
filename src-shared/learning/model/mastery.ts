// When a skill counts as mastered, has slipped, needs help, or is due to be seen again.
import * as v from 'valibot'
import { DAY_MS } from '../../documents/days.ts'
import { STEPS, type SkillStep } from '../grades.ts'
import { sum } from '../../sum.ts'
import type { Answer } from './answer.ts'

export const RULES = {
  proofNeeded: 10,
  /** Six in a row earn it, or ten of yes or no. A child who is right three times in five makes no headway. */
  proof: { right: 1.7, rightOfTwo: 1, miss: -2.5 },
  /** The clean right answers needed at each step. */
  shownAtSteps: [1, 1, 2],
  /** A review starts from here: one right answer settles it, or three after a long time. */
  proofWhenDue: { soon: 8.5, afterLong: 6, longDays: 21 },
  slippedAt: 3,
  /** By step, since a miss at the hardest says least. Five in a row at the easiest are stuck. */
  doubt: { right: [-0.8, -0.9, -1], miss: [1.1, 0.9, 0.6], stuckAt: 5, freeAt: 3, most: 6 },
  remembered: 5,
  firstReviewDays: 3,
  longestReviewDays: 60,
} as const

const finite = v.pipe(v.number(), v.finite())

export const MasterySchema = v.object({
  proof: finite,
  /** The clean right answers at each step, up to what is needed. */
  stepsShown: v.optional(v.tuple([finite, finite, finite]), [0, 0, 0]),
  /** For a skill of facts, the share of them that are known, which stands in for its steps. */
  factsShown: v.optional(finite),
  doubt: v.optional(finite, 0),
  trouble: v.optional(v.picklist(['stuck', 'slipped'])),
  lately: v.pipe(v.array(v.boolean()), v.maxLength(RULES.remembered)),
  lastAt: v.number(),
  masteredAt: v.nullable(v.number()),
  reviews: v.number(),
})
export type Mastery = v.InferOutput<typeof MasterySchema>

export const STATUSES = ['not-started', 'learning', 'needs-help', 'mastered', 'slipped'] as const
export type Status = (typeof STATUSES)[number]

export const NO_MASTERY: Mastery = {
  proof: 0,
  stepsShown: [0, 0, 0],
  doubt: 0,
  lately: [],
  lastAt: 0,
  masteredAt: null,
  reviews: 0,
}

/** Whatever the skill's grade. A report calls a child stuck only on work at or below their own. */
export function statusOf(mastery: Mastery | undefined): Status {
  if (!mastery) return 'not-started'
  if (mastery.trouble) return mastery.trouble === 'stuck' ? 'needs-help' : 'slipped'
  return mastery.masteredAt === null ? 'learning' : 'mastered'
}

export const stepsToShow = ({ stepsShown }: Mastery): SkillStep[] =>
  STEPS.filter((step) => (stepsShown[step - 1] ?? 0) < (RULES.shownAtSteps[step - 1] ?? 0))

const shareShown = ({ factsShown, stepsShown }: Mastery) =>
  factsShown ?? sum(stepsShown) / sum(RULES.shownAtSteps)

/** From 0 to 1. A sticker is never taken back. */
export function shareMastered(mastery: Mastery | undefined): number {
  if (mastery?.masteredAt !== null) return Number(mastery !== undefined)
  const proved = mastery.proof / RULES.proofNeeded
  return Math.min(0.95, mastery.factsShown ?? (2 * proved + shareShown(mastery)) / 3)
}

export function isDueForReview({ masteredAt, lastAt, reviews }: Mastery, now: number): boolean {
  const days = Math.min(RULES.firstReviewDays * 2 ** reviews, RULES.longestReviewDays)
  // A clock that was once far ahead must not put a review off for years.
  return masteredAt !== null && Math.abs(now - lastAt) >= days * DAY_MS
}

/** Mastered once, and since then neither shown again nor found to have slipped. */
export const isInQuestion = (mastery: Mastery) =>
  statusOf(mastery) === 'mastered' && mastery.proof < RULES.proofNeeded

export interface Circumstances {
  now: number
  isGuessing: boolean
  /** Their answers lately, in all skills, are too good for luck. */
  isBeyondLuck: boolean
  factsShown: number | undefined
}

const clamped = (value: number, most: number) => Math.min(most, Math.max(0, value))

function troubleOf({ trouble, doubt, proof, masteredAt }: Mastery): Mastery['trouble'] {
  if (doubt >= RULES.doubt.stuckAt || (trouble === 'stuck' && doubt > RULES.doubt.freeAt)) return 'stuck'
  const hasSlipped = trouble ? proof < RULES.proofNeeded : proof <= RULES.slippedAt
  return masteredAt !== null && hasSlipped ? 'slipped' : undefined
}

export function masteryAfter(
  before: Mastery,
  { right, guess, step, helped }: Pick<Answer, 'right' | 'guess' | 'step' | 'helped'>,
  { now, isGuessing, isBeyondLuck, factsShown }: Circumstances,
): Mastery {
  const lately = [...before.lately, right].slice(-RULES.remembered)
  // A guess is evidence of nothing, either way.
  if (isGuessing) return { ...before, lately }
  const isDue = isDueForReview(before, now)
  const { soon, afterLong, longDays } = RULES.proofWhenDue
  const proofWhenDue = Math.abs(now - before.lastAt) >= longDays * DAY_MS ? afterLong : soon
  const isClean = right && !helped
  const gain = isClean ? RULES.proof[guess < 0.5 ? 'right' : 'rightOfTwo'] : right ? 0 : RULES.proof.miss
  const shownAt = (at: 0 | 1 | 2) =>
    Math.min(RULES.shownAtSteps[at], before.stepsShown[at] + Number(isClean && step === at + 1))
  const after: Mastery = {
    proof: clamped((isDue ? Math.min(before.proof, proofWhenDue) : before.proof) + gain, RULES.proofNeeded),
    stepsShown: [shownAt(0), shownAt(1), shownAt(2)],
    ...(factsShown !== undefined && { factsShown }),
    doubt: clamped(before.doubt + (RULES.doubt[right ? 'right' : 'miss'][step - 1] ?? 0), RULES.doubt.most),
    lately,
    lastAt: now,
    masteredAt: before.masteredAt,
    reviews: right ? before.reviews + Number(isDue) : 0,
  }
  const isEarned = after.proof >= RULES.proofNeeded && shareShown(after) >= 1 && isBeyondLuck
  const trouble = troubleOf({ ...after, trouble: before.trouble })
  return { ...after, ...(trouble && { trouble }), masteredAt: before.masteredAt ?? (isEarned ? now : null) }
}

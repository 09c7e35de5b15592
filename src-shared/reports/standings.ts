// How a pupil stands on each skill. A class's reports need only this, which is a small part of a record.
import * as v from 'valibot'
import { STATUSES, statusOf, type Status } from '../learning/model/mastery.ts'
import type { Skill } from '../learning/curriculum/skill.ts'
import { gradeNumber, GradeSchema } from '../learning/grades.ts'
import { sum } from '../sum.ts'
import { ExampleSchema, FactSchema } from '../learning/model/answer.ts'
import { isGuessing } from '../learning/model/effort.ts'
import { weakFacts } from '../learning/model/facts.ts'
import { isItem } from '../learning/model/items.ts'
import { PLACING } from '../learning/model/placement.ts'
import { MODEL, gradeAt, startingAbility } from '../learning/model/rating.ts'
import { answersAt, overallAbility, type LearnerRecord } from '../learning/model/record.ts'
import { CheckResultSchema } from '../documents/check-result.ts'
import { SlugSchema } from '../documents/ids.ts'
import { AssignmentSchema, listingOf, ListingSchema, type Listing, type Player } from '../documents/player.ts'
import { compare } from '../documents/combine.ts'

/** Fewer answers than this say little. */
export const THIN_EVIDENCE = 5

const TIMES_FOR_A_PATTERN = 3

const TypicalErrorSchema = v.object({
  /** Null when their misses follow no known pattern. */
  misconception: v.nullable(SlugSchema),
  times: v.number(),
  example: v.nullable(ExampleSchema),
})
export type TypicalError = v.InferOutput<typeof TypicalErrorSchema>

export const SummarySchema = v.object({
  ...ListingSchema.entries,
  /** For each skill tried: its status, the answers, and the right ones. */
  standings: v.record(SlugSchema, v.tuple([v.picklist(STATUSES), v.number(), v.number()])),
  /** For each skill that they are stuck on. */
  errors: v.record(SlugSchema, TypicalErrorSchema),
  /** Misconceptions that have been checked, and have not stopped, each with the skill in which it shows. */
  namedErrors: v.array(v.object({ ...TypicalErrorSchema.entries, skill: SlugSchema })),
  weakFacts: v.array(FactSchema),
  guessing: v.boolean(),
  /** The grade at which they work, once it is clearly not their own. */
  worksAt: v.nullable(GradeSchema),
  /** Their assignment, and their answers since it was set. */
  work: v.optional(v.object({ assignment: AssignmentSchema, asked: v.number(), right: v.number() })),
  checks: v.optional(v.array(CheckResultSchema)),
  /** Their latest wrong answer to each item of a teacher's that they have lately missed. */
  wrongAnswers: v.record(SlugSchema, v.string()),
})
export type Summary = v.InferOutput<typeof SummarySchema>

export interface Standing {
  status: Status
  asked: number
  right: number
  isThin: boolean
}

/** One that has been checked, or else that explains most of three or more misses. One answer names nothing. */
export function typicalErrorOf({ tallies, errors }: LearnerRecord, skill: string): TypicalError {
  const { misconceptions = {}, examples = {}, asked = 0, right = 0 } = tallies[skill] ?? {}
  const seen = Object.entries(misconceptions).sort(([a, often], [b, other]) =>
    compare([-often, a], [-other, b]),
  )
  const [misconception, times] = seen.find(([error]) => errors[error]?.namedIn) ??
    seen.find(([, often]) => often >= TIMES_FOR_A_PATTERN && 2 * often > asked - right) ?? [null, 0]
  return {
    misconception,
    times,
    example: examples[misconception ?? 'other'] ?? examples[seen[0]?.[0] ?? ''] ?? null,
  }
}

/** Each grade is a wide band, and a rating wanders within it. */
const CLEARLY_OFF_GRADE = 1.1 * MODEL.perGrade

function gradeWorkedAt(learning: LearnerRecord, { grade }: Listing): Summary['worksAt'] {
  const ability = overallAbility(learning, grade)
  const isClear =
    answersAt(learning, grade) >= PLACING.answers &&
    Math.abs(ability - startingAbility(grade)) >= CLEARLY_OFF_GRADE
  return isClear && gradeAt(ability) !== grade ? gradeAt(ability) : null
}

const namedErrorsIn = ({ errors, tallies }: LearnerRecord): Summary['namedErrors'] =>
  Object.entries(errors)
    .sort(([a], [b]) => compare([a], [b]))
    .flatMap(([misconception, { namedIn: skill }]) => {
      if (!skill) return []
      const times = sum(
        Object.values(tallies).map(({ misconceptions }) => misconceptions[misconception] ?? 0),
      )
      return { misconception, skill, times, example: tallies[skill]?.examples[misconception] ?? null }
    })

export const summaryOf = (player: Player) => summaryFrom(listingOf(player), player.learning)

export function summaryFrom(listing: Listing, learning: LearnerRecord): Summary {
  // Until they try again, their misses say nothing about what they know.
  const guessing = isGuessing(learning.recent)
  const summary: Summary = {
    ...listing,
    standings: {},
    errors: {},
    namedErrors: guessing ? [] : namedErrorsIn(learning),
    weakFacts: guessing ? [] : weakFacts(learning.facts),
    guessing,
    worksAt: guessing ? null : gradeWorkedAt(learning, listing),
    wrongAnswers: Object.fromEntries(
      learning.recent.flatMap(({ skill, right, given }) => (isItem(skill) && !right ? [[skill, given]] : [])),
    ),
  }
  for (const [skill, { asked, right }] of Object.entries(learning.tallies)) {
    const status = statusOf(learning.skills[skill])
    summary.standings[skill] = [status, asked, right]
    if (status === 'needs-help') summary.errors[skill] = typicalErrorOf(learning, skill)
  }
  return summary
}

/** A child who finds work above their grade hard is not stuck, and nor is one who is guessing. */
export function standingOf(
  { standings, grade, guessing }: Summary,
  skill: Pick<Skill, 'id' | 'grade'>,
): Standing {
  const [recorded, asked, right] = standings[skill.id] ?? ['not-started', 0, 0]
  const isExcused = guessing || gradeNumber(skill.grade) > gradeNumber(grade)
  const status = recorded === 'needs-help' && isExcused ? 'learning' : recorded
  return { status, asked, right, isThin: asked > 0 && asked < THIN_EVIDENCE }
}

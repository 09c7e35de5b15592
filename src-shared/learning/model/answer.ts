// A first try at one question. It carries what the model needs, so the station needs no curriculum.
import * as v from 'valibot'
import { SlugSchema } from '../../documents/ids.ts'
import { GradeSchema, STEPS } from '../grades.ts'

export const LONGEST_SECONDS = 600
export const LONGEST_TEXT = 300
export const MOST_ERRORS_EXPOSED = 6

const shortText = v.pipe(v.string(), v.maxLength(LONGEST_TEXT))
const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max))
const flag = v.optional(v.literal(true))

/** Such as `7 × 8`. Numbers this small keep the facts few. */
export const FactSchema = v.pipe(v.string(), v.regex(/^(?:1?\d [+×] 1?\d|[12]?\d − 1?\d|1?\d?\d ÷ 1?\d)$/))
export const SecondsSchema = v.optional(v.nullable(between(0, LONGEST_SECONDS)), null)

const SummarySchema = v.object({
  skill: SlugSchema,
  step: v.picklist(STEPS),
  question: shortText,
  given: shortText,
  expected: v.optional(shortText, ''),
  right: v.boolean(),
  misconception: v.nullable(SlugSchema),
  /** As `storedFact` writes it, and only if it was asked bare, with no story round it. */
  fact: v.optional(v.nullable(FactSchema), null),
  /** From the question taking input to this first try. */
  seconds: SecondsSchema,
  /** The hint was on show. */
  helped: flag,
  /** It was asked for being hard or perhaps forgotten, so a miss says little about the child's level or effort. */
  targeted: flag,
})

const RatedSchema = v.object({
  /** The player's chosen grade. */
  grade: GradeSchema,
  /** Null for a puzzle, which is tallied but not rated. */
  difficulty: v.nullable(between(-20, 20)),
  /** The chance of being right by luck. */
  guess: between(0, 0.5),
})

/** Format 1 did not keep how an answer was rated. */
export const RecentAnswerSchema = v.object({
  ...SummarySchema.entries,
  ...v.partial(RatedSchema).entries,
  at: v.number(),
})
export type RecentAnswer = v.InferOutput<typeof RecentAnswerSchema>

export const AnswerSchema = v.object({
  ...SummarySchema.entries,
  ...RatedSchema.entries,
  /** The errors that would have shown in it. */
  exposes: v.optional(v.pipe(v.array(SlugSchema), v.maxLength(MOST_ERRORS_EXPOSED))),
  /** Half or more of the wrong options led to its error. */
  easilyHit: flag,
  /** Its seconds are recall alone, with no steering, story or scanning in them. */
  timed: flag,
  /** The whole of its skill is all the facts of its operation. */
  ofFacts: flag,
})
export type Answer = v.InferOutput<typeof AnswerSchema>

export const ExampleSchema = v.pick(SummarySchema, ['question', 'given', 'expected'])

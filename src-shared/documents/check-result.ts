// How one child did in one quick check. It names its own series, so their growth can be charted wherever they go.
import * as v from 'valibot'
import { CountSchema } from './days.ts'
import { RandomIdSchema } from './ids.ts'

export const CHECK_QUESTIONS = 10
export const CHECK_MINUTES = 5
/** More than a quick child answers in five minutes. */
export const MOST_CHECK_QUESTIONS = 100
export const LONGEST_GIVEN = 100
export const RESULTS_KEPT = 120

/** Null for a check that ends at its last question alone. */
export const CheckMinutesSchema = v.nullable(v.literal(CHECK_MINUTES))

export const ResultDetailsSchema = v.object({
  series: RandomIdSchema,
  name: v.string(),
  day: v.number(),
  minutes: CheckMinutesSchema,
  /** How many questions it had. */
  of: CountSchema,
  /** What was given, which is empty for a pass, and whether it was right. */
  answers: v.pipe(
    v.array(v.tuple([v.pipe(v.string(), v.maxLength(LONGEST_GIVEN)), v.boolean()])),
    v.maxLength(MOST_CHECK_QUESTIONS),
  ),
  seconds: CountSchema,
  /** Their access choices gave them longer than its minutes. */
  hadExtraTime: v.boolean(),
  isDone: v.boolean(),
})

export const CheckResultSchema = v.object({ check: RandomIdSchema, ...ResultDetailsSchema.entries })
export type CheckResult = v.InferOutput<typeof CheckResultSchema>

export const scoreOf = ({ answers }: CheckResult) => answers.filter(([, right]) => right).length

/** So many right, by that day. */
export const GoalSchema = v.object({
  score: v.pipe(CountSchema, v.maxValue(MOST_CHECK_QUESTIONS)),
  day: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000)),
})
export type Goal = v.InferOutput<typeof GoalSchema>

/** In the live view, a check's answers go under this in place of a skill. */
export const IN_A_CHECK = 'quick-check'

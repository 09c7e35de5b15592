// What a child has answered, in all games. Bounded, and tallied per station so that copies can be merged.
import * as v from 'valibot'
import { RandomIdSchema, SlugSchema } from '../station/ids.ts'
import { STEPS } from './grades.ts'

export const RECENT_ANSWERS = 50

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const shortText = v.pipe(v.string(), v.maxLength(200))

/** A first try at one question. */
export const AnswerSchema = v.object({
  skill: SlugSchema,
  step: v.picklist(STEPS),
  question: shortText,
  given: shortText,
  right: v.boolean(),
  misconception: v.nullable(SlugSchema),
})
export type Answer = v.InferOutput<typeof AnswerSchema>

const TallySchema = v.object({ asked: count, right: count, misconceptions: v.record(SlugSchema, count) })

export const LearnerRecordSchema = v.object({
  /** By skill, then by station. */
  tallies: v.record(SlugSchema, v.record(RandomIdSchema, TallySchema)),
  recent: v.array(v.object({ ...AnswerSchema.entries, station: RandomIdSchema, at: v.number() })),
})
export type LearnerRecord = v.InferOutput<typeof LearnerRecordSchema>

export const emptyRecord = (): LearnerRecord => ({ tallies: {}, recent: [] })

export function withAnswer(
  record: LearnerRecord,
  answer: Answer,
  station: string,
  at: number,
): LearnerRecord {
  const before = record.tallies[answer.skill]?.[station] ?? { asked: 0, right: 0, misconceptions: {} }
  const misconceptions = { ...before.misconceptions }
  if (answer.misconception)
    misconceptions[answer.misconception] = (misconceptions[answer.misconception] ?? 0) + 1
  const tally = { asked: before.asked + 1, right: before.right + Number(answer.right), misconceptions }
  return {
    tallies: { ...record.tallies, [answer.skill]: { ...record.tallies[answer.skill], [station]: tally } },
    recent: [...record.recent, { ...answer, station, at }].slice(-RECENT_ANSWERS),
  }
}

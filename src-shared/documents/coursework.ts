// What a teacher makes: lists of her own questions, and quick checks.
import * as v from 'valibot'
import { LanguageSchema } from '../text/language.ts'
import { byKey, mapValues } from './combine.ts'
import { CheckMinutesSchema, MOST_CHECK_QUESTIONS } from './check-result.ts'
import { isDeleted, type Deletions } from './deletions.ts'
import { editedSchema, mergeEdited, type Edited } from './edited.ts'
import { RandomIdSchema } from './ids.ts'
import { NameSchema, SetsSchema, SkillsSchema } from './player.ts'
import { editsPastTheFuture } from './wrong-dates.ts'

/** Lengths are in characters. `allSets` lets every list be in use at once, and still fit a shared class's document. */
export const COURSEWORK_LIMITS = {
  items: 300,
  question: 300,
  answer: 100,
  word: 30,
  hint: 200,
  wrong: 3,
  allSets: 1_000_000,
  checks: 1_000,
}

const line = (most: number) => v.pipe(v.string(), v.maxLength(most), v.regex(/^\P{Cc}*$/u))
const AnswerSchema = v.pipe(line(COURSEWORK_LIMITS.answer), v.nonEmpty())

const ItemSchema = v.object({
  question: v.pipe(line(COURSEWORK_LIMITS.question), v.nonEmpty()),
  answer: AnswerSchema,
  wrong: v.pipe(v.array(AnswerSchema), v.maxLength(COURSEWORK_LIMITS.wrong)),
  /** Empty if there is none. */
  hint: line(COURSEWORK_LIMITS.hint),
  /** Its question is then the word too, and its hint a sentence that is said with it. */
  isSpelling: v.optional(v.literal(true)),
})
export type Item = v.InferOutput<typeof ItemSchema>

const SetDetailsSchema = v.object({
  name: NameSchema,
  /** In which its words are said, and its numbers were written. */
  language: LanguageSchema,
  items: v.pipe(v.array(ItemSchema), v.nonEmpty(), v.maxLength(COURSEWORK_LIMITS.items)),
})
export const QuestionSetSchema = v.object({ id: RandomIdSchema, ...SetDetailsSchema.entries })
export type QuestionSet = v.InferOutput<typeof QuestionSetSchema>

const CheckSubjectSchema = v.union([
  SkillsSchema,
  /** The items are copied in, so that editing a list changes no check. */
  v.object({ ...SetsSchema.entries, ...v.omit(SetDetailsSchema, ['name']).entries }),
])

const CheckDetailsSchema = v.object({
  /** A check and its repeats share this. */
  series: RandomIdSchema,
  name: NameSchema,
  classId: v.nullable(RandomIdSchema),
  /** Null for the whole class. */
  pupils: v.nullable(v.array(RandomIdSchema)),
  madeAt: v.pipe(v.number(), v.finite()),
  isOpen: v.boolean(),
  minutes: CheckMinutesSchema,
  subject: CheckSubjectSchema,
  seed: v.pipe(v.number(), v.safeInteger()),
  /** Each question and its answer in words, since a later version may draw others from the seed. */
  asked: v.pipe(
    v.array(v.tuple([line(COURSEWORK_LIMITS.question), line(COURSEWORK_LIMITS.question)])),
    v.nonEmpty(),
    v.maxLength(MOST_CHECK_QUESTIONS),
  ),
})
export const CheckSchema = v.object({ id: RandomIdSchema, ...CheckDetailsSchema.entries })
export type Check = v.InferOutput<typeof CheckSchema>

export const CourseworkSchema = v.object({
  sets: v.record(RandomIdSchema, editedSchema(SetDetailsSchema)),
  checks: v.record(RandomIdSchema, editedSchema(CheckDetailsSchema)),
})
export type Coursework = v.InferOutput<typeof CourseworkSchema>
export const NO_COURSEWORK: Coursework = { sets: {}, checks: {} }

export const shownOf = <Values>(documents: Record<string, Edited<Values>>) =>
  Object.entries(documents).map(([id, { values }]) => ({ ...values, id }))

export function onlyCoursework({ sets, checks }: Coursework, isKept: (id: string) => boolean): Coursework {
  const kept = <Value>(all: Record<string, Value>) =>
    Object.fromEntries(Object.entries(all).filter(([id]) => isKept(id)))
  return { sets: kept(sets), checks: kept(checks) }
}

export const idsInCoursework = ({ sets, checks }: Coursework) => Object.keys({ ...sets, ...checks })

export function mergeCoursework(a: Coursework, b: Coursework, deletions: Deletions, now: number): Coursework {
  const merged = <Values extends Record<string, unknown>>(
    ours: Record<string, Edited<Values>>,
    theirs: Record<string, Edited<Values>>,
  ) =>
    mapValues(
      byKey<Edited<Values>[]>((x, y) => [...x, ...y])(
        mapValues(ours, (copy) => [copy]),
        mapValues(theirs, (copy) => [copy]),
      ),
      (copies) => copies.map((copy) => editsPastTheFuture(copy, copies, now)).reduce(mergeEdited),
    )
  return onlyCoursework(
    { sets: merged(a.sets, b.sets), checks: merged(a.checks, b.checks) },
    (id) => !isDeleted(deletions, id),
  )
}

// The parts of an activity of which only the latest few matter. Over all of a child's activities, no more are kept.
import * as v from 'valibot'
import { MasterySchema, RULES, STATUSES } from '../learning/model/mastery.ts'
import { ExampleSchema, FactSchema, RecentAnswerSchema, SecondsSchema } from '../learning/model/answer.ts'
import { ErrorTrailSchema } from '../learning/model/error-trail.ts'
import { FACT_TRIES } from '../learning/model/facts.ts'
import { RECENT_ANSWERS } from '../learning/model/record.ts'
import { ResultDetailsSchema, RESULTS_KEPT } from './check-result.ts'
import { byContent, compare } from './combine.ts'
import { SlugSchema } from './ids.ts'

/** The highest `order` is the latest. Notes with one `id` are one note, however often it has been copied. */
export type Note<Value> = [order: number, id: string, value: Value]
type Noted<Value> = Record<string, Note<Value>[]> | undefined

const finite = v.pipe(v.number(), v.finite())
const noted = <Value>(value: v.GenericSchema<unknown, Value>, about: v.GenericSchema<string> = SlugSchema) =>
  v.optional(v.record(about, v.array(v.tuple([finite, v.pipe(v.string(), v.maxLength(80)), value]))))

const STATUS_CHANGES_KEPT = 16

/** By skill, unless said otherwise. */
export const NotesSchema = v.object({
  /** By grade. For ratings, the order is how many answers they rest on. */
  overall: noted(finite, v.pipe(v.string(), v.regex(/^(pk|k|\d)$/))),
  ratings: noted(finite),
  /** Its order is the reverse of its date, so that the first time stands. */
  stickers: noted(finite),
  progress: noted(v.omit(MasterySchema, ['lately', 'masteredAt'])),
  tries: noted(v.boolean()),
  /** The status at the end of each week in which it changed. The id is the week's first day. */
  weeks: noted(v.picklist(STATUSES)),
  /** By fact, such as `7 × 8`: whether it was right, and the seconds taken. */
  facts: noted(v.tuple([v.boolean(), SecondsSchema]), FactSchema),
  /** By misconception. */
  errors: noted(ErrorTrailSchema),
  /** By skill and misconception. */
  examples: noted(ExampleSchema, v.pipe(v.string(), v.regex(/^[a-z\d-]{1,48} [a-z\d-]{1,48}$/))),
  answers: noted(RecentAnswerSchema, v.literal('recent')),
  /** The id is the check's. */
  checks: noted(ResultDetailsSchema, v.literal('results')),
})
export type Notes = v.InferOutput<typeof NotesSchema>

interface Kind<Value> {
  of: (notes: Notes) => Noted<Value>
  kept: number
  /** Whether its order is a stamp. */
  isTimed: boolean
}

export const forEachKind = (make: <Value>(kind: Kind<Value>) => Noted<Value>): Notes => ({
  overall: make({ of: ({ overall }) => overall, kept: 1, isTimed: false }),
  ratings: make({ of: ({ ratings }) => ratings, kept: 1, isTimed: false }),
  stickers: make({ of: ({ stickers }) => stickers, kept: 1, isTimed: false }),
  progress: make({ of: ({ progress }) => progress, kept: 1, isTimed: true }),
  tries: make({ of: ({ tries }) => tries, kept: RULES.remembered, isTimed: true }),
  weeks: make({ of: ({ weeks }) => weeks, kept: STATUS_CHANGES_KEPT, isTimed: true }),
  facts: make({ of: ({ facts }) => facts, kept: FACT_TRIES, isTimed: true }),
  errors: make({ of: ({ errors }) => errors, kept: 1, isTimed: true }),
  examples: make({ of: ({ examples }) => examples, kept: 1, isTimed: true }),
  answers: make({ of: ({ answers }) => answers, kept: RECENT_ANSWERS, isTimed: true }),
  checks: make({ of: ({ checks }) => checks, kept: RESULTS_KEPT, isTimed: true }),
})

const inOrder = (a: Note<unknown>, b: Note<unknown>) =>
  a[0] - b[0] || compare([a[1]], [b[1]]) || byContent(a, b)

/** Without the subjects that are left with no notes. */
export function changeNotes<Value>(
  all: Noted<Value>,
  change: (notes: Note<Value>[]) => Note<Value>[],
): Noted<Value> {
  let changed: Noted<Value>
  for (const about in all) {
    const notes = change(all[about] ?? [])
    if (notes.length > 0) (changed ??= {})[about] = notes
  }
  return changed
}

/** Oldest first. Naming the `subjects` that are wanted is much quicker than gathering all. */
export const latestNotes = (all: readonly Notes[], subjects?: readonly string[]): Notes =>
  forEachKind(<Value>({ of, kept }: Kind<Value>) => {
    const gathered: Record<string, Note<Value>[]> = {}
    for (const notes of all) {
      const own = of(notes)
      if (!own) continue
      for (const about of subjects ?? Object.keys(own))
        if (own[about]) (gathered[about] ??= []).push(...own[about])
    }
    return changeNotes(gathered, (notes) =>
      notes.length === 1
        ? notes
        : [...new Map(notes.sort(inOrder).map((note) => [note[1], note])).values()]
            .sort(inOrder)
            .slice(-kept),
    )
  })

export function allNotes(
  notes: Notes,
  which: 'timed' | 'any',
  subjects?: readonly string[],
): Note<unknown>[] {
  const found: Note<unknown>[] = []
  forEachKind(({ of, isTimed }) => {
    const own = of(notes)
    if (own && (isTimed || which === 'any'))
      for (const about of subjects ?? Object.keys(own)) found.push(...(own[about] ?? []))
    return undefined
  })
  return found
}

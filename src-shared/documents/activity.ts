// What one child did in one run of the app. Only that run adds to it, so a copied folder or disk makes no second writer.
import * as v from 'valibot'
import { byKey, compare, higherBy, larger, mapValues } from './combine.ts'
import { CountSchema, DaysSchema, DAYS_KEPT, latestDays } from './days.ts'
import { GameDataSchema } from './game-save.ts'
import { SlugSchema, WriterSchema } from './ids.ts'
import { allNotes, changeNotes, forEachKind, latestNotes, NotesSchema } from './notes.ts'

/** About ten school years of a run a day. Past it, the oldest that hold nothing but counts are let go. */
export const ACTIVITIES_KEPT = 2_000
const MAX_GAMES = 16

const ActivitySchema = v.object({
  /** By skill: answers, right answers, and how often each misconception showed. */
  tallies: v.optional(
    v.record(SlugSchema, v.tuple([CountSchema, CountSchema, v.record(SlugSchema, CountSchema)])),
  ),
  days: v.optional(DaysSchema),
  /** By an assignment's stamp: the answers given while it was set, and the right ones. */
  work: v.optional(
    v.record(v.pipe(v.string(), v.regex(/^-?[\d.]{1,20}$/)), v.tuple([CountSchema, CountSchema])),
  ),
  /** A stamp and the save, which is null once it has gone into a later one. */
  games: v.optional(
    v.pipe(
      v.record(SlugSchema, v.tuple([v.pipe(v.number(), v.finite()), v.nullable(GameDataSchema)])),
      v.maxEntries(MAX_GAMES),
    ),
  ),
  ...NotesSchema.entries,
})
export type Activity = v.InferOutput<typeof ActivitySchema>

/** Activities are replaced and never changed, so of the hundreds saved with each answer only the new are checked. */
const checked = new WeakSet<object>()
const isChecked = (input: unknown): input is Activity =>
  typeof input === 'object' && input !== null && checked.has(input)
const CheckedSchema = v.custom<Activity>(isChecked)
const UncheckedSchema = v.pipe(
  ActivitySchema,
  v.transform((activity) => (checked.add(activity), activity)),
)

export const ActivitiesSchema = v.record(
  WriterSchema,
  v.lazy((input) => (isChecked(input) ? CheckedSchema : UncheckedSchema)),
)
export type Activities = v.InferOutput<typeof ActivitiesSchema>

type Part<Name extends 'tallies' | 'days' | 'work' | 'games'> = NonNullable<Activity[Name]>[string]

const unlessEmpty = <Value>(record: Record<string, Value>) =>
  Object.keys(record).length > 0 ? record : undefined

/** Its counts only ever grow, so the larger is the later. */
export const laterVersion = (a: Activity, b: Activity): Activity => ({
  tallies: unlessEmpty(
    byKey<Part<'tallies'>>((x, y) => [Math.max(x[0], y[0]), Math.max(x[1], y[1]), larger(x[2], y[2])])(
      a.tallies,
      b.tallies,
    ),
  ),
  days: unlessEmpty(
    latestDays(
      byKey(higherBy<Part<'days'>>(([asked, , seconds]) => [asked, seconds]))(a.days, b.days),
      DAYS_KEPT.player,
    ),
  ),
  work: unlessEmpty(byKey(higherBy<Part<'work'>>((counts) => counts))(a.work, b.work)),
  games: unlessEmpty(
    byKey(higherBy<Part<'games'>>(([stamp, data]) => [stamp, Number(!data)]))(a.games, b.games),
  ),
  ...latestNotes([a, b]),
})

function withinBound(activities: Activities): Activities {
  const all = Object.entries(activities)
  if (all.length <= ACTIVITIES_KEPT) return activities
  const rank = ([writer, activity]: [string, Activity]) => [
    Number(
      allNotes(activity, 'any').length > 0 || Object.values(activity.games ?? {}).some(([, data]) => data),
    ),
    Math.max(0, ...Object.keys(activity.days ?? {}).map(Number)),
    writer,
  ]
  const ranked = all.map((entry) => ({ entry, rank: rank(entry) })).sort((a, b) => compare(a.rank, b.rank))
  return Object.fromEntries(ranked.slice(-ACTIVITIES_KEPT).map(({ entry }) => entry))
}

/** Drops the notes that later ones have replaced, which changes nothing that is shown. */
export function trimmed(activities: Activities, subjects?: readonly string[]): Activities {
  const needed = new Set(allNotes(latestNotes(Object.values(activities), subjects), 'any'))
  return withinBound(
    mapValues(activities, (activity) => {
      const replaced = new Set(allNotes(activity, 'any', subjects).filter((note) => !needed.has(note)))
      if (replaced.size === 0) return activity
      return {
        ...activity,
        ...forEachKind(({ of }) =>
          changeNotes(of(activity), (notes) => notes.filter((note) => !replaced.has(note))),
        ),
      }
    }),
  )
}

export const mergeActivities = (a: Activities, b: Activities): Activities =>
  trimmed(byKey(laterVersion)(a, b))

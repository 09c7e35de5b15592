// A library's anonymous totals, and the time used by a visit that a restart cut short.
import * as v from 'valibot'
import { CountSchema, DayKeySchema, DAYS_KEPT, latestDays, withDay } from '../../documents/days.ts'
import type { Format } from '../../documents/format.ts'
import { RandomIdSchema, SlugSchema, WriterSchema } from '../../documents/ids.ts'
import { byKey, compare, higherBy } from '../../documents/combine.ts'

const UseSchema = v.object({ visits: CountSchema, seconds: CountSchema })
export type Use = v.InferOutput<typeof UseSchema>
export const NO_USE: Use = { visits: 0, seconds: 0 }

/** The youngest and oldest of each. */
export const AGE_BANDS = [
  [4, 5],
  [6, 7],
  [8, 9],
  [10, 11],
  [12, 13],
] as const

const ByNumberSchema = v.optional(v.record(v.pipe(v.string(), v.regex(/^\d\d?$/)), UseSchema))
const DayUseSchema = v.object({
  ...UseSchema.entries,
  games: v.record(SlugSchema, UseSchema),
  place: v.optional(v.object({ branch: v.string(), station: v.string() })),
  /** These two are for a whole month, under its first day, and are not in the counts above. An age is its band's youngest. */
  ages: ByNumberSchema,
  hours: ByNumberSchema,
})
export type DayUse = v.InferOutput<typeof DayUseSchema>

/** By run of the app, then by day. */
export const TotalsSchema = v.record(WriterSchema, v.record(DayKeySchema, DayUseSchema))
export type Totals = v.InferOutput<typeof TotalsSchema>

const VisitsFileSchema = v.object({
  totals: TotalsSchema,
  /** `player` is null for a guest. */
  unfinished: v.nullable(
    v.object({ player: v.nullable(RandomIdSchema), seconds: v.number(), at: v.number() }),
  ),
})
export type VisitsFile = v.InferOutput<typeof VisitsFileSchema>

export const VISITS_FORMAT: Format<VisitsFile> = {
  // Format 1 kept the same totals by station.
  migrations: [(older) => older],
  schema: VisitsFileSchema,
}
export const NO_VISITS: VisitsFile = { totals: {}, unfinished: null }

const added = (a: Use, b: Use): Use => ({
  visits: a.visits + b.visits,
  seconds: a.seconds + b.seconds,
})

export const totalUse = (uses: readonly (Use | undefined)[]) =>
  uses.reduce<Use>((sum, use) => added(sum, use ?? NO_USE), NO_USE)

/** Without the runs that have none of the latest days. They are sorted, since their order would show which go together. */
function recentTotals(totals: Totals): Totals {
  const kept = latestDays(
    Object.fromEntries(Object.values(totals).flatMap((days) => Object.entries(days))),
    DAYS_KEPT.visits,
  )
  return Object.fromEntries(
    Object.entries(totals)
      .filter(([, days]) => Object.keys(days).some((day) => day in kept))
      .sort(([a], [b]) => compare([a], [b])),
  )
}

const laterDay = higherBy<DayUse>((use) => {
  const { seconds, visits } = totalUse([use, ...Object.values({ ...use.ages, ...use.hours })])
  return [seconds, visits]
})

export const mergeTotals = (a: Totals, b: Totals): Totals =>
  recentTotals(
    byKey<Totals[string]>((ours, theirs) => latestDays(byKey(laterDay)(ours, theirs), DAYS_KEPT.visits))(
      a,
      b,
    ),
  )

export function withUse(totals: Totals, writer: string, day: number, more: DayUse): Totals {
  const before = totals[writer]?.[day] ?? { ...NO_USE, games: {} }
  const addedUp = byKey(added)
  const today = {
    ...more,
    ...added(before, more),
    games: addedUp(before.games, more.games),
    ...(more.ages && { ages: addedUp(before.ages, more.ages) }),
    ...(more.hours && { hours: addedUp(before.hours, more.hours) }),
  }
  const own = withDay(totals[writer], day, today, DAYS_KEPT.visits)
  return { ...recentTotals({ ...totals, [writer]: own }), [writer]: own }
}

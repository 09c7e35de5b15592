// Counts by day.
import * as v from 'valibot'

export const DAY_MS = 86_400_000
export const DAYS_KEPT = { player: 400, visits: 800 }

/** Days are counted from 1970, in the station's own time zone. */
export const dayAt = (ms: number, zoneMinutes: number) => Math.floor((ms - zoneMinutes * 60_000) / DAY_MS)

/** The Monday on or before it. Day 0 was a Thursday. */
export const weekOf = (day: number) => Math.floor((day + 3) / 7) * 7 - 3

export const hourAt = (ms: number, zoneMinutes: number) => Math.floor((ms / 60_000 - zoneMinutes) / 60) % 24

// oxlint-disable-next-line no-restricted-globals -- For its calendar, and not its clock.
const Calendar = Date

/** The first day of its month, or of the month so many later. */
export function monthOf(day: number, later = 0): number {
  const date = new Calendar(day * DAY_MS)
  return Calendar.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / DAY_MS
}

/** 1 January 2025. No copy of Playshelf is older, so an earlier date is a clock's that has lost its battery. */
const FIRST_DAY = 20_089
export const isBelievable = (day: number) => day >= FIRST_DAY

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const DayKeySchema = v.pipe(v.string(), v.regex(/^-?\d{1,7}$/))

/** A player's day is answers, right answers and seconds played. */
export const DaysSchema = v.record(DayKeySchema, v.tuple([CountSchema, CountSchema, CountSchema]))
export type Days = v.InferOutput<typeof DaysSchema>

export const latestDays = <Value>(days: Record<string, Value>, kept: number): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(days)
      .sort(([a], [b]) => Number(a) - Number(b))
      .slice(-kept),
  )

/** The day that is being written stays, however many later dates a wrong clock has left. */
export function withDay<Value>(
  days: Record<string, Value> | undefined,
  day: number,
  value: Value,
  kept: number,
): Record<string, Value> {
  const { [day]: _replaced, ...others } = days ?? {}
  return { ...latestDays(others, kept - 1), [day]: value }
}

export const addedDays = (
  [asked, right, seconds]: Days[string] = [0, 0, 0],
  more: Days[string],
): Days[string] => [asked + more[0], right + more[1], seconds + more[2]]

export const withPlay = (days: Days | undefined, day: number, more: Days[string]): Days =>
  withDay(days, day, addedDays(days?.[day], more), DAYS_KEPT.player)

// How much of today's time a child has used. Only seconds of play count, so sleep and restarts take none.
import * as v from 'valibot'

/** How often the page reports play. A power cut gives back no more than this. */
export const REPORT_EVERY_SECONDS = 15

export const AllowanceSchema = v.object({
  day: v.number(),
  /** Less whatever a grown-up has added. */
  seconds: v.number(),
  /** The day that it was when the clock was set back. */
  setBackFrom: v.nullable(v.number()),
})
export type Allowance = v.InferOutput<typeof AllowanceSchema>

export const NO_ALLOWANCE: Allowance = { day: 0, seconds: 0, setBackFrom: null }

/** A clock that is set back, or put right again, starts no new day. */
export function allowanceOn(day: number, before: Allowance): Allowance {
  if (day === before.day) return before
  if (day < before.day) return { ...before, day, setBackFrom: before.setBackFrom ?? before.day }
  return { day, seconds: day === before.setBackFrom ? before.seconds : 0, setBackFrom: null }
}

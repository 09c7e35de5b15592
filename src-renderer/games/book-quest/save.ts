// What is kept for each player. A change to these shapes needs a migration of the player format.
import * as v from 'valibot'
import { ALL_PAGES, ALL_STARS, HEARTS, LAST_LEVEL } from './rules/prizes.ts'

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const finite = v.pipe(v.number(), v.finite())
const someOf = (names: string[]) =>
  v.pipe(
    v.array(v.picklist(names)),
    v.transform((kept) => [...new Set(kept)]),
  )

export const SaveSchema = v.object({
  adventure: v.nullable(
    v.object({
      level: whole(1, LAST_LEVEL),
      hearts: whole(1, HEARTS),
      stars: someOf(ALL_STARS),
      pages: someOf(ALL_PAGES),
      trip: v.nullable(whole(0, 2 ** 32)),
      spot: v.nullable(v.object({ x: finite, z: finite, yaw: finite })),
    }),
  ),
  /** Adventures played to the end. */
  finished: whole(0, Number.MAX_SAFE_INTEGER),
})
export type Save = v.InferOutput<typeof SaveSchema>
export const NEW_SAVE: Save = { adventure: null, finished: 0 }

export const SettingsSchema = v.object({
  music: v.boolean(),
  /** Snap turns and no bobbing. Null follows the system's wish for less motion. */
  comfort: v.nullable(v.boolean()),
})
export type Settings = v.InferOutput<typeof SettingsSchema>
export const NEW_SETTINGS: Settings = { music: true, comfort: null }

// What is kept for each player. A change to these shapes needs a migration of the player format.
import * as v from 'valibot'
import { ENDLESS, LAST_LEVEL, LESSON_NAMES } from './levels/names.ts'

export const HATS = ['party', 'flower', 'cap', 'wizard', 'crown', 'cowboy', 'top'] as const
export type Hat = (typeof HATS)[number]

export const THINKING_TIMES = ['always', 'reading', 'never'] as const
export type ThinkingTime = (typeof THINKING_TIMES)[number]

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const RunSchema = v.object({
  run: count,
  score: count,
  level: v.pipe(count, v.minValue(1), v.maxValue(ENDLESS)),
})
export type Run = v.InferOutput<typeof RunSchema>

export const SaveSchema = v.object({
  /** By level. None means that it has not been won. */
  stars: v.pipe(v.array(v.pipe(count, v.maxValue(3))), v.length(LAST_LEVEL)),
  best: v.array(RunSchema),
  runs: count,
  lessons: v.array(v.picklist(LESSON_NAMES)),
  answers: count,
  longestStreak: count,
  hat: v.nullable(v.picklist(HATS)),
})
export type Save = v.InferOutput<typeof SaveSchema>

export const NEW_SAVE: Save = {
  stars: Array.from({ length: LAST_LEVEL }, () => 0),
  best: [],
  runs: 0,
  lessons: [],
  answers: 0,
  longestStreak: 0,
  hat: null,
}

/** Null follows the player's grade. */
export const SettingsSchema = v.object({
  thinkingTime: v.nullable(v.picklist(THINKING_TIMES)),
  gentle: v.nullable(v.boolean()),
  pad: v.boolean(),
})
export type Settings = v.InferOutput<typeof SettingsSchema>

export const NEW_SETTINGS: Settings = { thinkingTime: null, gentle: null, pad: false }

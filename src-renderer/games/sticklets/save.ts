// What is kept for each player. A change to these shapes needs a migration of the player format.
import * as v from 'valibot'
import { LAST_LEVEL } from './levels/worlds.ts'

export const SaveSchema = v.object({
  /** By level. None means that it has not been won. */
  stars: v.pipe(v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(3))), v.length(LAST_LEVEL)),
})
export type Save = v.InferOutput<typeof SaveSchema>
export const NEW_SAVE: Save = { stars: Array.from({ length: LAST_LEVEL }, () => 0) }

export const SettingsSchema = v.object({})
export type Settings = v.InferOutput<typeof SettingsSchema>

export const starsOn = (save: Save, level: number) => save.stars[level - 1] ?? 0
export const isOpen = (save: Save, level: number) =>
  level === 1 || starsOn(save, level) > 0 || starsOn(save, level - 1) > 0

/** The first level not yet won, or else the first that is short of three stars. */
export const nextLevel = ({ stars }: Save) =>
  stars.indexOf(0) + 1 || stars.findIndex((earned) => earned < 3) + 1 || LAST_LEVEL

export const withStars = (save: Save, level: number, stars: number): Save => ({
  ...save,
  stars: save.stars.map((had, index) => (index === level - 1 ? Math.max(had, stars) : had)),
})

// What is kept for each player. A change to its shape needs a migration.
import * as v from 'valibot'
import type { SaveRules } from '#shared/documents/game-save.ts'
import {
  firstLevelOf,
  HEARTS,
  LAST_IN_THE_STORY,
  pagesIn,
  starsIn,
  TALES,
  type Tale,
} from './rules/prizes.ts'

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const finite = v.pipe(v.number(), v.finite())
const someOf = (names: string[]) =>
  v.pipe(
    v.array(v.picklist(names)),
    v.transform((kept) => [...new Set(kept)]),
  )

const progressIn = (tale: Tale) =>
  v.object({
    adventure: v.nullable(
      v.object({
        level: whole(firstLevelOf(tale), firstLevelOf(tale) + LAST_IN_THE_STORY - 1),
        hearts: whole(1, HEARTS),
        stars: someOf(starsIn(tale)),
        pages: someOf(pagesIn(tale)),
        trip: v.nullable(whole(0, 2 ** 32)),
        spot: v.nullable(v.object({ x: finite, z: finite, yaw: finite })),
      }),
    ),
    /** Adventures played to the end. */
    finished: whole(0, Number.MAX_SAFE_INTEGER),
  })
export type Progress = v.InferOutput<ReturnType<typeof progressIn>>

const SaveSchema = v.object({
  story: progressIn('story'),
  seaside: progressIn('seaside'),
  snow: progressIn('snow'),
  museum: progressIn('museum'),
  /** Every page and keepsake that has been found, in any adventure. */
  found: someOf(TALES.flatMap((tale) => [...pagesIn(tale), ...starsIn(tale)])),
})
export type Save = v.InferOutput<typeof SaveSchema>

const UNPLAYED: Progress = { adventure: null, finished: 0 }
export const NEW_SAVE: Save = {
  story: UNPLAYED,
  seaside: UNPLAYED,
  snow: UNPLAYED,
  museum: UNPLAYED,
  found: [],
}

const SettingsSchema = v.object({
  music: v.boolean(),
  /** Snap turns and no bobbing. Null follows the system's wish for less motion. */
  comfort: v.nullable(v.boolean()),
})
export type Settings = v.InferOutput<typeof SettingsSchema>
export const NEW_SETTINGS: Settings = { music: true, comfort: null }

const starsOf = ({ adventure }: Progress) => adventure?.stars.length ?? 0
const pooled = (a: readonly string[], b: readonly string[]) => [...new Set([...a, ...b])]

/** One adventure is open in each tale. Two copies of the same one pool what they found; of two, the further is kept. */
function merge(older: Progress, newer: Progress): Progress {
  const [before, after] = [older.adventure, newer.adventure]
  if (older.finished !== newer.finished) return older.finished > newer.finished ? older : newer
  if (!before || !after) return after ? newer : older
  if (before.trip !== after.trip) return starsOf(older) > starsOf(newer) ? older : newer
  const adventure = {
    ...(before.level > after.level ? before : after),
    stars: pooled(before.stars, after.stars),
    pages: pooled(before.pages, after.pages),
  }
  return { ...newer, adventure }
}

function withTales(older: unknown) {
  const story = v.parse(progressIn('story'), older)
  return { ...NEW_SAVE, story, found: story.adventure?.pages ?? [] }
}

export const SAVE_RULES: SaveRules<Save, Settings> = {
  schema: SaveSchema,
  fresh: NEW_SAVE,
  migrations: [withTales],
  merge: (older, newer) => ({
    story: merge(older.story, newer.story),
    seaside: merge(older.seaside, newer.seaside),
    snow: merge(older.snow, newer.snow),
    museum: merge(older.museum, newer.museum),
    found: pooled(older.found, newer.found),
  }),
  stars: (save) => TALES.reduce((sum, tale) => sum + starsOf(save[tale]), 0),
  // A picture code has room for the story alone, and the other trips are always open.
  reached: ({ story }) => (story.finished > 0 ? LAST_IN_THE_STORY : (story.adventure?.level ?? 1)),
  settings: { schema: SettingsSchema, fresh: NEW_SETTINGS },
}

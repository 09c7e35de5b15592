// What is kept for each player. A change to its shape needs a migration.
import * as v from 'valibot'
import { larger } from '#shared/documents/combine.ts'
import { starsById, StarsSchema, type SaveRules } from '#shared/documents/game-save.ts'
import { TABLE_LENGTH } from '#shared/station/players/high-scores.ts'
import { FIRST_LEVELS, LESSON_NAMES, LEVEL_IDS } from './levels/names.ts'

export const HATS = ['party', 'flower', 'cap', 'wizard', 'crown', 'cowboy', 'top'] as const
export type Hat = (typeof HATS)[number]

export const THINKING_TIMES = ['always', 'reading', 'never'] as const
export type ThinkingTime = (typeof THINKING_TIMES)[number]

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const RunSchema = v.object({
  run: count,
  score: count,
  level: v.string(),
})
export type Run = v.InferOutput<typeof RunSchema>

/** The garden is so many spots across and down. */
export const SPOTS = { across: 8, down: 5, all: 40 }
const MOST_KEPT_THINGS = 100

/** Null is the basket. Of two copies, the one that has been moved more often is kept. */
const StandingSchema = v.object({ spot: v.nullable(v.pipe(count, v.ltValue(SPOTS.all))), moves: count })
type Standing = v.InferOutput<typeof StandingSchema>

const SaveSchema = v.object({
  /** By the id of each level that has been won. */
  stars: StarsSchema,
  best: v.array(RunSchema),
  runs: count,
  lessons: v.array(v.picklist(LESSON_NAMES)),
  answers: count,
  longestStreak: count,
  hat: v.nullable(v.picklist(HATS)),
  /** By the id of each thing that has been moved. */
  garden: v.pipe(
    v.record(v.pipe(v.string(), v.maxLength(24)), StandingSchema),
    v.maxEntries(MOST_KEPT_THINGS),
  ),
})
export type Save = v.InferOutput<typeof SaveSchema>

export const NEW_SAVE: Save = {
  stars: {},
  best: [],
  runs: 0,
  lessons: [],
  answers: 0,
  longestStreak: 0,
  hat: null,
  garden: {},
}

/** Null follows the player's grade. */
const SettingsSchema = v.object({
  thinkingTime: v.nullable(v.picklist(THINKING_TIMES)),
  gentle: v.nullable(v.boolean()),
  pad: v.boolean(),
})
export type Settings = v.InferOutput<typeof SettingsSchema>

export const NEW_SETTINGS: Settings = { thinkingTime: null, gentle: null, pad: false }

export const starsInOrder = ({ stars }: Save) => LEVEL_IDS.slice(0, -1).map((id) => stars[id] ?? 0)

/** A run goes on from level to level, and holds one place however often its score is noted. */
export const bestOf = (runs: readonly Run[]): Run[] =>
  runs
    .toSorted((a, b) => b.score - a.score)
    .filter(({ run }, at, sorted) => sorted.findIndex((other) => other.run === run) === at)
    .slice(0, TABLE_LENGTH)

const byIds = ({ stars, best, ...rest }: Record<string, unknown>) => ({
  ...rest,
  stars: starsById(FIRST_LEVELS, stars),
  best: v
    .parse(v.array(v.looseObject({ level: v.number() })), best)
    .map((run) => ({ ...run, level: FIRST_LEVELS[run.level - 1] })),
})

const withGarden = (older: Record<string, unknown>) => ({ ...older, garden: {} })

const mostMoved = (older: Record<string, Standing>, newer: Record<string, Standing>) => ({
  ...older,
  ...Object.fromEntries(Object.entries(newer).filter(([id, { moves }]) => moves >= (older[id]?.moves ?? 0))),
})

export const SAVE_RULES: SaveRules<Save, Settings> = {
  schema: SaveSchema,
  fresh: NEW_SAVE,
  migrations: [byIds, withGarden],
  merge: (older, newer) => ({
    stars: larger(older.stars, newer.stars),
    best: bestOf([...older.best, ...newer.best]),
    runs: Math.max(older.runs, newer.runs),
    lessons: [...new Set([...older.lessons, ...newer.lessons])],
    // Both may have counted on from one copy, so a sum could count answers twice.
    answers: Math.max(older.answers, newer.answers),
    longestStreak: Math.max(older.longestStreak, newer.longestStreak),
    hat: newer.hat ?? older.hat,
    garden: mostMoved(older.garden, newer.garden),
  }),
  stars: ({ stars }) => Object.values(stars).reduce((a, b) => a + b, 0),
  reached: (save) => starsInOrder(save).findLastIndex(Boolean) + 2,
  settings: { schema: SettingsSchema, fresh: NEW_SETTINGS },
}

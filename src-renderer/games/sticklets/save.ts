// What is kept for each player. A change to its shape needs a migration.
import * as v from 'valibot'
import { byKey, compare, higherBy, larger } from '#shared/documents/combine.ts'
import { CountSchema } from '#shared/documents/days.ts'
import { starsById, StarsSchema, type SaveRules } from '#shared/documents/game-save.ts'
import { SlugSchema } from '#shared/documents/ids.ts'
import { FIRST_LEVELS, FIRST_ON_THE_MOUNTAIN, LAST_LEVEL, LEVEL_IDS } from './levels/worlds.ts'

/** A child can make `made`. Two stations' may meet, so more are `kept`. All of it fits in one call to the station. */
export const LEVEL_LIMITS = { made: 12, kept: 30, thrownAway: 60, friends: 20, text: 1_400, code: 800 }

const MadeSchema = v.object({
  /** In the level format. Null once it has been thrown away, so that no other copy brings it back. */
  text: v.nullable(v.pipe(v.string(), v.maxLength(LEVEL_LIMITS.text))),
  /** Higher than any that the save had before this change. */
  change: CountSchema,
  /** Its maker has won it as it now is, and its solution is theirs. */
  isWon: v.optional(v.literal(true)),
  isOffered: v.optional(v.literal(true)),
})
export type Made = v.InferOutput<typeof MadeSchema>

const FriendsSchema = v.object({ order: CountSchema, stars: CountSchema, isKept: v.boolean() })
type Friends = v.InferOutput<typeof FriendsSchema>

const SaveSchema = v.object({
  /** By the id of each level that has been won. */
  stars: StarsSchema,
  made: v.record(SlugSchema, MadeSchema),
  /** By code. One that came from the class's shelf is not kept, so that a teacher can take it off again. */
  friends: v.record(
    v.pipe(v.string(), v.maxLength(LEVEL_LIMITS.code), v.regex(/^[\dA-Z-]+$/)),
    FriendsSchema,
  ),
  /** How many have been won, by difficulty. */
  puzzles: v.record(v.pipe(v.string(), v.regex(/^\d$/)), CountSchema),
  /** The last days whose puzzle was won. */
  dailies: v.array(v.number()),
})
export type Save = v.InferOutput<typeof SaveSchema>
export const NEW_SAVE: Save = { stars: {}, made: {}, friends: {}, puzzles: {}, dailies: [] }

const SettingsSchema = v.object({})
export type Settings = v.InferOutput<typeof SettingsSchema>

const DAILIES_KEPT = 7

const inOrder = ({ stars }: Save) => LEVEL_IDS.map((id) => stars[id] ?? 0)

export const starsOn = (save: Save, level: number) => inOrder(save)[level - 1] ?? 0
/** The mountain needs no tools at first, so it is open from the start. */
export const isOpen = (save: Save, level: number) =>
  [1, FIRST_ON_THE_MOUNTAIN].includes(level) || starsOn(save, level) > 0 || starsOn(save, level - 1) > 0

/** The first level not yet won, or else the first that is short of three stars. */
export function nextLevel(save: Save, from = 1, to = LAST_LEVEL): number {
  const stars = inOrder(save).slice(from - 1, to)
  const found = [stars.indexOf(0), stars.findIndex((earned) => earned < 3)].find((at) => at >= 0)
  return found === undefined ? to : from + found
}

export function withStars(save: Save, level: number, stars: number): Save {
  const id = LEVEL_IDS[level - 1]
  return id && stars > 0 ? { ...save, stars: larger(save.stars, { [id]: stars }) } : save
}

/** The latest first. */
const latest = <Value>(all: Record<string, Value>, orderOf: (value: Value) => number) =>
  Object.entries(all).sort(([a, x], [b, y]) => compare([orderOf(y), b], [orderOf(x), a]))

export const madeIn = ({ made }: Pick<Save, 'made'>) =>
  latest(made, ({ change }) => change).flatMap(([id, { text, ...rest }]) =>
    text === null ? [] : { id, text, ...rest },
  )

export const keptCodesIn = ({ friends }: Save) =>
  latest(friends, ({ order }) => order).flatMap(([code, { isKept }]) => (isKept ? code : []))

const pooled = byKey<Friends>((a, b) => ({
  order: Math.max(a.order, b.order),
  stars: Math.max(a.stars, b.stars),
  isKept: a.isKept || b.isKept,
}))

function bounded(save: Save): Save {
  const made = latest(save.made, ({ change }) => change)
  return {
    ...save,
    made: Object.fromEntries([
      ...made.filter(([, { text }]) => text !== null).slice(0, LEVEL_LIMITS.kept),
      ...made.filter(([, { text }]) => text === null).slice(0, LEVEL_LIMITS.thrownAway),
    ]),
    friends: Object.fromEntries(latest(save.friends, ({ order }) => order).slice(0, LEVEL_LIMITS.friends)),
    dailies: [...new Set(save.dailies)].sort((a, b) => a - b).slice(-DAILIES_KEPT),
  }
}

export function withMade(save: Save, id: string, made: Omit<Made, 'change'>): Save {
  const change = 1 + Math.max(0, ...Object.values(save.made).map((each) => each.change))
  return bounded({ ...save, made: { ...save.made, [id]: { ...made, change } } })
}

export function withFriends(save: Save, code: string, news: Partial<Omit<Friends, 'order'>>): Save {
  const order = 1 + Math.max(0, ...Object.values(save.friends).map((each) => each.order))
  return bounded({
    ...save,
    friends: pooled(save.friends, { [code]: { order, stars: 0, isKept: false, ...news } }),
  })
}

export const withPuzzleWon = (save: Save, difficulty: number): Save => ({
  ...save,
  puzzles: { ...save.puzzles, [difficulty]: (save.puzzles[difficulty] ?? 0) + 1 },
})

/** A clock that was once far ahead must not crowd today out. */
export const withDailyWon = (save: Save, day: number): Save =>
  bounded({ ...save, dailies: [...save.dailies.filter((other) => other < day), day] })

export const SAVE_RULES: SaveRules<Save, Settings> = {
  schema: SaveSchema,
  fresh: NEW_SAVE,
  migrations: [
    ({ stars }) => ({ stars: starsById(FIRST_LEVELS, stars) }),
    ({ stars }) => ({ ...NEW_SAVE, stars }),
  ],
  merge: (older, newer) =>
    bounded({
      stars: larger(older.stars, newer.stars),
      made: byKey(higherBy<Made>(({ change }) => [change]))(older.made, newer.made),
      friends: pooled(older.friends, newer.friends),
      puzzles: larger(older.puzzles, newer.puzzles),
      dailies: [...older.dailies, ...newer.dailies],
    }),
  stars: ({ stars }) => Object.values(stars).reduce((a, b) => a + b, 0),
  // A picture code has room for the first four worlds alone.
  reached: (save) =>
    Math.min(FIRST_LEVELS.length, inOrder(save).slice(0, FIRST_LEVELS.length).findLastIndex(Boolean) + 2),
  settings: { schema: SettingsSchema, fresh: {} },
}

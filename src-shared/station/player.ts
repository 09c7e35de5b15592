import * as v from 'valibot'
import { LANGUAGES } from '../language.ts'
import { FocusSchema, GradeSchema } from '../learning/grades.ts'
import { emptyRecord, LearnerRecordSchema } from '../learning/record.ts'
import { PLAYER_PICTURES } from '../pictures.ts'
import type { Format } from './format.ts'
import { SlugSchema, RandomIdSchema } from './ids.ts'

export const MAX_NAME_LENGTH = 24
const MAX_GAMES = 16

export const ProfileSchema = v.object({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH), v.regex(/^\P{Cc}*$/u)),
  picture: v.picklist(PLAYER_PICTURES),
  grade: GradeSchema,
  focus: FocusSchema,
  /** Null follows the station. */
  language: v.nullable(v.picklist(LANGUAGES)),
  muted: v.boolean(),
})
export type Profile = v.InferOutput<typeof ProfileSchema>

/** The station keeps these for a game without looking inside; the game's manifest has their schemas. */
export const GameDataSchema = v.object({ save: v.unknown(), settings: v.unknown() })
export type GameData = v.InferOutput<typeof GameDataSchema>

export const PlayerSchema = v.object({
  id: RandomIdSchema,
  profile: ProfileSchema,
  learning: LearnerRecordSchema,
  games: v.pipe(v.record(SlugSchema, GameDataSchema), v.maxEntries(MAX_GAMES)),
})
export type Player = v.InferOutput<typeof PlayerSchema>

export const PLAYER_FORMAT: Format<Player> = { migrations: [], schema: PlayerSchema }

/** As much of a player as other children see. */
export const PlayerCardSchema = v.object({
  id: RandomIdSchema,
  name: ProfileSchema.entries.name,
  picture: ProfileSchema.entries.picture,
})
export type PlayerCard = v.InferOutput<typeof PlayerCardSchema>

export function newPlayer(id: string, profile: Profile): Player {
  return { id, profile, learning: emptyRecord(), games: {} }
}

export function cardOf({ id, profile }: Player): PlayerCard {
  return { id, name: profile.name, picture: profile.picture }
}

import * as v from 'valibot'
import { LANGUAGES } from '../language.ts'
import { GradeSchema } from '../learning/grades.ts'
import type { Format } from './format.ts'
import { SlugSchema, RandomIdSchema } from './ids.ts'
import { PinHashSchema, PinTriesSchema } from './pin.ts'
import { PlayerCardSchema } from './player.ts'

export const GRAPHICS = ['auto', 'best', 'fast'] as const
export type Graphics = (typeof GRAPHICS)[number]

export const SettingsSchema = v.object({
  kiosk: v.boolean(),
  /** Null follows the computer. */
  language: v.nullable(v.picklist(LANGUAGES)),
  graphics: v.picklist(GRAPHICS),
})
export type Settings = v.InferOutput<typeof SettingsSchema>

export const DEFAULT_SETTINGS: Settings = { kiosk: false, language: null, graphics: 'auto' }

export const ScoreSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

const HighScoreSchema = v.object({
  game: SlugSchema,
  grade: GradeSchema,
  player: RandomIdSchema,
  score: ScoreSchema,
})
export type HighScore = v.InferOutput<typeof HighScoreSchema>

const StationFileSchema = v.object({
  id: RandomIdSchema,
  settings: SettingsSchema,
  pin: v.nullable(PinHashSchema),
  pinTries: PinTriesSchema,
  /** An index, so that starting up reads one file however many players there are. Their own files win. */
  players: v.array(PlayerCardSchema),
  deletedPlayers: v.array(RandomIdSchema),
  highScores: v.array(HighScoreSchema),
})
export type StationFile = v.InferOutput<typeof StationFileSchema>

export const STATION_FORMAT: Format<StationFile> = { migrations: [], schema: StationFileSchema }

export function newStationFile(id: string): StationFile {
  return {
    id,
    settings: DEFAULT_SETTINGS,
    pin: null,
    pinTries: { misses: 0, lastMissAt: 0 },
    players: [],
    deletedPlayers: [],
    highScores: [],
  }
}

// What school IT has fixed for the whole machine. It lies over the station's own settings.
import * as v from 'valibot'
import { LanguageSchema } from '../../text/language.ts'
import { isSafeFeed } from '../../updates.ts'
import type { Format } from '../../documents/format.ts'
import { readPinHash } from '../auth/pin.ts'
import { MinutesSchema, MODES, PlaceNameSchema, SettingsSchema, type Settings } from '../settings.ts'

/** The main process reads IT's file, and cannot see the catalog. */
export const GAME_IDS = ['number-worms', 'sticklets', 'book-quest'] as const

/** A check that is a function cannot be put into words, so its description names the message that does. */
export const POLICY_KEYS = {
  ...v.omit(SettingsSchema, ['mode', 'language', 'gamesOff', 'access', 'webAddress', 'branch', 'stationName'])
    .entries,
  mode: v.picklist(MODES),
  language: v.pipe(
    v.string(),
    v.check((tag) => v.is(LanguageSchema, tag)),
    v.description('language'),
  ),
  languagePacks: v.pipe(v.array(v.pipe(v.string(), v.maxLength(400), v.description('file'))), v.nonEmpty()),
  pinHash: v.pipe(
    v.string(),
    v.check((text) => readPinHash(text) !== null),
    v.description('pinHash'),
  ),
  games: v.pipe(v.array(v.picklist(GAME_IDS)), v.nonEmpty()),
  dailyMinutes: MinutesSchema,
  branch: PlaceNameSchema,
  stationName: PlaceNameSchema,
  join: v.pipe(v.string(), v.regex(/^https?:\/\/[^\s#]{1,300}#join=\S{20,1600}$/), v.description('join')),
  updates: v.union([v.literal(false), v.pipe(v.string(), v.check(isSafeFeed), v.description('feed'))]),
}

export const PolicySchema = v.partial(v.object(POLICY_KEYS))
export type Policy = v.InferOutput<typeof PolicySchema>

/** The last policy that had no mistake. */
export const POLICY_FORMAT: Format<Policy> = { migrations: [], schema: PolicySchema }

export const PolicyMistakeSchema = v.object({
  problem: v.picklist(['unreadable', 'syntax', 'unknown', 'invalid', 'twice']),
  key: v.string(),
  line: v.number(),
})
export type PolicyMistake = v.InferOutput<typeof PolicyMistakeSchema>

export interface PolicyReading {
  /** The keys that could be read. */
  policy: Policy
  mistakes: PolicyMistake[]
}

export function lockedSettings({
  games,
  pinHash: _pin,
  dailyMinutes: _daily,
  updates: _feed,
  join: _join,
  languagePacks: _packs,
  ...settings
}: Policy): Partial<Settings> {
  return games ? { ...settings, gamesOff: GAME_IDS.filter((id) => !games.includes(id)) } : settings
}

import * as v from 'valibot'
import { AccessChoicesSchema } from '../access.ts'
import { LanguageSchema } from '../text/language.ts'
import { SlugSchema } from '../documents/ids.ts'
import { AddressSchema } from '../sync/address.ts'

export const GRAPHICS = ['auto', 'best', 'fast'] as const
export type Graphics = (typeof GRAPHICS)[number]

export const MODES = ['home', 'classroom', 'library'] as const
export type Mode = (typeof MODES)[number] | 'just-play'

export const WHO_MAY_PLAY = ['anyone', 'class-list', 'guests'] as const
export const WHEN_IDLE = ['pause', 'class-list', 'wipe'] as const
export const UNUSED_DAYS = 90

export const MinutesSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(600))

export const PlaceNameSchema = v.pipe(v.string(), v.regex(/^\P{Cc}{1,80}$/u), v.description('placeName'))

export const SettingsSchema = v.object({
  /** Null until the station has been set up. */
  mode: v.nullable(v.picklist([...MODES, 'just-play'])),
  kiosk: v.boolean(),
  fullscreen: v.boolean(),
  startAtLogin: v.boolean(),
  keepAwake: v.boolean(),
  /** Null follows the computer. */
  language: v.nullable(LanguageSchema),
  graphics: v.picklist(GRAPHICS),
  gamesOff: v.pipe(v.array(SlugSchema), v.maxLength(64)),
  unlockAll: v.boolean(),
  /** In percent. */
  volumeCap: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)),
  music: v.boolean(),
  players: v.picklist(WHO_MAY_PLAY),
  picturePasswords: v.boolean(),
  eraseUnused: v.boolean(),
  /** The length of a visit or turn. */
  visitMinutes: v.nullable(MinutesSchema),
  idle: v.picklist(WHEN_IDLE),
  access: AccessChoicesSchema,
  /** Where the school's browser build is, for links to work. */
  webAddress: v.optional(AddressSchema),
  /** For a library's report. */
  branch: v.optional(PlaceNameSchema),
  stationName: v.optional(PlaceNameSchema),
})
export type Settings = v.InferOutput<typeof SettingsSchema>

const AT_HOME = {
  kiosk: false,
  startAtLogin: false,
  keepAwake: false,
  volumeCap: 100,
  music: true,
  players: 'anyone',
  eraseUnused: false,
  visitMinutes: null,
  idle: 'pause',
} as const

const DEFAULTS: Record<Mode, Partial<Settings>> = {
  'just-play': AT_HOME,
  home: AT_HOME,
  classroom: { ...AT_HOME, kiosk: true, players: 'class-list', idle: 'class-list' },
  library: {
    kiosk: true,
    startAtLogin: true,
    keepAwake: true,
    volumeCap: 40,
    music: false,
    players: 'guests',
    eraseUnused: true,
    visitMinutes: 20,
    idle: 'wipe',
  },
}

export const DEFAULT_SETTINGS: Settings = {
  ...AT_HOME,
  mode: null,
  fullscreen: false,
  language: null,
  graphics: 'auto',
  gamesOff: [],
  unlockAll: false,
  picturePasswords: false,
  access: {},
}

export const settingsFor = (mode: Mode, from: Settings): Settings => ({ ...from, ...DEFAULTS[mode], mode })

// The classes that a station shares or has joined, with their keys. It never travels, not even in a backup.
import * as v from 'valibot'
import { CountSchema } from '../documents/days.ts'
import type { Format } from '../documents/format.ts'
import { RandomIdSchema } from '../documents/ids.ts'
import { SettingsSchema } from '../station/settings.ts'
import { AddressSchema } from './address.ts'

export const KeySchema = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/))
export const DatabaseSchema = v.pipe(v.string(), v.regex(/^playshelf-[\da-f]{16}$/))
export const LoginSchema = v.object({ name: v.string(), password: v.string() })
/** Oldest first. Removing a device adds one, and the older ones still open what was sealed before. */
export const KeysSchema = v.pipe(v.array(KeySchema), v.nonEmpty())

/** On a device that has joined, these are the teacher's. */
export const ClassSettingsSchema = v.pick(SettingsSchema, [
  'mode',
  'players',
  'picturePasswords',
  'gamesOff',
  'unlockAll',
  'visitMinutes',
  'idle',
])

const common = {
  id: DatabaseSchema,
  /** Null for the players who are in no class. */
  classId: v.nullable(RandomIdSchema),
  /** The last that worked is first. */
  addresses: v.array(AddressSchema),
  /** Null for CouchDB, which is not looked for. */
  hubId: v.nullable(v.string()),
  keys: KeysSchema,
  /** Children who may have changed here since the server last had them. They are listed before they are changed. */
  unsent: v.array(RandomIdSchema),
}

const InvitationSchema = v.object({
  code: v.string(),
  /** What the code stretches to. */
  id: v.string(),
  key: KeySchema,
  /** The one in the code. */
  address: v.string(),
  madeAt: v.number(),
})
export type Invitation = v.InferOutput<typeof InvitationSchema>

const TaughtSchema = v.object({
  ...common,
  isOwnHub: v.boolean(),
  app: v.nullable(AddressSchema),
  /** Of its logins. */
  secret: v.string(),
  identity: KeySchema,
  seats: CountSchema,
  lastSeat: CountSchema,
  /** Of the class's document. Devices take none that is older, whatever the server has lost. */
  version: v.optional(v.number(), 0),
  devices: v.array(
    v.object({
      seat: CountSchema,
      name: v.string(),
      joinedAt: v.number(),
      /** The id of its request to join. */
      request: v.string(),
      pairKey: KeySchema,
    }),
  ),
  short: v.nullable(InvitationSchema),
  standing: v.nullable(InvitationSchema),
  /** Invitations that are closed, and may still be on the server. */
  toWithdraw: v.array(v.string()),
})
export type Taught = v.InferOutput<typeof TaughtSchema>

const JoinedSchema = v.object({
  ...common,
  name: v.string(),
  seat: CountSchema,
  login: LoginSchema,
  pairKey: KeySchema,
  signer: KeySchema,
  /** Of the class's document, so that an older one is not taken again. */
  version: v.number(),
  settings: v.nullable(ClassSettingsSchema),
  /** By the teacher's id for each child, a digest of what was last taken. */
  roster: v.record(RandomIdSchema, v.string()),
  /** No longer in the class. They are erased here once their work has been sent. */
  leaving: v.array(RandomIdSchema),
  /** The ids of the teacher's lists and checks that are here. */
  coursework: v.optional(v.array(RandomIdSchema)),
  /** The link in IT's settings file, if that is how it joined. */
  from: v.nullable(v.string()),
})
export type Joined = v.InferOutput<typeof JoinedSchema>

const LinkFileSchema = v.object({ taught: v.array(TaughtSchema), joined: v.array(JoinedSchema) })
export type LinkFile = v.InferOutput<typeof LinkFileSchema>

export const LINK_FILE = 'links'
export const LINK_FORMAT: Format<LinkFile> = { migrations: [], schema: LinkFileSchema }
export const NO_LINKS: LinkFile = { taught: [], joined: [] }

// What is inside each kind of sealed document. `docs/linking.md` lists who writes and reads each.
import * as v from 'valibot'
import { ClassDocumentsSchema } from '../../documents/classes.ts'
import { CourseworkSchema } from '../../documents/coursework.ts'
import { CountSchema } from '../../documents/days.ts'
import { DeletionsSchema } from '../../documents/deletions.ts'
import type { Format } from '../../documents/format.ts'
import { RandomIdSchema } from '../../documents/ids.ts'
import { PlayerDocumentsSchema } from '../../documents/player-documents.ts'
import { HighScoreSchema } from '../../station/storage/station-file.ts'
import { TotalsSchema } from '../../station/visits/visits-file.ts'
import { AddressSchema } from '../address.ts'
import { OrdersSchema, SittingSchema } from '../link-calls.ts'
import { ClassSettingsSchema, DatabaseSchema, KeySchema, KeysSchema, LoginSchema } from '../link-file.ts'

export const LONGEST_DEVICE_NAME = 40
/** A whole class may take turns at one whiteboard. */
export const MOST_SITTINGS = 60
const MOST_SCORES = 200

const formatOf = <Value>(schema: v.GenericSchema<unknown, Value>): Format<Value> => ({
  migrations: [],
  schema,
})
export type ContentsOf<Kind> = Kind extends Format<infer Value> ? Value : never

export const INVITATION = formatOf(
  v.object({ database: DatabaseSchema, door: LoginSchema, publicKey: KeySchema, signer: KeySchema }),
)

export const REQUEST = formatOf(
  v.object({
    publicKey: KeySchema,
    name: v.pipe(v.string(), v.maxLength(LONGEST_DEVICE_NAME), v.regex(/^\P{Cc}*$/u)),
  }),
)

export const GRANT = formatOf(
  v.object({
    /** Null if there is no room. */
    place: v.nullable(
      v.object({
        seat: CountSchema,
        login: LoginSchema,
        keys: KeysSchema,
        classId: v.nullable(RandomIdSchema),
      }),
    ),
  }),
)

export const KEYS = formatOf(v.object({ keys: KeysSchema }))

const PupilSchema = v.pick(PlayerDocumentsSchema, ['id', 'aliases', 'details'])
export type Pupil = v.InferOutput<typeof PupilSchema>

export const CLASS = formatOf(
  v.object({
    version: v.number(),
    name: v.string(),
    classes: ClassDocumentsSchema,
    pupils: v.array(PupilSchema),
    deletions: DeletionsSchema,
    /** The lists that are assigned, and the checks that are open. */
    coursework: CourseworkSchema,
    settings: ClassSettingsSchema,
    addresses: v.array(AddressSchema),
    hubId: v.nullable(v.string()),
  }),
)

/** `at` is by the writer's clock, here and below. */
export const ORDERS = formatOf(v.object({ version: v.number(), at: v.number(), orders: OrdersSchema }))

export const PRESENCE = formatOf(
  v.object({
    at: v.number(),
    /** Copies of one disk share a seat, and this tells them apart. */
    run: v.pipe(v.string(), v.maxLength(48)),
    sittings: v.pipe(v.array(SittingSchema), v.maxLength(MOST_SITTINGS)),
    lastChild: v.nullable(RandomIdSchema),
  }),
)

/** `player` carries its own format, and is migrated as a player's file is. */
export const CHILD = formatOf(
  v.object({ player: v.unknown(), scores: v.pipe(v.array(HighScoreSchema), v.maxLength(MOST_SCORES)) }),
)

export const TOTALS = formatOf(v.object({ totals: TotalsSchema }))

export const IDS = {
  class: 'class',
  orders: 'orders',
  keys: (seat: number) => `key:${seat}`,
  presence: (seat: number) => `device@${seat}`,
  totals: (seat: number) => `totals@${seat}`,
  /** The teacher's whole copy. */
  child: (child: string) => `child:${child}`,
  /** What one device has that the teacher's copy lacks. */
  news: (child: string, seat: number) => `child:${child}@${seat}`,
  request: (request: string) => `join:${request}`,
  grant: (request: string) => `grant:${request}`,
}

/** A device may write any id that ends in its seat, so these alone can have one. */
const WITH_SEAT = /^(?:device|totals|child:[\da-f-]+)@/

export function readId(id: string): { kind: string; about: string; seat: number | null } {
  if (id.includes('@') && !WITH_SEAT.test(id)) return { kind: '', about: '', seat: null }
  const [, kind = '', about = '', seat] = /^([a-z]+)(?::([\da-f-]+))?(?:@(\d{1,9}))?$/.exec(id) ?? []
  return { kind, about, seat: seat === undefined ? null : Number(seat) }
}

// The calls of the contract that are about linking.
import * as v from 'valibot'
import { CountSchema } from '../documents/days.ts'
import { RandomIdSchema, SlugSchema } from '../documents/ids.ts'
import { PlayerCardSchema } from '../documents/player.ts'
import { RecentAnswerSchema } from '../learning/model/answer.ts'
import { CauseSchema } from './network.ts'

const nothing = v.null()
/** Its database's name. */
const id = v.pipe(v.string(), v.maxLength(64))
const text = v.pipe(v.string(), v.maxLength(2_000))
/** Null if it worked. */
const failure = v.nullable(CauseSchema)

const ConnectionSchema = v.object({
  /** `catching-up` until the first contact, and while it has been sending for more than a moment. */
  state: v.picklist(['up-to-date', 'catching-up', 'out-of-reach']),
  cause: failure,
  /** The one in use, or last tried. */
  address: v.string(),
})
export type Connection = v.InferOutput<typeof ConnectionSchema>

export const OrdersSchema = v.object({
  isPaused: v.boolean(),
  /** Each child is taken to it once for each `serial`. */
  game: v.nullable(v.object({ id: SlugSchema, serial: v.number() })),
})
export type Orders = v.InferOutput<typeof OrdersSchema>
export const NO_ORDERS: Orders = { isPaused: false, game: null }

const LinkStatusSchema = v.object({
  joined: v.array(
    v.object({
      id,
      /** The class's. Empty for stations that share the players who are in no class. */
      name: v.string(),
      ...ConnectionSchema.entries,
      /** All at which the teacher says that the server is. */
      addresses: v.array(v.string()),
      /** How many children have work here that has not been sent. */
      waiting: CountSchema,
      /** By this device's clock, and only since it was started. */
      lastContactAt: v.nullable(v.number()),
    }),
  ),
  /** IT's settings file names a class that has not been joined yet. */
  joining: v.nullable(v.object({ cause: failure })),
  orders: OrdersSchema,
})

export const LIVE_ANSWERS = 8
/** What a device says of a child who is signed in. */
export const SittingSchema = v.object({
  child: RandomIdSchema,
  /** Null on the shelf. */
  game: v.nullable(SlugSchema),
  /** Of this visit, oldest first. */
  answers: v.pipe(
    v.array(v.pick(RecentAnswerSchema, ['skill', 'question', 'given', 'expected', 'right', 'misconception'])),
    v.maxLength(LIVE_ANSWERS),
  ),
  /** The skill on which they are stuck. */
  stuckOn: v.nullable(SlugSchema),
  isGuessing: v.boolean(),
  /** Since they last touched anything, or 0 if that was lately. */
  idleSeconds: CountSchema,
  rightToday: CountSchema,
})
export type Sitting = v.InferOutput<typeof SittingSchema>

const LiveViewSchema = v.object({
  ...ConnectionSchema.entries,
  orders: OrdersSchema,
  /** One for each pupil of the class. */
  tiles: v.array(
    v.object({
      card: PlayerCardSchema,
      rightToday: CountSchema,
      /** Null unless they are signed in at a device that has been heard from lately. */
      sitting: v.nullable(v.object({ ...SittingSchema.entries, device: v.string() })),
    }),
  ),
})

const SharingSchema = v.object({
  /** Whether this host can be the hub. One that cannot needs a set-up link. */
  canHost: v.boolean(),
  shared: v.array(
    v.object({
      id,
      /** Null shares the players who are in no class, as a library does. */
      classId: v.nullable(RandomIdSchema),
      isOwnHub: v.boolean(),
      ...ConnectionSchema.entries,
      /** `page` is where a browser finds the app, if anywhere. `server` must be typed too, where the code lacks it. */
      invitation: v.nullable(
        v.object({
          code: v.string(),
          link: v.string(),
          page: v.nullable(v.string()),
          server: v.nullable(v.string()),
          minutesLeft: CountSchema,
        }),
      ),
      /** For the `join` key of IT's settings file. It lasts until it is closed, or a device is removed. */
      standingLink: v.nullable(v.string()),
      /** A device has been turned away, as the server's logins or the class's places are used up. */
      isFull: v.boolean(),
      devices: v.array(
        v.object({
          seat: CountSchema,
          name: v.string(),
          joinedAt: v.number(),
          isOnline: v.boolean(),
          /** By its own clock. */
          lastSeenAt: v.nullable(v.number()),
          lastChild: v.nullable(RandomIdSchema),
          /** It writes what this version cannot read. That is kept until this one is updated. */
          isNewer: v.boolean(),
        }),
      ),
    }),
  ),
})

export const openLinkCalls = {
  linkStatus: { input: nothing, output: LinkStatusSchema },
  /** A code or a link. On a station with a PIN, it needs that. */
  joinClass: { input: v.object({ text, server: v.nullable(text) }), output: failure },
  /** Tries now, and looks for a hub that has moved. */
  checkConnection: { input: nothing, output: LinkStatusSchema },
  /** Told when a child has touched nothing for a minute, and with 0 when they do again. */
  noteIdle: { input: v.object({ seconds: CountSchema }), output: nothing },
}

export const guardedLinkCalls = {
  /** While the live view is watched it outlasts the gate too, so that a code stays up, but with no standing link. */
  sharing: { input: nothing, output: SharingSchema },
  /** With no set-up link, on this computer's own hub. It opens an invitation. Again with a link, it takes more seats. */
  shareClass: {
    input: v.object({ classId: v.nullable(RandomIdSchema), setUp: v.nullable(text) }),
    output: failure,
  },
  invite: {
    input: v.object({ id, kind: v.picklist(['short', 'standing']), isOpen: v.boolean() }),
    output: nothing,
  },
  /** It changes the class's key, and closes both invitations. */
  removeDevices: { input: v.object({ id, seats: v.array(CountSchema) }), output: nothing },
  /** Erases the class from the server, and shuts out every device. With `anyway`, even if the server cannot be reached. */
  stopSharing: { input: v.object({ id, anyway: v.boolean() }), output: failure },
  /** Erases that class's children from this device, with whatever has not been sent. */
  leaveClass: { input: v.object({ id }), output: nothing },
  /** These three go on working after the gate has lapsed, until `stopWatching` or `lock`, and do not keep it open. */
  liveView: { input: v.object({ id }), output: LiveViewSchema },
  orderClass: { input: v.object({ id, orders: OrdersSchema }), output: nothing },
  /** Ends every order too. */
  stopWatching: { input: nothing, output: nothing },
}

// What linking needs from its host. A station that is not linked never calls it.
import * as v from 'valibot'

export const CauseSchema = v.picklist([
  /** This device has no network at all. */
  'offline',
  /** The computer answers, but nothing listens there. */
  'hub-off',
  /** Nothing comes back, as when a firewall drops it. */
  'firewall',
  /** The computer cannot be found: it is away, or the Wi-Fi keeps devices apart. */
  'isolated',
  /** The browser will not let this page reach the local network. */
  'permission',
  'unknown-name',
  'certificate',
  /** Something answers that is neither a hub nor CouchDB. */
  'not-a-hub',
  'busy',
  'too-old',
  'too-large',
  'removed',
  'mistyped',
  'needs-address',
  'code-closed',
  'teacher-away',
  'class-full',
  'cannot-listen',
  /** The set-up link is another class's. */
  'already-used',
  /** A fault of ours, which is in the log. */
  'failed',
])
export type Cause = v.InferOutput<typeof CauseSchema>

export class LinkError extends Error {
  override readonly name = 'LinkError'

  constructor(readonly why: Cause) {
    super(`The link failed: ${why}`)
  }
}

export interface Login {
  name: string
  password: string
}

export interface Request {
  url: string
  method: 'GET' | 'PUT' | 'POST' | 'DELETE'
  headers: Record<string, string>
  body?: string | undefined
  /** For the whole exchange. */
  timeoutMs: number
}

export interface Exchange {
  /** Rejects with a `LinkError`, also when cancelled or longer than `LIMITS.replyBytes`. Redirects are not followed. */
  reply: Promise<{ status: number; text: string }>
  cancel: () => void
}

export interface RunningHub {
  /** The `uuid` of its welcome, which stays the same when its address changes. */
  id: string
  /** On loopback. */
  ownAddress: string
  /** As other devices may reach it now: numbers first, the likeliest leading, then the computer's names. */
  addresses(): string[]
  admin: Login
}

export interface Network {
  send(request: Request): Exchange
  /** Gives a way to call it off. The wait does not keep a program running. */
  after(ms: number, act: () => void): () => void
  randomBytes(count: number): Uint8Array
  /** Where a hub that has moved may be. Each address is checked before it is used. */
  lookFor(hubId: string, lastAddress: string): Promise<string[]>
  /** For the teacher's list, such as a computer's name or `Chromebook`. */
  deviceName(): string
  /** Only the desktop app has one. Starting it twice gives the same hub. */
  hub?: { start(): Promise<RunningHub>; stop(): Promise<void> }
}

export const causeOf = (error: unknown): Cause | null => (error instanceof LinkError ? error.why : null)

/** Null if it worked. Anything but a failure of the link is thrown on. */
export const outcomeOf = (work: Promise<unknown>): Promise<Cause | null> =>
  work.then(
    () => null,
    (error: unknown) => causeOf(error) ?? Promise.reject(error),
  )

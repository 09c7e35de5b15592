// Keeps one link going: finds the server, follows its changes, sends what is due, and tries again when any of that fails.
import { describeFault } from '../fault.ts'
import { Alarm } from './alarm.ts'
import type { Connection } from './link-calls.ts'
import type { LinkedStation } from './linked-station.ts'
import { causeOf, LinkError, type Cause } from './network.ts'
import type { Database, Row } from './protocol/database.ts'
import { TIMINGS } from './timings.ts'

const POLL_MS = TIMINGS.poll.waiting
const ROWS_AT_A_TIME = 25
const RETRY_MS = { first: 500, longest: 10_000, whenRemoved: 60_000 }
/** A hub that is off for the night is not searched for all night. */
const SEARCH_MS = { first: 20_000, longest: 30 * 60_000 }

/** Does what is due, and gives the time until more is. */
type Chore = (database: Database) => Promise<number>

type Poll = Pick<Parameters<Database['changes']>[0], 'waitMs' | 'ids' | 'longestMs'>

export interface Party {
  connect(maySearch: boolean): Promise<{ database: Database; isStranger: boolean }>
  /** With none, every document. */
  ids?: readonly string[]
  /**
   * On CouchDB, a document that this station writes from time to time, and as a child signs in.
   * There a poll for some ids is woken by every write to the class, and never ends while writes go on. So a station
   * that is in use asks without waiting, and one at rest waits on this document too.
   */
  ownIdOnCouch?(): string | null
  /** `isLive` if they were written just now, and not at some time while this station was away. */
  hear(rows: Row[], isLive: boolean): void | Promise<void>
  /** They run side by side, so that a slow one holds up no other. */
  chores: readonly Chore[]
  /** Asked before each catching up: whether the server has been wiped or put back since the last. */
  hasGoneBack?(database: Database): Promise<boolean>
  /** Someone is waiting for it, so the search for a hub does not slacken. */
  isInUse?(): boolean
  /** What it knew of the server no longer holds. */
  forget(): void
}

export class Follower {
  lastContactAt: number | null = null
  #cause: Cause | null = null
  #database: Database | null = null
  #isStopped = false
  #since = '0'
  #search = { at: -Infinity, gap: 0 }
  #interruption: { error: unknown } | null = null
  #cancelPoll = () => {}
  #waitingForAnOutcome: (() => void)[] = []
  #running: Promise<unknown> = Promise.resolve()
  readonly #retry
  readonly #betweenPolls
  readonly #chores

  constructor(
    private readonly station: LinkedStation,
    private readonly party: Party,
  ) {
    this.#retry = new Alarm(station.network)
    this.#betweenPolls = new Alarm(station.network)
    this.#chores = party.chores.map((chore) => ({ chore, alarm: new Alarm(station.network) }))
  }

  start(): void {
    this.#running = this.#keepTrying()
  }

  /** Resolves once nothing more will be written. */
  async stop(): Promise<void> {
    this.#isStopped = true
    this.#interrupt(null)
    this.#retry.ring()
    await this.#running
  }

  /** Null unless it has caught up. */
  get database(): Database | null {
    return this.#database
  }

  connection(isBehind: boolean): Omit<Connection, 'address'> {
    const cause = this.#cause
    return {
      cause,
      state: cause ? 'out-of-reach' : this.#database && !isBehind ? 'up-to-date' : 'catching-up',
    }
  }

  wake(): void {
    for (const { alarm } of this.#chores) alarm.ring()
  }

  /** Resolves when the try under way has ended. */
  outcome(): Promise<Cause | null> {
    return new Promise((resolve) => this.#waitingForAnOutcome.push(() => resolve(this.#cause)))
  }

  /** A poll that is waiting cannot tell that the network has gone, so it is begun again. */
  tryNow(): Promise<Cause | null> {
    this.#search.gap = 0
    this.#interrupt(null)
    this.#retry.ring()
    return this.outcome()
  }

  #settle(cause: Cause | null): void {
    this.#cause = cause
    for (const tell of this.#waitingForAnOutcome.splice(0)) tell()
    this.station.announce()
  }

  async #keepTrying(): Promise<void> {
    const { network, ports } = this.station
    // A server that can be read and not written counts too, or it would be asked without rest.
    let shortTries = 0
    while (!this.#isStopped) {
      const beganAt = ports.steadyNow()
      const cause = await this.#keepUp()
      if (cause) this.#settle(cause)
      shortTries = ports.steadyNow() - beganAt < POLL_MS ? shortTries + 1 : 0
      // A server that is still being prepared, or a node that has not heard of a new member, also turns it away.
      const longest = cause === 'removed' ? RETRY_MS.whenRemoved : RETRY_MS.longest
      const gap = Math.min(longest, RETRY_MS.first * 2 ** shortTries)
      const [spread = 0] = network.randomBytes(1)
      await this.#retry.wait(gap * (0.5 + spread / 512))
    }
    this.#settle(this.#cause)
  }

  #maySearch(): boolean {
    const [now, { at, gap }] = [this.station.ports.steadyNow(), this.#search]
    if (Math.abs(now - at) < (this.party.isInUse?.() ? Math.min(gap, SEARCH_MS.first) : gap)) return false
    this.#search = { at: now, gap: Math.min(SEARCH_MS.longest, Math.max(SEARCH_MS.first, 2 * gap)) }
    return true
  }

  /** Gives why it ended, or null if it was told to. */
  async #keepUp(): Promise<Cause | null> {
    const chores: Promise<void>[] = []
    let isStranger = false
    try {
      const { database, ...server } = await this.party.connect(this.#maySearch())
      isStranger = server.isStranger
      if (isStranger) this.#since = '0'
      if (await this.party.hasGoneBack?.(database)) this.#forget()
      while ((await this.#poll(database, { waitMs: 0 }, false)) >= ROWS_AT_A_TIME);
      this.#database = database
      this.#search.gap = 0
      this.#settle(null)
      for (const chore of this.#chores)
        chores.push(this.#keepDoing(chore, database).catch((error: unknown) => this.#interrupt(error)))
      for (;;) await this.#poll(database, await this.#nextPoll(), true)
    } catch (thrown) {
      const error = this.#interruption ? this.#interruption.error : thrown
      return error === null ? null : this.#explain(error, isStranger)
    } finally {
      this.#database = null
      this.wake()
      await Promise.all(chores)
      this.#interruption = null
    }
  }

  #explain(error: unknown, isStranger: boolean): Cause {
    const cause = causeOf(error)
    if (!cause) {
      const { kind, frames } = describeFault(error)
      this.station.ports.log(`link fault: ${kind} ${frames.join(' ')}`)
    }
    if (cause !== 'removed') return cause ?? 'failed'
    this.#forget()
    return isStranger ? 'not-a-hub' : cause
  }

  #forget(): void {
    this.#since = '0'
    this.party.forget()
  }

  /** With null, for no fault. */
  #interrupt(error: unknown): void {
    if (this.#database || this.#isStopped) this.#interruption ??= { error }
    if (!this.#interruption) return
    this.#cancelPoll()
    this.#betweenPolls.ring()
  }

  async #nextPoll(): Promise<Poll> {
    const { ids = [] } = this.party
    const own = this.party.ownIdOnCouch?.()
    if (!own) return { waitMs: POLL_MS }
    if (!this.party.isInUse?.())
      return { waitMs: POLL_MS, ids: [...ids, own], longestMs: TIMINGS.presence.resting }
    await this.#betweenPolls.wait(TIMINGS.poll.gap)
    return { waitMs: 0 }
  }

  /** Gives how many rows there were. */
  async #poll(database: Database, poll: Poll, isLive: boolean): Promise<number> {
    if (this.#isStopped) this.#interruption ??= { error: null }
    if (this.#interruption) throw new LinkError('failed')
    const { ids } = this.party
    const asked = database.changes({
      since: this.#since,
      withDocs: true,
      limit: ROWS_AT_A_TIME,
      ids,
      ...poll,
    })
    this.#cancelPoll = asked.cancel
    const { since, rows } = await asked.reply
    this.lastContactAt = this.station.ports.now()
    const followed = rows.filter(({ id }) => !ids || ids.includes(id))
    if (followed.length > 0) await this.party.hear(followed, isLive)
    this.#since = since
    return rows.length
  }

  async #keepDoing({ chore, alarm }: { chore: Chore; alarm: Alarm }, database: Database): Promise<void> {
    while (this.#database === database) {
      const wait = await chore(database)
      if (this.#database === database) await alarm.wait(Math.max(0, Math.min(wait, POLL_MS)))
    }
  }
}

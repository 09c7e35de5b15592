// The class as it is now, in memory alone: what each device last said, and the teacher's orders.
import { stampAfter } from '../../documents/clock.ts'
import { cardOf } from '../../documents/player.ts'
import { NO_ORDERS, type Orders, type Sitting } from '../link-calls.ts'
import type { Taught } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import type { Database, Row } from '../protocol/database.ts'
import type { Revisions } from '../revisions.ts'
import { IDS, ORDERS, PRESENCE, readId, type ContentsOf } from '../sealed/contents.ts'
import { enclose, openEnvelope } from '../sealed/envelopes.ts'
import { identityOf } from '../sealed/sealing.ts'
import { TIMINGS } from '../timings.ts'
import type { ClassList } from './class-list.ts'

/** Of copies of one disk, which share a seat. */
const RUNS_AT_A_SEAT = 40
const BEATS_MISSED = 2.5

type Heard = ContentsOf<typeof PRESENCE> & { heardAt: number }

export class Live {
  readonly newerSeats = new Set<number>()
  #orders = NO_ORDERS
  #sent = { orders: NO_ORDERS, version: 0, at: -Infinity }
  /** By seat, the latest last. */
  readonly #heard = new Map<number, Heard[]>()
  /** By child. It outlasts their sitting, since their file may be a little behind. */
  readonly #right = new Map<string, { today: number; right: number }>()

  constructor(
    private readonly station: LinkedStation,
    private readonly entry: Entry<Taught>,
    private readonly list: ClassList,
    private readonly revisions: Revisions,
  ) {}

  get orders(): Orders {
    return this.#orders
  }

  order(orders: Orders): void {
    this.#orders = orders.isPaused || orders.game ? orders : NO_ORDERS
  }

  hear({ id, doc }: Row, isLive: boolean): void {
    const { ports, visits } = this.station
    const { id: database, keys, identity } = this.entry.value
    if (doc && id === IDS.orders) {
      const opened = openEnvelope({ database, keys }, doc, ORDERS, identityOf(identity).signer())
      if (opened.kind === 'good') this.#sent.version = Math.max(this.#sent.version, opened.value.version)
    }
    const { seat } = readId(id)
    if (!doc || seat === null) return
    const opened = openEnvelope({ database, keys }, doc, PRESENCE)
    if (opened.kind === 'newer-version') this.newerSeats.add(seat)
    if (opened.kind !== 'good') return
    const { at, run, sittings } = opened.value
    const heard = { ...opened.value, heardAt: ports.steadyNow() - (isLive ? 0 : Math.abs(ports.now() - at)) }
    // A device that has started again says nothing more of its last run, so that soon counts as gone.
    const others = (this.#heard.get(seat) ?? []).filter((other) => other.run !== run && this.#isRecent(other))
    this.#heard.set(seat, [...others.slice(-RUNS_AT_A_SEAT), heard])
    const members = new Set(this.list.members.map((member) => member.id))
    for (const { child, rightToday: right, answers } of this.#isRecent(heard) ? sittings : [])
      if (members.has(child) && answers.length > 0)
        this.#right.set(child, { today: visits.moment.today, right })
  }

  deviceAt(seat: number) {
    const last = this.#heard.get(seat)?.at(-1)
    return {
      isOnline: last ? this.#isRecent(last) : false,
      lastSeenAt: last?.at ?? null,
      lastChild: last?.lastChild ?? null,
    }
  }

  get tiles() {
    const { ports, visits } = this.station
    const sittings = new Map<string, Sitting & { device: string }>()
    const recent = this.entry.value.devices
      .flatMap(({ seat, name }) => (this.#heard.get(seat) ?? []).map((heard) => ({ heard, name })))
      .filter(({ heard }) => this.#isRecent(heard))
      .sort((a, b) => a.heard.heardAt - b.heard.heardAt)
    for (const { heard, name } of recent)
      for (const sitting of heard.sittings) {
        const since = Math.max(0, Math.round((ports.steadyNow() - heard.heardAt) / 1000))
        const idleSeconds = sitting.idleSeconds && sitting.idleSeconds + since
        // A child who has walked to another device is still signed in at the first.
        if (!idleSeconds || !sittings.has(sitting.child))
          sittings.set(sitting.child, { ...sitting, idleSeconds, device: name })
      }
    const { today } = visits.moment
    return this.list.members.map((listing) => {
      const told = this.#right.get(listing.id)
      return {
        card: cardOf(listing),
        rightToday: Math.max(this.list.rightToday(listing.id), told?.today === today ? told.right : 0),
        sitting: sittings.get(listing.id) ?? null,
      }
    })
  }

  /** Gives the time until it should be asked again. */
  async sendOrders(database: Database): Promise<number> {
    const { ports, network } = this.station
    const orders = this.#orders
    if (orders === this.#sent.orders) {
      const wait = TIMINGS.orders.repeat - Math.abs(ports.steadyNow() - this.#sent.at)
      if (orders === NO_ORDERS || wait > 0) return orders === NO_ORDERS ? Infinity : wait
    }
    const { keys, identity } = this.entry.value
    const version = stampAfter(this.#sent.version, ports.now())
    await this.revisions.overwrite(database, [
      enclose(
        network,
        { database: database.name, keys },
        IDS.orders,
        ORDERS,
        { version, at: ports.now(), orders },
        identityOf(identity).sign,
      ),
    ])
    this.#sent = { orders, version, at: ports.steadyNow() }
    return 0
  }

  #isRecent({ heardAt, sittings }: Heard): boolean {
    const beat = TIMINGS.presence[sittings.length > 0 ? 'playing' : 'resting']
    return Math.abs(this.station.ports.steadyNow() - heardAt) < BEATS_MISSED * beat
  }
}

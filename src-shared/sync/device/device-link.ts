// One class that this station has joined. It follows the class's list, its orders and its own keys, and nothing else.
import type { PlayerDocuments } from '../../documents/player-documents.ts'
import { findServer } from '../finding.ts'
import { Follower } from '../follower.ts'
import { NO_ORDERS, type Orders } from '../link-calls.ts'
import type { Joined } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import { Database, type Row, type Stored } from '../protocol/database.ts'
import { CLASS, IDS, KEYS, ORDERS } from '../sealed/contents.ts'
import { openEnvelope, type Opened } from '../sealed/envelopes.ts'
import { TIMINGS } from '../timings.ts'
import { ChildNews } from './child-news.ts'
import { Presence } from './presence.ts'
import { takeClass } from './take-class.ts'

export class DeviceLink {
  readonly follower
  readonly presence
  readonly children
  orders: Orders = NO_ORDERS
  #hasLeft = false
  #ordersVersion = 0
  /** The server or the teacher has lost something, perhaps this device's news. */
  #isInDoubt = false
  #lastHubId
  #callOffLapse = () => {}
  /** The teacher's documents that could not be opened: for want of a key, or of an update. */
  readonly #unopened = new Map<string, { doc: Stored; why: 'locked' | 'newer-version' }>()

  constructor(
    private readonly station: LinkedStation,
    readonly entry: Entry<Joined>,
  ) {
    this.#lastHubId = entry.value.hubId
    const wake = () => this.follower.wake()
    this.children = new ChildNews(station, entry, wake)
    this.presence = new Presence(station, entry, wake)
    this.follower = new Follower(station, {
      connect: (maySearch) => this.#connect(maySearch),
      ids: [IDS.keys(entry.value.seat), IDS.class, IDS.orders],
      ownIdOnCouch: () => (entry.value.hubId === null ? IDS.presence(entry.value.seat) : null),
      hear: (rows, isLive) => this.#hear(rows, isLive),
      chores: [this.presence.tell, this.children.exchange, this.presence.sendTotals],
      isInUse: () => station.visits.isUnderWay,
      forget: () => {
        this.#isInDoubt = true
      },
    })
  }

  get status() {
    const { id, name, addresses, version } = this.entry.value
    const isTooOld =
      this.children.hasMetNewer || [...this.#unopened.values()].some(({ why }) => why === 'newer-version')
    const trouble = isTooOld ? 'too-old' : this.children.isAnyTooLarge ? 'too-large' : null
    const connection = this.follower.connection(version === 0 || this.children.isBehind)
    return {
      id,
      name,
      ...(trouble && !connection.cause ? ({ state: 'out-of-reach', cause: trouble } as const) : connection),
      address: addresses[0] ?? '',
      addresses,
      waiting: this.children.waiting,
      lastContactAt: this.follower.lastContactAt,
    }
  }

  /** In a turn. What is already on its way is not taken in. */
  leave(): void {
    this.#hasLeft = true
    void this.follower.stop()
  }

  playerChanged(player: PlayerDocuments): void {
    this.children.changed(player)
  }

  /** After each of the page's calls. */
  lookAtVisit(): void {
    const { records, visits } = this.station
    const { ids, game } = visits.signedIn
    const listings = ids.length > 0 ? records.station.players.filter(({ id }) => ids.includes(id)) : []
    const children = new Map(
      listings.flatMap((listing) => {
        const child = this.children.classIdOf(listing)
        return child ? [[listing.id, child] as const] : []
      }),
    )
    this.children.seat([...children.values()])
    this.presence.seat(children, game)
  }

  async #connect(maySearch: boolean) {
    const { network } = this.station
    const { id, login, addresses, hubId } = this.entry.value
    const found = await findServer(network, this.entry.value, maySearch)
    const { address } = found
    const isStranger = found.hubId !== hubId
    if (address !== addresses[0] && !isStranger)
      await this.station.inTurn(() => this.entry.change({ addresses: [...new Set([address, ...addresses])] }))
    this.#isInDoubt ||= found.hubId !== this.#lastHubId
    this.#lastHubId = found.hubId
    this.presence.sayAgain()
    return { database: new Database(network, address, id, login), isStranger }
  }

  async #hear(rows: Row[], isLive: boolean): Promise<void> {
    const docs = new Map([
      ...Array.from(this.#unopened, ([id, { doc }]) => [id, doc] as const),
      ...rows.map(({ id, doc }) => [id, doc] as const),
    ])
    const open = <Value>(id: string, opening: (doc: Stored) => Opened<Value>): Value | null => {
      const doc = docs.get(id)
      const opened = doc && opening(doc)
      this.#unopened.delete(id)
      if (doc && (opened?.kind === 'locked' || opened?.kind === 'newer-version'))
        this.#unopened.set(id, { doc, why: opened.kind })
      return opened?.kind === 'good' ? opened.value : null
    }

    const { id: database, seat, pairKey, signer } = this.entry.value
    const sent = open(IDS.keys(seat), (doc) => openEnvelope({ database, keys: [pairKey] }, doc, KEYS))
    if (sent && sent.keys.length > this.entry.value.keys.length) {
      this.#isInDoubt ||= this.entry.value.keys.some((key, at) => key !== sent.keys[at])
      await this.station.inTurn(() => this.entry.change({ keys: sent.keys }))
    }
    if (this.#isInDoubt)
      await this.station.inTurn(async () => {
        this.#isInDoubt = false
        if (!this.#hasLeft) await this.children.takingIn(() => this.children.doubtAll())
      })
    const keyring = { database, keys: this.entry.value.keys }

    const order = open(IDS.orders, (doc) => openEnvelope(keyring, doc, ORDERS, signer))
    if (order) this.#obey(order, isLive)
    const contents = open(IDS.class, (doc) => openEnvelope(keyring, doc, CLASS, signer))
    if (contents && contents.version >= this.entry.value.version)
      await this.station.inTurn(async () => {
        if (!this.#hasLeft) await this.children.takingIn(() => takeClass(this.station, this.entry, contents))
      })
    this.follower.wake()
    this.station.announce()
  }

  /** One that was found waiting may be from yesterday. If the clocks disagree, its next repeat is obeyed. */
  #obey({ version, at, orders }: { version: number; at: number; orders: Orders }, isLive: boolean): void {
    const { network, ports } = this.station
    if (version <= this.#ordersVersion) return
    this.#ordersVersion = version
    const lease = TIMINGS.orders.lease - (isLive ? 0 : Math.abs(ports.now() - at))
    this.#callOffLapse()
    this.orders = lease > 0 ? orders : NO_ORDERS
    this.#callOffLapse = network.after(Math.max(0, lease), () => {
      this.orders = NO_ORDERS
      this.station.announce()
    })
    this.station.announce()
  }
}

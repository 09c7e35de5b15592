// One class that this station shares. It follows everything in it, and alone holds the key that signs for it.
import type { PlayerDocuments } from '../../documents/player-documents.ts'
import { Follower } from '../follower.ts'
import type { Connection } from '../link-calls.ts'
import type { Taught } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import type { Database, Row } from '../protocol/database.ts'
import { LIMITS } from '../protocol/rules.ts'
import { Revisions } from '../revisions.ts'
import { IDS, readId } from '../sealed/contents.ts'
import { ClassList } from './class-list.ts'
import { Door } from './door.ts'
import { Gathering } from './gathering.ts'
import { Live } from './live.ts'
import { Server } from './server.ts'

/** So often it looks at whether this computer's address has changed, or a code has run out. */
const LOOK_MS = 5_000

export class TeacherLink {
  readonly follower
  readonly door
  readonly live
  readonly #server
  readonly #list
  readonly #gathering
  readonly #revisions = new Revisions()

  constructor(
    private readonly station: LinkedStation,
    readonly entry: Entry<Taught>,
  ) {
    const revisions = this.#revisions
    this.#server = new Server(station, entry)
    this.door = new Door(station, entry, this.#server, revisions)
    this.#list = new ClassList(station, entry, this.#server, revisions)
    this.#gathering = new Gathering(station, entry, this.#list, revisions)
    this.live = new Live(station, entry, this.#list, revisions)
    this.follower = new Follower(station, {
      connect: (maySearch) => this.#server.connect(maySearch),
      hear: (rows, isLive) => this.#hear(rows, isLive),
      chores: [(database) => this.#lead(database), this.#gathering.gather],
      hasGoneBack: async (database) => {
        this.door.sendMembersAgain()
        return revisions.ids().length > 0 && revisions.areAheadOf(await database.startingWith('', false))
      },
      forget: () => {
        revisions.clear()
        for (const part of [this.door, this.#list, this.#gathering]) part.forget()
      },
    })
  }

  get connection(): Connection {
    const isBehind = this.#list.isBehind || this.#gathering.isBehind
    return { ...this.follower.connection(isBehind), address: this.#server.addresses[0] ?? '' }
  }

  get sharing() {
    const { id, classId, isOwnHub, devices } = this.entry.value
    return {
      id,
      classId: classId && (this.station.records.station.classOf(classId) ?? classId),
      isOwnHub,
      ...this.connection,
      ...this.door.invitations,
      isFull: this.door.isFull,
      devices: devices.map(({ seat, name, joinedAt }) => ({
        seat,
        name,
        joinedAt,
        ...this.live.deviceAt(seat),
        isNewer: this.live.newerSeats.has(seat) || this.#gathering.newerSeats.has(seat),
      })),
    }
  }

  playerChanged(player: PlayerDocuments): void {
    if (!this.#list.has(player.details.values)) return
    this.#list.note(player)
    this.#gathering.changed(player.id)
  }

  /** Takes in the last news, shuts everyone out and erases every document. It must have been stopped. */
  async erase(database: Database): Promise<void> {
    await this.station.inTurn(() => this.door.shut())
    await this.door.tend(database)
    const rows = await database.startingWith('', false)
    const ids = rows.flatMap(({ id }) => (id.startsWith('_') ? [] : id))
    for (const id of ids.filter((each) => readId(each).seat !== null))
      await this.#hear(await database.read([id]), false)
    await this.#gathering.takeAll()
    for (const row of rows) this.#revisions.note(row)
    for (let at = 0; at < ids.length; at += LIMITS.documentsInAWrite)
      await this.#revisions.erase(database, ids.slice(at, at + LIMITS.documentsInAWrite))
  }

  async #hear(rows: Row[], isLive: boolean): Promise<void> {
    // It may only be late, or the server may have been put back without the poll breaking.
    if (isLive && rows.some((row) => this.#revisions.isOlder(row))) void this.follower.tryNow()
    for (const row of rows.filter((each) => this.#revisions.note(each))) {
      const { kind } = readId(row.id)
      this.door.hear(row)
      if (row.id === IDS.class) this.#list.hear(row.doc, isLive)
      else if (kind === 'device' || kind === 'orders') this.live.hear(row, isLive)
      else if (kind === 'child' || kind === 'totals') this.#gathering.hear(row)
    }
    await this.door.catchUpWithKeys()
    this.follower.wake()
    this.station.announce()
  }

  /** A new key reaches the devices before anything that is sealed under it. */
  async #lead(database: Database): Promise<number> {
    await this.door.tend(database)
    return Math.min(LOOK_MS, await this.live.sendOrders(database), await this.#list.publish(database))
  }
}

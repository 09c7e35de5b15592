// Takes devices' news into the teacher's own files, and then puts one whole copy of each child in its place.
import * as v from 'valibot'
import { isDeleted } from '../../documents/deletions.ts'
import { RandomIdSchema } from '../../documents/ids.ts'
import { idsOf } from '../../documents/player-documents.ts'
import { documentsIn } from '../../station/storage/player-file.ts'
import { takeIn } from '../../station/storage/take-in.ts'
import { RefusedError } from '../../station/trouble.ts'
import { mergeTotals } from '../../station/visits/visits-file.ts'
import { contentsOf, listingWith, newsIn, openCopy, takeCopy, type Copy } from '../children.ts'
import type { Taught } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import { causeOf } from '../network.ts'
import type { Database, Row, Stored } from '../protocol/database.ts'
import { LIMITS } from '../protocol/rules.ts'
import type { Revisions } from '../revisions.ts'
import { CHILD, IDS, readId, TOTALS } from '../sealed/contents.ts'
import { enclose, openEnvelope } from '../sealed/envelopes.ts'
import { TIMINGS } from '../timings.ts'
import type { ClassList } from './class-list.ts'

export class Gathering {
  /** The seats that write what this version cannot read. */
  readonly newerSeats = new Set<number>()
  readonly #arrived = new Map<string, Stored>()
  /** By document: the revision that is in the child's file here, and which child that is. */
  readonly #taken = new Map<string, { rev: string; child: string }>()
  /** By child: when their copy on the server is to be replaced. */
  readonly #due = new Map<string, number>()
  #isTakingIn = false
  #tidied: unknown[] = []

  constructor(
    private readonly station: LinkedStation,
    private readonly entry: Entry<Taught>,
    private readonly list: ClassList,
    private readonly revisions: Revisions,
  ) {
    for (const id of entry.value.unsent) this.#due.set(id, -Infinity)
  }

  get isBehind(): boolean {
    return this.#arrived.size > this.entry.value.devices.length
  }

  /** In a turn, before the child's file is saved. */
  changed(id: string): void {
    const { ports, visits } = this.station
    // A device reads other devices' news for itself, but what is done here reaches it only by the copy.
    const wait = this.#isTakingIn ? TIMINGS.copy : visits.signedIn.ids.includes(id) ? TIMINGS.news : 0
    this.#due.set(id, Math.min(this.#due.get(id) ?? Infinity, ports.steadyNow() + wait))
    const { unsent } = this.entry.value
    if (!unsent.includes(id)) this.entry.change({ unsent: [...unsent, id] })
  }

  hear({ id, doc }: Row): void {
    if (doc) this.#arrived.set(id, doc)
    else this.#arrived.delete(id)
    if (readId(id).seat === null) this.#tidied = []
  }

  forget(): void {
    this.#taken.clear()
    this.#tidied = []
  }

  readonly gather = async (database: Database): Promise<number> => {
    const hasTaken = await this.#takeNext()
    await this.#tidy(database)
    const [next] = [...this.#due].sort(([, a], [, b]) => Number(a > b) - Number(a < b))
    const wait = next ? next[1] - this.station.ports.steadyNow() : Infinity
    // Further off than it was ever put, the clock has been set back.
    if (!next || (wait > 0 && wait <= TIMINGS.copy)) return hasTaken ? 0 : wait
    // What the server's copy has must be taken in before it is written over.
    if (this.#arrived.has(IDS.child(next[0]))) return 0
    return this.#replaceCopy(database, next[0])
  }

  async takeAll(): Promise<void> {
    while (await this.#takeNext());
  }

  async #takeNext(): Promise<boolean> {
    const [arrival] = this.#arrived.values()
    if (!arrival) return false
    await this.station.inTurn(() => this.#take(arrival))
    if (this.#arrived.get(arrival._id) === arrival) this.#arrived.delete(arrival._id)
    return true
  }

  async #take(doc: Stored): Promise<void> {
    const { records } = this.station
    const keyring = { database: this.entry.value.id, keys: this.entry.value.keys }
    const { kind, about, seat } = readId(doc._id)
    if (kind === 'totals') {
      const opened = openEnvelope(keyring, doc, TOTALS)
      if (opened.kind === 'good' && this.entry.value.classId === null)
        records.changeVisits({ totals: mergeTotals(records.visits.totals, opened.value.totals) })
      return
    }
    const opened = openCopy(keyring, doc)
    if (opened.kind === 'newer-version' && seat !== null) this.newerSeats.add(seat)
    if (isDeleted(records.station.deletions, about)) this.#tidied = []
    else if (opened.kind === 'good' && v.is(RandomIdSchema, about)) {
      this.#isTakingIn = true
      try {
        if (seat === null) return await this.#takeOwnCopy(about, opened.value)
        const child = await this.#takeNews(about, opened.value)
        if (!child) return
        this.#taken.set(doc._id, { rev: doc._rev, child })
        this.changed(child)
      } catch (error) {
        // It stays on the server, and is tried again at the next start.
        if (!(error instanceof RefusedError)) throw error
      } finally {
        this.#isTakingIn = false
      }
    }
  }

  /** Either the file here or the server's copy may have been lost, or put back to an older one. */
  async #takeOwnCopy(id: string, copy: Copy): Promise<void> {
    const { records, visits } = this.station
    const listing = listingWith(records, id)
    const [ours] = await records.fromFiles(listing ? [listing.id] : [], documentsIn)
    if (ours) {
      await takeCopy(this.station, ours.id, copy, true)
      if (newsIn(ours, copy.player)) this.changed(ours.id)
    } else if (records.station.damagedPlayers.some((damaged) => damaged.id === id))
      await takeIn(records, { players: [{ ...copy.player, id }], classes: {}, deletions: {} }, visits.moment)
  }

  /** Gives the id under which they are filed, or null if they are nobody that this class may speak for. */
  async #takeNews(id: string, copy: Copy): Promise<string | null> {
    const { records, visits } = this.station
    const listing = listingWith(records, id)
    if (listing) {
      await takeCopy(this.station, listing.id, copy, false)
      visits.markUsed(listing.id)
      return listing.id
    }
    // At a library a child makes their own player, at any station.
    const mayBeNew = this.entry.value.classId === null && this.list.members.length < LIMITS.childrenInAClass
    if (!mayBeNew) return null
    const { details } = copy.player
    const player = {
      ...copy.player,
      id,
      aliases: [],
      details: { ...details, values: { ...details.values, classId: null, assignment: null } },
    }
    await takeIn(records, { players: [player], classes: {}, deletions: {} }, visits.moment)
    return id
  }

  /** When the register has changed: erases those who have gone, and sends those who have come. */
  async #tidy(database: Database): Promise<void> {
    const { records } = this.station
    const { players, deletions } = records.station
    if (this.#arrived.size > 0 || (this.#tidied[0] === players && this.#tidied[1] === deletions)) return
    const members = new Set(this.list.members.map(({ id }) => id))
    for (const id of members) if (!this.revisions.of(IDS.child(id))) this.#due.set(id, -Infinity)
    const known = new Set(players.flatMap(idsOf))
    const gone = this.revisions.ids().filter((id) => {
      const { kind, about, seat } = readId(id)
      // A device's news of a child who has only moved goes once it has been taken in.
      return (
        kind === 'child' &&
        (records.isGone(about) || (seat === null && known.has(about) && !members.has(about)))
      )
    })
    await this.revisions.erase(database, gone)
    if (gone.length <= LIMITS.documentsInAWrite) this.#tidied = [players, deletions]
  }

  async #replaceCopy(database: Database, id: string): Promise<number> {
    const { records, network } = this.station
    const taken = [...this.#taken].filter(([, { child }]) => child === id)
    const [player] = await this.station.inTurn(() => {
      this.#due.delete(id)
      return records.fromFiles(this.list.members.some((member) => member.id === id) ? [id] : [], documentsIn)
    })
    try {
      const { keys } = this.entry.value
      if (player)
        await this.revisions.overwrite(database, [
          enclose(
            network,
            { database: database.name, keys },
            IDS.child(id),
            CHILD,
            contentsOf(records, player),
          ),
        ])
      // The news must be safe in the copy, or in the file of a child who has left, and not only in memory.
      if (!records.files.trouble.unsaved)
        await this.revisions.write(
          database,
          taken.map(([_id, { rev }]) => ({ _id, _rev: rev, _deleted: true })),
        )
    } catch (error) {
      const hasNoRoom = causeOf(error) === 'too-large'
      // Their news stays on the server in its place, and the other children must not wait.
      this.#due.set(id, hasNoRoom ? this.station.ports.steadyNow() + TIMINGS.copy : -Infinity)
      if (hasNoRoom) return 0
      throw error
    }
    for (const [doc, was] of taken) if (this.#taken.get(doc) === was) this.#taken.delete(doc)
    await this.station.inTurn(() => {
      const { unsent } = this.entry.value
      if (!this.#due.has(id) && unsent.includes(id))
        this.entry.change({ unsent: unsent.filter((other) => other !== id) })
    })
    return 0
  }
}

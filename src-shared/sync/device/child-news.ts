// A device's side of its children: it reads only those who are signed in or have work to send, and sends only news.
import { checksOf, savesOf } from '../../documents/activity-views.ts'
import { compare } from '../../documents/combine.ts'
import { idsOf, type PlayerDocuments } from '../../documents/player-documents.ts'
import { documentsIn } from '../../station/storage/player-file.ts'
import { RefusedError } from '../../station/trouble.ts'
import { contentsOf, listingWith, newsIn, openCopy, takeCopy, type Copy } from '../children.ts'
import type { Joined } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import { causeOf } from '../network.ts'
import type { Database } from '../protocol/database.ts'
import { Revisions } from '../revisions.ts'
import { CHILD, IDS } from '../sealed/contents.ts'
import { enclose } from '../sealed/envelopes.ts'
import { TIMINGS } from '../timings.ts'

/** What is known of one child on the server. */
class Followed {
  readonly revisions = new Revisions()
  teachersCopy: PlayerDocuments | null = null
  /** This seat's news, as the server has it. */
  sent: PlayerDocuments | null = null
  /** Counts changes here, so that one made during an exchange is not taken to have been sent. */
  changes = 1
  changesSent = 0
  /** Names the copies of their games' saves, and how far their checks have got. */
  saves = ''
  dueAt = -Infinity
  lastAt = -Infinity
  isTooLarge = false
}

export class ChildNews {
  /** Something was written by a newer version, and has been left as it is. */
  hasMetNewer = false
  /** By the teacher's id. */
  readonly #followed = new Map<string, Followed>()
  #signedIn: string[] = []
  #isTakingIn = false

  constructor(
    private readonly station: LinkedStation,
    private readonly entry: Entry<Joined>,
    private readonly wake: () => void,
  ) {
    for (const id of entry.value.unsent) this.#followed.set(id, new Followed())
  }

  get waiting(): number {
    return [...this.#followed.values()].filter(({ changes, changesSent }) => changes > changesSent).length
  }

  get isAnyTooLarge(): boolean {
    return [...this.#followed.values()].some(({ isTooLarge }) => isTooLarge)
  }

  /** Work has waited longer than it does in ordinary play. */
  get isBehind(): boolean {
    const now = this.station.ports.steadyNow()
    return [...this.#followed.values()].some(
      ({ lastAt, changes, changesSent }) => changes > changesSent && now - lastAt > 2 * TIMINGS.refresh,
    )
  }

  /** The id by which the class knows a player, or null if they are none of its own. */
  classIdOf(player: { id: string; aliases: string[]; classId: string | null }): string | null {
    const { roster, leaving, classId } = this.entry.value
    const known = idsOf(player).find((id) => id in roster) ?? idsOf(player).find((id) => leaving.includes(id))
    return known ?? (classId === null && player.classId === null ? player.id : null)
  }

  /** In a turn, before the child's file is saved. */
  changed(player: PlayerDocuments): void {
    const id = this.#isTakingIn ? null : this.classIdOf({ ...player, classId: player.details.values.classId })
    if (!id) return
    const followed = this.#follow(id)
    followed.changes++
    const saves = String([
      Object.values(savesOf(player.activities)).flatMap((all) => all.map(({ copy }) => copy)),
      checksOf(player.activities).map(({ answers, isDone }) => [answers.length, isDone]),
    ])
    const gap = saves === followed.saves ? TIMINGS.news : TIMINGS.gameSave
    followed.saves = saves
    followed.dueAt = Math.min(followed.dueAt, followed.lastAt + gap)
    if (!this.entry.value.unsent.includes(id)) this.entry.change({ unsent: [...this.entry.value.unsent, id] })
    this.wake()
  }

  /** Whoever has come or gone is seen to at once. */
  seat(ids: string[]): void {
    const before = this.#signedIn
    this.#signedIn = ids
    const moved = [...ids, ...before].filter((id) => ids.includes(id) !== before.includes(id))
    for (const id of moved) this.#follow(id).dueAt = -Infinity
    if (moved.length > 0) this.wake()
  }

  /** In a turn. What it changes came from the class, and so is not news. */
  async takingIn(work: () => Promise<void>): Promise<void> {
    this.#isTakingIn = true
    try {
      await work()
    } finally {
      this.#isTakingIn = false
    }
    for (const id of [...this.entry.value.unsent, ...this.entry.value.leaving]) this.#follow(id)
  }

  forget(): void {
    for (const id of this.#followed.keys()) this.#followed.set(id, new Followed())
  }

  /** In `takingIn`. What was sent may never have reached the teacher, so each child who has played here is looked at again. */
  async doubtAll(): Promise<void> {
    const { records } = this.station
    const played: string[] = []
    for (const id of Object.keys(this.entry.value.roster)) {
      const listing = listingWith(records, id)
      const [activities = {}] = await records.fromFiles(
        listing ? [listing.id] : [],
        (file) => file.activities,
      )
      if (Object.keys(activities).length > 0) played.push(id)
    }
    this.entry.change({ unsent: [...new Set([...this.entry.value.unsent, ...played])] })
    this.forget()
  }

  readonly exchange = async (database: Database): Promise<number> => {
    const { ports } = this.station
    const isHere = (id: string) => Number(this.#signedIn.includes(id))
    const [next] = [...this.#followed].sort(([a, x], [b, y]) =>
      compare([x.dueAt, -isHere(a)], [y.dueAt, -isHere(b)]),
    )
    if (!next) return Infinity
    const [id, followed] = next
    const wait = followed.dueAt - ports.steadyNow()
    // Further off than it was ever put, the clock has been set back.
    if (wait > 0 && wait <= TIMINGS.refresh) return wait

    const [{ changes }, dueAt] = [followed, followed.dueAt]
    followed.lastAt = ports.steadyNow()
    followed.dueAt = followed.lastAt + TIMINGS.refresh
    try {
      if (await this.#exchangeOne(database, id, followed)) followed.changesSent = changes
      followed.isTooLarge = false
    } catch (error) {
      // What was read may not have been taken in.
      followed.revisions.clear()
      followed.isTooLarge = causeOf(error) === 'too-large'
      // Trouble with one child waits for their next turn, and holds up no other.
      if (!followed.isTooLarge && !(error instanceof RefusedError)) {
        followed.dueAt = dueAt
        throw error
      }
    }
    await this.station.inTurn(() => this.#letGo(id, followed))
    this.station.announce()
    return 0
  }

  #follow(id: string): Followed {
    const followed = this.#followed.get(id) ?? new Followed()
    this.#followed.set(id, followed)
    return followed
  }

  /** Gives whether the server now has everything. */
  async #exchangeOne(database: Database, id: string, followed: Followed): Promise<boolean> {
    const { records, network } = this.station
    if (!listingWith(records, id)) return true
    const { copies, isOwnUnreadable } = await this.#read(database, id, followed)
    const news = await this.station.inTurn(async () => {
      const listing = listingWith(records, id)
      if (!listing) return null
      await this.takingIn(async () => {
        for (const copy of copies)
          await takeCopy(this.station, listing.id, copy, copy.player === followed.teachersCopy)
      })
      return newsIn(documentsIn(await records.playerFile(listing.id)), followed.teachersCopy)
    })
    if (!news || !newsIn(news, followed.sent)) return true
    if (isOwnUnreadable) return false

    const { seat, keys } = this.entry.value
    const doc = enclose(
      network,
      { database: database.name, keys },
      IDS.news(id, seat),
      CHILD,
      contentsOf(records, news),
    )
    const isWritten = (await followed.revisions.write(database, [doc])).length === 0
    if (isWritten) followed.sent = news
    // The teacher has just cleared it away, or a copy of this device has written. Either way it is read first.
    else followed.dueAt = this.station.ports.steadyNow() + TIMINGS.presence.least
    return isWritten
  }

  async #read(database: Database, id: string, followed: Followed) {
    const { seat, keys } = this.entry.value
    const { revisions } = followed
    const ownId = IDS.news(id, seat)
    const isFirst = revisions.ids().length === 0
    const listed = await database.startingWith(IDS.child(id), isFirst)
    const wanted = listed.filter((row) => revisions.of(row.id) !== row.rev)
    const rows = isFirst || wanted.length === 0 ? wanted : await database.read(wanted.map((row) => row.id))
    for (const gone of revisions.ids().filter((known) => !listed.some((row) => row.id === known)))
      revisions.drop(gone)

    const copies: Copy[] = []
    let isOwnUnreadable = false
    for (const row of rows) {
      const opened = row.doc && openCopy({ database: database.name, keys }, row.doc)
      this.hasMetNewer ||= opened?.kind === 'newer-version'
      isOwnUnreadable ||= row.id === ownId && opened?.kind === 'newer-version'
      // These are read again, since a key or an update may yet open them.
      if (opened?.kind === 'newer-version' || (opened?.kind === 'locked' && row.id !== ownId)) continue
      revisions.drop(row.id)
      revisions.note(row)
      const copy = opened?.kind === 'good' ? opened.value : null
      if (copy) copies.push(copy)
      if (row.id === IDS.child(id)) followed.teachersCopy = copy?.player ?? null
      if (row.id === ownId) followed.sent = copy?.player ?? null
    }
    if (!revisions.of(ownId)) followed.sent = null
    if (!revisions.of(IDS.child(id))) followed.teachersCopy = null
    return { copies, isOwnUnreadable }
  }

  #letGo(id: string, followed: Followed): void {
    const isDone = this.#followed.get(id) === followed && followed.changes <= followed.changesSent
    if (this.#signedIn.includes(id) || !isDone) return
    const { records } = this.station
    const { unsent, leaving } = this.entry.value
    this.#followed.delete(id)
    const listing = leaving.includes(id) && listingWith(records, id)
    const isWanted = this.station.links().joined.some(({ roster }) => id in roster)
    if (listing && !isWanted) records.removePlayer(listing.id)
    if (unsent.includes(id) || leaving.includes(id))
      this.entry.change({
        unsent: unsent.filter((other) => other !== id),
        leaving: leaving.filter((other) => other !== id),
      })
  }
}

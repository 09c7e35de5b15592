// The classes that this station has joined, and the calls that begin and end that.
import type { Handlers, Output } from '../../contract.ts'
import { Outside } from '../../station/outside.ts'
import { RefusedError } from '../../station/trouble.ts'
import { Alarm } from '../alarm.ts'
import { listingWith } from '../children.ts'
import { readTicket } from '../codes.ts'
import { entryIn } from '../entries.ts'
import { NO_ORDERS } from '../link-calls.ts'
import type { Joined } from '../link-file.ts'
import type { LinkedStation } from '../linked-station.ts'
import { LinkError, outcomeOf, type Cause } from '../network.ts'
import { Database } from '../protocol/database.ts'
import { IDS } from '../sealed/contents.ts'
import { newKey } from '../sealed/sealing.ts'
import { DeviceLink } from './device-link.ts'
import { askToJoin, readInvitation } from './joining.ts'
import { takeCoursework } from './take-class.ts'

const POLICY_RETRY_MS = { first: 2_000, longest: 120_000 }

export class JoinedClasses {
  all: DeviceLink[] = []
  #joining: { cause: Cause | null } | null = null
  /** Kept until it has been answered, so that asking again takes no second seat. */
  #secret: string | null = null
  readonly #policyRetry

  constructor(private readonly station: LinkedStation) {
    this.#policyRetry = new Alarm(station.network)
    const { joined } = station.links()
    for (const link of joined) this.#start(link)
    const { join } = station.records.policy
    if (join && !joined.some(({ from }) => from === join)) void this.#joinByPolicy(join)
  }

  readonly handlers = {
    linkStatus: () => this.#status,
    joinClass: ({ text, server }) => new Outside(() => outcomeOf(this.#join(text, server, null))),
    checkConnection: () =>
      new Outside(async () => {
        this.#policyRetry.ring()
        await Promise.all(this.all.map(({ follower }) => follower.tryNow()))
        return this.#status
      }),
    noteIdle: ({ seconds }) => {
      for (const { presence } of this.all) presence.noteIdle(seconds)
      return null
    },
    leaveClass: ({ id }) => {
      const link = this.all.find(({ entry }) => entry.value.id === id)
      if (link?.entry.value.from && this.station.records.policy.join) throw new RefusedError('set-by-policy')
      if (link) this.#leave(link)
      return null
    },
  } satisfies Partial<Handlers>

  get #status(): Output<'linkStatus'> {
    const orders = this.all.map((link) => link.orders)
    return {
      joined: this.all.map((link) => link.status),
      // A link that has been replaced since is no trouble to a station that is already in.
      joining: this.all.some(({ entry }) => entry.value.from) ? null : this.#joining,
      orders: orders.find(({ isPaused }) => isPaused) ?? orders.find(({ game }) => game) ?? NO_ORDERS,
    }
  }

  #start(joined: Joined): DeviceLink {
    const { station } = this
    const list = {
      get: () => station.links().joined,
      set: (all: Joined[]) => station.changeLinks({ joined: all }),
    }
    const link = new DeviceLink(station, entryIn(list, joined))
    this.all = [...this.all.filter(({ entry }) => entry.value.id !== joined.id), link]
    link.follower.start()
    return link
  }

  #leave(link: DeviceLink): void {
    const { records } = this.station
    const { id, roster, leaving, classId } = link.entry.value
    link.leave()
    takeCoursework(this.station, link.entry.value)
    this.all = this.all.filter((other) => other !== link)
    const joined = this.station.links().joined.filter((other) => other.id !== id)
    for (const child of [...Object.keys(roster), ...leaving]) {
      const listing = listingWith(records, child)
      if (listing && !joined.some((other) => child in other.roster)) records.removePlayer(listing.id)
    }
    const { classDocuments, classOf, players } = records.station
    const shown = classOf(classId)
    if (shown && !players.some((listing) => listing.classId === shown))
      records.changeStation({
        classDocuments: Object.fromEntries(
          Object.entries(classDocuments).filter(([each]) => classOf(each) !== shown),
        ),
      })
    this.station.changeLinks({ joined })
  }

  async #joinByPolicy(link: string): Promise<void> {
    this.#joining = { cause: null }
    for (let gap = POLICY_RETRY_MS.first; this.#joining; gap = Math.min(2 * gap, POLICY_RETRY_MS.longest)) {
      const cause = await outcomeOf(this.#join(link, null, link)).catch(() => 'failed' as const)
      this.#joining = cause && { cause }
      this.station.announce()
      if (cause === 'mistyped' || (cause === 'code-closed' && !this.#status.joining)) return
      if (cause) await this.#policyRetry.wait(gap)
    }
  }

  async #join(text: string, server: string | null, from: string | null): Promise<void> {
    const { network, records } = this.station
    const invitation = await readInvitation(network, readTicket(text, server))
    const { database: id, address, hubId, signer } = invitation
    if (this.station.links().taught.some((taught) => taught.id === id)) throw new LinkError('already-used')
    const known = this.all.find(({ entry }) => entry.value.id === id)
    const isStillIn =
      known?.entry.value.signer === signer &&
      (await outcomeOf(
        new Database(network, address, id, known.entry.value.login).read([IDS.class], false),
      )) === null

    this.#secret ??= newKey(network)
    const fresh = isStillIn
      ? null
      : await askToJoin(network, invitation, this.#secret).catch((error: unknown) => {
          if (!(error instanceof LinkError) || error.why === 'class-full') this.#secret = null
          throw error
        })
    this.#secret = null
    await known?.follower.stop()
    const { connecting } = await this.station.inTurn(() => {
      const before = known?.entry.value
      const link = fresh ?? before
      if (!link) throw new LinkError('failed')
      // A library's own players join with it. A class's are found when its list arrives.
      const own =
        link.classId === null ? records.station.players.filter(({ classId }) => classId === null) : []
      const started = this.#start({
        ...link,
        ...(before && {
          roster: before.roster,
          leaving: before.leaving,
          settings: before.settings,
          coursework: before.coursework,
        }),
        hubId,
        addresses: [address],
        from: from ?? before?.from ?? null,
        unsent: before?.unsent ?? own.map((listing) => listing.id),
      })
      return { connecting: started.follower.outcome() }
    })
    // The seat is this station's from here on, even if the first read fails.
    await connecting
  }
}

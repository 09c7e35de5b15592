// The classes that this station shares, and the calls that begin and end that.
import type { Handlers, Input } from '../../contract.ts'
import { Outside } from '../../station/outside.ts'
import { RefusedError } from '../../station/trouble.ts'
import { readSetUp } from '../codes.ts'
import { entryIn } from '../entries.ts'
import { NO_ORDERS } from '../link-calls.ts'
import type { Taught } from '../link-file.ts'
import type { LinkedStation } from '../linked-station.ts'
import { LinkError, outcomeOf } from '../network.ts'
import { databaseOf, SECRET_BYTES } from '../protocol/logins.ts'
import { USUAL_SEATS } from '../protocol/prepare.ts'
import { LIMITS } from '../protocol/rules.ts'
import { newKey } from '../sealed/sealing.ts'
import { TeacherLink } from './teacher-link.ts'

export class SharedClasses {
  all: TeacherLink[] = []

  constructor(private readonly station: LinkedStation) {
    for (const taught of station.links().taught) this.#start(taught)
  }

  endOrders(): void {
    for (const link of this.all) link.live.order(NO_ORDERS)
  }

  readonly handlers = {
    sharing: () => ({
      canHost: this.station.network.hub !== undefined,
      shared: this.all.map((link) => link.sharing),
    }),
    shareClass: (wanted) => new Outside(() => outcomeOf(this.#share(wanted))),
    invite: ({ id, kind, isOpen }) => {
      const link = this.#find(id)
      if (!isOpen) link.door.close(kind)
      return new Outside(async () => {
        if (isOpen) await link.door.open(kind)
        link.follower.wake()
        return null
      })
    },
    removeDevices: ({ id, seats }) => (this.#find(id).door.remove(seats), null),
    stopSharing: ({ id, anyway }) => {
      const link = this.#find(id)
      return new Outside(() => outcomeOf(this.#stop(link, anyway)))
    },
    liveView: ({ id }) => {
      const { connection, live } = this.#find(id)
      return { ...connection, orders: live.orders, tiles: live.tiles }
    },
    orderClass: ({ id, orders }) => (this.#find(id).live.order(orders), null),
  } satisfies Partial<Handlers>

  #find(id: string): TeacherLink {
    const link = this.all.find(({ entry }) => entry.value.id === id)
    if (!link) throw new RefusedError('not-offered')
    return link
  }

  #start(taught: Taught): TeacherLink {
    const { station } = this
    const list = {
      get: () => station.links().taught,
      set: (all: Taught[]) => station.changeLinks({ taught: all }),
    }
    const link = new TeacherLink(station, entryIn(list, taught))
    this.all = [...this.all, link]
    link.follower.start()
    return link
  }

  async #share({ classId, setUp: text }: Input<'shareClass'>): Promise<void> {
    const { network, records } = this.station
    const { players, classOf } = records.station
    const setUp = text === null ? null : readSetUp(text)
    const secret = setUp?.secret ?? newKey(network, SECRET_BYTES)
    const known = this.all.find((link) => link.sharing.classId === classId)
    const sameServer = this.all.find(({ entry }) => entry.value.secret === secret)
    if (setUp && sameServer !== known) throw new LinkError('already-used')
    if (classOf(classId) !== classId) throw new RefusedError('malformed')
    if (this.station.links().joined.some((joined) => classOf(joined.classId) === classId))
      throw new RefusedError('set-by-teacher')
    if (players.filter((listing) => listing.classId === classId).length > LIMITS.childrenInAClass)
      throw new LinkError('class-full')

    const server = {
      addresses: setUp ? [setUp.address] : [],
      app: setUp?.app ?? null,
      seats: setUp?.seats ?? USUAL_SEATS,
    }
    const { link, connecting } = await this.station.inTurn(() => {
      if (known && setUp) known.entry.change(server)
      const started =
        known ??
        this.#start({
          ...server,
          id: databaseOf(secret),
          classId,
          secret,
          isOwnHub: !setUp,
          hubId: null,
          identity: newKey(network),
          keys: [newKey(network)],
          lastSeat: 0,
          version: 0,
          devices: [],
          unsent: [],
          short: null,
          standing: null,
          toWithdraw: [],
        })
      return { link: started, connecting: known ? started.follower.tryNow() : started.follower.outcome() }
    })
    const cause = await connecting
    if (cause && !known) await this.#drop(link)
    if (cause) throw new LinkError(cause)
    if (!link.sharing.invitation) await link.door.open('short')
    link.follower.wake()
  }

  async #stop(link: TeacherLink, anyway: boolean): Promise<void> {
    const cause = await link.follower.tryNow()
    const { database } = link.follower
    if (!database && !anyway) throw new LinkError(cause ?? 'busy')
    await link.follower.stop()
    try {
      if (database) await link.erase(database)
    } catch (error) {
      if (!anyway) {
        this.all = this.all.filter((other) => other !== link)
        this.#start(link.entry.value)
        throw error
      }
    }
    await this.#drop(link)
  }

  async #drop(link: TeacherLink): Promise<void> {
    const { station } = this
    await link.follower.stop()
    this.all = this.all.filter((other) => other !== link)
    await station.inTurn(() =>
      station.changeLinks({ taught: station.links().taught.filter(({ id }) => id !== link.entry.value.id) }),
    )
    if (link.entry.value.isOwnHub && !this.all.some(({ entry }) => entry.value.isOwnHub))
      await station.network.hub?.stop()
  }
}

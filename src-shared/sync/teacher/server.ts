// Where a teacher's class is kept: on this computer's own hub, or on a server that IT has prepared.
import { findServer } from '../finding.ts'
import type { Taught } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import { LinkError, type RunningHub } from '../network.ts'
import { Database } from '../protocol/database.ts'
import { loginOf } from '../protocol/logins.ts'
import { prepareClass, USUAL_SEATS } from '../protocol/prepare.ts'
import { INVITATIONS } from '../protocol/rules.ts'

export class Server {
  #hub: RunningHub | null = null

  constructor(
    private readonly station: LinkedStation,
    private readonly entry: Entry<Taught>,
  ) {}

  /** As devices reach it. */
  get addresses(): string[] {
    const own = this.#hub?.addresses() ?? this.entry.value.addresses
    return own.length > 0 || !this.#hub ? own : [this.#hub.ownAddress]
  }

  get invitations(): Database {
    return this.#open(INVITATIONS)
  }

  async connect(maySearch: boolean): Promise<{ database: Database; isStranger: boolean }> {
    const { network } = this.station
    const { id, isOwnHub, seats, addresses, hubId: before } = this.entry.value
    if (isOwnHub) {
      if (!network.hub) throw new LinkError('cannot-listen')
      this.#hub = await network.hub.start()
      await this.#prepare(this.#hub, seats)
    }
    const hub = this.#hub
    const { address, hubId } = hub
      ? { address: hub.ownAddress, hubId: hub.id }
      : await findServer(network, this.entry.value, maySearch)
    const isStranger = before !== null && hubId !== before
    if (hub ? hubId !== before : !isStranger && (hubId !== before || address !== addresses[0]))
      await this.station.inTurn(() =>
        this.entry.change({ hubId, addresses: hub ? [] : [...new Set([address, ...addresses])] }),
      )
    return { database: this.#open(id, address), isStranger }
  }

  /** Its own hub makes more as they are needed. */
  async hasSeat(seat: number): Promise<boolean> {
    if (seat > this.entry.value.seats && this.#hub) {
      const seats = seat + USUAL_SEATS
      await this.#prepare(this.#hub, seats)
      await this.station.inTurn(() => this.entry.change({ seats }))
    }
    return seat <= this.entry.value.seats
  }

  #prepare({ ownAddress: address, admin }: RunningHub, seats: number): Promise<void> {
    return prepareClass(this.station.network, { address, admin, secret: this.entry.value.secret, seats })
  }

  #open(name: string, address = this.#hub?.ownAddress ?? this.entry.value.addresses[0] ?? ''): Database {
    return new Database(this.station.network, address, name, loginOf(this.entry.value.secret, 'teacher'))
  }
}

// Where links meet the station. One that has none loads none of their code, and never touches the network.
import type { Handlers } from '../contract.ts'
import { idsOf } from '../documents/player-documents.ts'
import { LINK_FILE, LINK_FORMAT, NO_LINKS, type LinkFile } from '../sync/link-file.ts'
import type { LinkedStation } from '../sync/linked-station.ts'
import type { Links } from '../sync/links.ts'
import { NO_ORDERS } from '../sync/link-calls.ts'
import type { Gate } from './auth/gate.ts'
import { RefusedError, type Refusal } from './trouble.ts'

type Station = Pick<LinkedStation, 'records' | 'visits' | 'ports' | 'inTurn' | 'announce'>

export class Linking {
  /** Null until they are needed. */
  links: Links | null = null
  #file = NO_LINKS
  /** Set when the station's files could not be read, so that a class would be told that its pupils had gone. */
  #unusable: Refusal | null = null

  private constructor(private readonly station: Station) {}

  static async open(station: Station): Promise<Linking> {
    const { records, ports } = station
    const linking = new Linking(station)
    const loaded = await records.files.load(LINK_FILE, LINK_FORMAT)
    linking.#unusable =
      records.standingIn ?? (loaded.kind === 'good' || loaded.kind === 'missing' ? null : loaded.kind)
    if (loaded.kind === 'good') linking.#adopt(loaded.value)
    if (linking.#hasAny && !linking.#unusable && ports.network) await linking.#start()
    return linking
  }

  get hasJoined(): boolean {
    return this.#file.joined.length > 0 || this.station.records.policy.join !== undefined
  }

  get counts() {
    return { shared: this.#file.taught.length, joined: this.#file.joined.length }
  }

  get #hasAny(): boolean {
    return this.hasJoined || this.#file.taught.length > 0
  }

  get ownership(): { teachersPupils?: string[] } {
    const { joined } = this.#file
    if (joined.length === 0) return {}
    const theirs = this.station.records.station.players.filter((listing) =>
      idsOf(listing).some((id) => joined.some(({ roster }) => id in roster)),
    )
    return { teachersPupils: theirs.map(({ id }) => id) }
  }

  /** On a device that has joined, the register is the teacher's, except for players who are none of hers. */
  needOwnRegister(player?: string): void {
    const listing = this.station.records.station.players.find(({ id }) => id === player)
    const isTheirs = ({ roster }: LinkFile['joined'][number]) =>
      !listing || idsOf(listing).some((id) => id in roster)
    if (this.#file.joined.some(isTheirs)) throw new RefusedError('set-by-teacher')
  }

  handlers(gate: Gate) {
    const { records, ports } = this.station
    const started = async () => (this.links ?? (await this.#start())).handlers
    const notLinked = { joined: [], joining: null, orders: NO_ORDERS }
    return {
      linkStatus: () => this.links?.handlers.linkStatus() ?? notLinked,
      checkConnection: () => this.links?.handlers.checkConnection() ?? notLinked,
      noteIdle: (idle) => this.links?.handlers.noteIdle(idle) ?? null,
      sharing: () => {
        const shared = this.links?.handlers.sharing().shared ?? []
        return {
          canHost: ports.network?.hub !== undefined,
          shared: gate.isOpen ? shared : shared.map((each) => ({ ...each, standingLink: null })),
        }
      },
      async joinClass(ticket) {
        if (records.station.pin || records.isShut) gate.pass()
        return (await started()).joinClass(ticket)
      },
      shareClass: async (wanted) => (await started()).shareClass(wanted),
      invite: async (wanted) => (await started()).invite(wanted),
      removeDevices: async (wanted) => (await started()).removeDevices(wanted),
      stopSharing: async (wanted) => (await started()).stopSharing(wanted),
      leaveClass: async (wanted) => (await started()).leaveClass(wanted),
      async liveView(wanted) {
        const view = (await started()).liveView(wanted)
        gate.watch(true)
        return view
      },
      orderClass: async (wanted) => (await started()).orderClass(wanted),
      stopWatching: () => {
        gate.watch(false)
        this.links?.endOrders()
        return null
      },
    } satisfies Partial<Handlers>
  }

  async #start(): Promise<Links> {
    const { records, ports } = this.station
    const { network } = ports
    if (this.#unusable || !network) throw new RefusedError(this.#unusable ?? 'not-offered')
    const { startLinks } = await import('../sync/links.ts')
    const links = startLinks({
      ...this.station,
      network,
      links: () => this.#file,
      changeLinks: (change) => {
        const wasJoined = this.hasJoined
        const areSettingsNew = this.#adopt({ ...this.#file, ...change })
        records.files.save(LINK_FILE, LINK_FORMAT, this.#file)
        if (areSettingsNew) ports.settingsChanged(records.station.settings)
        if (areSettingsNew || wasJoined !== this.hasJoined) records.noteOverviewChanged()
        this.station.announce()
      },
    })
    records.beforeSaving = (player) => links.playerChanged(player)
    return (this.links = links)
  }

  /** Gives whether the settings that a teacher has set have changed. */
  #adopt(file: LinkFile): boolean {
    const { records } = this.station
    const settings = file.joined.findLast((joined) => joined.settings)?.settings
    const before = JSON.stringify(records.setByTeacher)
    this.#file = file
    // Only the station that shares knows who has not been used anywhere.
    records.setByTeacher = settings ? { ...settings, eraseUnused: false } : {}
    return before !== JSON.stringify(records.setByTeacher)
  }
}

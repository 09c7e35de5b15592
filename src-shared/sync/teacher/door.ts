// Who is let in and shut out: invitations, seats, the server's list of members, and each device's keys.
import { joinLink, inGroups, SECRET_BYTES, writeCode } from '../codes.ts'
import type { Invitation, Taught } from '../link-file.ts'
import type { Entry, LinkedStation } from '../linked-station.ts'
import type { Database, Row, Stored } from '../protocol/database.ts'
import { loginOf } from '../protocol/logins.ts'
import { LIMITS } from '../protocol/rules.ts'
import { Revisions } from '../revisions.ts'
import { GRANT, IDS, INVITATION, KEYS, readId, REQUEST } from '../sealed/contents.ts'
import { enclose, openEnvelope } from '../sealed/envelopes.ts'
import { digest, identityOf, newKey, stretch } from '../sealed/sealing.ts'
import { TIMINGS } from '../timings.ts'
import type { Server } from './server.ts'

const KINDS = ['short', 'standing'] as const
/** A device's word for it is all there is, so it is believed once in a run, and only so far. */
const MOST_KEYS_MISSED = 20
export type InvitationKind = (typeof KINDS)[number]

export class Door {
  isFull = false
  readonly #requests = new Map<string, Stored>()
  /** How many of the class's keys the server holds for each seat. */
  readonly #keysSent = new Map<number, number>()
  readonly #invitationRevisions = new Revisions()
  #membersSent = ''
  /** The highest that the server has seen, also from before this station taught the class. */
  #lastSeatSeen = 0
  /** Signs that this folder has been put back to before a change of key: those that the server has, and how many a device has. */
  readonly #later: { keys: string[]; count: number } = { keys: [], count: 0 }
  #hasCaughtUp = false

  constructor(
    private readonly station: LinkedStation,
    private readonly entry: Entry<Taught>,
    private readonly server: Server,
    private readonly revisions: Revisions,
  ) {}

  get invitations() {
    const { short, standing, app, hubId } = this.entry.value
    const addresses = this.server.addresses
    const page = app ?? (hubId === null ? null : (addresses[0] ?? null))
    const left = short ? this.#timeLeft(short) : 0
    return {
      invitation:
        short && left > 0 && this.#invitationRevisions.of(short.id)
          ? {
              code: inGroups(short.code),
              link: joinLink({ code: short.code, addresses: [short.address], hubId: null }, app),
              page,
              server: /^http:\/\/[\d.:]+$/.test(short.address) ? null : short.address,
              minutesLeft: Math.ceil(left / 60_000),
            }
          : null,
      standingLink: standing && joinLink({ code: standing.code, addresses, hubId }, app),
    }
  }

  /** Outside a turn, since a code is slow to stretch. */
  async open(kind: InvitationKind): Promise<void> {
    const { network, ports } = this.station
    const [address = ''] = this.server.addresses
    const code = writeCode(kind === 'short' ? address : '', network.randomBytes(SECRET_BYTES[kind]))
    const invitation = { code, address, madeAt: ports.now(), ...(await stretch(code)) }
    await this.station.inTurn(() => {
      this.close(kind)
      this.entry.change({ [kind]: invitation })
    })
  }

  /** In a turn. */
  close(kind: InvitationKind): void {
    const { [kind]: open, toWithdraw } = this.entry.value
    if (open) this.entry.change({ [kind]: null, toWithdraw: [...toWithdraw, open.id] })
  }

  /** In a turn. A device that is lost knows the class's key, and may know a code. */
  remove(seats: readonly number[]): void {
    const { devices, keys } = this.entry.value
    const staying = devices.filter(({ seat }) => !seats.includes(seat))
    if (staying.length === devices.length) return
    for (const kind of KINDS) this.close(kind)
    this.entry.change({ devices: staying, keys: [...keys, newKey(this.station.network)] })
    this.isFull = false
  }

  /** In a turn. */
  shut(): void {
    for (const kind of KINDS) this.close(kind)
    this.remove(this.entry.value.devices.map(({ seat }) => seat))
  }

  hear({ id, doc }: Row): void {
    const { kind, about, seat } = readId(id)
    const keysOf = kind === 'key' ? Number(about) || 0 : 0
    this.#lastSeatSeen = Math.max(this.#lastSeatSeen, keysOf, seat ?? 0)
    if (kind === 'join' && doc) this.#requests.set(about, doc)
    const { devices, keys } = this.entry.value
    const used = kind === 'device' && devices.some((each) => each.seat === seat) && doc?.['key']
    if (typeof used === 'number' && used < keys.length + MOST_KEYS_MISSED)
      this.#later.count = Math.max(this.#later.count, Math.floor(used) + 1)
    const device = devices.find((each) => each.seat === keysOf)
    if (!device) return
    const opened = doc && openEnvelope(this.#keyringOf(device), doc, KEYS)
    const sent = opened?.kind === 'good' ? opened.value.keys : []
    this.#keysSent.set(device.seat, sent.length)
    if (sent.length > this.#later.keys.length) this.#later.keys = sent
  }

  /** Devices take only a longer list than their own. The last is always new, so nobody else chooses what seals. */
  async catchUpWithKeys(): Promise<void> {
    const count = Math.max(this.#later.keys.length, this.#later.count)
    if (this.#hasCaughtUp || count <= this.entry.value.keys.length) return
    this.#hasCaughtUp = true
    await this.station.inTurn(() => {
      const keys = [...this.entry.value.keys, ...this.#later.keys.slice(this.entry.value.keys.length)]
      while (keys.length <= count) keys.push(newKey(this.station.network))
      this.entry.change({ keys })
    })
  }

  /** The server may have been put back to when a removed device was a member. */
  sendMembersAgain(): void {
    this.#membersSent = ''
  }

  forget(): void {
    this.#keysSent.clear()
    this.#invitationRevisions.clear()
    this.sendMembersAgain()
  }

  /** In this order, so that a removed device is shut out before the new key exists anywhere, and a new one is let in before it is told. */
  async tend(database: Database): Promise<void> {
    await this.#renewShortCode()
    const requests = [...this.#requests]
    const grants = []
    for (const [request, doc] of requests) grants.push(...(await this.#admit(request, doc)))
    // A seat or a key that is not on the disk yet could be given out twice.
    if (this.station.records.files.trouble.unsaved && grants.length > 0) return
    await this.#sendMembers(database)
    await this.#sendKeys(database)
    await this.revisions.overwrite(database, grants)
    for (const [request] of requests) this.#requests.delete(request)
    await this.#sendInvitations()
    await this.revisions.erase(
      database,
      this.revisions.ids().filter((id) => this.#isSpent(id)),
    )
  }

  #timeLeft({ madeAt }: Invitation): number {
    return TIMINGS.shortInvitation - Math.abs(this.station.ports.now() - madeAt)
  }

  get #open(): Invitation[] {
    return KINDS.flatMap((kind) => this.entry.value[kind] ?? [])
  }

  #keyringOf({ pairKey }: { pairKey: string }) {
    return { database: this.entry.value.id, keys: [pairKey] }
  }

  async #renewShortCode(): Promise<void> {
    const { short } = this.entry.value
    if (!short) return
    if (this.#timeLeft(short) <= 0) await this.station.inTurn(() => this.close('short'))
    else if (short.address !== this.server.addresses[0]) await this.open('short')
  }

  #isSpent(id: string): boolean {
    const { kind, about, seat } = readId(id)
    const { devices } = this.entry.value
    const isSeated = (number: number | null) => devices.some((device) => device.seat === number)
    if (kind === 'join') return !this.#requests.has(about)
    if (kind === 'key') return !isSeated(Number(about))
    if (kind === 'device') return !isSeated(seat)
    const granted = kind === 'grant' && devices.find(({ request }) => request === about)
    return (
      kind === 'grant' &&
      (this.#open.length === 0 || Boolean(granted && this.revisions.of(IDS.presence(granted.seat))))
    )
  }

  /** Gives the answer, or none for a request that no open code made. */
  async #admit(request: string, doc: Stored) {
    const { network, ports } = this.station
    const { id: database, identity, secret, classId } = this.entry.value
    const [asked] = this.#open.flatMap(({ key }) => {
      const opened = openEnvelope({ database, keys: [key] }, doc, REQUEST)
      return opened.kind === 'good' && digest(opened.value.publicKey + key) === request ? opened.value : []
    })
    const pairKey = asked && identityOf(identity).keyWith(asked.publicKey)
    if (!asked || !pairKey) return []

    const seated = () => this.entry.value.devices.find((device) => device.request === request)
    const seat = Math.max(this.entry.value.lastSeat, this.#lastSeatSeen) + 1
    if (
      !seated() &&
      this.entry.value.devices.length < LIMITS.devicesInAClass &&
      (await this.server.hasSeat(seat))
    )
      await this.station.inTurn(() => {
        // It may have been closed while this waited.
        if (this.#open.length === 0) return
        const device = { seat, name: asked.name, joinedAt: ports.now(), request, pairKey }
        this.entry.change({ lastSeat: seat, devices: [...this.entry.value.devices, device] })
      })
    const device = seated()
    this.isFull = !device
    this.station.announce()
    const place = device && {
      seat: device.seat,
      login: loginOf(secret, device.seat),
      keys: this.entry.value.keys,
      classId,
    }
    return [
      enclose(network, this.#keyringOf({ pairKey }), IDS.grant(request), GRANT, { place: place ?? null }),
    ]
  }

  async #sendMembers(database: Database): Promise<void> {
    const { secret, devices } = this.entry.value
    const members = [
      'teacher' as const,
      ...(this.#open.length > 0 ? ['door' as const] : []),
      ...devices.map(({ seat }) => seat),
    ]
    if (String(members) === this.#membersSent) return
    const names = members.map((who) => loginOf(secret, who).name)
    await database.setMembers(names.slice(0, 1), names)
    this.#membersSent = String(members)
  }

  async #sendKeys(database: Database): Promise<void> {
    const { devices, keys } = this.entry.value
    const behind = devices.filter(({ seat }) => this.#keysSent.get(seat) !== keys.length)
    await this.revisions.overwrite(
      database,
      behind.map((device) =>
        enclose(this.station.network, this.#keyringOf(device), IDS.keys(device.seat), KEYS, { keys }),
      ),
    )
    for (const { seat } of behind) this.#keysSent.set(seat, keys.length)
  }

  async #sendInvitations(): Promise<void> {
    const { id: database, secret, identity: own, toWithdraw } = this.entry.value
    const [board, revisions] = [this.server.invitations, this.#invitationRevisions]
    const unsent = this.#open.filter(({ id }) => !revisions.of(id))
    const identity = identityOf(own)
    await revisions.overwrite(
      board,
      unsent.map(({ id, key }) => ({
        ...enclose(this.station.network, { database: board.name, keys: [key] }, id, INVITATION, {
          database,
          door: loginOf(secret, 'door'),
          publicKey: identity.publicKey(),
          signer: identity.signer(),
        }),
        owner: loginOf(secret, 'teacher').name,
      })),
    )
    if (unsent.length > 0) this.station.announce()
    if (toWithdraw.length === 0) return
    for (const row of await board.read(toWithdraw, false)) revisions.note(row)
    await revisions.erase(board, toWithdraw)
    await this.station.inTurn(() =>
      this.entry.change({ toWithdraw: this.entry.value.toWithdraw.filter((id) => !toWithdraw.includes(id)) }),
    )
  }
}

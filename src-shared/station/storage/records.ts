// The station's file and its players' files. Memory holds the truth, so play goes on while a save waits.
import * as v from 'valibot'
import { salvaged, type DamagedPlayer } from '../players/damaged-players.ts'
import { CourseworkFile } from './coursework-file.ts'
import {
  classesInPlaceOfLost,
  ESSENTIALS_FORMAT,
  essentialsOf,
  isEssential,
  stationAfterLoss,
} from './essentials.ts'
import { RandomIdSchema } from '../../documents/ids.ts'
import { classesOf } from '../../documents/classes.ts'
import { isDeleted, withDeleted } from '../../documents/deletions.ts'
import {
  idsOf,
  listingOfDocuments,
  playerOf,
  type PlayerDocuments,
} from '../../documents/player-documents.ts'
import { fullName, ListingSchema, type Player } from '../../documents/player.ts'
import { PLAYER_FORMAT, PlayerFileSchema, type PlayerFile } from './player-file.ts'
import { readPinHash } from '../auth/pin.ts'
import {
  lockedSettings,
  POLICY_FORMAT,
  PolicySchema,
  type Policy,
  type PolicyReading,
} from '../policy/policy.ts'
import type { StoragePorts } from '../ports.ts'
import { SafeFiles, type Loaded } from './safe-files.ts'
import { settingsFor, type Settings } from '../settings.ts'
import { newStationFile, STATION_FORMAT, type StationFile } from './station-file.ts'
import { RefusedError } from '../trouble.ts'
import { NO_VISITS, VISITS_FORMAT, type VisitsFile } from '../visits/visits-file.ts'

const STATION = 'station'
const ESSENTIALS = 'essentials'
const VISITS = 'visits'
const POLICY = 'last-good-policy'
const PLAYERS = 'players'
export const MAX_PLAYERS = 5_000
/** A race has four players, and one more may be signing in. */
const PLAYERS_IN_MEMORY = 5
const fileOf = (id: string) => `${PLAYERS}/${id}`

const unreadable = ({ kind }: Loaded<unknown>) => (kind === 'good' || kind === 'missing' ? null : kind)

const storedPlayers = async (files: SafeFiles) => ({
  ids: (await files.list(PLAYERS)).filter((name) => v.is(RandomIdSchema, name)),
  damaged: await files.listDamaged(PLAYERS),
})

/** The index as it is shown: with each class once, and nobody in a class that has gone. */
function shownIndex({ classDocuments, players, damagedPlayers }: StationFile) {
  const classes = classesOf(classDocuments)
  const placed = <Line extends { classId: string | null }>(line: Line) => ({
    ...line,
    classId: classes.classOf(line.classId),
  })
  return { ...classes, players: players.map(placed), damagedPlayers: damagedPlayers.map(placed) }
}

export class Records {
  /** It lies over the station's own settings, and under the policy. */
  setByTeacher: Partial<Settings> = {}
  /** What it saves is written before the player's file is. */
  beforeSaving: (player: PlayerDocuments) => void = () => {}
  readonly coursework: CourseworkFile
  readonly #players = new Map<string, PlayerFile>()
  readonly #changed = new Set<string>()
  #station: StationFile
  #shown: { of: StationFile; index: ReturnType<typeof shownIndex> } | null = null
  #visits = NO_VISITS
  #policy: Policy = {}
  #isShut = false
  #keepsVisits = true
  #keepsEssentials = true

  private constructor(
    readonly files: SafeFiles,
    station: StationFile,
    /** Set when there is a station file that could not be read, and so must not be replaced. */
    readonly standingIn: 'newer-version' | 'unreachable' | null,
  ) {
    this.#station = station
    this.coursework = new CourseworkFile(files, () => this.noteOverviewChanged())
  }

  static async open(ports: StoragePorts): Promise<Records> {
    const files = new SafeFiles(ports)
    const loaded = await files.load(STATION, STATION_FORMAT)
    const spare = await files.load(ESSENTIALS, ESSENTIALS_FORMAT)
    const essentials = spare.kind === 'good' ? spare.value : null
    const stored = await storedPlayers(files).catch(() => null)
    const isMissing = loaded.kind === 'missing'
    // Whether the station is new, and what its PIN was, must not be guessed from files that may yet be read.
    const standingIn = isMissing ? (unreadable(spare) ?? (stored ? null : 'unreachable')) : unreadable(loaded)
    const hasPlayers = stored !== null && stored.ids.length + stored.damaged.size > 0
    const station =
      loaded.kind === 'good'
        ? loaded.value
        : standingIn
          ? newStationFile()
          : stationAfterLoss(essentials, hasPlayers)

    const records = new Records(files, station, standingIn)
    records.#keepsEssentials = unreadable(spare) === null
    if (isMissing) records.changeStation({})
    if (isMissing && station.lost) files.noteLost(STATION)
    if (JSON.stringify(essentials) !== JSON.stringify(essentialsOf(station))) records.#saveEssentials()
    await records.#adopt(ports.policy ?? null)
    await records.coursework.load()
    const visits = await files.load(VISITS, VISITS_FORMAT)
    if (visits.kind === 'good') records.#visits = visits.value
    else records.#keepsVisits = visits.kind === 'missing'
    await records.#indexStrayPlayers(stored?.ids ?? [])
    await records.#indexDamagedPlayers()
    if (isMissing && station.lost === 'everything')
      records.changeStation({ classDocuments: classesInPlaceOfLost(records.#station) })
    await files.flush()
    return records
  }

  /** With the policy laid over it. */
  get station() {
    const station = this.#station
    if (this.#shown?.of !== station) this.#shown = { of: station, index: shownIndex(station) }
    const pin = readPinHash(this.#policy.pinHash ?? '')
    return {
      ...station,
      ...this.#shown.index,
      ...(pin && { pin, recoveryCode: null }),
      settings: { ...station.settings, ...this.#locked },
    }
  }

  get #locked(): Partial<Settings> {
    return { ...this.setByTeacher, ...lockedSettings(this.#policy) }
  }

  get policy(): Policy {
    return this.#policy
  }

  /** The policy has never yet been right, and may have meant to set a PIN. So nobody gets in without one. */
  get isShut(): boolean {
    return this.#isShut && this.station.pin === null
  }

  /** What is locked keeps the station's own value underneath, for when the lock is lifted. */
  changeSettings(settings: Settings): void {
    const locked = Object.keys(this.#locked)
    const own = Object.entries(this.#station.settings).filter(([key]) => locked.includes(key))
    this.changeStation({ settings: { ...settings, ...Object.fromEntries(own) } })
  }

  changeStation(change: Partial<StationFile>): void {
    this.#station = { ...this.#station, ...change }
    if (!this.standingIn) this.files.save(STATION, STATION_FORMAT, this.#station)
    if ('players' in change || 'classDocuments' in change) this.#changed.add(STATION)
    if (Object.keys(change).some(isEssential)) this.#saveEssentials()
  }

  noteOverviewChanged(): void {
    this.#changed.add(STATION)
  }

  /** What has changed since this was last asked. */
  takeChanges(): { isRegister: boolean; players: string[] } | null {
    const changed = [...this.#changed]
    this.#changed.clear()
    return changed.length === 0
      ? null
      : { isRegister: changed.includes(STATION), players: changed.filter((id) => id !== STATION) }
  }

  #saveEssentials(): void {
    if (!this.standingIn && this.#keepsEssentials)
      this.files.save(ESSENTIALS, ESSENTIALS_FORMAT, essentialsOf(this.#station))
  }

  /** A grown-up has seen what went with the station's file. Its damaged copies name every child. */
  forgetLoss(): void {
    this.changeStation({ lost: null })
    this.files.eraseDamaged(STATION)
  }

  get visits(): VisitsFile {
    return this.#visits
  }

  changeVisits(change: Partial<VisitsFile>): void {
    this.#visits = { ...this.#visits, ...change }
    if (this.#keepsVisits) this.files.save(VISITS, VISITS_FORMAT, this.#visits)
  }

  /** What is wanted of each file in turn. One that cannot be read is left out, and why is among the findings. */
  async fromFiles<Part>(ids: readonly string[], partOf: (file: PlayerFile) => Part): Promise<Part[]> {
    const parts: Part[] = []
    for (const id of ids) {
      const file = await this.playerFile(id).catch(() => null)
      if (file) parts.push(partOf(file))
    }
    return parts
  }

  async player(id: string): Promise<Player> {
    return playerOf(await this.playerFile(id), this.station.classOf)
  }

  async changePlayer(id: string, change: (file: PlayerFile) => Partial<PlayerFile>): Promise<void> {
    const file = await this.playerFile(id)
    this.putPlayer({ ...file, ...change(file) })
  }

  /** Rewrites so many players' files in today's format. Any that is missed is still read, and rewritten when it changes. */
  async migrate(count: number): Promise<void> {
    const { toMigrate } = this.#station
    for (const id of toMigrate.slice(0, count)) {
      await this.fromFiles([id], (file) => this.files.save(fileOf(id), PLAYER_FORMAT, file))
      await this.files.flush()
    }
    if (toMigrate.length > 0) this.changeStation({ toMigrate: toMigrate.slice(count) })
  }

  /** Deleted anywhere, or erased here. */
  isGone(id: string): boolean {
    return isDeleted(this.#station.deletions, id) || this.#station.erasedPlayers.includes(id)
  }

  needRoomFor(newPlayers: number): void {
    if (this.#station.players.length + newPlayers > MAX_PLAYERS) throw new RefusedError('station-full')
  }

  async playerFile(id: string): Promise<PlayerFile> {
    const known = this.#players.get(id)
    if (known) return this.#keep(known)
    if (this.isGone(id)) throw new RefusedError('no-such-player')

    const loaded = await this.files.load(fileOf(id), PLAYER_FORMAT)
    if (loaded.kind === 'good') {
      // The file's name decides, so that a copied file cannot save over its original.
      const player = { ...loaded.value, id }
      this.#remember(player)
      return player
    }
    if (loaded.kind !== 'missing') throw new RefusedError(loaded.kind)
    const listing = this.#station.players.find((each) => each.id === id)
    if (listing) {
      this.files.noteLost(fileOf(id))
      this.#unlist(id)
      this.#listAsDamaged({ id, name: fullName(listing), classId: listing.classId })
    }
    throw new RefusedError('no-such-player')
  }

  putPlayer(player: PlayerDocuments | PlayerFile): void {
    const file = v.safeParse(PlayerFileSchema, player)
    if (!file.success) throw new RefusedError('too-large')
    this.beforeSaving(file.output)
    this.files.save(fileOf(player.id), PLAYER_FORMAT, file.output)
    this.#changed.add(player.id)
    this.#remember(file.output)
  }

  deletePlayer(id: string, where: 'everywhere' | 'here'): void {
    const { players, deletions, erasedPlayers } = this.#station
    const ids = idsOf(players.find((listing) => listing.id === id) ?? { id, aliases: [] })
    this.changeStation(
      where === 'here'
        ? { erasedPlayers: [...new Set([...erasedPlayers, ...ids])] }
        : { deletions: withDeleted(deletions, ids) },
    )
    this.removePlayer(id)
  }

  /** Takes away their file and their place in the index, and makes no record of it. */
  removePlayer(id: string): void {
    this.#unlist(id)
    if (this.#visits.unfinished?.player === id) this.changeVisits({ unfinished: null })
    this.#players.delete(id)
    this.#eraseFilesOf(id)
  }

  /** Their own go last, as those are what the next start looks for after a power cut. */
  #eraseFilesOf(id: string): void {
    // A damaged index that was set aside has their name in it.
    this.files.eraseDamaged(STATION)
    this.files.erase(fileOf(id))
  }

  async #adopt(reading: PolicyReading | null): Promise<void> {
    const lastGood = await this.files.load(POLICY, POLICY_FORMAT)
    if (!reading) return lastGood.kind === 'good' ? this.files.erase(POLICY) : undefined
    if (reading.mistakes.length === 0) {
      this.#policy = reading.policy
      if (
        lastGood.kind !== 'good' ||
        JSON.stringify(lastGood.value) !== JSON.stringify(v.parse(PolicySchema, reading.policy))
      )
        this.files.save(POLICY, POLICY_FORMAT, reading.policy)
    } else if (lastGood.kind === 'good') this.#policy = lastGood.value
    else {
      this.#policy = { kiosk: true, ...reading.policy, updates: false }
      this.#isShut = true
    }
    const { mode } = this.#policy
    if (mode && mode !== this.#station.settings.mode)
      this.changeStation({ settings: settingsFor(mode, this.#station.settings) })
  }

  /** A whole school would fill the memory, so those least lately used are let go once they are saved. */
  #keep(player: PlayerFile): PlayerFile {
    this.#players.delete(player.id)
    for (const id of [...this.#players.keys()].slice(0, -PLAYERS_IN_MEMORY))
      if (!this.files.isWaiting(fileOf(id))) this.#players.delete(id)
    this.#players.set(player.id, player)
    return player
  }

  #remember(player: PlayerFile): void {
    this.#keep(player)
    const { players, damagedPlayers } = this.#station
    const listing = listingOfDocuments(player)
    const listed = players.find(({ id }) => id === player.id)
    if (
      listed &&
      JSON.stringify(v.parse(ListingSchema, listing)) === JSON.stringify(v.parse(ListingSchema, listed))
    )
      return
    this.changeStation({
      players: listed ? players.map((other) => (other === listed ? listing : other)) : [...players, listing],
      damagedPlayers: damagedPlayers.filter(({ id }) => id !== player.id),
    })
  }

  #listAsDamaged(player: DamagedPlayer): void {
    this.changeStation({ damagedPlayers: [...this.#station.damagedPlayers, player] })
  }

  #unlist(id: string): void {
    const { players, damagedPlayers, highScores, rotation, unused } = this.#station
    this.changeStation({
      players: players.filter((listing) => listing.id !== id),
      damagedPlayers: damagedPlayers.filter((damaged) => damaged.id !== id),
      highScores: highScores.filter(({ player }) => player !== id),
      rotation: rotation && { ...rotation, waiting: rotation.waiting.filter((other) => other !== id) },
      unused: unused && {
        ...unused,
        days: Object.fromEntries(Object.entries(unused.days).filter(([other]) => other !== id)),
      },
    })
  }

  /** Finishes what a power cut interrupted, and rebuilds the index if the station's file was lost. */
  async #indexStrayPlayers(ids: readonly string[]): Promise<void> {
    const listed = new Set(this.#station.players.map(({ id }) => id))
    for (const id of ids.filter((each) => !listed.has(each))) {
      if (this.isGone(id)) this.#eraseFilesOf(id)
      // Why a file cannot be opened is already among the findings.
      else await this.playerFile(id).catch(() => null)
    }
  }

  /** No copy that was set aside is left where a grown-up cannot get at it. */
  async #indexDamagedPlayers(): Promise<void> {
    const { players, damagedPlayers } = this.#station
    const known = new Set([...players, ...damagedPlayers].map(({ id }) => id))
    for (const [id, readCopies] of await this.files.listDamaged(PLAYERS).catch(() => [])) {
      if (known.has(id) || !v.is(RandomIdSchema, id)) continue
      if (this.isGone(id)) this.#eraseFilesOf(id)
      else this.#listAsDamaged(salvaged(id, await readCopies()))
    }
  }
}

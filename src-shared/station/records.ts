// The station's file and its players' files. Memory holds the truth, so play goes on while a save waits.
import * as v from 'valibot'
import { RandomIdSchema } from './ids.ts'
import { cardOf, PLAYER_FORMAT, PlayerSchema, type Player } from './player.ts'
import type { StationPorts } from './ports.ts'
import { SafeFiles } from './safe-files.ts'
import { newStationFile, STATION_FORMAT, type StationFile } from './station-file.ts'
import { RefusedError } from './trouble.ts'

const STATION = 'station'
const PLAYERS = 'players'
const playerFile = (id: string) => `${PLAYERS}/${id}`

export class Records {
  readonly #players = new Map<string, Player>()
  #station: StationFile

  private constructor(
    readonly files: SafeFiles,
    station: StationFile,
    /** Set when there is a station file that could not be read, and so must not be replaced. */
    readonly standingIn: 'newer-version' | 'unreachable' | null,
  ) {
    this.#station = station
  }

  static async open(ports: StationPorts): Promise<Records> {
    const files = new SafeFiles(ports)
    const loaded = await files.load(STATION, STATION_FORMAT)
    const station = loaded.kind === 'good' ? loaded.value : newStationFile(ports.secrets.randomId())
    const records = new Records(
      files,
      station,
      loaded.kind === 'good' || loaded.kind === 'missing' ? null : loaded.kind,
    )
    if (loaded.kind === 'missing') records.changeStation({})
    await records.#indexStrayPlayers()
    await files.flush()
    return records
  }

  get station(): StationFile {
    return this.#station
  }

  changeStation(change: Partial<StationFile>): void {
    this.#station = { ...this.#station, ...change }
    if (!this.standingIn) this.files.save(STATION, STATION_FORMAT, this.#station)
  }

  async player(id: string): Promise<Player> {
    const known = this.#players.get(id)
    if (known) return known
    if (this.#station.deletedPlayers.includes(id)) throw new RefusedError('no-such-player')

    const loaded = await this.files.load(playerFile(id), PLAYER_FORMAT)
    if (loaded.kind === 'good') {
      // The file's name decides, so that a copied file cannot save over its original.
      const player = { ...loaded.value, id }
      this.#remember(player)
      return player
    }
    if (loaded.kind !== 'missing') throw new RefusedError(loaded.kind)
    if (this.#station.players.some((card) => card.id === id)) this.#unlist(id)
    throw new RefusedError('no-such-player')
  }

  putPlayer(player: Player): void {
    if (!v.is(PlayerSchema, player)) throw new RefusedError('too-large')
    this.files.save(playerFile(player.id), PLAYER_FORMAT, player)
    this.#remember(player)
  }

  deletePlayer(id: string): void {
    this.#unlist(id)
    this.changeStation({ deletedPlayers: [...new Set([...this.#station.deletedPlayers, id])] })
    this.#players.delete(id)
    this.files.erase(playerFile(id))
  }

  #remember(player: Player): void {
    this.#players.set(player.id, player)
    const { players } = this.#station
    const card = cardOf(player)
    const listed = players.find(({ id }) => id === card.id)
    if (listed?.name === card.name && listed.picture === card.picture) return
    this.changeStation({
      players: listed ? players.map((other) => (other === listed ? card : other)) : [...players, card],
    })
  }

  #unlist(id: string): void {
    this.changeStation({
      players: this.#station.players.filter((card) => card.id !== id),
      highScores: this.#station.highScores.filter(({ player }) => player !== id),
    })
  }

  /** Finishes what a power cut interrupted, and rebuilds the index if the station's file was lost. */
  async #indexStrayPlayers(): Promise<void> {
    const listed = new Set(this.#station.players.map(({ id }) => id))
    const stored = await this.files.list(PLAYERS).catch(() => [])
    for (const id of stored.filter((name) => v.is(RandomIdSchema, name) && !listed.has(name))) {
      if (this.#station.deletedPlayers.includes(id)) this.files.erase(playerFile(id))
      // Why a file cannot be opened is already among the findings.
      else await this.player(id).catch(() => null)
    }
  }
}

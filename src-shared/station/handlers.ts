// What each call of the contract does.
import type { Handlers } from '../contract.ts'
import { withAnswer } from '../learning/record.ts'
import type { Gate } from './gate.ts'
import { scoreTable, withScore } from './high-scores.ts'
import { hashPin } from './pin.ts'
import { newPlayer, type Player } from './player.ts'
import type { StationPorts } from './ports.ts'
import type { Records } from './records.ts'
import { RefusedError } from './trouble.ts'

const MAX_PLAYERS = 5_000

export function createHandlers(records: Records, gate: Gate, ports: StationPorts): Handlers {
  async function changePlayer(id: string, change: (player: Player) => Partial<Player>): Promise<null> {
    const player = await records.player(id)
    records.putPlayer({ ...player, ...change(player) })
    return null
  }

  /** The real station file may hold a PIN that nobody was asked for, and a change would not be kept. */
  function needStationFile(): void {
    if (records.standingIn) throw new RefusedError(records.standingIn)
  }

  return {
    overview() {
      const { settings, pin, players } = records.station
      return { settings, hasPin: pin !== null, players }
    },
    createPlayer(profile) {
      if (records.station.players.length >= MAX_PLAYERS) throw new RefusedError('station-full')
      const player = newPlayer(ports.secrets.randomId(), profile)
      records.putPlayer(player)
      return player
    },
    loadPlayer: ({ id }) => records.player(id),
    changeProfile: ({ id, profile }) => changePlayer(id, () => ({ profile })),
    saveGame: ({ id, game, data }) =>
      changePlayer(id, ({ games }) => ({ games: { ...games, [game]: data } })),
    recordAnswer: ({ id, answer }) =>
      changePlayer(id, ({ learning }) => ({
        learning: withAnswer(learning, answer, records.station.id, ports.now()),
      })),
    async postScore({ id, game, score }) {
      const { grade } = (await records.player(id)).profile
      records.changeStation({
        highScores: withScore(records.station.highScores, { game, grade, player: id, score }),
      })
      return null
    },
    scores(table) {
      const { highScores, players } = records.station
      return scoreTable(highScores, table).flatMap(({ player: id, score }) =>
        players.filter((card) => card.id === id).map((player) => ({ player, score })),
      )
    },
    // Every call ends with a flush, so this one has nothing else to do.
    retrySaves: () => null,
    reportFault({ kind, frames }) {
      ports.log(`page fault: ${kind} ${frames.join(' ')}`)
      return null
    },
    unlock: ({ pin }) => gate.unlock(pin),
    lock() {
      gate.lock()
      return null
    },
    async setPin({ pin }) {
      needStationFile()
      records.changeStation({ pin: pin === null ? null : await hashPin(pin, ports.secrets) })
      return null
    },
    changeSettings(settings) {
      needStationFile()
      records.changeStation({ settings })
      ports.settingsChanged(settings)
      return null
    },
    deletePlayer({ id }) {
      needStationFile()
      records.deletePlayer(id)
      return null
    },
    leave() {
      ports.leave()
      return null
    },
  }
}

// One child's time at the station. A guest's is the same, except that nothing of it leaves memory.
import { signal } from '@preact/signals'
import type { CallName, Input } from '#shared/contract.ts'
import type { Answer } from '#shared/learning/record.ts'
import { cardOf, type GameData, type Player, type PlayerCard, type Profile } from '#shared/station/player.ts'

export type Keep = <Name extends CallName>(name: Name, input: Input<Name>) => void

export class Visit {
  readonly profile
  readonly #player: Player

  /** `keep` is null for a guest. */
  constructor(
    player: Player,
    private readonly keep: Keep | null,
  ) {
    this.#player = { ...player, games: { ...player.games } }
    this.profile = signal(player.profile)
  }

  get isGuest(): boolean {
    return this.keep === null
  }

  get card(): PlayerCard {
    return cardOf({ ...this.#player, profile: this.profile.value })
  }

  changeProfile(change: Partial<Profile>): void {
    this.profile.value = { ...this.profile.peek(), ...change }
    this.keep?.('changeProfile', { id: this.#player.id, profile: this.profile.peek() })
  }

  gameData(game: string): GameData | null {
    return this.#player.games[game] ?? null
  }

  saveGame(game: string, data: GameData): void {
    this.#player.games[game] = data
    this.keep?.('saveGame', { id: this.#player.id, game, data })
  }

  recordAnswer(answer: Answer): void {
    this.keep?.('recordAnswer', { id: this.#player.id, answer })
  }

  postScore(game: string, score: number): void {
    this.keep?.('postScore', { id: this.#player.id, game, score })
  }
}

// One child's time at the station. A guest's is the same, except that nothing of it leaves memory.
import { signal } from '@preact/signals'
import type { CallName, Input } from '#shared/contract.ts'
import type { CardTurn } from '#shared/learning/card-turn.ts'
import type { Classroom, QuestionSource } from '#shared/learning/question-source.ts'
import { withAnswer, type Answer } from '#shared/learning/record.ts'
import { createRandom } from '#shared/random.ts'
import { cardOf, type GameData, type Player, type PlayerCard, type Profile } from '#shared/station/player.ts'

export type Keep = <Name extends CallName>(name: Name, input: Input<Name>) => void

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0

export class Visit {
  readonly profile
  /** The page's copy. The station works out its own from the same answers. */
  readonly record
  readonly justMastered = signal<string | null>(null)
  /** The card that is open in the sticker book. */
  practising: CardTurn | null = null
  #questions: QuestionSource | null = null
  readonly #player: Player

  /** `keep` is null for a guest. */
  constructor(
    player: Player,
    private readonly keep: Keep | null,
  ) {
    this.#player = { ...player, games: { ...player.games } }
    this.profile = signal(player.profile)
    this.record = signal(player.learning)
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

  /** One source for the whole visit, so that a skill missed in one game comes back in the next. */
  questions(create: (classroom: Classroom) => QuestionSource): QuestionSource {
    return (this.#questions ??= create({
      learner: () => ({ ...this.profile.value, record: this.record.peek() }),
      record: (answer) => this.#recordAnswer(answer),
      now: Date.now,
      random: createRandom(newSeed()),
    }))
  }

  #recordAnswer(answer: Answer): void {
    const isMastered = () => (this.record.peek().skills[answer.skill]?.masteredAt ?? null) !== null
    const wasMastered = isMastered()
    // The page's copy is never stored or merged, so any id will do for the station's.
    this.record.value = withAnswer(this.record.peek(), answer, this.#player.id, Date.now())
    if (isMastered() && !wasMastered) this.justMastered.value = answer.skill
    this.keep?.('recordAnswer', { id: this.#player.id, answer })
  }

  postScore(game: string, score: number): void {
    this.keep?.('postScore', { id: this.#player.id, game, score })
  }
}

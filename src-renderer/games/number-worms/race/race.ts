// Two to four lawns at once. Each asks at its own child's level, and every worm is as fast as the next.
import { batch, signal } from '@preact/signals'
import type { Seat } from '#engine/game.ts'
import { createRandom, type Random } from '#shared/random.ts'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { levelAt } from '../levels/levels.ts'
import type { Phase } from '../play.ts'
import { helpFor } from '../progress.ts'
import { Round, type Playing } from '../round.ts'
import { end } from '../rules/feeding.ts'
import { newState, type GameEvent } from '../rules/state.ts'
import { ANSWERS_TO_WIN } from '../rules/tuning.ts'
import { NEW_SETTINGS } from '../save.ts'

export type Way = 'race' | 'together'

/** `target` is the same chance of success for all, which is what lets a first grader beat a fifth grader. */
const RACE = { levels: [1, 2, 4], ticksPerCell: 19, target: 0.85, settlingTicks: 2 * TICKS_PER_SECOND }
/** Setting four questions in one frame would stutter. Each worm waits for its child anyway. */
const TICKS_BETWEEN_LANES = 4

export class Lane implements Playing {
  /** Wrapped afresh whenever something happens, since the round itself changes in place. */
  readonly #latest

  constructor(
    readonly seat: Seat,
    round: Round,
  ) {
    this.#latest = signal({ round })
  }

  get round(): Round {
    return this.#latest.value.round
  }

  get hasWon(): boolean {
    return this.round.state.ending === 'won'
  }

  show(round: Round): void {
    this.#latest.value = { round }
  }

  tick(): GameEvent[] {
    const events = this.round.tick()
    if (this.round.hasNews) this.show(this.round)
    return events
  }
}

export class Race {
  readonly phase = signal<Phase>('start')
  readonly lanes: readonly Lane[]
  readonly #random: Random
  way: Way = 'race'
  #run = 0
  #ticks = 0
  #settlingTicks = 0

  constructor(seats: readonly Seat[], seed: number) {
    this.#random = createRandom(seed)
    this.lanes = seats.map((seat) => new Lane(seat, this.#newRound(seat)))
  }

  get fedInAll(): number {
    return this.lanes.reduce((sum, { round }) => sum + round.state.fed, 0)
  }

  /** Together, the class's own goal. */
  goalFor(way: Way): number {
    return way === 'race' ? ANSWERS_TO_WIN : ANSWERS_TO_WIN * this.lanes.length
  }

  start(way: Way): void {
    this.way = way
    batch(() => {
      for (const lane of this.lanes) lane.show(this.#newRound(lane.seat))
      this.phase.value = 'playing'
    })
    this.#run++
    this.#ticks = 0
  }

  /** What happened on each lawn. */
  tick(): GameEvent[][] {
    if (this.phase.peek() === 'settling' && --this.#settlingTicks <= 0) this.phase.value = 'ended'
    if (this.phase.peek() !== 'playing') return []
    const begun = this.#ticks++ / TICKS_BETWEEN_LANES
    const events = this.lanes.map((lane, at) => (at <= begun ? lane.tick() : []))
    if (this.way === 'together' && this.fedInAll >= this.goalFor('together'))
      for (const [at, { round }] of this.lanes.entries()) events[at]?.push(end(round.state, 'won'))
    if (this.lanes.some(({ hasWon }) => hasWon)) {
      this.#settlingTicks = RACE.settlingTicks
      this.phase.value = 'settling'
    }
    return events
  }

  #newRound({ questions }: Seat): Round {
    const setup = {
      lawn: levelAt(RACE.levels[this.#run % RACE.levels.length] ?? 1).lawn,
      goal: this.way === 'race' ? this.goalFor('race') : null,
      gentle: helpFor(NEW_SETTINGS, questions.grade()).gentle,
      level: 1,
      ticksPerCell: RACE.ticksPerCell,
      practice: false,
      racing: true,
    }
    return new Round(newState(setup, this.#random.int(0, 2 ** 31)), {
      questions,
      forms: ['plain'],
      target: RACE.target,
      thinkingTime: () => 'always',
    })
  }
}

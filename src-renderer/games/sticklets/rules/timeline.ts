// The past of one go at a level, so that it can be wound back.
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { advance, obey } from './advance.ts'
import { copyOf, isSettled, newState, type Command, type GameEvent, type Setup, type State } from './state.ts'

const TICKS_BETWEEN_SNAPSHOTS = 20
/** Ten minutes of anything happening. */
const MOST_SNAPSHOTS = 1800
const SNAPSHOTS_PER_REWIND = (4 * TICKS_PER_SECOND) / TICKS_BETWEEN_SNAPSHOTS

export class Timeline {
  state: State
  readonly #past: { state: State; beforeCommand: boolean }[] = []

  constructor(setup: Setup, from = newState(setup)) {
    this.state = from
  }

  get canRewind(): boolean {
    return this.#past.length > 0
  }

  advance(): GameEvent[] {
    // A crowd that is waiting, or going round in circles, is not worth winding back through.
    if (this.state.tick % TICKS_BETWEEN_SNAPSHOTS === 0 && !this.state.ending && !isSettled(this.state))
      this.#remember(copyOf(this.state), false)
    return advance(this.state)
  }

  obey(command: Command): GameEvent[] {
    const before = copyOf(this.state)
    const events = obey(this.state, command)
    if (events.length > 0) this.#remember(before, command.kind !== 'finish')
    return events
  }

  /** How many steps back make one rewind: four seconds, or as far as undoes the last tool if that is nearer. */
  stepsInARewind(): number {
    return Math.min(SNAPSHOTS_PER_REWIND, this.#stepsToLastCommand())
  }

  /** To a little before the first loss. With none, to before the last tool. */
  stepsToTrouble(): number {
    if (this.state.lost === 0) return this.#stepsToLastCommand()
    const whole = this.#past.findLastIndex(({ state }) => state.lost === 0)
    return this.#past.length - Math.max(0, whole - SNAPSHOTS_PER_REWIND)
  }

  stepBack(): void {
    this.state = this.#past.pop()?.state ?? this.state
  }

  #stepsToLastCommand(): number {
    return (
      this.#past.length -
      Math.max(
        0,
        this.#past.findLastIndex(({ beforeCommand }) => beforeCommand),
      )
    )
  }

  #remember(state: State, beforeCommand: boolean): void {
    this.#past.push({ state, beforeCommand })
    // The start is always kept.
    if (this.#past.length > MOST_SNAPSHOTS) this.#past.splice(1, 1)
  }
}

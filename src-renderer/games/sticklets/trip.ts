// One visit to a level: its clock, the tools that have been earned, and the one in hand.
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import type { QuestionSource } from '#shared/learning/model/question-source.ts'
import type { Level } from './level.ts'
import { TARGETS } from './levels/worlds.ts'
import { targetsFor } from './rules/forecast.ts'
import type { Command, GameEvent, State } from './rules/state.ts'
import { Timeline } from './rules/timeline.ts'
import { NO_TOOLS, withMore, type Tool } from './rules/tools.ts'

const FAST = 4
/** However far it goes, a rewind plays out in about this many ticks. */
const REWIND_TICKS = 30
export const LAST_HINT = 3

export class Trip {
  inHand: Tool | null = null
  /** The open question, and the sign that is waiting on it. */
  asking: { tool: Tool; turn: CardTurn; sign: Command | null } | null = null
  fast = false
  /** How many hints have been asked for since the last tool was placed. */
  hints = 0
  #timeline: Timeline
  /** Outside the rules' state, so that no rewind or restart takes an answer away. */
  #earned = NO_TOOLS
  #wantsToGo = false
  /** After an answer the world keeps still until the tool is used, so that nobody needs quick fingers. */
  #waitsForTool = false
  #rewind = { steps: 0, eachTick: 0 }

  constructor(
    readonly level: Level,
    /** Null where tools are free. */
    private readonly questions: QuestionSource | null,
    private readonly tell: (events: readonly GameEvent[]) => void,
  ) {
    this.#timeline = new Timeline(level)
  }

  get state(): State {
    return this.#timeline.state
  }

  get isGoing(): boolean {
    return this.#wantsToGo && !this.#waitsForTool && !this.asking
  }

  get isRewinding(): boolean {
    return this.#rewind.steps > 0
  }

  get canRewind(): boolean {
    return this.#timeline.canRewind
  }

  /** Whether one can be had without a question. */
  isEarned(tool: Tool): boolean {
    return !this.questions || this.#earned[tool] > this.level.stock[tool] - this.state.stock[tool]
  }

  setGoing(going: boolean): void {
    this.#wantsToGo = going
    this.#waitsForTool = false
    this.tell([])
  }

  setFast(fast: boolean): void {
    this.fast = fast
    this.setGoing(this.isGoing || fast)
  }

  /** Picks a tool up, or with `sign` puts it straight down, asking a question first if it must be earned. */
  choose(tool: Tool, sign: Command | null = null): void {
    if (this.asking || this.state.ending || this.state.stock[tool] === 0) return
    if (this.questions && !this.isEarned(tool))
      this.asking = { tool, sign, turn: new CardTurn(this.questions, { target: TARGETS[this.level.world] }) }
    else if (!sign || !this.use(sign)) {
      this.inHand = tool
      this.#waitsForTool = targetsFor(this.state, tool).length > 0
    }
    this.tell([])
  }

  closeQuestion(): void {
    const { asking } = this
    this.asking = null
    if (asking?.turn.stage === 'solved') {
      this.#earned = withMore(this.#earned, asking.tool, 1)
      this.choose(asking.tool, asking.sign)
    }
    this.tell([])
  }

  putAway(): void {
    this.inHand = null
    this.#waitsForTool = false
    this.tell([])
  }

  use(command: Command): boolean {
    const events = this.#timeline.obey(command)
    if (events.length === 0) return false
    this.hints = 0
    this.putAway()
    this.tell(events)
    return true
  }

  askForHint(): void {
    this.hints = (this.hints + 1) % (LAST_HINT + 1)
    this.tell([])
  }

  rewind(how: 'a-little' | 'to-trouble'): void {
    if (this.isRewinding) return
    const steps = how === 'a-little' ? this.#timeline.stepsInARewind() : this.#timeline.stepsToTrouble()
    this.#rewind = { steps, eachTick: Math.ceil(steps / REWIND_TICKS) }
    this.fast = false
    this.setGoing(false)
  }

  restart(from?: State): void {
    this.#timeline = new Timeline(this.level, from)
    this.#rewind.steps = 0
    this.fast = false
    this.inHand = null
    this.setGoing(false)
  }

  tick(): void {
    if (this.isRewinding) {
      for (let step = 0; step < this.#rewind.eachTick && this.#rewind.steps > 0; step++, this.#rewind.steps--)
        this.#timeline.stepBack()
      return this.tell([])
    }
    for (let tick = 0; this.isGoing && tick < (this.fast ? FAST : 1); tick++) {
      const events = this.#timeline.advance()
      if (events.length > 0) this.tell(events)
    }
  }
}

// One level or lesson: it carries questions to the rules, and bites back to be judged.
import type { Block } from '#shared/learning/questions/blocks.ts'
import type { Attempt } from '#shared/learning/questions/attempt.ts'
import { withoutModel } from '#shared/learning/questions/card-flow.ts'
import type { QuestionSource } from '#shared/learning/model/question-source.ts'
import type { Form } from '#shared/learning/questions/question.ts'
import { advance } from './rules/advance.ts'
import type { Cell } from './rules/lawn.ts'
import { routeTo, type Move } from './rules/routes.ts'
import { middleTick, type Command, type Fruit, type GameEvent, type State } from './rules/state.ts'
import { SLOW_DOWN_TICKS } from './rules/tuning.ts'
import type { ThinkingTime } from './save.ts'

/** Judging, writing and drawing a question each get a frame of their own, while the last one is admired. */
const DRAWN_AHEAD_TICKS = 27

const CRAWLING: readonly GameEvent['kind'][] = ['stepped', 'turned', 'tunnelled', 'splashed']

export interface Asking {
  questions: QuestionSource
  forms: readonly Form[]
  /** The chance of success that its questions aim at. */
  target: number
  thinkingTime(): ThinkingTime
}

/** Whoever has a round under way. Reading it in a component draws that component again whenever something happens. */
export interface Playing {
  readonly round: Round
}

export class Round {
  /** The question on show. A solved one stays until the next one's fruit is laid. */
  attempt: Attempt | null = null
  /** The question after it, once it is time to draw that unseen. */
  next: Attempt | null = null
  /** Whether the last tick changed anything but where the worm is. */
  hasNews = false
  /** In words alone, since the lawn has no room for a model. */
  hint: readonly Block[] | null = null
  readonly missed: Attempt[] = []
  /** In a lesson, the way to a right fruit. */
  guide: readonly Move[] = []
  #coming: Attempt | null = null
  /** When the question on show was solved, until the next has been written. */
  #solvedAt: number | null = null
  #replies: Command[] = []
  #orders: Command[] = []

  constructor(
    readonly state: State,
    private readonly asking: Asking,
  ) {}

  /** It takes effect on the next tick. */
  command(command: Command): void {
    this.#orders.push(command)
  }

  tick(): GameEvent[] {
    // Not before, since a question that is never shown would use up a missed skill's turn.
    if (!this.#coming) this.#ask(0)
    const { state } = this
    const waited = state.tick - (this.#solvedAt ?? Infinity)
    // In time for a hold, which stops the worm in the middle of this same cell.
    if (waited >= middleTick(state) / 2 && !state.ending) this.#ask(state.fed, waited)
    const events = advance(state, [...this.#replies.splice(0), ...this.#orders.splice(0)])
    for (const event of events) {
      if (event.kind === 'bit') this.#judge(event.fruit, event.meant)
      if (event.kind === 'laid') this.#show()
      if (event.kind === 'listening') this.attempt?.shown()
    }
    if (state.practice && events.length > 0) this.#lead(events)
    const isNearlyDue = state.order?.dueAt === state.tick + DRAWN_AHEAD_TICKS && this.#coming !== this.attempt
    if (isNearlyDue) this.next = this.#coming
    this.hasNews = isNearlyDue || events.some(({ kind }) => state.practice || !CRAWLING.includes(kind))
    return events
  }

  #ask(solved: number, waited = 0): void {
    const { questions, forms, target } = this.asking
    const attempt = questions.ask({
      size: 'compact',
      form: forms[solved % forms.length],
      target,
      guided: this.state.practice,
    })
    this.#coming = attempt
    this.#solvedAt = null
    this.#replies.push({
      kind: 'ask',
      waited,
      options: attempt.prompt.options.length,
      spots: solved === 0 ? this.#markedSpots(attempt) : undefined,
    })
    if (attempt.support) this.#replies.push({ kind: 'hold' })
    else this.#holdFor(attempt.prompt.needsTime)
  }

  #show(): void {
    const attempt = (this.attempt = this.#coming)
    this.next = null
    if (attempt?.support) this.hint = withoutModel(attempt.hint)
    if (attempt?.support === 'slowly') this.#replies.push({ kind: 'hold', deafFor: SLOW_DOWN_TICKS })
    else attempt?.shown()
  }

  #markedSpots(attempt: Attempt): Cell[] | undefined {
    const [first, ...others] = this.state.lawn.marks
    if (first === undefined) return undefined
    const spots = others.slice(0, attempt.prompt.options.length - 1)
    spots.splice(attempt.pointer() ?? 0, 0, first)
    return spots
  }

  #holdFor(needsReading: boolean): void {
    const thinkingTime = this.state.practice ? 'always' : this.asking.thinkingTime()
    if (thinkingTime === 'always' || (thinkingTime === 'reading' && needsReading))
      this.#replies.push({ kind: 'hold' })
  }

  #judge({ option }: Fruit, meant: boolean): void {
    const { attempt, state } = this
    const verdict = attempt?.pick(option, meant)
    if (!attempt || !verdict || verdict.kind === 'unreadable')
      throw new RangeError('The worm bit fruit that no question offered')

    if (verdict.kind === 'wrong') {
      this.hint = withoutModel(verdict.hint)
      if (!this.missed.includes(attempt)) this.missed.push(attempt)
      this.#replies.push({ kind: 'verdict', verdict: 'wrong' })
      return this.#holdFor(true)
    }
    const { spelling, options } = attempt.prompt
    this.#replies.push({ kind: 'verdict', verdict: verdict.solved ? 'solved' : spelling ? 'letter' : 'part' })
    if (spelling && !verdict.solved) {
      this.hint = null
      this.#replies.push({ kind: 'ask', options: options.length })
    }
    if (!verdict.solved) return this.#holdFor(attempt.prompt.needsTime)
    this.hint = null
    this.#solvedAt = state.tick
  }

  /** Stops the worm wherever the way to the answer turns, until the child makes that turn. */
  #lead(events: readonly GameEvent[]): void {
    const { state } = this
    const { worm } = state
    const target = state.fruit.find(({ option }) => option === this.attempt?.pointer())
    this.guide = (target && routeTo(state, target.cell)) ?? []
    const wanted = this.guide[0]?.direction
    const arrived = events.some(({ kind }) => kind === 'stepped')
    if (arrived && wanted && worm.pilot === 'hand' && wanted !== (worm.turns[0] ?? worm.heading))
      this.#replies.push({ kind: 'hold' })
  }
}

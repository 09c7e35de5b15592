// A friend's errand: three tasks in a row, done with things in the world.
import { sum } from '#shared/sum.ts'
import type { QuestionSource } from '#shared/learning/model/question-source.ts'
import { amountTask, mostThingsAt, type AmountTask } from '#shared/learning/tasks/amounts.ts'
import { lineTask, type LineTask } from '#shared/learning/tasks/lines.ts'
import { priceTask, type PriceTask } from '#shared/learning/tasks/prices.ts'
import { balanceTask, type Balance } from '#shared/learning/tasks/sums.ts'
import { nextTaker, TaskTurn } from '#shared/learning/tasks/task-turn.ts'
import type { Task, TaskVerdict } from '#shared/learning/tasks/task.ts'
import { MINUTES_ROUND, timeTask, type TimeTask } from '#shared/learning/tasks/times.ts'
import type { Random } from '#shared/random.ts'
import { formula, joined, type Phrase } from '#shared/text/phrase.ts'
import type { ErrandKind } from '../rules/plan.ts'
import type { Tale } from '../rules/prizes.ts'
import { ticks } from '../rules/tuning.ts'
import { errandMessages } from './messages.ts'

const { phrase } = errandMessages

export const ROUNDS = 3
export const MOST = { carried: 14, coins: 18 }
const LASTS = { carrying: ticks(1.4), cheering: ticks(1.7) }
/** A small child has few different tasks, so no more is asked than that two in a row differ. */
const REDRAWS = 8

export type Round =
  | { kind: 'carry'; task: AmountTask }
  | { kind: 'pay'; task: PriceTask }
  | { kind: 'clock'; task: TimeTask }
  | { kind: 'stones'; task: LineTask }
  | { kind: 'weigh'; task: Task; count: number; balance: Balance }

function roundOf(kind: ErrandKind, grade: number, random: Random): Round {
  if (kind === 'carry')
    return { kind, task: amountTask(random.int(grade < 1 ? 2 : 4, mostThingsAt(grade)), grade, random) }
  if (kind === 'pay') return { kind, task: priceTask(grade, random) }
  if (kind === 'clock') return { kind, task: timeTask(grade, random) }
  if (kind === 'stones') return { kind, task: lineTask(grade, random) }
  const count = random.int(3, grade < 0 ? 5 : 8)
  const balance = balanceTask(count, grade, random)
  const [task] = balance.tasks
  if (!task) throw new RangeError('A balance has no task')
  return { kind, task, count, balance }
}

function wordsOf(round: Round, tale: Tale): Phrase {
  if (round.kind === 'pay' || round.kind === 'clock')
    return joined([phrase(round.kind, { tale }), round.task.says], ' ')
  if (round.kind === 'stones')
    return phrase(round.task.isNearest ? 'nearestStone' : 'stones', { sum: formula(round.task.math) })
  if (round.kind === 'weigh')
    return round.balance.math
      ? phrase('weigh', { sum: formula(round.balance.math) })
      : phrase('weighCounted', { count: round.count })
  const { math, answer, isEquation } = round.task
  return phrase(isEquation ? 'carryX' : 'carry', { tale, sum: formula(math ?? String(answer)) })
}

export class Errand {
  done = 0
  stage: 'doing' | keyof typeof LASTS = 'doing'
  /** `grade` is of whoever has the turn. */
  now: { round: Round; turn: TaskTurn; grade: number }
  /** Things in the cart, the stone that he stands on, or the time on the clock. */
  value = 0
  /** Coins on the counter, or the places of the weights on the pan. */
  chosen: readonly number[] = []
  /** What was last handed in. */
  given: number | null = null
  #ticksLeft = 0

  constructor(
    private readonly kind: ErrandKind,
    readonly tale: Tale,
    private readonly questions: QuestionSource,
    private readonly random: Random,
    private readonly tell: (news: TaskVerdict | 'moved' | 'next' | 'finished') => void,
  ) {
    this.now = this.#begin(null)
  }

  get round(): Round {
    return this.now.round
  }

  get amount(): number {
    const { round, chosen } = this
    if (round.kind === 'weigh') return sum(chosen.map((place) => round.balance.pieces[place] ?? 0))
    return round.kind === 'pay' ? sum(chosen) : this.value
  }

  /** Pressing Done before anything has been moved is a slip of the finger. */
  get isUntouched(): boolean {
    const { round } = this
    return this.chosen.length === 0 && this.value === (round.kind === 'clock' ? round.task.start : 0)
  }

  /** Plain data, for the snapshot. */
  get shown() {
    const { round, value, chosen, stage, done } = this
    const pieces =
      round.kind === 'pay' ? round.task.coins : round.kind === 'weigh' ? round.balance.pieces : []
    return {
      kind: round.kind,
      skill: round.task.skill,
      wanted: round.task.answer,
      pieces,
      value,
      chosen,
      stage,
      done,
    }
  }

  setValue(value: number): void {
    const { round } = this
    const most = round.kind === 'stones' ? round.task.labels.length - 1 : MOST.carried
    if (round.kind === 'clock') this.#change({ value: (value + MINUTES_ROUND) % MINUTES_ROUND })
    else if (value >= 0 && value <= most) this.#change({ value })
  }

  choose(chosen: readonly number[]): void {
    if (chosen.length <= MOST.coins) this.#change({ chosen })
  }

  handIn(): void {
    if (this.stage !== 'doing' || this.isUntouched) return
    if (this.round.kind !== 'carry') return this.#judge()
    this.#enter('carrying')
    this.tell('moved')
  }

  tick(): void {
    if (this.stage === 'doing' || --this.#ticksLeft > 0) return
    if (this.stage === 'carrying') return this.#judge()
    if (this.done === ROUNDS) return this.tell('finished')
    this.now = this.#begin(this.round.task.answer)
    this.tell('next')
  }

  #change(change: Partial<Pick<Errand, 'value' | 'chosen'>>): void {
    if (this.stage !== 'doing') return
    Object.assign(this, change)
    this.tell('moved')
  }

  #enter(stage: keyof typeof LASTS): void {
    this.stage = stage
    this.#ticksLeft = LASTS[stage]
  }

  #judge(): void {
    this.given = this.amount
    const verdict = this.now.turn.give(this.given)
    this.stage = 'doing'
    if (verdict === 'right') {
      this.done++
      this.#enter('cheering')
    }
    this.tell(verdict)
  }

  #begin(lastAnswer: number | null): Errand['now'] {
    const taker = nextTaker(this.questions)
    const grade = taker.source.taskGrade()
    let round = roundOf(this.kind, grade, this.random)
    for (let draws = 0; draws < REDRAWS && round.task.answer === lastAnswer; draws++)
      round = roundOf(this.kind, grade, this.random)
    Object.assign(this, {
      stage: 'doing',
      value: round.kind === 'clock' ? round.task.start : 0,
      chosen: [],
      given: null,
    })
    return { round, grade, turn: new TaskTurn(round.task, wordsOf(round, this.tale), taker) }
  }
}

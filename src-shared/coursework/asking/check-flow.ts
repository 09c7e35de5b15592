// A quick check on the question card: one try at each question, with no hint and no verdict.
import type { Attempt, FirstTry, Verdict } from '../../learning/questions/attempt.ts'
import { CardFlow, type Outcome } from '../../learning/questions/card-flow.ts'
import type { Question } from '../../learning/questions/question.ts'
import { createRandom } from '../../random.ts'
import { attemptAt } from './set-source.ts'

/** `firstTry` is null for a pass. */
type Recorder = (at: number, firstTry: FirstTry | null) => void

export class CheckFlow extends CardFlow {
  readonly mustType = false
  /** How many have been answered. */
  at: number
  readonly #attempts: readonly Attempt[]
  readonly #record: Recorder

  /** A check that was left goes on `from` the first question with no answer. */
  constructor(questions: readonly Question[], from: number, record: Recorder) {
    const attempts = questions.map((question, at) =>
      attemptAt(question, 'card', (firstTry) => record(at, firstTry), createRandom(at)),
    )
    const first = attempts[from]
    if (!first) throw new RangeError('The check has no question left')
    super(first)
    this.at = from
    this.#attempts = attempts
    this.#record = record
    this.open(first)
  }

  get isOver(): boolean {
    return this.at >= this.#attempts.length
  }

  override get isOpen(): boolean {
    return !this.isOver
  }

  get shown() {
    return { ...this.onShow, check: { at: this.at, of: this.#attempts.length } }
  }

  pass(): void {
    if (this.isOver) return
    this.#record(this.at, null)
    this.goOn()
  }

  goOn(): void {
    const next = this.#attempts[++this.at]
    this.message = null
    if (next) this.open(next)
  }

  protected override follow(verdict: Verdict): Outcome {
    if (verdict.kind === 'unreadable') return super.follow(verdict)
    this.goOn()
    return 'taken'
  }

  protected missed(): void {}
}

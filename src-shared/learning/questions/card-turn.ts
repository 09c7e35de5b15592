// A turn at the question card, from any lesson to a right answer, with more help at each miss.
import { gradeNumber, type Grade } from '../grades.ts'
import type { Call, QuestionSource, Request } from '../model/question-source.ts'
import { startAttempt, type Attempt, type Verdict } from './attempt.ts'
import { CardFlow, stepsOf, type Miss } from './card-flow.ts'
import { LessonFlow } from './lesson-flow.ts'
import type { Misconception } from './misconceptions.ts'
import type { Question } from './question.ts'

/** From this question of a turn, wrong options only fall away, so every child gets through. */
const LAST_QUESTION = 3

type Asker = Pick<QuestionSource, 'ask' | 'lesson' | 'grade' | 'callNext'>

export class CardTurn extends CardFlow {
  /** It plays first, and nothing is asked until it is over. */
  lesson: LessonFlow | null = null
  /** Whether a hint can be had for the asking. */
  hasHints = true
  readonly call: Call | null
  readonly #source: Asker
  readonly #request: Request
  #questions = 1
  /** The latest known error since the last fresh question. */
  #error: Misconception | null = null

  constructor(asker: Asker, wanted: Omit<Request, 'size' | 'form'> = {}) {
    const call = asker.callNext?.() ?? null
    const source = call?.source ?? asker
    const request = { ...wanted, size: 'card' } as const
    const lesson = source.lesson(request)
    super(lesson?.example ?? source.ask(request))
    this.call = call
    this.#source = source
    this.#request = request
    if (lesson) {
      this.stage = 'lesson'
      this.lesson = new LessonFlow(lesson, () => this.#begin(source.ask(request)))
    } else this.#begin(this.attempt)
  }

  /** A set question, such as a story's. It stays until it is answered, and says nothing about a skill. */
  static staying(question: Question): CardTurn {
    const turn = new CardTurn({
      ask: () => startAttempt(question, () => {}),
      lesson: () => null,
      grade: () => 'pk',
    })
    turn.#questions = LAST_QUESTION
    turn.hasHints = false
    return turn
  }

  /** Of whoever is answering. */
  get grade(): Grade {
    return this.#source.grade()
  }

  get mustType(): boolean {
    return (
      this.stage === 'hinted' &&
      this.attempt.prompt.typing !== null &&
      gradeNumber(this.grade) >= 1 &&
      this.#questions < LAST_QUESTION
    )
  }

  get canAskForHint(): boolean {
    return this.stage === 'asking' && this.hint === null && this.hasHints
  }

  get shown() {
    return this.lesson?.shown ?? { ...this.onShow, lesson: null }
  }

  askForHint(): void {
    if (!this.canAskForHint) return
    this.attempt.helped()
    this.showHint(this.attempt.hint)
  }

  /** Picks a story's equation. */
  plan(equation: number): Verdict['kind'] {
    if (this.stage !== 'planning' || this.ruledOut.includes(equation)) return 'unreadable'
    const verdict = this.attempt.plan(equation)
    if (verdict.kind === 'right') this.#calculate()
    if (verdict.kind === 'wrong') {
      this.misses++
      this.ruledOut.push(equation)
      this.hint = verdict.hint
      this.#error = verdict.misconception ?? this.#error
    }
    return verdict.kind
  }

  /** After the worked steps, the same skill afresh. An easier question would only hide a known error. */
  goOn(): void {
    if (this.stage !== 'explained') return
    const { step } = this.attempt
    this.#questions++
    this.#begin(this.#askAgain(this.#error ? step : step === 3 ? 2 : 1))
    this.#error = null
  }

  protected override solved(): void {
    super.solved()
    this.call?.answered()
  }

  protected missed({ hint, misconception }: Miss): void {
    const isLast = this.#questions >= LAST_QUESTION
    this.#error = misconception ?? this.#error
    if (this.stage === 'hinted' && !isLast) return this.tell(stepsOf(this.attempt))
    // After a wrong yes or no only the answer is left, so the other try is at a question like it.
    if (!isLast && !this.built && this.attempt.prompt.options.length === 2) {
      this.open(this.#askAgain(this.attempt.step))
      this.showHint(this.attempt.hintFor(misconception))
    } else this.showHint(hint)
    if (isLast) this.built = null
    this.stage = 'hinted'
  }

  /** A retry says nothing new about the child, so it is not recorded. */
  #askAgain(step: Request['step']): Attempt {
    const exposing = this.#error && { exposing: this.#error }
    return this.#source.ask({ ...this.#request, skill: this.attempt.skill, step, guided: true, ...exposing })
  }

  #begin(attempt: Attempt): void {
    this.lesson = null
    this.attempt = attempt
    this.#calculate()
    if (attempt.prompt.story) this.stage = 'planning'
  }

  #calculate(): void {
    this.open(this.attempt)
    if (this.attempt.support) this.showHint(this.attempt.hint)
  }
}

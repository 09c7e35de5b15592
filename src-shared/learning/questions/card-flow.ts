// What a turn and a lesson share on the question card: a question to answer, or steps to go through one at a time.
import type { Language } from '../../text/language.ts'
import type { Phrase } from '../../text/phrase.ts'
import type { Manipulative } from '../figures/manipulatives/manipulative.ts'
import type { Attempt, Verdict } from './attempt.ts'
import { manipulativeIn, type Block } from './blocks.ts'
import { promptSnapshot } from './prompt-text.ts'

export type Miss = Extract<Verdict, { kind: 'wrong' }>

/** An answer in a check is `taken`, and the child is not told how it went. */
export type Outcome = Verdict['kind'] | 'taken'

/** `planning` is picking a story's equation. `hinted` follows a miss, and `explained` is while steps are told. */
export type Stage = 'lesson' | 'planning' | 'asking' | 'hinted' | 'explained' | 'solved'

export interface ToldStep {
  attempt: Attempt
  blocks: readonly Block[]
  /** The last of its question, during which the answer is written in. */
  showsAnswer: boolean
}

export const stepsOf = (attempt: Attempt): ToldStep[] =>
  attempt.workedSteps.map((blocks, at, all) => ({ attempt, blocks, showsAnswer: at === all.length - 1 }))

export const withoutModel = (blocks: readonly Block[]): Block[] =>
  blocks.filter(({ kind }) => kind !== 'manipulative')

export abstract class CardFlow {
  stage: Stage = 'asking'
  hint: readonly Block[] | null = null
  /** Why the last thing typed or built could not be judged. */
  message: Phrase | null = null
  /** Options, or while planning equations, that have been tried. */
  ruledOut: number[] = []
  /** In the whole turn. */
  misses = 0
  /** The hint's thing to move, as the child has left it. */
  model: Manipulative | null = null
  /** The answer so far, for as long as it is being built and not picked. */
  built: Manipulative | null = null
  steps: readonly ToldStep[] = []
  stepAt = 0

  constructor(public attempt: Attempt) {}

  /** With an option gone, a second pick would be too good a bet. */
  abstract get mustType(): boolean
  /** After the last step, or the cheer. */
  abstract goOn(): void
  protected abstract missed(miss: Miss): void

  get step(): ToldStep | null {
    return this.stage === 'explained' ? (this.steps[this.stepAt] ?? null) : null
  }

  get isOpen(): boolean {
    return this.stage === 'asking' || this.stage === 'hinted'
  }

  /** A story's equation, once it is settled. */
  get equation(): string | null {
    const { prompt, rightEquation } = this.attempt
    return this.stage === 'planning' ? null : (prompt.story?.equations[rightEquation ?? -1] ?? null)
  }

  /** As plain data, with nothing that the child cannot see. */
  protected get onShow() {
    const { skill, step, prompt } = this.attempt
    const { stage, ruledOut, model, built, equation } = this
    const steps = this.step && { at: this.stepAt, count: this.steps.length }
    return { skill, step, prompt: promptSnapshot(prompt), stage, ruledOut, model, built, equation, steps }
  }

  pick(option: number): Outcome {
    if (!this.isOpen || this.mustType || this.built) return 'unreadable'
    const verdict = this.attempt.pick(option, true)
    if (verdict.kind === 'wrong') this.ruledOut.push(option)
    return this.follow(verdict)
  }

  type(text: string, language: Language): Outcome {
    return this.isOpen ? this.follow(this.attempt.type(text, language)) : 'unreadable'
  }

  /** Judges what has been built. */
  check(): Outcome {
    return this.isOpen && this.built ? this.follow(this.attempt.build(this.built)) : 'unreadable'
  }

  /** The child has moved what they are building, or else the hint's model. */
  move(state: Manipulative): void {
    if (!this.isOpen) return
    if (this.built) this.built = state
    else this.model = state
    this.message = null
  }

  forward(): void {
    if (this.stage !== 'explained') return
    if (this.stepAt + 1 < this.steps.length) this.#turnTo(this.stepAt + 1)
    else this.goOn()
  }

  back(): void {
    if (this.stage === 'explained' && this.stepAt > 0) this.#turnTo(this.stepAt - 1)
  }

  protected open(attempt: Attempt): void {
    this.attempt = attempt
    this.stage = 'asking'
    this.ruledOut = []
    this.hint = this.model = null
    this.built = attempt.prompt.building ?? null
  }

  /** A model that the child has begun on stays as it is. */
  protected showHint(hint: readonly Block[]): void {
    this.hint = hint
    this.model ??= manipulativeIn(hint)
  }

  protected tell(steps: readonly ToldStep[]): void {
    this.stage = 'explained'
    this.steps = steps
    this.#turnTo(0)
  }

  protected solved(): void {
    this.stage = 'solved'
  }

  #turnTo(at: number): void {
    this.stepAt = at
    this.attempt = this.steps[at]?.attempt ?? this.attempt
  }

  protected follow(verdict: Verdict): Outcome {
    this.message = verdict.kind === 'unreadable' ? verdict.message : null
    if (verdict.kind === 'right') this.solved()
    if (verdict.kind === 'wrong') {
      this.misses++
      this.missed(verdict)
    }
    return verdict.kind
  }
}

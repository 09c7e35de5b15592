// What happens on the question card as a child presses things: sounds, pauses, and what has been typed or drawn.
import { signal } from '@preact/signals'
import type { Sound } from '#engine/audio/synth.ts'
import { buzz } from '#engine/haptics.ts'
import type { Language } from '#shared/text/language.ts'
import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import type { Attempt } from '#shared/learning/questions/attempt.ts'
import type { CardFlow, Outcome } from '#shared/learning/questions/card-flow.ts'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { LessonFlow } from '#shared/learning/questions/lesson-flow.ts'
import { MAX_TYPED_LENGTH } from '#shared/learning/questions/typed-answer.ts'
import { messages } from '../messages.ts'
import { Marks } from '../scratch/marks.ts'
import { QUIZ_SOUNDS, VERDICT_SOUNDS } from '../sounds.ts'

const PAUSES_MS = { miss: 1600, slowly: 4000, cheer: 1100, taken: 400 }
const BUZZ_MS = 50

export class CardPlay<Flow extends CardFlow = CardFlow> {
  /** Wrapped afresh at each change, since the flow itself changes in place. */
  readonly #latest
  text = ''
  /** Input waits after a miss, and for a guesser, so that taking in the hint is quicker than guessing. */
  waiting = false
  picked: number | null = null
  /** What the child wants beside the question. The model shows only if there is one. */
  beside: 'model' | 'scratch' | 'nothing' = 'model'
  marks = new Marks()
  #attempt: Attempt | null = null
  #prefersTyping = false
  /** The pad's point is always a decimal point. A real keyboard's is read as the language has it. */
  #typedIn: Language = 'en'
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    readonly flow: Flow,
    readonly play: (sound: Sound) => void,
    private readonly onSolved: () => void,
  ) {
    this.#latest = signal({ flow })
    this.#keepUp()
  }

  /** Reading it in a component draws that component again at each change. */
  get latest(): Flow {
    return this.#latest.value.flow
  }

  /** Null in a lesson. */
  get turn(): CardTurn | null {
    return this.flow instanceof CardTurn ? this.flow : null
  }

  get isTyping(): boolean {
    const { attempt, stage, mustType } = this.flow
    if (attempt.prompt.spelling) return stage !== 'explained'
    const isForNumber = attempt.prompt.typing !== null && stage !== 'planning' && stage !== 'explained'
    return isForNumber && (this.#prefersTyping || mustType)
  }

  get takesInput(): boolean {
    return !this.waiting && (this.flow.isOpen || this.flow.stage === 'planning')
  }

  setTyping(on: boolean): void {
    this.#prefersTyping = on
    this.#changed()
  }

  show(beside: CardPlay['beside']): void {
    this.beside = beside
    this.#changed()
  }

  askForHint(): void {
    this.turn?.askForHint()
    this.play(QUIZ_SOUNDS.idea)
    this.show('model')
  }

  pick(option: number): void {
    if (!this.takesInput) return
    this.picked = option
    this.#react(this.flow.pick(option))
  }

  plan(equation: number): void {
    if (!this.takesInput || !this.turn) return
    const verdict = this.turn.plan(equation)
    if (verdict !== 'right') return this.#react(verdict)
    this.play(VERDICT_SOUNDS.planned)
    this.#changed()
  }

  move(state: Manipulative): void {
    this.flow.move(state)
    this.#changed()
  }

  check(): void {
    if (!this.takesInput) return
    const verdict = this.flow.check()
    if (verdict === 'unreadable') this.flow.message = messages.phrase('buildFirst')
    this.#react(verdict)
  }

  /** `language` is given for a real keyboard. */
  key(key: string, language?: Language): void {
    if (!this.takesInput) return
    if (!this.flow.mustType && this.flow.attempt.prompt.typing) this.#prefersTyping = true
    if (key === 'Enter') return this.#submit(this.text)
    if (language && /[.,]/.test(key)) this.#typedIn = language
    const text = key === 'Backspace' ? Array.from(this.text).slice(0, -1).join('') : this.text + key
    if (text.length > MAX_TYPED_LENGTH) return this.#submit(text)
    this.flow.message = null
    this.#setText(text)
    this.#changed()
  }

  /** Moves a check on with no answer. */
  take(pass: () => void): void {
    pass()
    this.#react('taken')
  }

  step(way: 'forward' | 'back'): void {
    if (this.waiting) return
    this.flow[way]()
    this.#changed()
  }

  endLesson(): void {
    if (this.flow instanceof LessonFlow) this.flow.end()
    this.#changed()
  }

  end(): void {
    clearTimeout(this.#timer)
  }

  #submit(text: string): void {
    const wasForced = this.flow.mustType
    const verdict = this.flow.type(text, this.#typedIn)
    // The pad stays for the cheer, with the answer on it.
    if (verdict === 'right' && wasForced) this.#prefersTyping = true
    this.#react(verdict)
  }

  #setText(text: string): void {
    this.text = text
    if (text === '') this.#typedIn = 'en'
  }

  #react(verdict: Outcome): void {
    if (verdict === 'taken') {
      this.#setText('')
      // A second tap must not answer the next question.
      this.#wait(PAUSES_MS.taken)
    }
    if (verdict === 'right') {
      this.play(VERDICT_SOUNDS.right)
      buzz(BUZZ_MS)
      this.#timer = setTimeout(this.onSolved, PAUSES_MS.cheer)
    }
    if (verdict === 'wrong') {
      this.play(VERDICT_SOUNDS.wrong)
      this.#setText('')
      this.beside = 'model'
      this.#wait(PAUSES_MS.miss)
    }
    this.#changed()
  }

  #wait(ms: number): void {
    this.waiting = true
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.waiting = false
      this.#changed()
    }, ms)
  }

  /** A new question gets a clean sheet, and is timed from when it takes input. */
  #keepUp(): void {
    const { attempt } = this.flow
    if (attempt !== this.#attempt) {
      this.#attempt = attempt
      this.marks = new Marks()
      this.#setText('')
      this.beside = 'model'
      if (attempt.support === 'slowly' && this.turn) this.#wait(PAUSES_MS.slowly)
    }
    if (this.takesInput) attempt.shown()
  }

  #changed(): void {
    this.#keepUp()
    this.#latest.value = { flow: this.flow }
  }
}

// The way through a lesson: its opening words, the example's steps, and then one for the child to finish.
import { manipulativeIn, type Block } from './blocks.ts'
import { CardFlow, stepsOf, withoutModel } from './card-flow.ts'
import type { Lesson } from './lesson.ts'

/** The advice, over the example's model as it stands before any step. */
function opening({ advice, example }: Lesson): Block[] {
  const state = manipulativeIn(example.hint)
  const words = withoutModel(advice ?? [])
  return state ? [...words, { kind: 'manipulative', state }] : words
}

export class LessonFlow extends CardFlow {
  readonly mustType = false
  isOver = false

  constructor(
    readonly lesson: Lesson,
    private readonly onOver: () => void,
  ) {
    const { example, toFinish } = lesson
    super(example)
    this.tell([
      { attempt: example, blocks: opening(lesson), showsAnswer: false },
      ...stepsOf(example),
      ...stepsOf(toFinish).slice(0, toFinish.stepsBeforeAnswer),
    ])
  }

  /** `rest` is the steps that follow a miss. */
  get part(): 'example' | 'yours' | 'rest' {
    if (this.misses > 0) return 'rest'
    return this.attempt === this.lesson.example ? 'example' : 'yours'
  }

  get shown() {
    return { ...this.onShow, lesson: { reason: this.lesson.reason, part: this.part } }
  }

  goOn(): void {
    if (this.stage === 'solved' || this.part === 'rest') return this.end()
    if (this.stage !== 'explained') return
    const { toFinish } = this.lesson
    this.open(toFinish)
    // The child takes over from where the last step left the model.
    this.showHint(toFinish.workedSteps[toFinish.stepsBeforeAnswer - 1] ?? toFinish.hint)
  }

  /** At any point. */
  end(): void {
    if (this.isOver) return
    this.isOver = true
    this.onOver()
  }

  protected missed(): void {
    this.tell(stepsOf(this.attempt).slice(this.attempt.stepsBeforeAnswer))
  }
}

// The way through the game: start card, lesson, level, end card, and what each does to the save.
import { batch, signal } from '@preact/signals'
import { isScanning } from '#engine/access.ts'
import type { GameContext } from '#engine/game.ts'
import { LessonFlow } from '#shared/learning/questions/lesson-flow.ts'
import { createRandom } from '#shared/random.ts'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { LESSONS, levelAt, ticksPerCellFor, type Level } from './levels/levels.ts'
import type { LessonName } from './levels/names.ts'
import { earnedHats, helpFor, nextLevel, withRun, withStars } from './progress.ts'
import { Round } from './round.ts'
import { newState, type GameEvent } from './rules/state.ts'
import type { Hat, Save, Settings } from './save.ts'

export type Context = GameContext<Save, Settings>

/**
 * `teaching` is a worked example before a level, where a `lesson` is one on the lawn.
 * `settling` is the moment after a round, before its card covers the confetti or the bump.
 */
export type Phase = 'start' | 'teaching' | 'playing' | 'settling' | 'ended'

export const ACTIVITIES = {
  start: 'still',
  teaching: 'still',
  playing: 'playing',
  settling: 'animating',
  ended: 'still',
} as const

const SETTLING_TICKS = 1.6 * TICKS_PER_SECOND
/** A lesson is about the new thing on the lawn, so its questions are easy. */
const LESSON_TARGET = 0.92
const FRESH_RUN = { score: 0, streak: 0 }

export class Play {
  readonly phase = signal<Phase>('start')
  /** Wrapped afresh whenever something happens, since the round itself changes in place. */
  readonly #latest
  readonly #random
  level: Level
  lesson: LessonName | null = null
  teaching: LessonFlow | null = null
  /** Hats earned since the level began. */
  newHats: Hat[] = []
  /** Which of the player's runs this is. A run lasts from level to level until it is lost or left. */
  run: number
  #round: Round
  #carried = FRESH_RUN
  #settlingTicks = 0
  /** The level that the save last pointed to. */
  #offered: number

  constructor(readonly context: Context) {
    this.#random = createRandom(context.seed)
    this.#offered = nextLevel(context.save.value)
    this.level = levelAt(context.level ?? this.#offered)
    this.run = context.save.value.runs + 1
    this.#round = this.#newRound()
    this.#latest = signal({ round: this.#round })
  }

  /** Reading it in a component draws that component again whenever something happens. */
  get round(): Round {
    return this.#latest.value.round
  }

  get help() {
    const help = helpFor(this.context.settings.value, this.context.questions.grade())
    // Someone with a switch picks a fruit, and cannot steer out of trouble.
    if (isScanning.value) return { thinkingTime: 'always' as const, gentle: true }
    return this.context.allowed.thinkingTime ? { ...help, thinkingTime: 'always' as const } : help
  }

  /** The level's lesson, unless it is about a puzzle that this grade is not asked. */
  get lessonOnOffer(): LessonName | null {
    const { lesson } = this.level
    return lesson && LESSONS[lesson].forms.every((form) => this.context.questions.offers(form))
      ? lesson
      : null
  }

  /** Shows a level's start card, and begins a new run. */
  choose(number: number): void {
    this.run = this.context.save.value.runs + 1
    this.#carried = FRESH_RUN
    this.#enter(levelAt(number), null, 'start')
  }

  /** The start card moves on to where another device has got to, unless it shows a level that was asked for. */
  followSave(): void {
    const wasOffered = this.level.number === this.#offered && this.context.level === null
    this.#offered = nextLevel(this.context.save.value)
    if (this.#carried === FRESH_RUN) this.choose(wasOffered ? this.#offered : this.level.number)
  }

  start(): void {
    const lesson = this.lessonOnOffer
    if (lesson && !this.context.save.value.lessons.includes(lesson)) this.startLesson()
    else this.#teachThenPlay()
  }

  /** Straight on to the lawn. */
  playLevel(): void {
    this.#enter(this.level, null, 'playing')
  }

  /** Back to the start card, with the run unbroken. */
  leaveTeaching(): void {
    this.#enter(this.level, null, 'start')
  }

  startLesson(): void {
    this.#enter(this.level, this.lessonOnOffer, 'playing')
  }

  finishLesson(): void {
    const { lesson, context } = this
    const { lessons } = context.save.value
    if (lesson && !lessons.includes(lesson))
      context.save.set({ ...context.save.value, lessons: [...lessons, lesson] })
    this.#teachThenPlay()
  }

  playAgain(): void {
    this.choose(this.level.number)
    this.start()
  }

  goOn(): void {
    const { score, streak } = this.#round.state
    this.#carried = { score, streak }
    this.level = levelAt(this.level.number + 1)
    this.start()
  }

  tick(): GameEvent[] {
    if (this.phase.peek() === 'settling' && --this.#settlingTicks <= 0) {
      if (this.lesson) this.finishLesson()
      else this.phase.value = 'ended'
    }
    if (this.phase.peek() !== 'playing') return []

    const events = this.#round.tick()
    if (!this.#round.hasNews) return events
    batch(() => {
      const solved = events.some((event) => event.kind === 'fed' && event.solved)
      if (!this.lesson && (solved || this.#round.state.ending)) this.#keepProgress(solved)
      if (this.#round.state.ending) {
        this.#settlingTicks = SETTLING_TICKS
        this.phase.value = 'settling'
      }
      this.#latest.value = { round: this.#round }
    })
    return events
  }

  /** The only moment for a worked example: the level is about to begin, and the worm has not moved. */
  #teachThenPlay(): void {
    const lesson = this.context.questions.lesson({ size: 'compact' })
    if (!lesson) return this.playLevel()
    this.#enter(this.level, null, 'teaching', new LessonFlow(lesson, () => this.playLevel()))
  }

  /** After every answer, since a kiosk can be switched off at any moment. */
  #keepProgress(solved: boolean): void {
    const { save, scores } = this.context
    const { score, streak, hearts, ending } = this.#round.state
    const before = save.value
    let after: Save = {
      ...before,
      answers: before.answers + Number(solved),
      longestStreak: Math.max(before.longestStreak, streak),
    }
    if (ending === 'won') after = withStars(after, this.level.number, hearts)
    if (score > 0) after = withRun(after, { run: this.run, score, level: this.level.name })

    const earned = earnedHats(after).filter((hat) => !earnedHats(before).includes(hat))
    this.newHats.push(...earned)
    save.set({ ...after, hat: earned.at(-1) ?? after.hat })
    if (solved) scores.post(score)
  }

  #enter(level: Level, lesson: LessonName | null, phase: Phase, teaching: LessonFlow | null = null): void {
    this.level = level
    this.teaching = teaching
    this.lesson = lesson
    this.newHats = []
    this.#round = this.#newRound()
    batch(() => {
      this.phase.value = phase
      this.#latest.value = { round: this.#round }
    })
    this.context.redraw()
  }

  #newRound(): Round {
    const { level, lesson, context } = this
    const { lawn, forms, goal } = lesson ? LESSONS[lesson] : level
    const setup = {
      lawn,
      goal,
      level: level.number,
      ticksPerCell: ticksPerCellFor(level, context.questions.grade()),
      practice: lesson !== null,
      gentle: this.help.gentle,
    }
    return new Round(newState(setup, this.#random.int(0, 2 ** 31), this.#carried), {
      questions: context.questions,
      forms,
      target: lesson ? LESSON_TARGET : level.target,
      thinkingTime: () => this.help.thinkingTime,
    })
  }
}

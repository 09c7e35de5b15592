// One child's go at a task. Only the first try is recorded, and each miss brings more help.
import type { Phrase } from '../../text/phrase.ts'
import type { Call, QuestionSource } from '../model/question-source.ts'
import type { Task, TaskVerdict } from './task.ts'

/** After so many the answer is shown, so that every child gets through. */
const MISSES_BEFORE_THE_ANSWER = 2

/** Whoever is to do the next task. At a whiteboard that calls a pupil. */
export function nextTaker(questions: QuestionSource): { source: QuestionSource; call: Call | null } {
  const call = questions.callNext?.() ?? null
  return { source: call?.source ?? questions, call }
}

export class TaskTurn {
  misses = 0
  verdict: TaskVerdict | null = null
  readonly call: Call | null
  readonly #source: QuestionSource

  /** `words` is what the child is asked, in the game's own terms. */
  constructor(
    readonly task: Task,
    readonly words: Phrase,
    { source, call }: ReturnType<typeof nextTaker>,
  ) {
    this.#source = source
    this.call = call
  }

  get showsAnswer(): boolean {
    return this.misses >= MISSES_BEFORE_THE_ANSWER && this.verdict !== 'right'
  }

  give(units: number): TaskVerdict {
    const { task, words } = this
    const isFirst = this.verdict === null
    const verdict = units === task.answer ? 'right' : units < task.answer ? 'too-little' : 'too-much'
    if (isFirst) this.#source.recordTask(task, words, units)
    if (verdict === 'right' && this.verdict !== 'right') this.call?.answered()
    this.misses += Number(verdict !== 'right')
    return (this.verdict = verdict)
  }
}

// A class at the whiteboard: one visit, in which each pupil answers into their own record.
import { signal } from '@preact/signals'
import type { Grade } from '#shared/learning/grades.ts'
import { takingTurns } from '#shared/learning/model/class-turns.ts'
import type { QuestionSource } from '#shared/learning/model/question-source.ts'
import { createRandom } from '#shared/random.ts'
import type { Send } from './station-client.ts'
import { guest, newSeed, NO_TERMS, Visit, type Subject } from './visit.ts'

export class ClassVisit extends Visit {
  readonly roundsDone = signal(0)
  readonly #pupils: readonly Visit[]
  #turns: QuestionSource | null = null

  constructor(pupils: readonly Visit[], grade: Grade, send: Send) {
    super(guest(grade, null), NO_TERMS, send)
    this.#pupils = pupils
  }

  get pupils(): readonly Visit[] {
    return this.#pupils.filter(({ isGone }) => !isGone)
  }

  /** One line for the whole visit, so that changing level or game skips nobody. */
  override questions(create: Subject): QuestionSource {
    return (this.#turns ??= takingTurns(
      this.pupils.map((pupil) => ({
        child: pupil.card,
        source: pupil.questions(create),
        hasLeft: () => pupil.isGone,
      })),
      super.questions(create),
      createRandom(newSeed()),
      () => this.roundsDone.value++,
    ))
  }
}

// What a game's own logic needs from the shell, with no page.
import { signal } from '@preact/signals'
import { MATH } from '#shared/learning/curriculum/math.ts'
import { createQuestionSource } from '#shared/learning/model/question-source.ts'
import { emptyRecord } from '#shared/learning/model/record.ts'
import { createRandom } from '#shared/random.ts'

/** It keeps only what would survive being stored. */
export function slot(first) {
  const now = signal(first)
  return {
    get value() {
      return now.value
    },
    set: (next) => (now.value = JSON.parse(JSON.stringify(next))),
  }
}

/** `answers` gathers what is recorded. */
export function newLearner(grade, { seed = 1, focus = 'mixed' } = {}) {
  const answers = []
  const questions = createQuestionSource({
    curriculum: MATH,
    learner: () => ({ grade, focus, record: emptyRecord() }),
    record: (answer) => answers.push(answer),
    now: () => 0,
    random: createRandom(seed),
  })
  return { questions, answers }
}

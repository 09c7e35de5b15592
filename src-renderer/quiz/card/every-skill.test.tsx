// Whatever is not simply picked or typed can be answered rightly by pressing buttons alone, as the test players do.
import { h, render } from 'preact'
import { expect, test } from 'vitest'
import { SKILLS } from '#shared/learning/curriculum/math.ts'
import { startAttempt } from '#shared/learning/questions/attempt.ts'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { FULL } from '../../../tests/driver/amounts.ts'
import { questionsOf } from '../../../tests/driver/sample-questions.ts'
import { answerCard } from '../../../tests/driver/players/screen-players.ts'
import { emptyPage } from '../../../tests/driver/screen-bench.tsx'
import { QuestionCard } from '../question-card.tsx'

const QUESTIONS = SKILLS.flatMap((skill) =>
  (FULL ? [1, 2, 3] : [1]).flatMap((step) => questionsOf(skill, step, 1)),
)

test.each([
  ['every built answer', QUESTIONS.filter(({ prompt }) => prompt.building)],
  ['every story', QUESTIONS.filter(({ prompt }) => prompt.story)],
])('%s can be got right', async (_, questions) => {
  const page = emptyPage()
  const unsolved = []
  for (const question of questions) {
    const turn = new CardTurn({
      ask: () => startAttempt(question, () => {}),
      lesson: () => null,
      grade: () => '3',
    })
    Object.defineProperty(window, 'playshelf', {
      configurable: true,
      value: { snapshot: () => ({ state: turn.shown }) },
    })
    render(h(QuestionCard, { turn, play() {}, onSolved() {}, onClose() {} }), page)
    await answerCard()
    if (turn.stage !== 'solved' || (turn.built && turn.misses > 0))
      unsolved.push(`${question.skill} ${question.step}`)
  }
  expect(questions.length).toBeGreaterThan(5)
  expect(unsolved).toEqual([])
})

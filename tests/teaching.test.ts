// What every skill must offer a child who does not know it yet.
import { describe, expect, test } from 'vitest'
import { SKILLS } from '#shared/learning/curriculum/math.ts'
import { readingOf } from '#shared/learning/figures/manipulatives/built-answer.ts'
import { STEPS } from '#shared/learning/grades.ts'
import { startAttempt } from '#shared/learning/questions/attempt.ts'
import { manipulativeIn, plainText } from '#shared/learning/questions/blocks.ts'
import { EXAMPLE, secondsToTell } from '#shared/learning/questions/lesson.ts'
import { promptText } from '#shared/learning/questions/prompt-text.ts'
import { FULL } from './driver/amounts.ts'
import { questionsOf } from './driver/sample-questions.ts'
import './driver/words.ts'
import { holds } from './solver/arithmetic.ts'

const PER_STEP = FULL ? 100 : EXAMPLE.draws
const ABOUT_NUMBERS = ({ focus }) => !['geometry', 'measurement'].includes(focus)
/** Patterns of pictures hold no numbers to model. */
const WITHOUT_NUMBERS = ['picture-patterns']
/** Under this, the answer may well be a count or a digit that a hint needs. */
const TELLING_ANSWER = 12

const numbersIn = (text) => text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d+(?:\.\d+)?/g) ?? []
const solves = (equation, { number }) =>
  holds(
    equation.replace(
      /[?x]/,
      (_, at) =>
        `${/\d/.test(equation[at - 1] ?? '') ? ' × ' : ''}(${number.value.toFraction().replace('-', '−')})`,
    ),
  )

describe.each(SKILLS.map((skill) => [skill.id, skill]))('%s', (id, skill) => {
  test('teaches each question in its own numbers', () => {
    const bySteps = STEPS.map((step) => questionsOf(skill, step, PER_STEP))
    for (const question of bySteps.flat()) {
      const { prompt, hint, workedSteps, stepsBeforeAnswer, number, plan } = question
      const shown = promptText(prompt, 'en')
      expect(stepsBeforeAnswer, `a step before the last: ${shown}`).toBeGreaterThan(0)

      if (ABOUT_NUMBERS(skill) && !WITHOUT_NUMBERS.includes(id)) {
        expect(manipulativeIn(hint) ?? prompt.building, `a model: ${shown}`).toBeTruthy()
        const states = new Set([hint, ...workedSteps].map((blocks) => JSON.stringify(manipulativeIn(blocks))))
        expect(states.size, `steps that move it: ${shown}`).toBeGreaterThan(1)
      }

      const given = numbersIn(`${shown} ${JSON.stringify(prompt.blocks)}`)
      const answer = number?.value.toString()
      if (number?.value.gt(TELLING_ANSWER) && !given.includes(answer))
        expect(numbersIn(plainText(hint, 'en')), `a hint that keeps the answer: ${shown}`).not.toContain(
          answer,
        )

      if (prompt.building) {
        expect(question.readings[question.answers[0]], `something to do: ${shown}`).not.toBe(
          readingOf(prompt.building),
        )
        expect(new Set(question.readings).size, shown).toBe(prompt.options.length)
      }
      if (/stories/.test(id)) expect(plan, `an equation to pick: ${shown}`).toBeDefined()
      if (plan) {
        const { equations } = prompt.story
        expect(new Set(equations).size, shown).toBe(3)
        // A remainder's story is told by a division whose result is not itself the answer.
        if (number && !/remainder/.test(id))
          expect(
            equations.map((each) => solves(each, question)),
            `${shown} ${equations.join('; ')}`,
          ).toEqual(equations.map((_, at) => at === plan.right))
        expect(startAttempt(question, () => {}).plan(plan.right).kind).toBe('right')
      }
    }
    const shortest = Math.min(...bySteps[0].slice(0, EXAMPLE.draws).map(secondsToTell))
    expect(shortest, 'seconds in its first worked example').toBeLessThan(EXAMPLE.seconds)
  })
})

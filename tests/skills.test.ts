// Every skill at every step, checked against a solver that sees only what the child sees.
import { deepEqual, doesNotMatch } from 'node:assert/strict'
import * as v from 'valibot'
import { beforeAll, describe, expect, test } from 'vitest'
import { aboutLanguage, LANGUAGES } from '#shared/text/language.ts'
import { skillById, SKILLS } from '#shared/learning/curriculum/math.ts'
import { describeFigure } from '#shared/learning/figures/figure-description.ts'
import { gradeNumber, STEPS } from '#shared/learning/grades.ts'
import { answerLabels, isCompact } from '#shared/learning/questions/question.ts'
import { startAttempt } from '#shared/learning/questions/attempt.ts'
import { promptText } from '#shared/learning/questions/prompt-text.ts'
import { FULL } from './driver/amounts.ts'
import { labelsOf, placesLikelierThanChance, questionsOf } from './driver/sample-questions.ts'
import { format, inFull, writtenOut } from './driver/words.ts'
import { evaluate, holds, isExpression } from './solver/arithmetic.ts'
import { anglesOf, close, lengthsOf } from './solver/outlines.ts'
import { solve } from './solver/solver.ts'
import { FactSchema } from '#shared/learning/model/answer.ts'

const PER_STEP = FULL ? 600 : 5

const LETTERS = { x: '1013/7', y: '11/5' }
/** A skill's questions share most of their phrases, and each is worked on once. */
function once(work) {
  const done = new Map()
  return (input) => {
    const key = JSON.stringify(input)
    if (!done.has(key)) done.set(key, work(input))
    return done.get(key)
  }
}
const numbersIn = (text, language) =>
  new Set(
    text
      .replace(new RegExp(`(?<=\\d)${aboutLanguage(language).groupMark}(?=\\d{3})`, 'g'), '')
      .match(/\d+/g) ?? [],
  )
const phrasesOf = ({ prompt, hint, errorHints, workedSteps }, write) =>
  [
    prompt.words,
    prompt.math,
    prompt.spoken,
    hint,
    ...Object.values(errorHints ?? {}).map(write),
    ...workedSteps,
    ...prompt.options.map(({ label }) => label),
    prompt.figure && write(describeFigure(prompt.figure)),
  ].filter(Boolean)

function expectTrueLabels(figure) {
  const told = (labels, measured) =>
    labels?.forEach(
      (label, at) =>
        parseFloat(label) && expect(close(parseFloat(label), measured[at]), `label ${label}`).toBe(true),
    )
  if (figure?.kind === 'angles') told(figure.labels, figure.sizes)
  if (figure?.kind === 'shape') {
    told(figure.sides, lengthsOf(figure))
    told(figure.angles, anglesOf(figure))
    if (figure.height) told([figure.height.label], [figure.corners[figure.height.corner][1]])
  }
  if (figure?.kind === 'grid')
    for (const value of figure.points.flatMap(({ at }) => at))
      expect(value >= figure.min && value <= figure.max, 'on the grid').toBe(true)
}

describe.each(SKILLS.map((skill) => [skill.id, skill]))('%s', (_id, skill) => {
  let questions = []
  beforeAll(() => {
    const write = once(writtenOut)
    questions = STEPS.flatMap((step) => questionsOf(skill, step, PER_STEP)).map((asked) => {
      const question = inFull(asked, write)
      const shown = `${promptText(asked.prompt, 'en')} [${labelsOf(asked).join(' | ')}]`
      return { ...question, asked, shown, phrases: phrasesOf(question, write) }
    })
    return () => (questions = [])
  })
  const each = (check) => questions.forEach((question) => check(question, question.shown))

  test('has one right option, which can be worked out from what is shown', () =>
    each((question, shown) => {
      expect(solve(question.prompt), shown).toEqual(question.answers)
      expect(question.answers, shown).toHaveLength(1)
      expectTrueLabels(question.prompt.figure)
      if (question.fact) expect(v.is(FactSchema, question.fact), `${shown}: ${question.fact}`).toBe(true)
      if (question.prompt.typing)
        expect(
          startAttempt(question.asked, () => {}).type(format(answerLabels(question.asked)[0], 'en'), 'en')
            .kind,
          shown,
        ).toBe('right')
    }))

  test('has options that differ and suit the age', () => {
    each((question, shown) => {
      const { prompt } = question
      const values = prompt.options.map(({ label, figure }) =>
        figure
          ? JSON.stringify({ ...figure, colour: 0 })
          : /^\d+:\d\d$/.test(label.en) || !isExpression(label.en, LETTERS)
            ? label.en
            : String(evaluate(label.en, LETTERS)),
      )
      expect(new Set(values).size, shown).toBe(values.length)
      expect(values.length, shown).toBeGreaterThanOrEqual(labelsOf(question.asked)[0] === 'Yes' ? 2 : 3)
      if (gradeNumber(skill.grade) < 6)
        expect(question.phrases.map(({ en }) => en).join(' '), shown).not.toMatch(/−\d/)
      if (gradeNumber(skill.grade) < 4)
        expect(labelsOf(question.asked).join(' '), shown).not.toMatch(/\d\.\d/)
      if (skill.compact)
        for (const language of LANGUAGES) expect(isCompact(question.asked.prompt, language), shown).toBe(true)
    })
  })

  test('is explained truly, with the same numbers in every language', () => {
    const expectAlike = once((phrase) => {
      const numbers = numbersIn(phrase.en, 'en')
      for (const language of LANGUAGES) {
        deepEqual(numbersIn(phrase[language], language), numbers, `${phrase[language]} | ${phrase.en}`)
        doesNotMatch(phrase[language], /^$|undefined|NaN|null|[{}]|-\d|\d\.\d{10}/)
      }
    })
    each(({ prompt, workedSteps, phrases }, shown) => {
      phrases.forEach(expectAlike)
      for (const language of LANGUAGES)
        expect(prompt.spoken[language].replace(/\?(?= |$)/g, ''), shown).not.toMatch(/[?=+−×÷/√∛²³%°<>$|()]/)
      expect(workedSteps.length, shown).toBeGreaterThan(prompt.typing ? 1 : 0)
      for (const { en } of workedSteps) {
        const line = en.replace(/^.*: |\.$/g, '')
        if (/^[^a-z]*[<=>][^a-z]*$/i.test(line)) expect(holds(line), `${shown}: ${en}`).toBe(true)
      }
    })
  })
})

test('the right option is as often in one place as in another', () => {
  const places = SKILLS.flatMap((skill) => questionsOf(skill, STEPS[0], 4))
    .filter(({ prompt }) => prompt.options.length === 4)
    .map(({ answers }) => answers[0])
  expect(places.length).toBeGreaterThan(400)
  expect(placesLikelierThanChance(places, 4)).toEqual([])
})

test('a skill is tested on the same questions, whatever other skills there are', () => {
  const skill = skillById('times-tables')
  const asked = (some) => questionsOf(some, STEPS[2], 8).map(({ prompt }) => promptText(prompt, 'en'))
  // A copy has no place in the list of skills.
  expect(asked({ ...skill })).toEqual(asked(skill))
  expect(asked({ ...skill, id: 'another' })).not.toEqual(asked(skill))
})

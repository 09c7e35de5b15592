// Every skill at every step, checked against a solver that sees only what the child sees.
import { deepEqual, doesNotMatch } from 'node:assert/strict'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '#shared/language.ts'
import { SKILLS } from '#shared/learning/curriculum.ts'
import { describeFigure } from '#shared/learning/figure-description.ts'
import { gradeNumber, STEPS } from '#shared/learning/grades.ts'
import { answerLabels, fitsOnFruit, identity, promptText } from '#shared/learning/question.ts'
import { startAttempt } from '#shared/learning/attempt.ts'
import { writeQuestion } from '#shared/learning/write-question.ts'
import { createRandom } from '#shared/random.ts'
import { approximately, evaluate, holds, isExpression } from './solver/arithmetic.ts'
import { anglesOf, close, lengthsOf } from './solver/outlines.ts'
import { solve } from './solver/solver.ts'

const PER_STEP = process.env.PLAYSHELF_FULL ? 600 : 160

/** The options are the things compared, so the largest or smallest is the answer. */
const ABOUT_SIZE = ['compare-numerals']
/** The options are ways of writing, and nobody is asked what they come to. */
const ABOUT_FORM = ['words-to-expressions']

/** These topics hold fewer than 50 questions, counting a change of picture or name as no change. */
const SMALL_TOPICS = {
  'count-to-5': 5,
  'next-number': 21,
  'long-and-short': 30,
  'add-within-5': 10,
  'subtract-within-5': 10,
  'count-to-10': 8,
  'count-to-20': 20,
  'teen-numbers': 27,
  'adding-stories-to-10': 28,
  'number-bonds': 44,
  'make-ten': 27,
  'flat-or-solid': 40,
  'longer-or-shorter': 20,
  'subtract-tens': 36,
  'halves-and-fourths': 45,
  'measure-with-cubes': 12,
  arrays: 30,
  'fractions-on-a-line': 45,
  'shape-families': 28,
}

const LETTERS = { x: '1013/7', y: '11/5' }
const numbersIn = (text) => new Set(text.replace(/(?<=\d)[,\u00a0](?=\d{3})/g, '').match(/\d+/g) ?? [])
const labelsOf = ({ prompt }) => prompt.options.map(({ label }) => label.en)
const isNumeric = (question) =>
  question.prompt.options.every(
    ({ label, figure }) => !figure && !label.en.includes(':') && isExpression(label.en),
  )
const phrasesOf = ({ prompt, hint, workedSteps }) =>
  [
    prompt.words,
    prompt.math,
    prompt.spoken,
    hint,
    ...workedSteps,
    ...prompt.options.map(({ label }) => label),
    prompt.figure && describeFigure(prompt.figure),
  ].filter(Boolean)

/** Thousands of shares are checked, so luck is allowed four and a half standard deviations. */
function expectNoBetterThanChance(places, options, what) {
  const fair = 1 / options
  const limit = fair + 4.5 * Math.sqrt((fair * (1 - fair)) / places.length)
  for (let place = 0; place < options; place++)
    expect
      .soft(places.filter((each) => each === place).length / places.length, `${what} ${place}`)
      .toBeLessThan(limit)
}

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

describe.each(SKILLS.map((skill) => [skill.id, skill]))('%s', (id, skill) => {
  const random = createRandom(SKILLS.indexOf(skill))
  let written = null
  const bySteps = () =>
    (written ??= STEPS.map((step) =>
      Array.from({ length: PER_STEP }, () => writeQuestion(skill, step, random)),
    ))
  const each = (check) =>
    bySteps()
      .flat()
      .forEach((question) =>
        check(question, `${promptText(question.prompt, 'en')} [${labelsOf(question).join(' | ')}]`),
      )

  test('has one right option, which can be worked out from what is shown', () =>
    each((question, shown) => {
      expect(solve(question.prompt), shown).toEqual(question.answers)
      expect(question.answers, shown).toHaveLength(1)
      expectTrueLabels(question.prompt.figure)
      if (question.prompt.typing)
        expect(startAttempt(question, () => {}).type(answerLabels(question)[0].en, 'en').kind, shown).toBe(
          'right',
        )
    }))

  test('has options that differ, suit the age, and do not point to the answer', () => {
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
      expect(values.length, shown).toBeGreaterThanOrEqual(labelsOf(question)[0] === 'Yes' ? 2 : 3)
      if (gradeNumber(skill.grade) < 6)
        expect(
          phrasesOf(question)
            .map(({ en }) => en)
            .join(' '),
          shown,
        ).not.toMatch(/−\d/)
      if (gradeNumber(skill.grade) < 4) expect(labelsOf(question).join(' '), shown).not.toMatch(/\d\.\d/)
      if (skill.fruit) expect(fitsOnFruit(prompt), shown).toBe(true)
    })
    for (const [index, questions] of bySteps().entries()) {
      const isComparison = labelsOf(questions[0]).includes('=')
      const places = questions.map(({ answers }) => answers[0])
      // Equal is the rarer case, so there only less and greater must match.
      if (isComparison)
        expectNoBetterThanChance(
          places.filter((place) => place !== 1).map((place) => place / 2),
          2,
          `step ${index + 1} sign`,
        )
      else
        expectNoBetterThanChance(
          places,
          Math.min(...questions.map(({ prompt }) => prompt.options.length)),
          `step ${index + 1} position`,
        )

      const numeric = [...ABOUT_SIZE, ...ABOUT_FORM].includes(id) ? [] : questions.filter(isNumeric)
      const ranks = numeric.map(
        (question) =>
          labelsOf(question).filter(
            (label) => approximately(label) < approximately(answerLabels(question)[0].en),
          ).length,
      )
      if (numeric.length > 0)
        expectNoBetterThanChance(ranks, numeric[0].prompt.options.length, `step ${index + 1} rank`)
    }
  })

  test('is explained truly, with the same numbers in both languages', () =>
    each((question, shown) => {
      const { prompt, hint, workedSteps } = question
      for (const phrase of phrasesOf(question)) {
        deepEqual(numbersIn(phrase.es), numbersIn(phrase.en), phrase.es)
        for (const language of LANGUAGES)
          doesNotMatch(phrase[language], /^$|undefined|NaN|null|[{}]|-\d|\d\.\d{10}/)
      }
      for (const language of LANGUAGES)
        expect(prompt.spoken[language].replace(/\?(?= |$)/g, ''), shown).not.toMatch(/[?=+−×÷/√∛²³%°<>$|()]/)
      doesNotMatch(hint.en, /\d/)
      expect(workedSteps.length, shown).toBeGreaterThan(prompt.typing ? 1 : 0)
      for (const { en } of workedSteps) {
        const line = en.replace(/^.*: |\.$/g, '')
        if (/^[^a-z]*[<=>][^a-z]*$/i.test(line)) expect(holds(line), `${shown}: ${en}`).toBe(true)
      }
    }))

  test('varies, and each step asks what the one before does not', () => {
    // Where the options are the things compared, they are the question.
    const asked = bySteps().map(
      (questions) =>
        new Set(
          questions.map(
            (question) =>
              identity(question) +
              (question.prompt.options[0].figure || ABOUT_SIZE.includes(id) ? labelsOf(question).sort() : ''),
          ),
        ),
    )
    expect(new Set(asked.flatMap((questions) => [...questions])).size, id).toBeGreaterThanOrEqual(
      SMALL_TOPICS[id] ?? 50,
    )
    for (const step of [1, 2])
      expect(
        [...asked[step]].some((question) => !asked[step - 1].has(question)),
        `step ${step + 1}`,
      ).toBe(true)
  })
})

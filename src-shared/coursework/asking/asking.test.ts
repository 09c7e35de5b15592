import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MATH } from '../../learning/curriculum/math.ts'
import { createQuestionSource } from '../../learning/model/question-source.ts'
import { emptyRecord, withAnswer } from '../../learning/model/record.ts'
import { CardTurn } from '../../learning/questions/card-turn.ts'
import { promptText } from '../../learning/questions/prompt-text.ts'
import { createRandom } from '../../random.ts'
import { format } from '../../text/format.ts'
import { spellingItem } from '../reading/items.ts'
import { writtenNumber } from '../written-number.ts'
import { CheckFlow } from './check-flow.ts'
import { checkQuestions, inWords, subjectFromSets } from './fixed-questions.ts'
import { shareKnown, withSets } from './set-source.ts'
import { wrongAnswersFor } from './wrong-answers.ts'

const itemOf = (question, answer, ...wrong) => ({ question, answer, wrong, hint: '' })
const setOf = (items, language = 'en') => ({ id: randomUUID(), name: 'List', language, items })
const labelsOf = ({ prompt }) => prompt.options.map(({ label }) => format(label, 'en'))

function seat(...items) {
  const child = { record: emptyRecord(), answers: [], sets: [setOf(items)] }
  const classroom = {
    learner: () => ({ grade: '3', focus: 'mixed', record: child.record }),
    record: (answer) => (child.answers.push(answer), (child.record = withAnswer(child.record, answer, 0))),
    now: () => 0,
    random: createRandom(3),
  }
  const sit = () =>
    withSets(createQuestionSource({ ...classroom, curriculum: MATH }), classroom, () => child.sets)
  return Object.assign(child, { sit, source: sit() })
}

test.each([
  ['21', /^\d\d?\d?$/],
  ['0', /^\d$/],
  ['1', /^\d+$/],
  ['1,200', /^(\d,)?\d00$/],
  ['$2.50', /^\$\d+\.\d0$/],
  ['0.05', /^\d\.\d\d$/],
  ['3/4', /^\d+\/\d+$/],
  ['1/2', /^\d+\/\d+$/],
  ['2 1/2', /^(\d+ )?\d+\/\d+$/],
  ['-7', /^-?\d+$/],
  ['25%', /^\d+%$/],
  ['12 apples', /^\d+ apples$/],
  ['123456789012345678901234567890', /^\d{30}$/],
])('%s gets three wrong options that are written as it is', (answer, shape) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const item = itemOf('Mia has 12 and finds 9. Now?', answer)
      const wrong = wrongAnswersFor(item, setOf([item]), createRandom(seed))
      for (const text of wrong) expect(text).toMatch(shape)
      expect(
        new Set([answer, ...wrong].map((text) => writtenNumber(text, 'en').value.toFraction())).size,
      ).toBe(4)
    }),
  ),
)

test('words borrow other answers, but never a number or another right one', () => {
  const items = [
    itemOf('A pet?', 'cat'),
    itemOf('A pet?', 'dog'),
    itemOf('Sky?', 'blue'),
    itemOf('1+1', '2'),
    itemOf('So?', 'True'),
  ]
  const wrongFor = (at) => wrongAnswersFor(items[at], setOf(items), createRandom(1))
  expect([wrongFor(0), wrongFor(4)]).toEqual([['blue'], ['False']])
  expect(labelsOf(seat(items[0]).source.ask({ size: 'card' })).sort()).toEqual(['Something else', 'cat'])
})

test.each([
  ['1/2', '0.5', 'right'],
  ['1/2', '2/4', 'right'],
  ['$2.50', '2.5', 'right'],
  ['25%', '25', 'right'],
  ['0.3', '0.30000000000000004', 'wrong'],
  ['1/3', '0.333', 'wrong'],
  ['1,200', '1..2', 'unreadable'],
])('for %s, typing %s is %s', (answer, typed, kind) =>
  expect(seat(itemOf('?', answer)).source.ask({ size: 'card' }).type(typed, 'en').kind).toBe(kind),
)

test('a missed item comes back after three others, again later, and on another day, and moves no rating', () => {
  const child = seat(...Array.from({ length: 12 }, (_, at) => itemOf(`Q${at}`, `${at + 1}`)))
  const answer = (isRight) => {
    const attempt = child.source.ask({ size: 'compact' })
    attempt.pick((attempt.pointer() + Number(!isRight)) % 4, true)
    return child.answers.at(-1).question
  }
  const asked = Array.from({ length: 14 }, (_, at) => answer(at > 0))
  expect(asked.flatMap((question, at) => (question === asked[0] ? at : []))).toEqual([0, 4, 11])
  expect(shareKnown(child.sets, child.record)).toBe(1)

  const missed = answer(false)
  child.source = child.sit()
  expect(answer(true)).toBe(missed)
  expect([child.record.overall, child.record.skills]).toEqual([{}, {}])
})

test('a game’s tutorial and a sticker’s practice stay the tutor’s, and so does all once the list is taken away', () => {
  const child = seat(itemOf('Mine?', 'yes'))
  const isMine = (request) =>
    promptText(child.source.ask({ size: 'card', ...request }).prompt, 'en') === 'Mine?'
  expect([{}, { guided: true }, { skill: 'times-tables' }].map(isMine)).toEqual([true, false, false])
  child.sets = []
  expect(isMine({})).toBe(false)
})

test('in play a word is picked a letter at a time, and is one answer', () => {
  const child = seat(spellingItem('O’Neill'))
  const attempt = child.source.ask({ size: 'compact' })
  expect(promptText(attempt.prompt, 'en')).toBe('Spell the word.')
  const verdicts = Array.from('oneill', (letter) => {
    expect(new Set(labelsOf(attempt)).size).toBe(3)
    return attempt.pick(labelsOf(attempt).indexOf(letter), true)
  })
  expect(verdicts.map(({ solved }) => solved)).toEqual([false, false, false, false, false, true])
  expect(child.answers).toMatchObject([{ right: true, given: 'O’Neill' }])

  const again = child.source.ask({ size: 'compact' })
  again.pick(
    labelsOf(again).findIndex((letter) => letter !== 'o'),
    true,
  )
  expect(child.answers[1]).toMatchObject({ right: false, given: expect.stringMatching(/^[^o]…$/) })
})

test('on the card a word is typed, accents count, and every child gets through', () => {
  const child = seat(spellingItem('Árbol'))
  const turn = new CardTurn(child.source)
  expect(['', 'arbol', 'arbol'].map((typed) => turn.type(typed, 'en'))).toEqual([
    'unreadable',
    'wrong',
    'wrong',
  ])
  turn.forward()
  turn.type('x', 'en')
  expect(format(turn.hint[0].text, 'en')).toBe('Copy it: Árbol')
  expect(turn.type('árbol', 'en')).toBe('right')
  expect(child.answers).toMatchObject([{ right: false, given: 'arbol' }])
})

test('a check is alike for all, and a repeat has fresh questions of the same kinds', () => {
  const plan = { subject: { skills: ['add-within-1000', 'two-step-stories'] }, minutes: null }
  const [first, again, repeat] = [1, 1, 2].map((seed) => checkQuestions({ ...plan, seed }, MATH))
  const kinds = (questions) => questions.map(({ skill, step }) => [skill, step])
  const texts = (questions) => questions.map((question) => inWords(question, 'en')[0])
  expect([again, kinds(repeat)]).toEqual([first, kinds(first)])
  expect(new Set(texts([...first, ...repeat])).size).toBe(20)
  expect(first.some(({ prompt }) => prompt.story)).toBe(false)
})

test('a check of some tables asks each of their facts before any twice', () => {
  const subject = { skills: ['times-tables'], tables: [7] }
  const facts = checkQuestions({ subject, minutes: 5, seed: 1 }, MATH).map(({ fact }) =>
    fact.split(' × ').sort().join(),
  )
  expect([facts.length, new Set(facts.slice(0, 9)).size, facts.every((fact) => fact.includes('7'))]).toEqual([
    100,
    9,
    true,
  ])
})

test('a repeat of a list asks what the last one did not', () => {
  const sets = [setOf(Array.from({ length: 20 }, (_, at) => itemOf(`Q${at}`, `${at}`)))]
  const first = subjectFromSets(sets, { minutes: null, seed: 1 }).items.map(({ question }) => [question, ''])
  const second = subjectFromSets(sets, { minutes: null, seed: 2 }, first).items.map(({ question }) => [
    question,
    '',
  ])
  expect(new Set([...first, ...second].map(String)).size).toBe(20)
})

test('a check takes one try or a pass at each question, says nothing, and goes on from where it was left', () => {
  const subject = {
    sets: [randomUUID()],
    language: 'en',
    items: [itemOf('a', '1'), itemOf('b', '2'), itemOf('c', '3'), spellingItem('cat')],
  }
  const taken = []
  const flow = new CheckFlow(checkQuestions({ subject, minutes: null, seed: 1 }, MATH), 1, (at, first) =>
    taken.push([at, first?.right]),
  )
  expect([flow.type('2..', 'en'), flow.type('9', 'en'), flow.hint]).toEqual(['unreadable', 'taken', null])
  flow.pass()
  expect([flow.type('cat', 'en'), flow.isOver, flow.type('cat', 'en')]).toEqual(['taken', true, 'unreadable'])
  expect(taken).toEqual([
    [1, false],
    [2, undefined],
    [3, true],
  ])
})

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { format } from '../../../text/format.ts'
import { decimal, exact, ratio } from '../../math/numbers.ts'
import { spoken } from '../../math/spoken.ts'
import { worthOf } from '../manipulatives/base-ten.ts'
import {
  addInColumns,
  addWithBlocks,
  longDivision,
  longMultiplication,
  subtractInColumns,
  subtractWithBlocks,
} from './algorithms.ts'
import { paperBeside } from './block-sum.ts'
import { afterNextPiece, paperOf } from './columns.ts'

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 })
const whole = (max, min = 0) => fc.integer({ min, max })
/** Rich in zeros and nines, which make the long chains of trades and carries. */
const digits = (maxLength) =>
  fc
    .array(fc.constantFrom(0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9), { minLength: 1, maxLength })
    .map((all) => Number(all.join('')))
const number = (maxLength) =>
  fc.tuple(digits(maxLength), whole(3)).map(([all, places]) => decimal(all, places))

const said = ({ workedSteps }) => workedSteps.map(({ say }) => format(say, 'en'))

function pageOf(state) {
  const { marks, rules } = state.sum ? paperBeside(state.sum) : paperOf(state)
  const { done } = state.sum ?? state
  return { marks: marks.filter(({ at, goneAt = Infinity }) => at <= done && done < goneAt), rules }
}

function rowText(marks, row) {
  return marks
    .filter((mark) => mark.row === row && mark.role !== 'sign')
    .toSorted((a, b) => b.place - a.place || (a.role === 'point') - (b.role === 'point'))
    .map(({ text }) => text)
    .join('')
}

/** The answer as it is read off the page, with repeating digits in brackets. */
function answerOn(state) {
  const { marks, rules } = pageOf(state)
  const text = rowText(marks, marks.find(({ role }) => role === 'answer')?.row)
  const bar = rules.find(({ look, at }) => look === 'repeat' && at <= state.done)
  const repeated = bar && bar.right - bar.left - 1
  return bar ? `${text.slice(0, repeated)}(${text.slice(repeated)})` : text
}

function expectToReach(method, answer) {
  const shown = method.workedSteps.map(({ show }) => show)
  expect(shown.length).toBeGreaterThan(1)
  expect(answerOn(method.model)).toBe('')
  expect(exact(answerOn(shown.at(-1))).toFraction()).toBe(exact(answer).toFraction())
  expect(answerOn(shown.at(-2))).not.toBe(answerOn(shown.at(-1)))
  const squares = pageOf(shown.at(-1)).marks.map(
    ({ row, place, role }) => `${row} ${place} ${role === 'point'}`,
  )
  expect(new Set(squares).size, 'one mark to a square').toBe(squares.length)
}

describe('the digits written are the true result', () => {
  test('of adding', () => check(number(6), number(6), (a, b) => expectToReach(addInColumns(a, b), a.add(b))))

  test('of subtracting', () =>
    check(number(6), number(6), (a, b) => {
      const [top, bottom] = a.lt(b) ? [b, a] : [a, b]
      expectToReach(subtractInColumns(top, bottom), top.sub(bottom))
    }))

  test('of multiplying', () =>
    check(number(4), number(3), (a, b) => expectToReach(longMultiplication(a, b), a.mul(b))))

  test('of dividing, until it ends or repeats', () =>
    check(number(4), whole(40, 1), (a, b) =>
      expectToReach(longDivision(a, b, { toDecimal: true }), ratio(a, b)),
    ))

  test('of dividing with a remainder', () =>
    check(digits(5), whole(99, 1), (a, b) => {
      expect(answerOn(longDivision(a, b).workedSteps.at(-1).show)).toBe(
        `${Math.floor(a / b)}${a % b ? `R${a % b}` : ''}`,
      )
    }))

  test('with blocks, which end as the answer with under ten in each place', () =>
    check(digits(3), digits(3), (a, b) => {
      for (const [method, answer] of [
        [addWithBlocks(a, b), a + b],
        [subtractWithBlocks(Math.max(a, b), Math.min(a, b)), Math.abs(a - b)],
      ]) {
        expectToReach(method, answer)
        const mats = method.workedSteps.map(({ show }) => show)
        expect(worthOf(mats.at(-1))).toBe(answer)
        expect(Math.max(...mats.at(-1).places)).toBeLessThan(10)
        expect(Math.min(...mats.flatMap(({ places }) => places))).toBeGreaterThanOrEqual(0)
      }
    }))
})

test('a trade is said, and shown on the mat', () => {
  const method = subtractWithBlocks(52, 27)
  expect(said(method)).toEqual([
    '2 is not enough to take away 7. Trade a ten for ten ones. That makes 4 tens and 12 ones.',
    'Ones: 12 − 7 = 5.',
    'Tens: 4 − 2 = 2.',
  ])
  expect(method.workedSteps.map(({ show }) => show.places)).toEqual([
    [12, 4],
    [5, 4],
    [5, 2],
  ])
})

test('a trade across a zero goes one place at a time', () => {
  expect(said(subtractInColumns(402, 137)).slice(0, 2)).toEqual([
    expect.stringContaining('Trade a hundred for ten tens. That makes 3 hundreds and 10 tens.'),
    'Trade a ten for ten ones. That makes 9 tens and 12 ones.',
  ])
})

test('each partial product has its own row, with zeros holding its place', () => {
  const { marks } = pageOf(longMultiplication(234, 306).workedSteps.at(-1).show)
  expect([3, 4, 5].map((row) => rowText(marks, row))).toEqual(['1404', '70200', '71604'])
})

test('a long division says how a wrong estimate is put right', () => {
  expect(said(longDivision(1219, 23))[0]).toContain('try 6. But 6 × 23 = 138 is over 121. Use 5 × 23 = 115.')
})

test('a hint keeps the answer back', () =>
  check(whole(999, 13), whole(30, 2), (a, b) => {
    for (const [{ hint }, answer] of [
      [addInColumns(a, b), a + b],
      [subtractWithBlocks(a + b, b), a],
      [longMultiplication(a, b), a * b],
      [longDivision(a * b, b), a],
    ])
      if (answer !== b) expect(format(hint, 'en').match(/\d+/g)).not.toContain(String(answer))
  }))

test('pressing on stops short of the answer', () => {
  const { model, workedSteps } = longDivision(936, 4)
  const furthest = Array.from({ length: 20 }).reduce((state) => afterNextPiece(state), model)
  expect(furthest).toEqual(workedSteps.at(-2).show)
  expect(answerOn(furthest)).toBe('23')
})

test.each([
  ['38 + 25', addWithBlocks(38, 25)],
  ['3.8 + 2.57', addInColumns(decimal(38, 1), decimal(257, 2))],
  ['452 − 127', subtractInColumns(452, 127)],
  ['23 × 14', longMultiplication(23, 14)],
  ['96 ÷ 4', longDivision(96, 4)],
])('%s takes under 60 words to say', (_, { workedSteps }) => {
  const words = workedSteps.flatMap(({ say }) => spoken(say, 'en').split(' '))
  expect(words.length).toBeLessThan(60)
})

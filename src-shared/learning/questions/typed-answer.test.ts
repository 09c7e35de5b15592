import fc from 'fast-check'
import Fraction from 'fraction.js'
import { expect, test } from 'vitest'
import { readTyped } from './typed-answer.ts'
import { keysAt, readAnswer } from './typing.ts'
import { format } from '../../text/format.ts'

function read(text, language) {
  const reading = readTyped(text, language)
  return reading.kind === 'number' ? reading.value.toFraction() : `${reading.kind}: ${reading.cause}`
}

const ENGLISH = {
  '36': '36',
  '0': '0',
  '009': '9',
  '017': '17',
  ' 8 ': '8',
  '+5': '5',
  '３６': '36',
  '-21': '-21',
  '−21': '-21',
  '–21': '-21',
  '-0': '0',
  '.8': '4/5',
  '4.': '4',
  '00.750': '3/4',
  '-.25': '-1/4',
  '0.10000000000000001': '10000000000000001/100000000000000000',
  '6,400': '6400',
  '1,020.5': '2041/2',
  '32 000': '32000',
  '5/9': '5/9',
  '4/6': '2/3',
  '15/5': '3',
  '6/1': '6',
  '2 / 9': '2/9',
  '-3/5': '-3/5',
  '-3/-5': '3/5',
  '02/05': '2/5',
  '2⁄7': '2/7',
  '⅝': '5/8',
  '3 1/4': '13/4',
  '2    2/3': '8/3',
  '31/4': '31/4',
  '3¼': '13/4',
  '-1 1/2': '-3/2',
  '472/10,000': '59/1250',
  '472/10 000': '59/1250',
  '-1,001/-1,000,000': '1001/1000000',
  '1,000 1/2': '2001/2',
  '1 000 1/2': '2001/2',
  '2 1,001/10,000': '21001/10000',
  '10 000/3': '10000/3',
  '2 125/1000': '17/8',
  '2 125/1,000': '17/8',
  '2 125/10 000': 'ambiguous: thousands-or-mixed',
  '2 500/100': 'ambiguous: thousands-or-mixed',
  '3 075/1000': 'ambiguous: thousands-or-mixed',
  '1,000-1/2': 'ambiguous: dash-in-mixed',
  '472/10,00': 'invalid: fraction-parts',
  '472/10.000': 'invalid: fraction-parts',
  '1/0,000': 'invalid: fraction-parts',
  '472/10 00': 'invalid: spaces',
  '45%': '9/20',
  '250%': '5/2',
  '0.2%': '1/500',
  '': 'invalid: empty',
  '--2': 'invalid: signs',
  '-': 'invalid: unfinished',
  '.': 'invalid: unfinished',
  '3..1': 'invalid: marks',
  '2,,500': 'invalid: marks',
  '6 7': 'invalid: spaces',
  '4/0': 'invalid: zero-bottom',
  '0/0': 'invalid: zero-bottom',
  '5/': 'invalid: unfinished',
  '1/3/5': 'invalid: slashes',
  '2.5/4': 'invalid: fraction-parts',
  '3 -1/4': 'invalid: signs',
  '%40': 'invalid: not-a-number',
  '7cats': 'invalid: not-a-number',
  '2+2': 'invalid: not-a-number',
  '2e2': 'invalid: not-a-number',
  Infinity: 'invalid: not-a-number',
  '2³': 'invalid: not-a-number',
  '4,2': 'ambiguous: decimal-comma',
  '0,375': 'ambiguous: decimal-comma',
  '3-1/4': 'ambiguous: dash-in-mixed',
  ['1'.repeat(40)]: '1'.repeat(40),
  ['1'.repeat(41)]: 'invalid: too-long',
}

const SPANISH = {
  '4,2': '21/5',
  '4.2': '21/5',
  ',75': '3/4',
  '0,375': '3/8',
  '−2,5': '-5/2',
  '1.020,5': '2041/2',
  '1,020.5': '2041/2',
  '2.100.300': '2100300',
  '32\u202f000,5': '64001/2',
  '2 1/3': '7/3',
  '472/10.000': '59/1250',
  '472/10,000': '59/1250',
  '472/10\u202f000': '59/1250',
  '1.000 1.001/2.000': '2001001/2000',
  '1,5/3': 'invalid: fraction-parts',
  '1.000/10,000': 'invalid: fraction-parts',
  '6.400': 'ambiguous: thousands-or-decimal',
  '6,400': 'ambiguous: thousands-or-decimal',
  '4,5,6': 'invalid: marks',
}

test.each(Object.entries(ENGLISH))('in English "%s" is %s', (text, expected) =>
  expect(read(text, 'en')).toBe(expected),
)
test.each(Object.entries(SPANISH))('in Spanish "%s" is %s', (text, expected) =>
  expect(read(text, 'es')).toBe(expected),
)

test('any fraction reads back exactly, however it is written', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -99_999, max: 99_999 }),
      fc.integer({ min: 1, max: 999 }),
      fc.constantFrom('en', 'es'),
      (top, bottom, language) => {
        const value = new Fraction(top, bottom)
        for (const text of [`${top}/${bottom}`, value.toFraction(true)])
          expect(read(text, language)).toBe(value.toFraction())
      },
    ),
  )
})

test.each([
  ['en', ','],
  ['es', ','],
  ['es', '.'],
])('in %s, "%s" may group every part of a fraction or mixed number', (language, mark) => {
  const part = fc.integer({ min: 1, max: 9_999_999 })
  const grouped = (number) => number.toLocaleString('en').replaceAll(',', mark)
  fc.assert(
    fc.property(part, part, part, (whole, top, bottom) => {
      const [text, value] = [`${grouped(top)}/${grouped(bottom)}`, new Fraction(top, bottom)]
      expect(read(text, language)).toBe(value.toFraction())
      if (top < bottom)
        expect(read(`${grouped(whole)} ${text}`, language)).toBe(value.add(whole).toFraction())
    }),
  )
})

test('no text makes it throw', () => {
  const text = fc.string({ unit: fc.constantFrom(...Array.from('0123456789 .,/-%+½x')), maxLength: 12 })
  fc.assert(
    fc.property(text, fc.constantFrom('en', 'es'), (typed, language) =>
      ['number', 'invalid', 'ambiguous'].includes(readTyped(typed, language).kind),
    ),
    { numRuns: 3000 },
  )
})

test.each([
  ['decimal', '0.50', '1/2', 'Write it as a decimal.'],
  ['fraction', '2/4', '0.5', 'Write it as a fraction.'],
  ['mixed', '2 1/2', '1 3/2', 'Write it as a mixed number.'],
  ['mixed', '1,200 1/2', '1,199 3/2', 'Write it as a mixed number.'],
  ['lowest-terms', '1/10,000', '2/10,000', 'Write it in lowest terms.'],
  ['lowest-terms', '1/2', '2/4', 'Write it in lowest terms.'],
])('the %s form takes %s, and asks again for %s', (form, good, other, message) => {
  const typing = { keys: keysAt(8), form, unit: null }
  expect(readAnswer(good, typing, 'en')).toHaveProperty('value')
  expect(format(readAnswer(other, typing, 'en').message, 'en')).toBe(message)
})

test('a unit that the question shows may be typed too', () => {
  expect(readAnswer('25%', { keys: keysAt(7), form: null, unit: '%' }, 'en').value.toFraction()).toBe('25')
})

test.each([
  ['ar', '٣٦', '36'],
  ['ar', '١٢٫٥', '25/2'],
  ['ar', '١٬٢٣٤', '1234'],
  ['ar', '\u061c-٣/٤', '-3/4'],
  ['ar', '۵۰٪', '1/2'],
  ['en', '٧', '7'],
  ['zh', '１２。５', '25/2'],
  ['zh', '－１　１／２', '-3/2'],
  ['fr', '1,125', '9/8'],
  ['fr', '12\u202f345,5', '24691/2'],
  ['fr', '0.5', '1/2'],
  ['pt', '1.234,5', '2469/2'],
  ['pt', '1.234', 'ambiguous: thousands-or-decimal'],
])('in %s, %s is read as %s', (language, text, expected) => expect(read(text, language)).toBe(expected))

import { expect, test } from 'vitest'
import { writtenOut } from '../../../tests/driver/words.ts'
import { runsOf } from '../../text/format.ts'
import { formula, joined, literal } from '../../text/phrase.ts'
import { misconceptionHints } from '../questions/misconceptions.ts'
import { spoken, spokenMath } from './spoken.ts'

test.each([
  ['7 × 8 = ?', 'What is 7 times 8?', '¿Cuánto es 7 por 8?'],
  [
    '2 1/3 − (−4) = ?',
    'What is 2 and one third minus negative 4?',
    '¿Cuánto es 2 y un tercio menos menos 4?',
  ],
  [
    '5² + √49 = ?',
    'What is 5 squared plus the square root of 49?',
    '¿Cuánto es 5 al cuadrado más la raíz cuadrada de 49?',
  ],
  ['4, ?, 6', '4, blank, 6. What goes in the blank?', '4, espacio, 6. ¿Qué va en el espacio?'],
  [
    '3/4 = ?/8',
    '3 fourths equals blank over 8. What goes in the blank?',
    '3 cuartos es igual a espacio sobre 8. ¿Qué va en el espacio?',
  ],
])('%s is read aloud in words', (math, en, es) => {
  expect(['en', 'es'].map((language) => spokenMath(formula(math), language, false))).toEqual([en, es])
})

test.each([
  ['3 : 10', '3 to 10', '3 a 10'],
  ['3:10', '3:10', '3:10'],
  ['$3.25', '3 dollars and 25 cents', '3 dólares con 25 centavos'],
  ['$1.05', 'one dollar and 5 cents', 'un dólar con 5 centavos'],
  ['$0.40', '40 cents', '40 centavos'],
  ['$12', '12 dollars', '12 dólares'],
])('%s is said as people say it', (math, en, es) => {
  expect(['en', 'es'].map((language) => spoken(formula(math), language))).toEqual([en, es])
})

test('numbers get real minus signs, and groups that cannot be taken for decimals', () => {
  expect(writtenOut(formula('-12345 + 0.12345'))).toEqual({
    en: '−12,345 + 0.12345',
    es: '−12\u00a0345 + 0.12345',
    ar: '−12,345 + 0.12345',
    zh: '−12345 + 0.12345',
    fr: '−12\u00a0345 + 0,12345',
    pt: '−12\u00a0345 + 0,12345',
  })
})

test('the Spanish word “y” is not set as a letter', () => {
  const math = runsOf(misconceptionHints.phrase('left-to-right'), 'es').filter(({ isMath }) => isMath)
  expect(math.map(({ text }) => text)).toEqual(['×', '÷', '+', '−'])
})

test('words are read as they stand, whatever they look like', () => {
  expect(spoken(joined([literal('On 9/11 (x marks it),'), formula('9/10')], ' '), 'en')).toBe(
    'On 9/11 (x marks it), 9 tenths',
  )
})

test.each([
  ['zh', '3/8 = 37.5%', '八分之 3 等于 百分之 37.5'],
  ['ar', '3/4', '3 أرباع'],
  ['fr', '(2, −9)', '2; moins 9'],
  ['pt', '$3.25', '3 dólares e 25 centavos'],
])('in %s, %s is said in that language’s own order', (language, math, said) => {
  expect(spoken(formula(math), language)).toBe(said)
})

import { expect, test } from 'vitest'
import { format, formatForScreen, runsOf } from '#shared/text/format.ts'
import { defineArea, isLoaded, loadLanguage } from '#shared/text/messages.ts'
import { formula, joined, literal } from '#shared/text/phrase.ts'

const { phrase } = defineArea('sample', {
  main: {
    share: 'On 9/11, {name} ate <math>{top}/{bottom}</math> of it.',
    score: 'Score: {points}',
    books: '{count, plural, one {# book} other {# books}}',
    left: 'Left out',
    bag: 'The bag of {name}',
  },
})('main')
const SPANISH = { main: { score: 'Puntos: {points}', left: '' } }
const loadSpanish = () => loadLanguage('es', async (_, area) => (area === 'sample' ? SPANISH : null))

test('a language is read only when it is asked for, and what it lacks is in English', async () => {
  expect(isLoaded('es')).toBe(false)
  await loadSpanish()
  const shown = [phrase('score', { points: 3 }), phrase('books', { count: 1 }), phrase('left')]
  expect(shown.map((each) => format(each, 'es'))).toEqual(['Puntos: 3', '1 book', 'Left out'])
})

test('only what is marked as mathematics is mathematics', () => {
  const runs = runsOf(phrase('share', { name: '1/2 <math>x</math> {top}', top: 3, bottom: 4 }), 'en')
  expect(runs.filter(({ isMath }) => isMath)).toEqual([{ text: '3/4', isMath: true }])
  expect(runs.map(({ text }) => text).join('')).toBe('On 9/11, 1/2 <math>x</math> {top} ate 3/4 of it.')
})

test('numbers are written as the language writes them, and what a person typed is left alone', async () => {
  await loadSpanish()
  const score = (points, language) => format(phrase('score', { points }), language)
  expect([score(1234, 'en'), score(-12345, 'en'), score(12345, 'es')]).toEqual([
    'Score: 1234',
    'Score: −12,345',
    'Puntos: 12\u00a0345',
  ])
  expect(format(joined([formula('0.12345 + 100000/3'), literal('-12345')], '; '), 'en')).toBe(
    '0.12345 + 100000/3; -12345',
  )
})

test('a list is joined as the language joins one', () => {
  const list = { items: ['a', 'b', formula('3')], joinedBy: 'disjunction' }
  expect([format(list, 'en'), format(list, 'es')]).toEqual(['a, b, or 3', 'a, b o 3'])
})

test('French and Portuguese write a decimal comma, and then part a list with semicolons', () => {
  const list = joined([formula('0.5'), formula('12345.25'), formula('(1.5, 2)')], ', ')
  expect(['fr', 'pt', 'zh'].map((language) => format(list, language))).toEqual([
    '0,5; 12\u00a0345,25; (1,5; 2)',
    '0,5; 12\u00a0345,25; (1,5; 2)',
    '0.5, 12345.25, (1.5, 2)',
  ])
})

test('among Arabic words a sum is kept whole and in its order, with Western digits', () => {
  const sum = joined([formula('7 − 3'), formula('4')], ' = ')
  expect(formatForScreen(joined([literal('إذن'), sum, formula('5')], ' و '), 'ar')).toBe(
    'إذن و \u20667 − 3 = 4\u2069 و 5',
  )
})

test('French drops a vowel before a name that begins with one', async () => {
  await loadLanguage('fr-CA', async (_, area) =>
    area === 'sample' ? { main: { bag: 'Le sac de {name}' } } : null,
  )
  expect(['Ana', 'Leo'].map((name) => format(phrase('bag', { name }), 'fr-CA'))).toEqual([
    'Le sac d’Ana',
    'Le sac de Leo',
  ])
})

test('where a pack’s message cannot be filled in, English is shown', async () => {
  await loadLanguage('uk', async (_, area) => (area === 'sample' ? { main: { bag: '{gone}' } } : null))
  expect(format(phrase('bag', { name: 'Ana' }), 'uk')).toBe('The bag of Ana')
})

import { expect, test } from 'vitest'
import { withCharacter, withNextAccent, withoutLast } from './typing.ts'

const typed = (keys, limit = 24) =>
  Array.from(keys).reduce((text, key) => withCharacter(text, key, limit), '')

test('each part of a name gets its capital, and stray spaces are dropped', () => {
  expect(typed(' mary-jane  o’neil')).toBe('Mary-Jane O’Neil')
})

test('typing stops at the limit', () => {
  expect(typed('abcdef', 4)).toBe('Abcd')
})

test('the accent key goes round the last letter’s accents', () => {
  expect(['Sofi', 'A', 'Zoê', 'Zoę', 'Max', ''].map(withNextAccent)).toEqual([
    'Sofí',
    'Á',
    'Zoë',
    'Zoe',
    'Max',
    '',
  ])
})

test('erasing takes a whole character', () => {
  expect(withoutLast('A𠮷')).toBe('A')
})

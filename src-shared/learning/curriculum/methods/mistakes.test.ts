import { expect, test } from 'vitest'
import { mistakesOf } from '../../questions/options.ts'
import { addByPlace, addOnes } from './adding.ts'
import { reversed } from './counting.ts'
import { timesFact } from './multiplying.ts'
import { subtractByPlace } from './subtracting.ts'

test.each([
  ['8 + 3', addOnes(8, 3), 'counted-the-start', '10'],
  ['sixteen', { answer: 16, mistakes: reversed(16) }, 'digits-reversed', '61'],
  ['56 + 27', addByPlace(56, 27), 'carry-dropped', '73'],
  ['56 + 27', addByPlace(56, 27), 'column-sums-written', '713'],
  ['63 − 27', subtractByPlace(63, 27), 'smaller-from-larger', '44'],
  ['63 − 29', subtractByPlace(63, 29), 'borrow-forgotten', '44'],
  ['502 − 138', subtractByPlace(502, 138), 'borrow-stopped-at-zero', '464'],
  ['80 − 36', subtractByPlace(80, 36), 'zero-minus-digit', '56'],
  ['4 × 7', timesFact(4, 7), 'factors-added', '11'],
])('%s is got wrong as children really get it wrong', (_, draft, misconception, label) => {
  expect(mistakesOf(draft)).toContainEqual(expect.objectContaining({ misconception, label }))
})

test('an answer that two errors would both give is put down to neither', () => {
  // Taking 2 from 7, and trading without losing a ten, both give 35.
  expect(mistakesOf(subtractByPlace(52, 27))).toEqual([])
  // Adding the factors, and being a row short, both give 6.
  expect(mistakesOf(timesFact(2, 4)).map(({ label }) => label)).not.toContain('6')
})

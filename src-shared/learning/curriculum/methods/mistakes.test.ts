import { expect, test } from 'vitest'
import { questionsOf } from '../../../../tests/driver/sample-questions.ts'
import { mistakesOf } from '../../questions/options.ts'
import { skillById } from '../math.ts'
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

test.each([
  ['subtract-within-100', 2],
  ['subtract-within-100', 3],
  ['subtracting-stories-to-100', 2],
  ['subtracting-stories-to-100', 3],
  ['subtract-with-blocks', 3],
  ['subtract-within-1000', 3],
  ['subtract-thousands', 3],
])(
  'taking the smaller digit from the larger is named, unless it is ambiguous, in %s, step %i',
  (id, step) => {
    const questions = questionsOf(skillById(id), step, 40)
    // Where it is not, forgetting the trade gives the very same number.
    for (const { number } of questions) {
      const unnamed = number.mistakes.filter(({ misconception }) => !misconception).map(({ label }) => label)
      if (new Set(unnamed).size === unnamed.length)
        expect(number.mistakes.map(({ misconception }) => misconception).join()).toMatch(
          /smaller-from-larger|zero-minus-digit/,
        )
    }
    const named = questions.filter(({ number }) =>
      number.mistakes.every(({ misconception }) => misconception),
    )
    expect(named.length).toBeGreaterThanOrEqual(30)
  },
)

test('an answer that two errors would both give is put down to neither', () => {
  const namesFor = (draft, wrong) =>
    new Set(mistakesOf(draft).flatMap(({ label, misconception }) => (label === wrong ? [misconception] : [])))
  // Taking 2 from 7, and trading without losing a ten, both give 35.
  expect(namesFor(subtractByPlace(52, 27), '35')).toEqual(new Set([null]))
  // Adding the factors, and being a row short, both give 6.
  expect(mistakesOf(timesFact(2, 4)).map(({ label }) => label)).not.toContain('6')
})

import { expect, test } from 'vitest'
import { SHORT_PAUSE_TICKS, TypedNumber } from './typed-number.ts'

/** A key of `_` is a short pause. Gives each label as it is chosen. */
function chosen(keys, labels) {
  const typed = new TypedNumber()
  const pause = () => Array.from({ length: SHORT_PAUSE_TICKS }, () => typed.tick(labels))
  return keys
    .split(' ')
    .flatMap((key) => (key === '_' ? pause() : typed.key(key, labels)))
    .filter(Boolean)
}

test.each([
  ['7', ['7']],
  ['1', []],
  ['1 2', ['12']],
  ['1 Enter', ['1']],
  ['1 _', ['1']],
  ['9 _ 7', ['7']],
  ['1 3 Enter', []],
  ['1 7', []],
  ['9 Backspace 7', ['7']],
  ['3 _ 0', ['30']],
])('among 1, 12, 7 and 30, "%s" chooses %j', (keys, expected) => {
  expect(chosen(keys, ['1', '12', '7', '30'])).toEqual(expected)
})

test('a minus sign and either decimal mark can be typed', () => {
  expect(chosen('- 4 . 5 0 , 5 . 5', ['−4.5', '0.5', '4.5'])).toEqual(['−4.5', '0.5', '0.5'])
})

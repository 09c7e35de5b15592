import { expect, test } from 'vitest'
import { CODE_PICTURES, codeFor, readCode } from './picture-code.ts'

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1)
const EVERY = upTo(13).flatMap((worms) =>
  upTo(24).flatMap((sticklets) =>
    upTo(4).map((quest) => ({ 'number-worms': worms, sticklets, 'book-quest': quest })),
  ),
)

test('every set of levels has a code that reopens it', () => {
  for (const reached of EVERY) expect(readCode(codeFor(reached))).toEqual(reached)
})

test('one wrong picture, or two swapped, is no code', () => {
  const slips = EVERY.map(codeFor).flatMap((code) =>
    code
      .flatMap((picture, at) => [
        ...CODE_PICTURES.map((other) => code.with(at, other)),
        ...code.map((other, to) => code.with(at, other).with(to, picture)),
      ])
      .filter((slip) => String(slip) !== String(code)),
  )
  expect(slips.filter(readCode)).toEqual([])
})

test('a code that a child has written down never changes', () => {
  expect(codeFor({})).toEqual(['unicorn', 'cat-face', 'frog', 'robot'])
  expect(readCode(['owl', 'octopus', 'cat-face', 'robot'])).toEqual({
    'number-worms': 7,
    sticklets: 13,
    'book-quest': 2,
  })
})

import { expect, test } from 'vitest'
import {
  afterFractionMove,
  nameOf,
  piecesIn,
  type FractionBar,
  type FractionBars,
  type FractionMove,
} from './fraction-bars.ts'

const moved = (bar: FractionBar, ...moves: FractionMove[]) =>
  moves.reduce<FractionBars>(afterFractionMove, { kind: 'fractionBars', bars: [bar] }).bars[0] ?? bar
const [SPLIT, JOIN] = [
  { bar: 0, kind: 'split' },
  { bar: 0, kind: 'join' },
] as const

test.each<FractionBar>([
  { parts: 3, shaded: 2 },
  { parts: 4, shaded: 7, crossedOut: 2 },
  { parts: 2, shaded: 1, split: 3, added: 2 },
  { parts: 1, shaded: 3, split: 4, groupsOf: 3 },
])('splitting and joining %j keeps every amount', (start) => {
  const amountsOf = (bar: FractionBar) => {
    const { first, filled, left, perWhole } = piecesIn(bar)
    return [first, filled, left, bar.groupsOf ?? 0].map((pieces) => pieces / perWhole)
  }
  const split = moved(start, SPLIT)
  expect(piecesIn(split).perWhole).toBeGreaterThan(piecesIn(start).perWhole)
  for (const bar of [split, moved(split, SPLIT), moved(split, JOIN, JOIN)])
    expect(amountsOf(bar)).toEqual(amountsOf(start))
})

test('a bar is renamed as it is split, added to and crossed out', () => {
  const bar = moved({ parts: 3, shaded: 2 }, SPLIT)
  expect(nameOf(bar)).toBe('4/6')
  expect(nameOf(moved(bar, { bar: 0, kind: 'reach', pieces: 5 }))).toBe('4/6 + 1/6')
  expect(nameOf(moved(bar, { bar: 0, kind: 'reach', pieces: 1 }))).toBe('4/6 − 3/6')
})

test('wholes stay when their shading goes, and shading stops at their end', () => {
  const shade = (parts: number) => ({ bar: 0, kind: 'shade', parts }) as const
  expect(moved({ parts: 4, shaded: 6 }, shade(1), shade(8), shade(9)).shaded).toBe(8)
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { subtractWithBlocks } from '../written-methods/algorithms.ts'
import { afterBlockSumMove } from '../written-methods/block-sum.ts'
import { setOut, working } from '../written-methods/working.ts'
import { afterAreaMove, sumOfParts } from './area-model.ts'
import { afterBaseTenMove, blocksOf, worthOf } from './base-ten.ts'
import { afterCountersMove } from './counters.ts'
import { afterPlaceChartMove } from './place-chart.ts'

test('any run of trades keeps the worth of the blocks', () => {
  const trade = fc.record({ kind: fc.constantFrom('breakUp', 'bundle'), place: fc.nat(3) })
  fc.assert(
    fc.property(fc.nat(9999), fc.array(trade), (whole, trades) => {
      const mat = trades.reduce(afterBaseTenMove, blocksOf(whole))
      expect(worthOf(mat)).toBe(whole)
      expect(Math.min(...mat.places)).toBeGreaterThanOrEqual(0)
    }),
    { seed: 1 },
  )
})

test('seven ones cannot be taken from 52 until a ten is traded', () => {
  const { model } = subtractWithBlocks(52, 27)
  const takeOnes = { action: 'take', place: 0 }
  expect(afterBlockSumMove(model, takeOnes)).toBe(model)
  const traded = afterBlockSumMove(model, { action: 'breakUp', place: 1 })
  expect(traded.places).toEqual([12, 4])
  expect(afterBlockSumMove(traded, takeOnes).places).toEqual([5, 4])
})

const counters = (layout, groups, more) => ({ kind: 'counters', layout, groups, ...more })
const after = (state, ...kinds) => kinds.map((kind) => ({ kind })).reduce(afterCountersMove, state)
const times = (count, kind) => Array.from({ length: count }, () => kind)

test('a pile is dealt fairly, and runs out', () => {
  const dealt = after(
    counters('plates', [{ count: 0 }, { count: 0 }, { count: 0 }], { pile: 7 }),
    ...times(9, 'place'),
  )
  expect(dealt.groups.map(({ count }) => count)).toEqual([3, 2, 2])
  expect(dealt.pile).toBe(0)
})

test('a pile joins a frame in a colour of its own', () => {
  expect(after(counters('frames', [{ count: 8 }], { pile: 5 }), 'place', 'place').groups).toEqual([
    { count: 8 },
    { count: 2 },
  ])
})

test('a counter that is taken back leaves its empty place again', () => {
  const start = counters('frames', [{ count: 6 }, { count: 4, hidden: 4 }])
  expect(after(start, 'place').groups[1]).toEqual({ count: 4, hidden: 3 })
  expect(after(start, 'place', 'takeBack').groups).toEqual(start.groups)
})

test('only the counters that are left are counted', () => {
  const start = counters('frames', [{ count: 5 }])
  expect(after(start, 'crossOut', 'crossOut', ...times(5, 'count')).counted).toBe(3)
  expect(after(start, ...times(5, 'count'), 'crossOut').counted).toBe(4)
})

test('sliding digits multiplies exactly, and stops at the edge of the chart', () => {
  const chart = { kind: 'placeChart', rows: ['4.29', '4.29'], slides: true }
  const slid = (by) => afterPlaceChartMove(chart, { kind: 'slide', by }).rows
  expect([3, -2, -3].map(slid)).toEqual([
    ['4.29', '4290'],
    ['4.29', '0.0429'],
    ['4.29', '4.29'],
  ])
})

test('an area is uncovered a part at a time, and never totalled', () => {
  const area = { kind: 'area', rows: ['4'], columns: ['3x', '−5'], products: ['12x', '−20'], shown: [] }
  expect(sumOfParts(afterAreaMove(area, {}))).toBe('12x + ?')
  expect(sumOfParts([{ part: 1 }, {}, {}].reduce(afterAreaMove, area))).toBe('12x − 20')
})

test('working is lined up at its signs, and lights a whole number before part of one', () => {
  const [first, second] = setOut(working({ math: '12 + 2 × 3', lit: '2' }, '= 12 + 6'))
  expect(first.right).toEqual([
    { text: '12 + ', isLit: false },
    { text: '2', isLit: true },
    { text: ' × 3', isLit: false },
  ])
  expect(second).toMatchObject({ left: [], sign: [{ text: '=' }], right: [{ text: ' 12 + 6' }] })
})

import { expect, test } from 'vitest'
import { rangesOf, signpost } from './name-ranges.ts'

test('with ten places on a screen, two ranges lead to any of 500 names', () => {
  const names = Array.from({ length: 500 }, (_, index) => index)
  const first = rangesOf(names, 10, 9)
  const second = first.map((run) => rangesOf(run, 9, 9))
  expect(first.length).toBeLessThanOrEqual(10)
  expect(Math.max(...[...second, ...second.flat()].map(({ length }) => length))).toBeLessThanOrEqual(9)
  expect(second.flat(2)).toEqual(names)
})

test('a signpost is as long as it takes to tell two neighbours apart', () => {
  expect([signpost('Maria', 'Noah'), signpost('Maria', 'Marco'), signpost('李明', '')]).toEqual([
    'Ma',
    'Mari',
    '李明',
  ])
})

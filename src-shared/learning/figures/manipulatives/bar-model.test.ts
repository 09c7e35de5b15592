import { expect, test } from 'vitest'
import { afterBarMove, pickedSum, type Bar } from './bar-model.ts'

const barOf = (labels: string, total?: string): Bar => ({
  parts: labels.split(' ').map((label) => ({ size: 1, label })),
  total,
})

test('picked parts equal a total only when they are all of it', () => {
  const bars = [barOf('12 ?', '20'), barOf('6 6 6')]
  const sumOf = (...picked: number[]) => pickedSum({ kind: 'barModel', bars, total: '38', picked })
  expect(sumOf(0)).toBe('12')
  expect(sumOf(0, 1)).toBe('12 + ? = 20')
  expect(sumOf(2, 3, 4)).toBe('3 × 6')
  expect(sumOf(0, 1, 2, 3, 4)).toBe('12 + ? + 3 × 6 = 38')
})

test('parts are not added across bars that have no total, nor where they are only to be counted', () => {
  const bars = [barOf('3 3'), barOf('3 3 3')]
  expect(afterBarMove({ kind: 'barModel', bars, picked: [0, 1] }, { part: 2 }).picked).toEqual([2])
  expect(pickedSum({ kind: 'barModel', bars, picked: [2, 3, 4] })).toBeNull()
})

test('a gap is no part of its bar’s total', () => {
  const parts = [
    { size: 7, label: '7' },
    { size: 2, label: '2', look: 'gap' },
  ] as const
  expect(pickedSum({ kind: 'barModel', bars: [{ parts, total: '?' }], picked: [0, 1] })).toBe('7 + 2')
})

import { expect, test } from 'vitest'
import { afterBalanceMove, panWritten, tiltOf, usefulChanges, type Balance } from './balance.ts'

const balanceOf = (
  [leftBoxes = 0, ...left]: number[],
  [rightBoxes = 0, ...right]: number[],
  boxWeight: number,
): Balance => ({
  kind: 'balance',
  left: { boxes: leftBoxes, weights: left },
  right: { boxes: rightBoxes, weights: right },
  unknown: 'x',
  boxWeight,
})

test.each([
  [balanceOf([2, 3], [0, 11], 4), 'x = 4'],
  [balanceOf([0, 8, 4], [1, 5], 7), '3 + 4 = x'],
  [balanceOf([5, -7], [2, 8], 5), 'x = 5'],
  [balanceOf([-3, 1], [0, 7], -2), 'x = −2'],
  [balanceOf([-2, 9], [1, -3], 4), '4 = x'],
  [balanceOf([2, 0.1], [0, 0.3], 0.1), 'x = 0.1'],
])('the changes on offer keep it level, and leave a box alone: %#', (start, solved) => {
  let balance = start
  for (const _ of [1, 2, 3]) {
    const [change] = usefulChanges(balance)
    if (change) balance = afterBalanceMove(balance, { side: 'both', change })
    expect(tiltOf(balance)).toBe(0)
  }
  expect(`${panWritten(balance.left, 'x')} = ${panWritten(balance.right, 'x')}`).toBe(solved)
  expect(usefulChanges(balance)).toEqual([])
})

test('a child who has not met x is given no balloons, and gathers the weights instead', () => {
  const start: Balance = { ...balanceOf([1], [0, 10, 2], 12), unknown: '?' }
  expect(afterBalanceMove(start, { side: 'right', change: { kind: 'weight', amount: 10 } })).toBe(start)
  expect(afterBalanceMove(start, 'gather').right.weights).toEqual([12])
})

test('a change to one pan tips it until the other has the same', () => {
  const start = balanceOf([2, 3], [0, 11], 4)
  const change = { kind: 'weight', amount: 3 } as const
  const tipped = afterBalanceMove(start, { side: 'left', change })
  expect(tiltOf(tipped)).toBe(-1)
  expect(afterBalanceMove(tipped, { side: 'right', change })).toEqual(balanceOf([2], [0, 8], 4))
})

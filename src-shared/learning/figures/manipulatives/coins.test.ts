import { expect, test } from 'vitest'
import { afterCoinMove, totalOf, type Coins } from './coins.ts'

test('counting and sorting lose no money, and leave what is counted where it is', () => {
  const coins: Coins = { kind: 'coins', laid: [1, 10, 5, 25] }
  const sorted = afterCoinMove(afterCoinMove(coins, { kind: 'count', index: 2 }), { kind: 'sort' })
  expect(sorted).toMatchObject({ laid: [5, 25, 10, 1], counted: 1 })
  expect(afterCoinMove(sorted, { kind: 'count', index: 0 })).toBe(sorted)
})

test('a total is in dollars once it has a bill in it', () => {
  const coins: Coins = { kind: 'coins', laid: [25, 25, 25, 25, 100, 5] }
  expect([4, 5, 6].map((count) => totalOf(coins, count))).toEqual(['100¢', '$2', '$2.05'])
})

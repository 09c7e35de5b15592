import * as v from 'valibot'
import { expect, test } from 'vitest'
import { ClassShelfSchema, SHELF_LIMITS, withDecision } from './class-shelf.ts'

test('a shelf keeps the newest that were approved, and never outgrows its schema', () => {
  const entries = Array.from({ length: 200 }, (_, at) => ({
    game: 'sticklets',
    code: String(at),
    maker: '00000000-0000-4000-8000-000000000001',
    isShown: at % 3 > 0,
  }))
  const shelf = entries.reduce(withDecision, [])
  expect(shelf.filter(({ isShown }) => isShown)).toEqual(
    entries.filter(({ isShown }) => isShown).slice(-SHELF_LIMITS.shown),
  )
  expect(v.parse(ClassShelfSchema, shelf)).toEqual(shelf)
})

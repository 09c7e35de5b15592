import { expect, test } from 'vitest'
import { afterClockMove, elapsedOn, type Clock } from './clock.ts'

const at = (hour: number, minute: number): Clock => ({ kind: 'clock', hour, minute, snap: 5 })

test('the long hand snaps, and carries the hour past twelve either way', () => {
  expect(afterClockMove(at(12, 55), { kind: 'longHand', degrees: 33 })).toEqual(at(1, 5))
  expect(afterClockMove(at(1, 0), { kind: 'longHand', degrees: -28 })).toEqual(at(12, 55))
})

test('the short hand moves by whole hours, to where it would really be', () => {
  expect(afterClockMove(at(12, 45), { kind: 'shortHand', degrees: 115 })).toEqual(at(3, 45))
})

test('time is counted across twelve, and backward', () => {
  const since = { hour: 11, minute: 40 }
  expect(elapsedOn({ ...at(1, 5), since })).toBe(85)
  expect(elapsedOn({ ...at(11, 15), since })).toBe(-25)
})

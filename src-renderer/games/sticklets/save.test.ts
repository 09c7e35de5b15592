import { expect, test } from 'vitest'
import { LAST_LEVEL } from './levels/worlds.ts'
import {
  isOpen,
  LEVEL_LIMITS,
  madeIn,
  NEW_SAVE,
  nextLevel,
  SAVE_RULES,
  starsOn,
  withMade,
  withStars,
} from './save.ts'

const saveWith = (...stars) =>
  stars.reduce((save, earned, index) => withStars(save, index + 1, earned), NEW_SAVE)

test('a level keeps its best stars, and no other level changes', () => {
  const save = saveWith(3, 1)
  expect(starsOn(withStars(save, 1, 1), 1)).toBe(3)
  expect(withStars(save, 2, 2)).toEqual(saveWith(3, 2))
})

test('a win opens the next level and no further', () => {
  expect([1, 2].map((level) => isOpen(NEW_SAVE, level))).toEqual([true, false])
  expect([1, 2, 3].map((level) => isOpen(saveWith(1), level))).toEqual([true, true, false])
})

test('a level won by a shortcut stays open', () => {
  expect([6, 7, 8, 9].map((level) => isOpen(withStars(NEW_SAVE, 7, 1), level))).toEqual([
    false,
    true,
    true,
    false,
  ])
})

test('play goes on at the first level not won, then at the first short of three stars', () => {
  const perfect = Array.from({ length: LAST_LEVEL }, () => 3)
  expect(nextLevel(saveWith(1, 0, 2))).toBe(2)
  expect(nextLevel(saveWith(...perfect.with(4, 2)))).toBe(5)
  expect(nextLevel(saveWith(...perfect))).toBe(LAST_LEVEL)
})

test('two stations pool their levels, a level that was thrown away stays gone, and the save stays bounded', () => {
  const many = (prefix) =>
    Array.from({ length: 20 }).reduce(
      (save, _, at) => withMade(save, `${prefix}-${at}`, { text: 'map' }),
      NEW_SAVE,
    )
  const shared = withMade(withMade(NEW_SAVE, 'old', { text: 'one' }), 'kept', { text: 'two' })
  const [here, there] = [withMade(shared, 'old', { text: null }), withMade(shared, 'new', { text: 'three' })]
  for (const pair of [
    [here, there],
    [there, here],
  ])
    expect(madeIn(SAVE_RULES.merge(...pair)).map(({ id }) => id)).toEqual(['new', 'kept'])
  expect(madeIn(SAVE_RULES.merge(many('here'), many('there')))).toHaveLength(LEVEL_LIMITS.kept)
})

test('the mountain is open from the start, and winning there opens nothing in a picture code', () => {
  expect([isOpen(NEW_SAVE, 25), isOpen(NEW_SAVE, 26)]).toEqual([true, false])
  expect(SAVE_RULES.reached(withStars(NEW_SAVE, 25, 3))).toBe(1)
})

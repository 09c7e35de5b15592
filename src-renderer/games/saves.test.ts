import { expect, test } from 'vitest'
import { readSaves } from '#shared/documents/game-save.ts'
import { SAVE_RULES as BOOK_QUEST } from './book-quest/save.ts'
import { LEVELS as LAWNS } from './number-worms/levels/levels.ts'
import { LEVEL_IDS as LAWN_IDS } from './number-worms/levels/names.ts'
import { SAVE_RULES as WORMS } from './number-worms/save.ts'
import { LEVELS } from './sticklets/level-list.ts'
import { LEVEL_IDS } from './sticklets/levels/worlds.ts'
import { SAVE_RULES as STICKLETS } from './sticklets/save.ts'

const copies = (rules, format, ...saves) =>
  saves.map((save, copy) => ({ copy: String(copy), data: { format, save, settings: rules.settings.fresh } }))

test('saves know each level by its own id', () => {
  expect(LEVEL_IDS).toEqual(LEVELS.map(({ id }) => id))
  expect(LAWN_IDS).toEqual(LAWNS.map(({ name }) => name))
  expect(new Set([...LEVEL_IDS, ...LAWN_IDS]).size).toBe(LEVELS.length + LAWNS.length)
})

test('stars on a level that this version lacks are kept', () => {
  const save = { stars: { 'knock-knock': 2, 'a-25th-level': 3 } }
  expect(readSaves(STICKLETS, copies(STICKLETS, 2, save)).save).toEqual({ ...STICKLETS.fresh, ...save })
})

test('two copies of Number Worms from format 1 pool their stars, scores and lessons, and wear the newer hat', () => {
  const old = (stars, more) => ({ runs: 2, answers: 9, longestStreak: 4, ...more, stars })
  const saves = [
    old([3, 1], { best: [{ run: 1, score: 50, level: 13 }], lessons: ['steer'], hat: 'party' }),
    old([1, 2, 1], { best: [{ run: 2, score: 70, level: 2 }], lessons: ['hedge'], hat: 'flower' }),
  ]
  expect(readSaves(WORMS, copies(WORMS, 1, ...saves)).save).toMatchObject({
    stars: { open: 3, twoHedges: 2, alcoves: 1 },
    best: [{ level: 'twoHedges' }, { level: 'meadow' }],
    lessons: ['steer', 'hedge'],
    answers: 9,
    hat: 'flower',
  })
})

test('two copies of one adventure pool what they found, and a finished one is not reopened', () => {
  const at = (level, stars) => ({
    finished: 0,
    adventure: { level, stars, hearts: 3, pages: [], trip: null, spot: null },
  })
  const merged = (...saves) => readSaves(BOOK_QUEST, copies(BOOK_QUEST, 1, ...saves)).save.story
  expect(merged(at(2, ['1-clue']), at(1, ['1-bug-1']))).toEqual(at(2, ['1-clue', '1-bug-1']))
  expect(merged({ finished: 1, adventure: null }, at(3, []))).toEqual({ finished: 1, adventure: null })
})

test.each([WORMS, STICKLETS, BOOK_QUEST])('a fresh save reads back as it was %#', (rules) => {
  const stored = copies(rules, readSaves(rules).format, JSON.parse(JSON.stringify(rules.fresh)))
  expect(readSaves(rules, stored)).toMatchObject({
    save: rules.fresh,
    settings: rules.settings.fresh,
    merged: ['0'],
  })
})

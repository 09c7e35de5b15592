import { describe, expect, test } from 'vitest'
import { TICKS_PER_SECOND } from '#shared/ticks.ts'
import { LEVELS as ALL_LEVELS } from '../level-list.ts'
import { replay } from '../rules/replay.ts'
import { searchForAWin } from '../rules/search.ts'
import { TOOLS } from '../rules/tools.ts'
import { isLarge } from '../view/lens.ts'
import { LAST_LEVEL } from './worlds.ts'
import { format } from '#shared/text/format.ts'

/** The mountain's have their own tests, with their numbers. */
const LEVELS = ALL_LEVELS.filter(({ world }) => world !== 'mountain')
/** Choosing a tool and answering its question. */
const SECONDS_PER_TOOL = 20

const kindsIn = (plan) => [...new Set(plan.map(({ tool }) => tool))]
const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]))

const winningPlan = (level, kinds) =>
  searchForAWin({
    ...level,
    stock: Object.fromEntries(TOOLS.map((tool) => [tool, kinds.includes(tool) ? level.stock[tool] : 0])),
  })

describe.each(LEVELS)('level $number', (level) => {
  const { solution, total, needed, number } = level

  test.each(['signs', 'taps'])('is solved by %s, saving everyone', (way) => {
    const { saved, jobs, tick } = replay(level, solution, way)
    expect(saved).toBe(total)
    expect(jobs.map(({ tool }) => tool).sort()).toEqual(solution.map(({ tool }) => tool).sort())
    const seconds = tick / TICKS_PER_SECOND + SECONDS_PER_TOOL * solution.length
    expect(seconds).toBeGreaterThanOrEqual(60)
    expect(seconds).toBeLessThanOrEqual(240)
  })

  test('is lost with no tools, and needs every step to save everyone', () => {
    expect(replay(level, []).saved).toBeLessThan(needed)
    for (const left of solution)
      expect(
        replay(
          level,
          solution.filter((step) => step !== left),
        ).saved,
        left.tool,
      ).toBeLessThan(total)
  })

  test('cannot be won with fewer kinds of tool than its place calls for', () => {
    const fewest = number === LEVELS.length ? 5 : number >= 19 ? 3 : number >= 7 ? 2 : 1
    for (const kinds of subsets(TOOLS, fewest - 1)) expect(winningPlan(level, kinds)).toBeNull()
    expect(winningPlan(level, kindsIn(solution)), 'the search does find a way').not.toBeNull()
  })
})

test('an obvious first attempt fails on eight or more levels', () => {
  const tempting = LEVELS.filter(({ mistake }) => mistake)
  expect(tempting.length).toBeGreaterThanOrEqual(8)
  for (const level of tempting) {
    const { saved, jobs, signs } = replay(level, level.mistake)
    expect(saved, level.id).toBeLessThan(level.needed)
    expect([...jobs, ...signs], level.id).not.toEqual([])
  }
})

test('the set of levels is as planned', () => {
  const worldsWith = (tile) =>
    LEVELS.filter(({ land }) => land.tiles.includes(tile)).map(({ world }) => world)
  const hasMoreToIt = ({ mistake, doors, stock, solution }) =>
    mistake || doors.length > 1 || TOOLS.reduce((sum, tool) => sum + stock[tool], 0) > solution.length
  expect(new Set(ALL_LEVELS.map(({ title }) => format(title, 'en'))).size).toBe(LAST_LEVEL)
  expect(LEVELS.slice(0, 5).flatMap(({ solution }) => kindsIn(solution))).toEqual(TOOLS)
  expect(LEVELS.filter(({ land }) => isLarge(land)).length).toBeGreaterThanOrEqual(8)
  expect(LEVELS.slice(12).filter(hasMoreToIt).length).toBeGreaterThanOrEqual(6)
  expect(['spring', 'gate-a', 'belt-left'].map((tile) => worldsWith(tile)[0])).toEqual([
    'canyon',
    'snow',
    'factory',
  ])
  expect(['water', 'cactus', 'snapper'].filter((trap) => worldsWith(trap).length === 0)).toEqual([])
})

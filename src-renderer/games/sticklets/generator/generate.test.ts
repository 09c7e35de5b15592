import { expect, test } from 'vitest'
import { FULL } from '../../../../tests/driver/amounts.ts'
import { readLevel } from '../levels/level-file.ts'
import { writeLevel } from '../levels/level-writer.ts'
import { replay } from '../rules/replay.ts'
import { dailyPuzzle } from './difficulties.ts'
import { generate } from './generate.ts'

const SEEDS = Array.from({ length: FULL ? 60 : 4 }, (_, seed) => seed)

test.each([1, 2, 3, 4, 5])(
  'puzzles of difficulty %i, read back from their text, are won with all their tools and no fewer',
  (difficulty) => {
    const puzzles = SEEDS.map((seed) => generate({ difficulty, seed }))
    for (const { sheet } of puzzles) {
      const level = readLevel('puzzle', writeLevel(sheet))
      expect(level.solution.length).toBeGreaterThanOrEqual(difficulty)
      expect(replay(level, level.solution).saved).toBe(level.total)
      for (const left of level.solution.keys())
        expect(replay(level, level.solution.toSpliced(left, 1)).saved).toBeLessThan(level.needed)
    }
    expect(new Set(puzzles.map(({ ideas }) => String(ideas.toSorted()))).size).toBeGreaterThanOrEqual(
      SEEDS.length * 0.75,
    )
  },
)

test('a day has one puzzle, and the next day another', () => {
  const [first, again, next] = [20_800, 20_800, 20_801].map((day) => generate(dailyPuzzle(day)).sheet)
  expect(again).toEqual(first)
  expect(next.rows).not.toEqual(first.rows)
})

import { describe, expect, test } from 'vitest'
import { gradeNumber, GRADES } from '#shared/learning/grades.ts'
import { createRandom } from '#shared/random.ts'
import { FULL } from '../../../../tests/driver/amounts.ts'
import { LEVELS } from '../level-list.ts'
import { replay } from '../rules/replay.ts'
import { deal } from './deal.ts'
import { solved, withNumbers } from './solve.ts'

const MOUNTAIN = LEVELS.filter(({ world }) => world === 'mountain')

/** The nearest setting that gives another number. */
const slipFrom = ({ kind, way }, { crowd }) => {
  if (kind !== 'sorter') return way.slice(1)
  const sent = (way[0] * crowd) / way[1]
  return [sent > 1 ? sent - 1 : sent + 1, crowd]
}

test('it has twelve levels, and every kind of machine', () => {
  expect(MOUNTAIN).toHaveLength(12)
  expect(new Set(MOUNTAIN.flatMap(({ machines }) => machines.map(({ kind }) => kind)))).toEqual(
    new Set(['hatch', 'splitter', 'number-gate', 'gap', 'seesaw']),
  )
})

describe.each(MOUNTAIN)('level $number', (level) => {
  test('at every grade, everyone gets home with the right numbers', () => {
    for (const grade of GRADES)
      for (let seed = 0; seed < (FULL ? 12 : 1); seed++) {
        const dealt = deal(level, gradeNumber(grade), createRandom(level.number + seed))
        expect(solved(level, dealt).saved, `grade ${grade}, seed ${seed}`).toBe(dealt.total)
      }
  })

  test('the math is the puzzle: it is lost with no machine set, or any one a little wrong', () => {
    const dealt = deal(level, level.number % 9, createRandom(1))
    expect(replay(withNumbers(level, dealt), level.solution).saved).toBeLessThan(dealt.total)
    for (const [machine, own] of dealt.numbers.entries()) {
      if (own.kind === 'number-gate') continue
      const numbers = dealt.numbers.with(machine, { ...own, way: slipFrom(own, dealt.machines[machine]) })
      expect(solved(level, { ...dealt, numbers }).saved, `machine ${machine}`).toBeLessThan(dealt.total)
    }
  })
})

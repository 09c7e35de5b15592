// Gives a level of Number Mountain its numbers, at one child's grade.
import { factorsOf, gcd, run } from '#shared/learning/math/numbers.ts'
import { amountTask, mostThingsAt, type AmountTask } from '#shared/learning/tasks/amounts.ts'
import { hints } from '#shared/learning/tasks/messages.ts'
import { balanceTask, lengthsTask, type Balance } from '#shared/learning/tasks/sums.ts'
import { LAST_COUNTING_GRADE, type Task } from '#shared/learning/tasks/task.ts'
import type { Random } from '#shared/random.ts'
import type { LevelFile } from '../levels/level-file.ts'
import { isSorter, type Machine } from '../rules/machines.ts'
import { survey, type Sharer, type Surveyed } from './survey.ts'

/** What a child sees of one machine's numbers. */
export type Numbers = {
  /** A setting that works. */
  way: readonly number[]
} & (
  | { kind: 'sorter'; /** Empty if it is set by counting. */ bottoms: readonly number[] }
  | { kind: 'number-gate'; task: AmountTask; sorter: number; isDown: boolean }
  | { kind: 'gap'; task: Task }
  | { kind: 'seesaw'; task: Task; load: Pick<Balance, 'each' | 'extra' | 'math'> }
)

export interface Deal {
  grade: number
  total: number
  machines: Machine[]
  numbers: Numbers[]
}

const MOST_SURVEYS = 400
const PASSES_OVER = 0.7
/** From here a splitter's gate shows a calculation, and not its bare number. */
const CALCULATES_SHARES_FROM = 5
const FRACTION_SKILLS = ['halves-and-fourths', 'equal-shares', 'name-fractions', 'equivalent-fractions']

/** The equal groups that a child of this grade can make of a crowd. Groups of one would be mere counting. */
function bottomsFor({ kind }: Machine, crowd: number, grade: number): number[] {
  if (kind !== 'splitter' || grade <= LAST_COUNTING_GRADE) return []
  const known = grade === 1 ? [2, 4] : grade === 2 ? [2, 3, 4] : run(2, 5)
  return factorsOf(crowd).filter((bottom) => known.includes(bottom) && bottom < crowd)
}

const sharerAt =
  (grade: number): Sharer =>
  (machine, crowd, random) => {
    if (machine.kind === 'hatch' || grade <= LAST_COUNTING_GRADE)
      return crowd < 2 ? null : [random.int(1, crowd - 1), crowd]
    const shares = bottomsFor(machine, crowd, grade).flatMap((bottom) =>
      run(1, bottom - 1).flatMap((top) => (gcd(top, bottom) === 1 ? [[top, bottom]] : [])),
    )
    // A crowd that can only be halved leaves little to choose, so it is mostly passed over.
    return shares.length > Number(random.chance(PASSES_OVER)) ? random.pick(shares) : null
  }

function crowdsFor(level: LevelFile, grade: number, random: Random): { total: number; found: Surveyed[] } {
  const most = Math.min(level.total, mostThingsAt(grade))
  for (let tries = 0; tries < MOST_SURVEYS; tries++) {
    const total = random.int(Math.ceil(most * 0.66), most)
    const found = survey(level, total, sharerAt(grade), random)
    if (found) return { total, found }
  }
  throw new RangeError(`No crowd gets through ${level.id}`)
}

export function deal(level: LevelFile, grade: number, random: Random): Deal {
  const { total, found } = crowdsFor(level, grade, random)
  const gaps = level.machines.filter(({ kind }) => kind === 'gap')
  const planks = gaps.length > 0 && lengthsTask(gaps.length > 1 ? [2, 3] : [3], grade, random)

  function gateTask(crowd: number, sorter: Machine | undefined): AmountTask {
    const skill = sorter?.kind === 'splitter' && grade < CALCULATES_SHARES_FROM && FRACTION_SKILLS[grade - 1]
    if (!skill) return amountTask(crowd, grade, random)
    const hint = hints.phrase('equalGroups')
    return { skill, hint, answer: crowd, write: String, math: String(crowd), isEquation: false }
  }

  const dealt = level.machines.map((machine, index): [Partial<Machine>, Numbers] => {
    const { crowd = 0, route = null, share = [] } = found[index] ?? {}
    if (isSorter(machine))
      return [{ crowd }, { kind: 'sorter', way: share, bottoms: bottomsFor(machine, crowd, grade) }]
    if (machine.kind === 'number-gate') {
      const { machine: sorter = 0, isDown = true } = route ?? {}
      const task = gateTask(crowd, level.machines[sorter])
      return [{ crowd }, { kind: 'number-gate', way: [], task, sorter, isDown }]
    }
    const balance = machine.kind === 'seesaw' && balanceTask(crowd, grade, random)
    const { pieces = [], ways = [], tasks = [] } = balance || planks || {}
    const which = Math.max(0, gaps.indexOf(machine))
    const [way = [], task] = [ways[which], tasks[which]]
    if (!task) throw new RangeError(`${level.id} has more gaps than one pile of planks can fill`)
    return [
      { crowd, pieces, wants: task.answer },
      balance ? { kind: 'seesaw', way, task, load: balance } : { kind: 'gap', way, task },
    ]
  })
  return {
    grade,
    total,
    machines: level.machines.map((machine, index) => ({ ...machine, ...dealt[index]?.[0] })),
    numbers: dealt.map(([, numbers]) => numbers),
  }
}

// A place to find on a row of evenly spaced stones, counted from the first.
import type { Random } from '../../random.ts'
import { formula } from '../../text/phrase.ts'
import { asMixed, bracketed, drawUntil, over, ratio, run, written, type Notation } from '../math/numbers.ts'
import { hints } from './messages.ts'
import type { Task } from './task.ts'

export interface LineTask extends Task {
  /** One for each stone, and null where it is bare. */
  labels: readonly (string | null)[]
  math: string
  /** No stone is exactly right, so the nearest is wanted. */
  isNearest: boolean
}

interface Line {
  skill: string
  stones: number
  /** The first stone and the jump to the next, in parts of a whole. */
  from: number
  jump: number
  parts?: number
  notation?: Notation
  /** Every so many stones has its number. */
  labelEvery: number
  /** How a stone's number is asked for, if not as it is. */
  ask?: (value: number, random: Random) => string
}

const asSum = (value: number, random: Random) => {
  const first = random.int(1, value - 1)
  return `${first} + ${value - first}`
}
const asSignedSum = (value: number, random: Random) => {
  const second = random.pick([-1, 1]) * random.int(6, 14)
  return `${written(value - second)} + ${bracketed(second)}`
}
const nearRoot = (value: number, random: Random) =>
  `√${value ** 2 + random.pick([-1, 1]) * random.int(1, value - 1)}`

/** From preschool up. */
const LINES: readonly ((random: Random) => Line)[] = [
  () => ({ skill: 'know-numerals', stones: 6, from: 0, jump: 1, labelEvery: 1 }),
  () => ({ skill: 'add-within-10', stones: 11, from: 0, jump: 1, labelEvery: 1, ask: asSum }),
  (random) => ({ skill: 'count-to-120', stones: 11, from: 10 * random.int(1, 9), jump: 1, labelEvery: 5 }),
  (random) => ({
    skill: 'place-on-a-line',
    stones: 11,
    from: 50 * random.int(0, 9),
    jump: random.pick([5, 10]),
    labelEvery: 5,
  }),
  (random) => {
    const parts = random.pick([3, 4, 5, 8])
    const stones = (parts === 8 ? 1 : parts === 3 ? 3 : 2) * parts + 1
    return {
      skill: 'fractions-on-a-line',
      stones,
      from: 0,
      jump: 1,
      parts,
      notation: over(parts),
      labelEvery: parts,
    }
  },
  (random) => ({
    skill: 'decimals-on-a-line',
    stones: 11,
    from: 10 * random.int(1, 9),
    jump: 1,
    parts: 100,
    labelEvery: 10,
  }),
  (random) => ({
    skill: 'add-unlike-fractions',
    stones: 9,
    from: 0,
    jump: 1,
    parts: 8,
    notation: asMixed,
    labelEvery: 8,
    ask: (value) => {
      const other = random.pick([2, 4, 6].filter((eighths) => eighths !== value))
      const [first, second] = [asMixed(ratio(Math.abs(value - other), 8)), asMixed(ratio(other, 8))]
      return value > other ? `${second} + ${first}` : `${second} − ${first}`
    },
  }),
  (random) => ({
    skill: 'place-signed-numbers',
    stones: 11,
    from: -5 * random.int(1, 2),
    jump: 1,
    parts: 2,
    labelEvery: 10,
  }),
  () => ({ skill: 'add-signed-numbers', stones: 11, from: -5, jump: 1, labelEvery: 5, ask: asSignedSum }),
  (random) => ({
    skill: 'estimate-roots',
    stones: 11,
    from: random.pick([2, 5]),
    jump: 1,
    labelEvery: 5,
    ask: nearRoot,
  }),
]

export function lineTask(grade: number, random: Random): LineTask {
  const line = (LINES[grade + 1] ?? LINES[0])?.(random)
  if (!line) throw new RangeError(`There is no line for grade ${grade}`)
  const { skill, stones, from, jump, parts = 1, notation = written, labelEvery, ask } = line
  const valueOf = (stone: number) => from + stone * jump
  const write = (stone: number) => notation(ratio(valueOf(stone), parts))
  const answer = drawUntil(
    () => random.int(ask === asSum ? 3 : 1, stones - 1),
    (stone) => labelEvery === 1 || stone % labelEvery !== 0,
  )
  return {
    skill,
    answer,
    write,
    labels: run(0, stones).map((stone) =>
      stone % labelEvery === 0 ? written(ratio(valueOf(stone), parts)) : null,
    ),
    math: ask?.(valueOf(answer), random) ?? write(answer),
    isNearest: ask === nearRoot,
    hint: hints.phrase('eachHop', { jump: formula(notation(ratio(jump, parts))) }),
  }
}

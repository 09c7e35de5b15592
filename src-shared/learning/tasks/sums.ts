// A total to make from some of a few pieces, such as planks or weights.
import type { Random } from '../../random.ts'
import { formula } from '../../text/phrase.ts'
import { asMixed, bracketed, drawUntil, over, ratio, written, type Notation } from '../math/numbers.ts'
import { sum } from '../../sum.ts'
import { hints } from './messages.ts'
import type { Task } from './task.ts'

interface Measure {
  skill: string
  /** The smallest and largest piece, in units. */
  range: readonly [number, number]
  /** The largest total. */
  most: number
  write: Task['write']
}

const whole = (skill: string, least: number, largest: number, most: number): Measure => ({
  skill,
  range: [least, largest],
  most,
  write: written,
})
const inParts = (
  skill: string,
  parts: number,
  notation: Notation,
  least: number,
  largest: number,
): Measure => ({
  ...whole(skill, least, largest, Infinity),
  write: (units) => notation(ratio(units, parts)),
})

const TWELFTHS = inParts('add-unlike-fractions', 12, asMixed, 1, 10)
const HUNDREDTHS = inParts('decimal-fluency', 20, written, 5, 48)

/** From preschool up. */
const MEASURES: readonly (readonly Measure[])[] = [
  [whole('add-within-5', 1, 3, 5)],
  [whole('number-bonds', 1, 6, 10)],
  [whole('add-within-20', 2, 9, 20)],
  [whole('add-within-100', 11, 45, 100)],
  [whole('add-within-1000', 105, 460, 1000)],
  [inParts('add-like-fractions', 8, over(8), 1, 7), inParts('add-like-fractions', 10, over(10), 1, 9)],
  [TWELFTHS, inParts('add-decimals', 10, written, 7, 48)],
  [HUNDREDTHS, TWELFTHS],
  [HUNDREDTHS, inParts('add-unlike-fractions', 12, asMixed, 3, 22)],
  [HUNDREDTHS, inParts('add-unlike-fractions', 24, asMixed, 4, 30)],
]

export interface Pieces {
  /** In the order shown. */
  pieces: number[]
  /** For each total, the places of some pieces that make it. No piece is used twice. */
  ways: number[][]
  tasks: Task[]
}

const MOST_PIECES = 8

/** Every set of places whose pieces make the total, the fewest first. */
export function waysToMake(
  total: number,
  pieces: readonly number[],
  taken: readonly number[] = [],
): number[][] {
  return pieces
    .reduce<number[][]>(
      (sets, _, place) => (taken.includes(place) ? sets : [...sets, ...sets.map((set) => [...set, place])]),
      [[]],
    )
    .filter((set) => set.length > 0 && sum(set.map((place) => pieces[place] ?? 0)) === total)
    .sort((a, b) => a.length - b.length)
}

/** However one total is made, what is left can make each of the others. */
const hasNoDeadEnd = (totals: readonly number[], pieces: readonly number[]) =>
  totals.every((first, at) =>
    waysToMake(first, pieces).every((way) =>
      totals.every((other, index) => index === at || waysToMake(other, pieces, way).length > 0),
    ),
  )

function dealt(
  parts: readonly (readonly number[])[],
  spares: readonly number[],
  { skill, write }: Pick<Measure, 'skill' | 'write'>,
  random: Random,
): Pieces {
  const owned = [...parts, spares].flatMap((group, owner) => group.map((units) => ({ units, owner })))
  const shown = random.shuffle(owned)
  return {
    pieces: shown.map(({ units }) => units),
    ways: parts.map((_, owner) => shown.flatMap((piece, place) => (piece.owner === owner ? place : []))),
    tasks: parts.map((group) => ({
      skill,
      write,
      answer: sum(group),
      hint: hints.phrase('startWith', { piece: formula(write(Math.max(...group))) }),
    })),
  }
}

/** `counts` is how many pieces make each total. The youngest never need more than two. */
export function lengthsTask(counts: readonly number[], grade: number, random: Random): Pieces {
  const measure = random.pick(MEASURES[grade + 1] ?? [HUNDREDTHS])
  const some = (count: number) => Array.from({ length: count }, () => random.int(...measure.range))
  const wanted = counts.map((count) => (grade < 1 ? 2 : count))
  const spareCount = Math.min(grade < 1 || counts.length > 1 ? 1 : 3, MOST_PIECES - sum(wanted))
  const { parts, spares } = drawUntil(
    () => ({ parts: wanted.map(some), spares: some(spareCount) }),
    (drawn) => {
      const all = [...drawn.parts.flat(), ...drawn.spares]
      const isVaried = new Set(all).size >= Math.min(all.length, grade < 0 ? 2 : 4)
      // One piece alone must not do.
      const totals = drawn.parts.map(sum)
      const isFair = totals.every((total) => total <= measure.most && !all.includes(total))
      return isVaried && isFair && hasNoDeadEnd(totals, all)
    },
  )
  return dealt(parts, spares, measure, random)
}

export interface Balance extends Pieces {
  /** What each of the things on the other side weighs, and what else is there. */
  each: number
  extra: number
  /** The other side, written out. Null if it is only to be counted. */
  math: string | null
}

/** From preschool up: what one thing weighs, and what may be beside them. Below zero is a balloon. */
const LOADS: readonly (readonly [
  skill: string,
  parts: number,
  each: readonly number[],
  extra: readonly number[],
])[] = [
  ['add-within-5', 1, [1], [0]],
  ['number-bonds', 1, [1], [0]],
  ['true-equations', 1, [1], [3, 4, 5, 6, 7, 8]],
  ['skip-count', 1, [2, 5, 10], [0]],
  ['times-tables', 1, [3, 4, 6, 7, 8, 9], [0]],
  ['multiply-by-one-digit', 1, [14, 16, 18, 23, 25, 32, 45], [0]],
  ['multiply-decimals', 10, [4, 6, 12, 15, 25, 35], [0]],
  ['decimal-fluency', 100, [25, 75, 125, 45, 150], [50, 125, 80]],
  ['signed-calculations', 1, [4, 6, 7, 8, 9], [-5, -7, -9, -11]],
  ['signed-calculations', 10, [15, 25, 35, 45], [-12, -18, -24]],
]

/** `count` things are on one side, and the child is to put as much on the other. */
export function balanceTask(count: number, grade: number, random: Random): Balance {
  const [skill, parts, eachOf, extraOf] = LOADS[grade + 1] ?? ['add-within-5', 1, [1], [0]]
  const [each, extra] = [random.pick(eachOf), random.pick(extraOf)]
  const total = count * each + extra
  const write = (units: number) => written(ratio(units, parts))
  const grain = parts === 100 ? 5 : 1
  const piece = (most: number) => grain * random.int(1, Math.max(1, Math.floor(most / grain)))
  const balloon = extra < 0 ? [-piece(Math.max(2, total / 2))] : []
  const toMake = total - sum(balloon)
  const first = Math.max(
    grain,
    Math.min(toMake - grain, piece(toMake * 0.35) + grain * Math.floor(toMake / grain / 4)),
  )
  const group = [first, toMake - first, ...balloon].filter((units) => units !== 0)
  const spares = Array.from({ length: grade < 1 ? 1 : 5 - group.length }, () =>
    drawUntil(
      () => piece(toMake * 0.8),
      (units) => units !== total || total <= grain,
    ),
  )
  const things = each === 1 ? String(count) : `${count} × ${write(each)}`
  const math = extra === 0 ? things : `${things} + ${bracketed(ratio(extra, parts))}`
  const pieces = dealt([group], spares, { skill, write }, random)
  const worked = hints.phrase('otherSide', { total: formula(write(total)) })
  return {
    ...pieces,
    tasks: pieces.tasks.map((task) => ({ ...task, hint: worked })),
    each,
    extra,
    math: grade < 1 ? null : math,
  }
}

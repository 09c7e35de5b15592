// Ways to add whole numbers, with the slips that each invites.
import { skillsSection } from '../operations/strand.ts'
import type { Random } from '../../../random.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { addInColumns, addWithBlocks } from '../../figures/written-methods/algorithms.ts'
import { asking } from '../../math/expressions.ts'
import { columns, digitAt, drawPair, unround, type Range } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { bestWayToAdd } from './adding-strategies.ts'

const { phrase } = skillsSection('method-adding')

/** A sum to do in the head. */
export function addOnes(a: number, b: number): NumberDraft {
  const [start, more] = [Math.max(a, b), Math.min(a, b)]
  // Elsewhere, being one short is as likely to be a double misremembered.
  const isCountedOn = more > 0 && more <= 4 && start - more > 1
  return {
    ...asking(a, '+', b),
    ...bestWayToAdd(a, b),
    ...(more === 0 && { least: 0 }),
    mistakes: [
      ...(isCountedOn ? [['counted-the-start', a + b - 1] as const] : []),
      ['subtracted-instead', start - more],
    ],
    errorHints: { 'subtracted-instead': phrase('plusSign') },
  }
}

/** Two parts of a total, neither above ten. */
export function partsOf(random: Random, total: number, least = 1): [number, number] {
  const first = random.int(Math.max(least, total - 10), Math.min(10, total - least))
  return [first, total - first]
}

const carrying = (a: number, b: number) =>
  columns(a).filter((place) => (a % 10 ** (place + 1)) + (b % 10 ** (place + 1)) >= 10 ** (place + 1))

/** Each carry by itself, and then all of them. */
function droppedCarries(a: number, b: number): Mistake[] {
  const lost = carrying(a, b).map((place) => 10 ** (place + 1))
  const withoutAny = columns(Math.max(a, b)).map(
    (place) => ((digitAt(a, place) + digitAt(b, place)) % 10) * 10 ** place,
  )
  const results = new Set([...lost.map((worth) => a + b - worth), sum(withoutAny)])
  return [...results].map((made) => ['carry-dropped', made])
}

/** In columns, with blocks beside them while the numbers are small enough. */
export function addByPlace(a: number, b: number): NumberDraft {
  const columnSums = columns(Math.max(a, b))
    .reverse()
    .map((place) => digitAt(a, place) + digitAt(b, place))
  return {
    ...asking(a, '+', b),
    ...(a + b < 1000 ? addWithBlocks : addInColumns)(a, b),
    mistakes: [
      ...droppedCarries(a, b),
      ...(a + b < 100 ? [['column-sums-written', Number(columnSums.join(''))] as const] : []),
    ],
    spacing: a + b < 50 ? 1 : 10,
  }
}

/** Two numbers whose sum carries so many times and gains no digit. */
export function withCarries(
  random: Random,
  first: Range,
  second: Range,
  carries: number,
): readonly [number, number] {
  return drawPair(
    () => unround(random, first),
    () => unround(random, second),
    (a, b) => carrying(a, b).length === carries && columns(a + b).length === columns(a).length,
  )
}

// Ways to add whole numbers, with the slips that each invites.
import { skillsSection } from '../operations/strand.ts'
import type { Random } from '../../../random.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import { columns, digitAt, drawPair, placeParts, run, unround, type Range } from '../../math/numbers.ts'

const { phrase } = skillsSection('method-adding')

export const splitting = (whole: number, parts: readonly number[]) =>
  phrase('split', { whole, parts: parts.join(' + ') })

/** Counts on, or goes by way of the next ten. */
export function addOnes(a: number, b: number): NumberDraft {
  const [start, more] = [Math.max(a, b), Math.min(a, b)]
  const toTen = 10 - (start % 10)
  return {
    ...asking(a, '+', b),
    mistakes: [
      ['counted-the-start', a + b - 1],
      ['subtracted-instead', start - more],
      ...droppedCarries(a, b).filter(() => start > 10),
    ],
    workedSteps:
      more > toTen
        ? [
            splitting(more, [toTen, more - toTen]),
            equation(start, '+', toTen),
            equation(start + toTen, '+', more - toTen),
          ]
        : [phrase('countOn', { start, more, numbers: run(start + 1, more).join(', ') })],
  }
}

/** Two parts of a total, neither above ten. */
export function partsOf(random: Random, total: number, least = 1): [number, number] {
  const first = random.int(Math.max(least, total - 10), Math.min(10, total - least))
  return [first, total - first]
}

const carrying = (a: number, b: number) =>
  columns(a).filter((place) => (a % 10 ** (place + 1)) + (b % 10 ** (place + 1)) >= 10 ** (place + 1))

const droppedCarries = (a: number, b: number) =>
  carrying(a, b).map((place): Mistake => ['carry-dropped', a + b - 10 ** (place + 1)])

export function addByPlace(a: number, b: number): NumberDraft {
  const parts = placeParts(b)
  const columnSums = columns(Math.max(a, b))
    .reverse()
    .map((place) => digitAt(a, place) + digitAt(b, place))
  let total = a
  return {
    ...asking(a, '+', b),
    mistakes: [
      ...droppedCarries(a, b),
      ...(a + b < 100 ? [['column-sums-written', Number(columnSums.join(''))] as const] : []),
    ],
    spacing: a + b < 50 ? 1 : 10,
    workedSteps: [
      ...(parts.length > 1 ? [splitting(b, parts)] : []),
      ...parts.map((part) => equation((total += part) - part, '+', part)),
    ],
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

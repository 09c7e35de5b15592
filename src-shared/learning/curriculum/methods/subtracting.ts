// Ways to subtract whole numbers, with the slips that each invites.
import { skillsSection } from '../operations/strand.ts'
import type { Random } from '../../../random.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { subtractInColumns, subtractWithBlocks } from '../../figures/written-methods/algorithms.ts'
import { asking } from '../../math/expressions.ts'
import { columns, digitAt, drawPair, unround, type Range } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { bestWayToSubtract } from './subtracting-strategies.ts'

const { phrase } = skillsSection('method-subtracting')

/** A difference to find in the head. */
export function subtractOnes(a: number, b: number): NumberDraft {
  const isCounted = b > 0 && b < a && Math.min(b, a - b) <= 4
  return {
    ...asking(a, '−', b),
    ...bestWayToSubtract(a, b),
    mistakes: [...(isCounted ? [['counted-the-start', a - b + 1] as const] : []), ['added-instead', a + b]],
    errorHints: { 'added-instead': phrase('minusSign') },
    least: 0,
  }
}

const borrowing = (a: number, b: number) =>
  columns(a).filter((place) => a % 10 ** (place + 1) < b % 10 ** (place + 1))

function columnSlips(a: number, b: number): Mistake[] {
  const borrows = borrowing(a, b)
  const byColumn = (digit: (top: number, bottom: number) => number) =>
    sum(columns(a).map((place) => digit(digitAt(a, place), digitAt(b, place)) * 10 ** place))
  const tooSmall = columns(a).filter((place) => digitAt(a, place) < digitAt(b, place))
  const crossesZero = (place: number) => digitAt(a, place) === 0 && borrows.includes(place - 1)
  return [
    [
      tooSmall.every((place) => digitAt(a, place) === 0) ? 'zero-minus-digit' : 'smaller-from-larger',
      byColumn((top, bottom) => Math.abs(top - bottom)),
    ],
    ...borrows.map((place): Mistake => [
      crossesZero(place) ? 'borrow-stopped-at-zero' : 'borrow-forgotten',
      a - b + 10 ** (place + 1),
    ]),
    ...(borrows.length > 1
      ? [['borrow-forgotten', byColumn((top, bottom) => (top + 10 - bottom) % 10)] as const]
      : []),
  ]
}

/** Names the first column whose top digit is too small. */
function tradeHints(a: number, b: number): NumberDraft['errorHints'] {
  const [place] = borrowing(a, b)
  if (place === undefined) return undefined
  const trade = phrase(digitAt(a, place + 1) === 0 ? 'tradeFar' : 'trade', {
    place,
    top: digitAt(a, place),
    bottom: digitAt(b, place),
  })
  return { 'smaller-from-larger': trade, 'zero-minus-digit': trade }
}

/** In columns, with blocks beside them while the numbers are small enough. */
export function subtractByPlace(a: number, b: number): NumberDraft {
  return {
    ...asking(a, '−', b),
    ...(a < 1000 ? subtractWithBlocks : subtractInColumns)(a, b),
    mistakes: columnSlips(a, b),
    errorHints: tradeHints(a, b),
    spacing: a - b < 40 ? 1 : 10,
  }
}

/** `acrossZero` puts a zero in the tens, where there is nothing to trade. */
export function withBorrows(
  random: Random,
  first: Range,
  second: Range,
  borrows: number,
  { acrossZero = false } = {},
): readonly [number, number] {
  function top() {
    const drawn = random.int(...first)
    return acrossZero ? drawn - digitAt(drawn, 1) * 10 : drawn
  }
  return drawPair(
    top,
    () => unround(random, second),
    (a, b) => a - b > 5 && borrowing(a, b).length === borrows,
  )
}

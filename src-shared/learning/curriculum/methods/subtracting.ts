// Ways to subtract whole numbers, with the slips that each invites.
import { skillsSection } from '../operations/strand.ts'
import type { Random } from '../../../random.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import { columns, digitAt, drawPair, placeParts, run, sum, unround, type Range } from '../../math/numbers.ts'
import { splitting } from './adding.ts'

const { phrase } = skillsSection('method-subtracting')

/** Counts back, or goes by way of ten. */
export function subtractOnes(a: number, b: number): NumberDraft {
  const toTen = a - 10
  return {
    ...asking(a, '−', b),
    mistakes: [
      ['counted-the-start', a - b + 1],
      ['added-instead', a + b],
    ],
    least: 0,
    workedSteps:
      toTen > 0 && b > toTen
        ? [splitting(b, [toTen, b - toTen]), equation(a, '−', toTen), equation(10, '−', b - toTen)]
        : [phrase('countBack', { start: a, less: b, numbers: run(a - 1, b, -1).join(', ') })],
  }
}

const borrowing = (a: number, b: number) =>
  columns(a).filter((place) => a % 10 ** (place + 1) < b % 10 ** (place + 1))

function columnSlips(a: number, b: number): Mistake[] {
  const borrows = borrowing(a, b)
  const smallerFromLarger = sum(
    columns(a).map((place) => Math.abs(digitAt(a, place) - digitAt(b, place)) * 10 ** place),
  )
  return [
    [
      borrows.every((place) => digitAt(a, place) === 0) ? 'zero-minus-digit' : 'smaller-from-larger',
      smallerFromLarger,
    ],
    ...borrows.map((place): Mistake => [
      digitAt(a, place) === 0 && borrows.includes(place - 1) ? 'borrow-stopped-at-zero' : 'borrow-forgotten',
      a - b + 10 ** (place + 1),
    ]),
  ]
}

export function subtractByPlace(a: number, b: number): NumberDraft {
  const parts = placeParts(b)
  let left = a
  return {
    ...asking(a, '−', b),
    mistakes: columnSlips(a, b),
    spacing: a - b < 40 ? 1 : 10,
    workedSteps: [
      ...(parts.length > 1 ? [splitting(b, parts)] : []),
      ...parts.map((part) => equation((left -= part) + part, '−', part)),
    ],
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

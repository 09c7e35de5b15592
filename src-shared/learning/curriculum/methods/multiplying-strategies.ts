// How to build a times fact from easier ones, and which way suits which fact.
import { joined } from '../../../text/phrase.ts'
import type { Method } from '../../figures/written-methods/algorithms.ts'
import { equation } from '../../math/expressions.ts'
import { run } from '../../math/numbers.ts'
import { countingLine, rowsOf, stayingLine } from '../operations/models.ts'
import { skillsSection } from '../operations/strand.ts'

const { phrase } = skillsSection('method-multiplying')

/** The easier factor decides the way. Between two that are as easy, the fact is not turned round. */
const EASIEST_FIRST = [[1], [10], [2], [5], [3, 4], [9], [11], [6, 7], [12], [8]]
const hardness = (factor: number) => EASIEST_FIRST.findIndex((factors) => factors.includes(factor))

type Way = (rows: number, size: number) => Required<Omit<Method, 'model'>>

const counted = (rows: number, size: number, rowsCounted = rows) => rowsOf(rows, size, { rowsCounted })

const oneRow: Way = (_, size) => ({
  hint: phrase('oneHint', { size }),
  workedSteps: [{ say: phrase('one', { size }), show: counted(1, size) }],
})

const countBy: Way = (rows, size) => ({
  hint: phrase('countHint', { rows, size }),
  workedSteps: [
    {
      say: phrase(rows > 2 ? 'count' : 'firstRow', { size, numbers: run(size, rows - 1, size).join(', ') }),
      show: counted(rows, size, rows - 1),
    },
    { say: phrase('lastRow', { sum: equation((rows - 1) * size, '+', size) }), show: counted(rows, size) },
  ],
})

const double: Way = (_, size) => ({
  hint: phrase('doubleHint', { size }),
  workedSteps: [{ say: phrase('double', { sum: equation(size, '+', size) }), show: counted(2, size) }],
})

const doubleAndOneMore: Way = (_, size) => ({
  hint: phrase('threeHint', { size }),
  workedSteps: [
    { say: phrase('double', { sum: equation(size, '+', size) }), show: counted(3, size, 2) },
    { say: phrase('lastRow', { sum: equation(2 * size, '+', size) }), show: counted(3, size) },
  ],
})

const keepDoubling: Way = (rows, size) => ({
  hint: phrase(rows === 4 ? 'fourHint' : 'eightHint', { size }),
  workedSteps: [1, 2, 4]
    .filter((half) => half < rows)
    .map((half) => ({
      say: phrase(half === 1 ? 'double' : 'doubleAgain', {
        rows: 2 * half,
        sum: equation(half * size, '+', half * size),
      }),
      show: counted(rows, size, 2 * half),
    })),
})

const oneLessThanTen: Way = (_, size) => ({
  hint: phrase('nineHint', { size }),
  workedSteps: [
    { say: phrase('tenRows', { sum: equation(10, '×', size) }), show: rowsOf(10, size) },
    {
      say: phrase('rowTooMany', { sum: equation(10 * size, '−', size) }),
      show: rowsOf(10, size, { cutAfter: 9 }),
    },
  ],
})

const easyRowsAndMore: Way = (rows, size) => {
  const easy = rows > 10 ? 10 : 5
  const more = rows - easy
  return {
    hint: phrase('cutHint', { rows, size, easy, more }),
    workedSteps: [
      { say: phrase('easyRows', { easy, sum: equation(easy, '×', size) }), show: counted(rows, size, easy) },
      {
        say: phrase('moreRows', { more, sum: equation(more, '×', size) }),
        show: rowsOf(rows, size, { cutAfter: easy }),
      },
      phrase('addParts', { sum: equation(easy * size, '+', more * size) }),
    ],
  }
}

const BY_ROWS: Partial<Record<number, Way>> = {
  1: oneRow,
  2: double,
  3: doubleAndOneMore,
  4: keepDoubling,
  8: keepDoubling,
  9: oneLessThanTen,
}

const timesZero = (jumps: number, size: number): Method => ({
  hint: phrase('zeroHint', { jumps, size }),
  model: countingLine(0, 0),
  workedSteps: [phrase('zeroJumps', { jumps, size }), { say: phrase('zeroStays'), show: stayingLine(0) }],
})

/** For factors up to 12. */
export function bestWayToMultiply(a: number, b: number): Method {
  if (a * b === 0) return timesZero(a, b)
  const [easier, other] = hardness(a) <= hardness(b) ? [a, b] : [b, a]
  // Fives and tens are counted, so they lie along the rows.
  const isCounted = easier % 5 === 0
  const [rows, size] = isCounted ? [other, easier] : [easier, other]
  const { hint, workedSteps } = (isCounted ? countBy : (BY_ROWS[rows] ?? easyRowsAndMore))(rows, size)
  return {
    hint: rows === a ? hint : joined([phrase('turn'), hint], ' '),
    model: rowsOf(rows, size),
    workedSteps: [phrase(rows === a ? 'rows' : 'turned', { rows, size }), ...workedSteps],
  }
}

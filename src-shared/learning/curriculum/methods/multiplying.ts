// Ways to multiply and divide whole numbers, with the slips that each invites.
import { skillsSection } from '../operations/strand.ts'
import { longDivision, longMultiplication } from '../../figures/written-methods/algorithms.ts'
import type { Mistake, NumberDraft } from '../../questions/draft.ts'
import { asking } from '../../math/expressions.ts'
import { columns, digitAt, placeParts } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { divideByArea, multiplyByArea } from './area-methods.ts'
import { bestWayToDivide } from './dividing-strategies.ts'
import { bestWayToMultiply } from './multiplying-strategies.ts'

const { phrase } = skillsSection('method-multiplying')

export function timesFact(groups: number, size: number): NumberDraft {
  const product = groups * size
  const method = bestWayToMultiply(groups, size)
  const row = method.model?.kind === 'array' ? method.model.columns : 0
  // With a factor of 0 or 1, being a row out is also what adding gives, or any small slip.
  const rowsOut = Math.min(groups, size) > 1 ? [product - row, product + row] : []
  // As with 6 for 2 × 4, the sum may also be the product's neighbour in a table.
  const isAddingPlain = ![groups, size].includes(product - groups - size)
  const gaps = [groups, size, 1, 2, 3].flatMap((gap) => [-gap, gap])
  return {
    ...asking(groups, '×', size),
    ...method,
    ...(product === 0 && { least: 0 }),
    mistakes: [
      ...(isAddingPlain ? [['factors-added', groups + size] as const] : []),
      ...rowsOut.filter((made) => made !== groups + size).map((made) => ['one-group-off', made] as const),
    ],
    nearMisses: gaps.filter(Boolean).map((gap) => product + gap),
    errorHints: { 'one-group-off': phrase('rowOff', { a: groups, b: size }) },
  }
}

export function divisionFact(groups: number, size: number): NumberDraft {
  const total = groups * size
  return {
    ...asking(total, '÷', size),
    ...bestWayToDivide(size, groups),
    ...(groups === 0 && { least: 0 }),
    // One more or less than the answer is any small slip, so it is left as a near miss.
    mistakes: total - size > groups + 1 ? [['subtracted-to-divide', total - size]] : [],
  }
}

const productSpacing = (product: number) => (product < 2000 ? 10 : 100)

/** As the parts of a rectangle. */
export function multiplyByPlace(a: number, b: number): NumberDraft {
  const [first = 0, ...rest] = placeParts(a)
  const [bFirst = 0, bOnes] = placeParts(b)
  // By two digits, tens meet only tens and ones only ones. Otherwise, only the first part is multiplied.
  const partial = bOnes ? first * bFirst + sum(rest) * bOnes : first * b + sum(rest)
  return {
    ...asking(a, '×', b),
    ...multiplyByArea(a, b),
    mistakes: [
      ['part-not-multiplied', partial],
      b < 10 ? ['carry-dropped', withoutCarries(a, b)] : ['zero-dropped', withoutPlaceholder(a, b)],
    ],
    errorHints: { 'zero-dropped': phrase('tensAsOnes', { b, tens: bFirst, digit: bFirst / 10 }) },
    spacing: productSpacing(a * b),
  }
}

/** Only the leftmost column keeps both of its digits. */
const withoutCarries = (a: number, digit: number) =>
  sum(
    columns(a).map((place) => {
      const product = digitAt(a, place) * digit
      return (place === columns(a).length - 1 ? product : product % 10) * 10 ** place
    }),
  )

const withoutPlaceholder = (a: number, b: number) => a * (digitAt(b, 0) + digitAt(b, 1))

/** By the standard algorithm, with `b` of one digit or two. */
export function multiplyInColumns(a: number, b: number): NumberDraft {
  const [ones, tens] = [digitAt(b, 0), digitAt(b, 1)]
  const inTwoRows: Mistake[] = [
    ['zero-dropped', withoutPlaceholder(a, b)],
    ['stopped-early', a * ones],
  ]
  return {
    ...asking(a, '×', b),
    ...longMultiplication(a, b),
    mistakes: [
      ['carry-dropped', withoutCarries(a, ones) + 10 * withoutCarries(a, tens)],
      ...(tens > 0 ? inTwoRows : []),
    ],
    errorHints: {
      'zero-dropped': phrase('tensAsOnes', { b, tens: 10 * tens, digit: tens }),
      'stopped-early': phrase('firstRowOnly', { a, ones, tens: 10 * tens }),
    },
    spacing: productSpacing(a * b),
  }
}

const division = (quotient: number, divisor: number) =>
  ({
    ...asking(quotient * divisor, '÷', divisor),
    mistakes: [['zero-dropped', Number(String(quotient).replace('0', ''))]],
    errorHints: { 'zero-dropped': phrase('tooSmall', { divisor, total: quotient * divisor }) },
    spacing: quotient > 100 ? 10 : 1,
  }) as const

/** As the missing side of a rectangle. */
export const divideInChunks = (quotient: number, divisor: number): NumberDraft => ({
  ...division(quotient, divisor),
  ...divideByArea(quotient, divisor),
})

export const divideInColumns = (quotient: number, divisor: number): NumberDraft => ({
  ...division(quotient, divisor),
  ...longDivision(quotient * divisor, divisor),
})

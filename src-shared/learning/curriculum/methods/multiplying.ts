// Ways to multiply and divide whole numbers, with the slips that each invites.
import { skillsSection } from '../operations/strand.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import type { Text } from '../../math/notation.ts'
import { placeParts, sum } from '../../math/numbers.ts'
import { splitting } from './adding.ts'
import { countingBy } from './counting.ts'

const { phrase } = skillsSection('method-multiplying')

export const addingUp = (parts: readonly number[]): Text[] =>
  parts.length > 1 ? [`${parts.join(' + ')} = ${sum(parts)}`] : []

/** Skip counts a few groups, and builds more of them on five. */
export function timesFact(groups: number, size: number): NumberDraft {
  const product = groups * size
  return {
    ...asking(groups, '×', size),
    mistakes: [
      ['factors-added', groups + size],
      ['one-group-off', product - size],
      ['one-group-off', product + size],
    ],
    workedSteps:
      groups > 5
        ? [
            splitting(groups, [5, groups - 5]),
            equation(5, '×', size),
            equation(groups - 5, '×', size),
            ...addingUp([5 * size, product - 5 * size]),
          ]
        : [countingBy(size, size, groups)],
  }
}

export function divisionFact(groups: number, size: number): NumberDraft {
  const total = groups * size
  return {
    ...asking(total, '÷', size),
    mistakes: [
      ['subtracted-to-divide', total - size],
      ['one-group-off', groups - 1],
      ['one-group-off', groups + 1],
    ],
    workedSteps: [phrase('think', { size, total }), equation(groups, '×', size)],
  }
}

/** Splits `a` by place. */
export function multiplyByPlace(a: number, b: number): NumberDraft {
  const parts = placeParts(a)
  const last = parts.at(-1) ?? 0
  return {
    ...asking(a, '×', b),
    mistakes: [
      ['part-not-multiplied', (a - last) * b + last],
      ['carry-dropped', a * b - Math.floor((last * (b % 10)) / 10) * 10],
    ],
    spacing: a * b < 2000 ? 10 : 100,
    workedSteps: [
      splitting(a, parts),
      ...parts.map((part) => equation(part, '×', b)),
      ...addingUp(parts.map((part) => part * b)),
    ],
  }
}

/** Splits the total into easy multiples of the divisor. */
export function divideInChunks(quotient: number, divisor: number): NumberDraft {
  const parts = placeParts(quotient)
  const total = quotient * divisor
  return {
    ...asking(total, '÷', divisor),
    mistakes: [
      ['zero-dropped', Number(String(quotient).replace('0', ''))],
      ['one-group-off', quotient - 1],
      ['one-group-off', quotient + 1],
    ],
    spacing: quotient > 100 ? 10 : 1,
    workedSteps:
      parts.length > 1
        ? [
            splitting(
              total,
              parts.map((part) => part * divisor),
            ),
            ...parts.map((part) => equation(part * divisor, '÷', divisor)),
            ...addingUp(parts),
          ]
        : divisionFact(quotient, divisor).workedSteps,
  }
}

// Ways to multiply and divide whole numbers, with the slips that each invites.
import { skillsSection } from '../operations/strand.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import type { Text } from '../../math/notation.ts'
import { placeParts, sum } from '../../math/numbers.ts'
import { splitting } from './adding.ts'
import { bestWayToDivide } from './dividing-strategies.ts'
import { bestWayToMultiply } from './multiplying-strategies.ts'
import { unambiguous } from './slips.ts'

const { phrase } = skillsSection('method-multiplying')

export const addingUp = (parts: readonly number[]): Text[] =>
  parts.length > 1 ? [`${parts.join(' + ')} = ${sum(parts)}`] : []

export function timesFact(groups: number, size: number): NumberDraft {
  const product = groups * size
  // With a factor of 0 or 1, a neighbour in the table is also what adding gives, or any small slip.
  const neighbours = Math.min(groups, size) > 1 ? [-size, size, -groups, groups] : []
  return {
    ...asking(groups, '×', size),
    ...bestWayToMultiply(groups, size),
    ...(product === 0 && { least: 0 }),
    mistakes: unambiguous([
      ['factors-added', groups + size],
      ...neighbours.map((gap) => ['one-group-off', product + gap] as const),
    ]),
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

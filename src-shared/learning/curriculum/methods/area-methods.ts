// Multiplying and dividing as the parts of a rectangle.
import type { AreaModel } from '../../figures/manipulatives/area-model.ts'
import type { Method } from '../../figures/written-methods/algorithms.ts'
import { equation } from '../../math/expressions.ts'
import { columns, placeParts, run } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { skillsSection } from '../operations/strand.ts'

const { phrase } = skillsSection('method-area')

/** `a` lies along the top, split by place, and `b` down the side. */
export function multiplyByArea(a: number, b: number): Method {
  const [across, down] = [placeParts(a), placeParts(b)]
  const cells = down.flatMap((side) => across.map((top) => ({ top, side })))
  const products = cells.map(({ top, side }) => top * side)
  const uncovered = (count: number): AreaModel => ({
    kind: 'area',
    rows: down.map(String),
    columns: across.map(String),
    products: products.map(String),
    shown: run(0, count),
  })
  const split = { a, b, across: across.join(' + '), down: down.join(' + ') }
  return {
    hint: phrase(down.length > 1 ? 'bothHint' : 'oneHint', split),
    model: uncovered(0),
    workedSteps: [
      phrase(down.length > 1 ? 'splitBoth' : 'splitOne', split),
      ...cells.map(({ top, side }, index) => {
        const [places, sidePlaces] = [columns(top).length, columns(side).length]
        const way =
          places + sidePlaces === 2
            ? 'ones'
            : Math.min(places, sidePlaces) > 1
              ? 'tensByTens'
              : places > 2
                ? 'hundreds'
                : 'tens'
        const digitOf = (part: number) => part / 10 ** (columns(part).length - 1)
        const values = {
          fact: equation(digitOf(top), '×', digitOf(side)),
          sum: equation(top, '×', side),
        }
        return { say: phrase(way, values), show: uncovered(index + 1) }
      }),
      phrase('add', { sum: `${products.join(' + ')} = ${a * b}` }),
    ],
  }
}

/** Takes out the most hundreds of the divisor that fit, then tens, then ones. */
export function divideByArea(quotient: number, divisor: number): Method {
  const parts = placeParts(quotient)
  const total = quotient * divisor
  const found = (count: number): AreaModel => ({
    kind: 'area',
    rows: [String(divisor)],
    columns: parts.map((part, index) => (index < count ? String(part) : '?')),
    products: parts.map((part) => String(part * divisor)),
    shown: run(0, count),
  })
  const unitOf = (part: number) => 10 ** (columns(part).length - 1)
  return {
    hint: phrase('chunkHint', {
      divisor,
      total,
      tries: run(1, 3)
        .map((count) => count * unitOf(quotient))
        .join(', '),
    }),
    model: found(0),
    workedSteps: [
      phrase('side', { divisor, total }),
      ...parts.map((part, index) => {
        const left = total - divisor * sum(parts.slice(0, index))
        const tooMany = part + unitOf(part)
        const values = {
          left,
          sum: equation(divisor, '×', part),
          tooMany: equation(divisor, '×', tooMany),
          rest: equation(left, '−', divisor * part),
        }
        return { say: phrase(index < parts.length - 1 ? 'fits' : 'lastPart', values), show: found(index + 1) }
      }),
      phrase('addSide', { sum: `${parts.join(' + ')} = ${quotient}` }),
    ],
  }
}

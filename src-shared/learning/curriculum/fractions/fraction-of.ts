// Taking a fraction of an amount, and of another fraction.
import type { Arrangement } from '../../figures/manipulatives/array.ts'
import { equation } from '../../math/expressions.ts'
import { asFraction, ratio } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { reducing, type Terms } from './equivalence.ts'
import { barModel, equalParts } from './models.ts'
import { skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-fraction-products')

/** The whole above, in its equal parts, and the share below. A second bracket would leave a phone no room for labels. */
export const shareBars = ([top, bottom]: Terms, whole: string, each: string | null, share: string) =>
  barModel(
    { parts: equalParts(bottom, each), total: whole },
    { parts: [{ size: top, label: share, look: 'second' }] },
  )

/** The amount is a multiple of the fraction's bottom. */
export function fractionOfAmount([top, bottom]: Terms, amount: number) {
  const each = amount / bottom
  const values = { top, bottom, amount }
  const showing = (part: string | null, share: string) =>
    shareBars([top, bottom], String(amount), part, share)
  return {
    answer: top * each,
    mistakes: [['stopped-early', each], ...(top > 1 ? [['stopped-early', top * amount] as const] : [])],
    errorHints: { 'stopped-early': phrase('twoSteps', values) },
    hint: phrase('ofHint', values),
    model: showing(null, '?'),
    workedSteps: [
      phrase('split', values),
      {
        say: phrase('onePart', { result: equation(amount, '÷', bottom) }),
        show: showing(String(each), top > 1 ? '?' : String(each)),
      },
      ...(top > 1
        ? [
            {
              say: phrase('parts', { top, result: equation(top, '×', each) }),
              show: showing(String(each), String(top * each)),
            },
          ]
        : []),
    ],
  } satisfies NumberDraft
}

export function fractionOfFraction([a, b]: Terms, [c, d]: Terms) {
  const values = { a, b, first: `${a}/${b}`, second: `${c}/${d}` }
  const grid = (shadedRows: number, shadedColumns: number): Arrangement => ({
    kind: 'array',
    rows: b,
    columns: d,
    look: 'squares',
    shadedRows,
    shadedColumns,
  })
  return {
    answer: ratio(a * c, b * d),
    notation: asFraction,
    spacing: ratio(1, b * d),
    mistakes: [['factors-added', `${a + c}/${b + d}`]],
    errorHints: { 'factors-added': phrase('notAdded') },
    hint: phrase('overlapHint', values),
    model: grid(0, 0),
    workedSteps: [
      { say: phrase('columns', values), show: grid(0, c) },
      { say: phrase('rows', { ...values, count: equation(b, '×', d) }), show: grid(a, c) },
      phrase('overlap', { count: equation(a, '×', c), result: reducing(a * c, b * d) }),
    ],
  } satisfies NumberDraft
}

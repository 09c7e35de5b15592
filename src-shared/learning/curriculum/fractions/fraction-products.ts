// Multiplying with fractions.
import { asFraction, drawPair, over, ratio } from '../../math/numbers.ts'
import { comparing } from '../../questions/draft.ts'
import { withErrors } from './errors.ts'
import { properFraction } from './equivalence.ts'
import { fractionOfAmount, fractionOfFraction } from './fraction-of.ts'
import { FRACTION_QUOTIENTS } from './fraction-quotients.ts'
import { bar, bars } from './models.ts'
import { PRODUCT_STORIES } from './product-stories.ts'
import { SIGNED_FRACTIONS } from './signed-fractions.ts'
import { defineSkill } from './strand.ts'

/** More would not fit across a phone. */
const MOST_WHOLES = 3

export const FRACTION_PRODUCTS = [
  defineSkill({
    id: 'whole-times-fraction',
    grade: '4',
    standards: ['4.NF.B.4'],
    focus: 'fractions',
    prerequisites: ['add-like-fractions', 'times-tables'],
    sticker: 'blueberries',
    compact: 'quick',
    write({ random, within, say }) {
      const bottom = random.pick([5, 6, 8, 10, 12])
      const [times, top] = drawPair(
        () => within([2, 4], [2, 4], [5, 9]),
        () => within([1, 1], [2, 3], [2, 4]),
        (a, b) => a * b <= MOST_WHOLES * bottom,
      )
      const pieces = times * top
      const values = { times, top, bottom, result: `${times} × ${top}/${bottom} = ${pieces}/${bottom}` }
      const wholes = Math.ceil(pieces / bottom)
      return {
        math: `${times} × ${top}/${bottom} = ?`,
        answer: ratio(pieces, bottom),
        notation: over(bottom),
        spacing: ratio(1, bottom),
        mistakes: [
          ['both-parts-multiplied', `${pieces}/${times * bottom}`],
          ['factors-added', ratio(times + top, bottom)],
        ],
        hint: say('hint', values),
        model: bars(bar(0, bottom, { wholes })),
        workedSteps: [
          { say: say('copies', values), show: bars(bar(top, bottom, { wholes, groupsOf: top })) },
          { say: say('count', values), show: bars(bar(pieces, bottom, { groupsOf: top })) },
        ],
      }
    },
  }),
  defineSkill({
    id: 'multiply-fractions',
    grade: '5',
    standards: ['5.NF.B.4'],
    focus: 'fractions',
    prerequisites: ['whole-times-fraction'],
    sticker: 'avocado',
    compact: 'slow',
    write({ random, step, by, say }) {
      const [a, b] = properFraction(random, by([2, 3, 4, 5], [2, 3, 4], [3, 4, 5]))
      if (step === 1) {
        const amount = b * random.int(2, 8)
        const [product, draft] = [`${a}/${b} × ${amount}`, fractionOfAmount([a, b], amount)]
        return {
          ...draft,
          math: `${product} = ?`,
          workedSteps: [say('means', { product, fraction: `${a}/${b}`, amount }), ...draft.workedSteps],
        }
      }
      const [c, d] = properFraction(random, step === 2 ? [2, 3, 5] : [3, 5, 6, 8])
      return {
        ...fractionOfFraction([a, b], [c, d]),
        math: `${a}/${b} × ${c}/${d} = ?`,
        form: step === 3 ? 'lowest-terms' : undefined,
      }
    },
  }),
  PRODUCT_STORIES,
  defineSkill({
    id: 'grow-or-shrink',
    grade: '5',
    standards: ['5.NF.B.5'],
    focus: 'multiplication',
    prerequisites: ['whole-times-fraction'],
    sticker: 'microscope',
    compact: 'slow',
    write({ random, step, within, say }) {
      const [bottom, way] = [within([3, 6], [5, 12], [5, 9]), random.pick(['less', 'more', 'same'] as const)]
      const top = bottom + { less: -1, more: 1, same: 0 }[way] * random.int(1, 2)
      const size =
        step === 3 ? ratio(...properFraction(random, [3, 4, 5])) : ratio(within([4, 12], [15, 99], [1, 1]), 1)
      const [fraction, amount] = [`${top}/${bottom}`, asFraction(size)]
      const comparison = comparing(
        [`${fraction} × ${amount}`, size.mul(ratio(top, bottom))],
        [amount, size],
        [
          { say: say('one', { amount }), show: bars(bar(bottom, bottom)) },
          { say: say('scale', { fraction, way, amount }), show: bars(bar(bottom, bottom), bar(top, bottom)) },
        ],
      )
      return {
        ...withErrors(comparison, { '>': 'times-makes-bigger' }),
        errorHints: { 'times-makes-bigger': say('notAlwaysBigger') },
        hint: say('hint', { fraction }),
        model: bars(bar(0, bottom, { wholes: 2 })),
      }
    },
  }),
  ...FRACTION_QUOTIENTS,
  SIGNED_FRACTIONS,
]

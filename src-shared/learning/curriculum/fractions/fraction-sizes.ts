// When two fractions are the same size, and which is the larger.
import { comparing } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import type { Figure } from '../../figures/figure.ts'
import { drawPair, lcm, over, ratio, topFor, twoDifferent } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const parts = (whole: 'bar' | 'circle', count: number, shaded: number): Figure => ({
  kind: 'parts',
  whole,
  parts: count,
  shaded,
})
const named = (top: number, bottom: number) => [`${top}/${bottom}`, ratio(top, bottom)] as const

export const FRACTION_SIZES = [
  defineSkill({
    id: 'compare-simple-fractions',
    grade: '3',
    standards: ['3.NF.A.3'],
    focus: 'fractions',
    prerequisites: ['name-fractions'],
    sticker: 'kiwi-fruit',
    compact: 'slow',
    write({ random, step, say }) {
      if (step === 3 && random.chance(0.4)) {
        const [bottom, times] = random.pick([
          [2, 2],
          [2, 3],
          [2, 4],
          [3, 2],
          [4, 2],
        ] as const)
        const top = topFor(random, bottom)
        const [simple, scaled] = [named(top, bottom), named(top * times, bottom * times)]
        return comparing(
          simple,
          scaled,
          [say('same', { simple: simple[0], scaled: scaled[0], times })],
          'bigger-denominator',
        )
      }
      if (step === 1) {
        const bottom = random.pick([3, 4, 6, 8])
        const [a, b] = twoDifferent(() => random.int(1, bottom))
        return comparing(named(a, bottom), named(b, bottom), [say('sameSize', { a, b })], 'sign-reversed')
      }
      const [a, b] = twoDifferent(() => random.pick([2, 3, 4, 6, 8]))
      const top = step === 2 ? 1 : random.int(2, Math.min(a, b))
      return comparing(
        named(top, a),
        named(top, b),
        [say('sameCount', { few: Math.min(a, b), many: Math.max(a, b) })],
        'bigger-denominator',
      )
    },
  }),
  defineSkill({
    id: 'equivalent-fractions',
    grade: '4',
    standards: ['4.NF.A.1'],
    focus: 'fractions',
    prerequisites: ['compare-simple-fractions', 'times-tables'],
    sticker: 'mirror',
    compact: 'slow',
    missing: true,
    write({ random, step, by }) {
      const [bottom, times] = random.pick(
        by(
          [
            [2, 2],
            [2, 3],
            [2, 4],
            [3, 2],
            [4, 2],
            [5, 2],
            [6, 2],
          ],
          [
            [3, 4],
            [4, 3],
            [2, 6],
            [5, 2],
            [6, 2],
            [10, 10],
            [4, 25],
            [5, 20],
          ],
          [
            [3, 2],
            [3, 4],
            [4, 2],
            [4, 3],
            [5, 2],
            [6, 2],
            [10, 10],
            [5, 20],
          ],
        ),
      )
      const top = random.int(1, bottom - 1)
      const [bigTop, bigBottom] = [top * times, bottom * times]
      if (step === 3)
        return {
          math: `${bigTop}/${bigBottom} = ?/${bottom}`,
          answer: top,
          mistakes: [['numerators-left', bigTop]],
          workedSteps: [equation(bigBottom, '÷', times), equation(bigTop, '÷', times)],
        }
      const spacing = times > 9 ? 5 : 1
      if (step === 2 && random.chance(0.4))
        return {
          math: `${top}/${bottom} = ${bigTop}/?`,
          answer: bigBottom,
          spacing,
          mistakes: [['same-amount-added', bottom + bigTop - top]],
          workedSteps: [equation(top, '×', times), equation(bottom, '×', times)],
        }
      return {
        math: `${top}/${bottom} = ?/${bigBottom}`,
        figure: step === 1 ? parts('bar', bottom, top) : undefined,
        answer: bigTop,
        spacing,
        mistakes: [
          ['numerators-left', top],
          ['same-amount-added', top + bigBottom - bottom],
        ],
        workedSteps: [equation(bottom, '×', times), equation(top, '×', times)],
      }
    },
  }),
  defineSkill({
    id: 'compare-fractions',
    grade: '4',
    standards: ['4.NF.A.2'],
    focus: 'fractions',
    prerequisites: ['equivalent-fractions'],
    sticker: 'melon',
    compact: 'slow',
    write({ random, by }) {
      const [x, y] = random.shuffle(
        random.pick(
          by(
            [
              [2, 4],
              [2, 6],
              [2, 8],
              [2, 10],
              [2, 12],
            ],
            [
              [3, 6],
              [4, 8],
              [5, 10],
              [3, 12],
              [4, 12],
              [6, 12],
            ],
            [
              [3, 4],
              [3, 5],
              [4, 5],
              [4, 6],
              [6, 8],
              [3, 8],
            ],
          ),
        ),
      )
      const [first = 2, second = 2] = [x, y]
      const [a, b] = drawPair(
        () => random.int(1, first - 1),
        () => random.int(1, second - 1),
        (m, n) => ratio(m, first).sub(ratio(n, second)).abs().lte(ratio(1, 3)),
      )
      const common = lcm(first, second)
      const renamed = [named(a, first), named(b, second)]
        .map(([text, value]) => [text, over(common)(value)])
        .filter(([from, to]) => from !== to)
      return comparing(
        named(a, first),
        named(b, second),
        renamed.map((names) => names.join(' = ')),
        first > second === ratio(a, first).lt(ratio(b, second)) ? 'bigger-denominator' : 'sign-reversed',
      )
    },
  }),
]

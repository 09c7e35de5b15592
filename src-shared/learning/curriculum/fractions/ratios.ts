// Ratios, rates and proportion.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { oneOf, yesOrNo } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import {
  asDollars,
  asFraction,
  decimal,
  drawPair,
  gcd,
  ratio,
  run,
  topFor,
  written,
} from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'
import { nounValues } from '../things.ts'

export const RATIOS = [
  defineSkill({
    id: 'write-ratios',
    grade: '6',
    standards: ['6.RP.A.1'],
    focus: 'fractions',
    prerequisites: ['name-fractions'],
    sticker: 'artist-palette',
    write({ random, step, say }) {
      const [one = 'star', other = 'duck'] = random.shuffle(COUNTING_PICTURES)
      const [a, b] = drawPair(
        () => random.int(2, 7),
        () => random.int(2, 7),
        (x, y) => gcd(x, y) === 1,
      )
      const values = { first: nounValues(one).things, second: nounValues(other).things, a, b, total: a + b }
      const groups = [
        { picture: one, count: a },
        { picture: other, count: b },
      ]
      const to = step === 3 ? a + b : b
      const rest = step === 3 ? b : a + b
      return {
        words: say(step === 3 ? 'whole' : 'parts', values),
        figure: { kind: 'things', groups: step === 1 ? groups : groups.toReversed() },
        ...oneOf(`${a}:${to}`, [
          ['order-swapped', `${to}:${a}`],
          [step === 3 ? 'part-to-part' : 'other-part', `${a}:${rest}`],
          `${rest}:${a}`,
        ]),
        workedSteps: [say('counted', values)],
      }
    },
  }),
  defineSkill({
    id: 'equivalent-ratios',
    grade: '6',
    standards: ['6.RP.A.3'],
    focus: 'multiplication',
    prerequisites: ['write-ratios', 'equivalent-fractions'],
    sticker: 'cup-with-straw',
    compact: 'slow',
    missing: true,
    write({ random, by, say }) {
      const [x, y] = drawPair(
        () => random.int(1, 6),
        () => random.int(2, 9),
        (m, n) => gcd(m, n) === 1,
      )
      const [from, to] = by(
        [1, random.int(2, 6)],
        [random.int(2, 6), 1],
        random.pick([
          [2, 3],
          [2, 5],
          [3, 4],
          [3, 5],
        ] as const),
      )
      const [a, b, c] = [x * from, y * from, x * to]
      return {
        math: `${a} : ${b} = ${c} : ?`,
        spoken: say('aloud', { a, b, c }),
        answer: y * to,
        mistakes: [['same-amount-added', b + c - a]],
        workedSteps: [
          ...(from > 1 ? [equation(a, '÷', from), equation(b, '÷', from)] : []),
          ...(to > 1 ? [equation(x, '×', to), equation(y, '×', to)] : []),
        ],
      }
    },
  }),
  defineSkill({
    id: 'unit-rates',
    grade: '6',
    standards: ['6.RP.A.2', '6.RP.A.3'],
    focus: 'division',
    prerequisites: ['divide-decimals', 'write-ratios'],
    sticker: 'bicycle',
    write({ random, step, by, say }) {
      const [count, wanted] = drawPair(
        () => random.int(3, 6),
        () => random.int(2, 9),
        (a, b) => gcd(a, b) === 1,
      )
      const rate = by(
        ratio(5 * random.int(8, 18), 1),
        decimal(25 * random.int(5, 15), 2),
        decimal(5 * random.int(3, 9), 1),
      )
      const total = rate.mul(count)
      const words = say(by('speed', 'price', 'more'), { count, wanted, total: asDollars(total) })
      const unitRate = equation(total, '÷', count)
      if (step === 1)
        return {
          words,
          answer: rate,
          spacing: 5,
          mistakes: [
            ['multiplied-instead', total.mul(count)],
            ['subtracted-to-divide', total.sub(count)],
          ],
          workedSteps: [unitRate],
        }
      const money = { words, unit: '$', notation: asDollars, spacing: decimal(by(25, 25, 50), 2) } as const
      if (step === 2)
        return {
          ...money,
          answer: rate,
          mistakes: [['subtracted-to-divide', total.sub(count)]],
          workedSteps: [unitRate],
        }
      return {
        ...money,
        answer: rate.mul(wanted),
        mistakes: [
          ['stopped-early', rate],
          ['same-amount-added', total.add(wanted - count)],
        ],
        workedSteps: [unitRate, equation(rate, '×', wanted)],
      }
    },
  }),
  defineSkill({
    id: 'rates-with-fractions',
    grade: '7',
    standards: ['7.RP.A.1'],
    focus: 'fractions',
    prerequisites: ['unit-rates', 'divide-fractions'],
    sticker: 'running-shoe',
    write({ random, step, by, say }) {
      const bottom = random.pick([2, 3, 4, 5, 8])
      const miles = ratio(topFor(random, bottom), bottom)
      const hours = by(
        ratio(1, random.pick([bottom, 2 * bottom].filter((each) => miles.mul(each).lte(8)))),
        ratio(1, random.pick([3, 4, 5, 6])),
        random.pick([ratio(2, 5), ratio(3, 10), ratio(3, 4), ratio(2, 3)]),
      )
      const answer = miles.div(hours)
      return {
        words: say('ask', { miles: asFraction(miles), hours: asFraction(hours) }),
        answer,
        notation: asFraction,
        spacing: ratio(1, step === 1 ? 1 : Number(answer.d)),
        mistakes: [
          ['order-swapped', answer.inverse()],
          ['multiplied-instead', miles.mul(hours)],
        ],
        workedSteps: [
          `${asFraction(miles)} ÷ ${asFraction(hours)} = ${asFraction(miles)} × ${asFraction(hours.inverse())}`,
          `${asFraction(miles)} × ${asFraction(hours.inverse())} = ${asFraction(answer)}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'proportional-or-not',
    grade: '7',
    standards: ['7.RP.A.2'],
    focus: 'algebra',
    prerequisites: ['equivalent-ratios'],
    sticker: 'triangular-ruler',
    write({ random, by, say }) {
      const truth = random.chance(0.5)
      const xs = by(run(1, 3), [2, random.int(4, 5), 10], [2, 4, 2 * random.int(4, 5)])
      const rate = by(
        ratio(random.int(2, 9), 1),
        ratio(random.int(2, 9), 1),
        ratio(2 * random.int(1, 5) + 1, 2),
      )
      const extra = truth ? 0 : random.int(1, 3)
      const pairs = xs.map((x) => [x, rate.mul(x).add(extra)] as const)
      return {
        words: say('ask'),
        figure: {
          kind: 'table',
          rows: [
            ['x', ...xs.map(String)],
            ['y', ...pairs.map(([, y]) => written(y))],
          ],
        },
        ...yesOrNo(truth, truth ? undefined : 'same-amount-added'),
        workedSteps: [...pairs.map(([x, y]) => equation(y, '÷', x)), say(truth ? 'same' : 'differ')],
      }
    },
  }),
  defineSkill({
    id: 'solve-proportions',
    grade: '7',
    standards: ['7.RP.A.2'],
    focus: 'multiplication',
    prerequisites: ['equivalent-ratios', 'unit-rates'],
    sticker: 'cooking',
    compact: 'slow',
    missing: true,
    write({ random, step, within }) {
      const [top, bottom] = drawPair(
        () => random.int(2, 7),
        () => random.int(2, 5),
        (a, b) => gcd(a, b) === 1,
      )
      const [from, to] = drawPair(
        () => within([2, 3], [2, 5], [3, 6]),
        () => within([3, 5], [3, 7], [4, 9]),
        (a, b) => gcd(a, b) === 1,
      )
      const [a, b, c, d] = [top * from, bottom * from, top * to, bottom * to]
      const simplest = `${a}/${b} = ${top}/${bottom}`
      if (step === 3)
        return {
          math: `${a}/${b} = ${c}/?`,
          answer: d,
          mistakes: [['same-amount-added', b + c - a]],
          workedSteps: [simplest, equation(top, '×', to), equation(bottom, '×', to)],
        }
      return {
        math: `${a}/${b} = ?/${d}`,
        answer: c,
        mistakes: [['same-amount-added', a + d - b]],
        workedSteps: [simplest, equation(bottom, '×', to), equation(top, '×', to)],
      }
    },
  }),
  defineSkill({
    id: 'scale-drawings',
    grade: '7',
    standards: ['7.G.A.1'],
    focus: 'geometry',
    prerequisites: ['unit-rates'],
    sticker: 'world-map',
    write({ random, step, by, say }) {
      const scale = random.pick(by([4, 5, 8, 12, 20], [4, 6, 15, 25, 50], [2, 3, 4, 5]))
      const [cm, wide] = [
        step === 1 ? decimal(5 * random.int(5, 18), 1) : ratio(random.int(3, 9), 1),
        random.int(2, 4),
      ]
      const km = cm.mul(scale)
      const words = say(by('real', 'map', 'area'), { scale, cm: written(cm), km: written(km), wide })
      if (step === 1)
        return {
          words,
          answer: km,
          spacing: ratio(scale, 2),
          mistakes: [['factors-added', cm.add(scale)]],
          workedSteps: [equation(cm, '×', scale)],
        }
      if (step === 2)
        return {
          words,
          answer: cm,
          mistakes: [
            ['multiplied-instead', km.mul(scale)],
            ['subtracted-to-divide', km.sub(scale)],
          ],
          workedSteps: [equation(km, '÷', scale)],
        }
      return {
        words,
        answer: km.mul(wide * scale),
        spacing: scale * scale,
        mistakes: [
          ['part-not-multiplied', km.mul(wide)],
          ['scale-ignored', cm.mul(wide)],
        ],
        workedSteps: [equation(cm, '×', scale), equation(wide, '×', scale), equation(km, '×', wide * scale)],
      }
    },
  }),
]

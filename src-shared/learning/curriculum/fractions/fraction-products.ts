// Multiplying and dividing with fractions.
import type { Random } from '../../../random.ts'
import { comparing } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import { asFraction, drawPair, gcd, over, ratio, topFor } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'
import { cast } from '../things.ts'

function properFraction(random: Random, bottoms: readonly number[]): [top: number, bottom: number] {
  const bottom = random.pick(bottoms)
  return [topFor(random, bottom), bottom]
}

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
      const [times, top] = [within([2, 4], [2, 4], [5, 9]), within([1, 1], [2, 3], [2, 4])]
      return {
        math: `${times} × ${top}/${bottom} = ?`,
        answer: ratio(times * top, bottom),
        notation: over(bottom),
        spacing: ratio(1, bottom),
        mistakes: [
          ['both-parts-multiplied', `${times * top}/${times * bottom}`],
          ['factors-added', ratio(times + top, bottom)],
        ],
        workedSteps: [say('pieces', { bottom, count: equation(times, '×', top) })],
      }
    },
  }),
  defineSkill({
    id: 'fraction-as-division',
    grade: '5',
    standards: ['5.NF.B.3'],
    focus: 'fractions',
    prerequisites: ['name-fractions', 'division-stories'],
    sticker: 'sandwich',
    write({ random, step, say }) {
      const [pizzas, people] = drawPair(
        () => random.int(2, 9),
        () => random.int(3, 10),
        (a, b) => gcd(a, b) === 1 && a > b === (step === 3),
      )
      const divided = `${pizzas} ÷ ${people} = ${pizzas}/${people}`
      return {
        ...(step === 1
          ? { math: `${pizzas} ÷ ${people} = ?`, form: 'fraction' }
          : { words: say('share', { people, pizzas }) }),
        answer: ratio(pizzas, people),
        notation: over(people),
        spacing: ratio(1, people),
        mistakes: [
          ['order-swapped', `${people}/${pizzas}`],
          ['stopped-early', ratio(1, people)],
        ],
        workedSteps: [step === 1 ? say('bar') : say('each', { people, pizzas }), divided],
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
    write({ random, step, by }) {
      const [a, b] = properFraction(random, by([2, 3, 4, 5], [2, 3, 4], [3, 4, 5]))
      if (step === 1) {
        const each = random.int(2, 8)
        return {
          math: `${a}/${b} × ${each * b} = ?`,
          answer: a * each,
          mistakes: [
            ['stopped-early', each],
            ['stopped-early', a * each * b],
          ],
          workedSteps: [equation(each * b, '÷', b), equation(each, '×', a)],
        }
      }
      const [c, d] = properFraction(random, by([2, 3, 5], [2, 3, 5], [3, 5, 6, 8]))
      const answer = ratio(a * c, b * d)
      return {
        math: `${a}/${b} × ${c}/${d} = ?`,
        answer,
        notation: asFraction,
        spacing: ratio(1, b * d),
        form: step === 3 ? 'lowest-terms' : undefined,
        mistakes: [
          ['factors-added', ratio(a + c, b + d)],
          ['wrong-one-flipped', ratio(a * d, b * c)],
          ['factors-added', ratio(a * c, b + d)],
        ],
        workedSteps: [
          equation(a, '×', c),
          equation(b, '×', d),
          ...(gcd(a * c, b * d) > 1 ? [`${a * c}/${b * d} = ${asFraction(answer)}`] : []),
        ],
      }
    },
  }),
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
      return comparing(
        [`${fraction} × ${amount}`, size.mul(ratio(top, bottom))],
        [amount, size],
        [say('scale', { fraction, way, amount })],
        way === 'less' ? 'times-makes-bigger' : undefined,
      )
    },
  }),
  defineSkill({
    id: 'divide-unit-fractions',
    grade: '5',
    standards: ['5.NF.B.7'],
    focus: 'fractions',
    prerequisites: ['multiply-fractions'],
    sticker: 'baguette-bread',
    write({ random, step, say }) {
      const [whole, bottom] = [random.int(2, 8), random.int(2, 6)]
      const pieces = whole * bottom
      if (step === 2) {
        return {
          math: `1/${bottom} ÷ ${whole} = ?`,
          answer: ratio(1, pieces),
          notation: asFraction,
          nearMisses: [-3, -2, -1, 1, 2, 3].map((off) => ratio(1, pieces + off)),
          mistakes: [
            ['multiplied-instead', ratio(whole, bottom)],
            ['wrong-one-flipped', pieces],
          ],
          workedSteps: [equation(bottom, '×', whole), say('cuts', { bottom, whole, pieces })],
        }
      }
      return {
        ...(step === 1
          ? { math: `${whole} ÷ 1/${bottom} = ?` }
          : { words: say('ribbon', { ...cast(random), whole, bottom }) }),
        answer: pieces,
        notation: asFraction,
        mistakes: [['multiplied-instead', ratio(whole, bottom)]],
        workedSteps: [say('fits', { bottom }), equation(whole, '×', bottom)],
      }
    },
  }),
  defineSkill({
    id: 'divide-fractions',
    grade: '6',
    standards: ['6.NS.A.1'],
    focus: 'fractions',
    prerequisites: ['divide-unit-fractions'],
    sticker: 'croissant',
    compact: 'slow',
    write({ random, step, by }) {
      const [a, b] = properFraction(random, by([2, 3, 4, 5], [2, 3, 4, 5], [4, 5, 6, 8]))
      const [c, d] =
        step === 1
          ? [1, b * random.int(2, 4)]
          : properFraction(
              random,
              by([2], [2, 3, 4, 5], [3, 4, 5]).filter((bottom) => bottom !== b),
            )
      const answer = ratio(a * d, b * c)
      return {
        math: `${a}/${b} ÷ ${c}/${d} = ?`,
        answer,
        notation: asFraction,
        spacing: ratio(1, Number(answer.d)),
        mistakes: [
          ['wrong-one-flipped', answer.inverse()],
          ['multiplied-instead', ratio(a * c, b * d)],
        ],
        workedSteps: [
          `${a}/${b} ÷ ${c}/${d} = ${a}/${b} × ${d}/${c}`,
          `${a}/${b} × ${d}/${c} = ${a * d}/${b * c}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'signed-fractions',
    grade: '7',
    standards: ['7.NS.A.1', '7.NS.A.2'],
    focus: 'fractions',
    prerequisites: ['add-signed-numbers', 'multiply-signed-numbers', 'subtract-unlike-fractions'],
    sticker: 'ice',
    compact: 'slow',
    write({ random, step }) {
      const [a, b] = properFraction(random, [2, 3, 4])
      const [c, d] = properFraction(random, step === 3 ? [2 * b] : [2, 3, 5])
      const shared = { notation: asFraction, least: 'any' } as const
      if (step === 3) {
        const answer = ratio(c - 2 * a, d)
        return {
          ...shared,
          math: `−${a}/${b} + ${c}/${d} = ?`,
          answer,
          spacing: ratio(1, d),
          mistakes: [
            ['sign-mistaken', answer.neg()],
            ['signs-ignored', ratio(-c - 2 * a, d)],
          ],
          workedSteps: [`−${a}/${b} = −${2 * a}/${d}`, equation(-2 * a, '+', c)],
        }
      }
      const sign = step === 1 ? 1 : -1
      const answer = ratio(-a * c * sign, b * d)
      return {
        ...shared,
        math: `−${a}/${b} × ${sign > 0 ? `${c}/${d}` : `(−${c}/${d})`} = ?`,
        answer,
        spacing: ratio(1, b * d),
        mistakes: [['sign-mistaken', answer.neg()]],
        workedSteps: [equation(-a, '×', c * sign), equation(b, '×', d)],
      }
    },
  }),
]

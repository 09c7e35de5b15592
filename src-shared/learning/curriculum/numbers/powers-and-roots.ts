// Exponents, roots and scientific notation.
import type { Phrase } from '../../../text/phrase.ts'
import { yesOrNo } from '../../questions/draft.ts'
import { equation, power } from '../../math/expressions.ts'
import {
  asFraction,
  decimal,
  drawUntil,
  exact,
  isWhole,
  ratio,
  run,
  twoDifferent,
  unround,
  written,
  type Exact,
} from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const spelledOut = (base: string | number, exponent: number) =>
  run(0, exponent)
    .map(() => base)
    .join(' × ')
const notSquare = (draw: () => number) => drawUntil(draw, (whole) => !Number.isInteger(Math.sqrt(whole)))

export const POWERS_AND_ROOTS = [
  defineSkill({
    id: 'work-out-powers',
    grade: '6',
    standards: ['6.EE.A.1'],
    focus: 'multiplication',
    prerequisites: ['multiply-by-one-digit', 'order-of-operations'],
    sticker: 'collision',
    compact: 'slow',
    write({ random, step, by }) {
      const [base, exponent] = by(
        [random.int(3, 12), 2],
        random.pick([
          [2, 3],
          [2, 4],
          [2, 5],
          [2, 6],
          [3, 3],
          [3, 4],
          [4, 3],
          [5, 3],
          [6, 3],
          [10, 3],
        ] as const),
        [random.int(3, 6), 2],
      )
      const value = base ** exponent
      const spelled = `${spelledOut(base, exponent)} = ${value}`
      if (step < 3)
        return {
          math: `${power(base, exponent)} = ?`,
          answer: value,
          spacing: base,
          mistakes: [['exponent-as-factor', base * exponent]],
          workedSteps: [spelled],
        }
      const [times, extra] = [random.int(2, 4), random.int(1, 9)]
      return {
        math: `${extra} + ${times} × ${power(base, 2)} = ?`,
        answer: extra + times * value,
        spacing: times,
        mistakes: [
          ['exponent-as-factor', extra + times * base * 2],
          ['left-to-right', (extra + times) * value],
          ['left-to-right', extra + (times * base) ** 2],
        ],
        workedSteps: [spelled, equation(times, '×', value), equation(extra, '+', times * value)],
      }
    },
  }),
  defineSkill({
    id: 'exponent-rules',
    grade: '8',
    standards: ['8.EE.A.1'],
    focus: 'multiplication',
    prerequisites: ['work-out-powers', 'subtract-signed-numbers'],
    sticker: 'comet',
    compact: 'slow',
    write({ random, step, by, say }) {
      const base = random.pick([2, 3, 5, 7, 10])
      const [a, size] = twoDifferent(() => random.int(2, 8))
      const b = step === 3 && random.chance(0.6) ? -size : size
      const rule = by(
        'add',
        random.pick(['subtract', 'multiply'] as const),
        random.pick(['add', 'subtract'] as const),
      )
      const results = { add: a + b, subtract: a - b, multiply: a * b }
      const left =
        rule === 'multiply'
          ? power(`(${power(base, a)})`, b)
          : `${power(base, a)} ${rule === 'add' ? '×' : '÷'} ${power(base, b)}`
      return {
        words: say('ask'),
        math: `${left} = ${base}ˣ`,
        answer: results[rule],
        least: 'any',
        mistakes: Object.values(results).map((made) => ['exponent-rules-mixed', made]),
        workedSteps: [
          say(rule, { result: equation(a, ({ add: '+', subtract: '−', multiply: '×' } as const)[rule], b) }),
        ],
      }
    },
  }),
  defineSkill({
    id: 'negative-exponents',
    grade: '8',
    standards: ['8.EE.A.1'],
    focus: 'division',
    prerequisites: ['exponent-rules', 'divide-fractions'],
    sticker: 'upside-down-face',
    compact: 'slow',
    write({ random, step, within }) {
      const [base, exponent] =
        step === 2
          ? random.pick([
              [2, 2],
              [2, 3],
              [2, 4],
              [2, 5],
              [3, 2],
              [3, 3],
              [4, 2],
              [4, 3],
              [5, 2],
              [6, 2],
              [7, 2],
              [8, 2],
            ] as const)
          : [within([3, 12], [2, 2], [2, 5]), step === 1 ? 1 : 2]
      const [value, times] = [base ** exponent, step === 3 ? random.int(2, 9) : 1]
      const answer = ratio(times * (step === 3 ? base : 1), value)
      return {
        math: `${step === 3 ? `${times * base} × ` : ''}${power(base, -exponent)} = ?`,
        answer,
        notation: asFraction,
        nearMisses: [ratio(1, 2), 2, base].map((off) => answer.mul(off)),
        least: 'any',
        mistakes: [
          ['exponent-as-sign', answer.mul(-value * value)],
          ['exponent-as-sign', answer.neg()],
          ['exponent-as-factor', answer.mul(ratio(value, base * exponent))],
          ['stopped-early', answer.mul(value * value)],
        ],
        workedSteps: [
          `${power(base, -exponent)} = 1 ÷ ${power(base, exponent)}`,
          `${step === 3 ? times * base : 1} ÷ ${value} = ${asFraction(answer)}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'square-and-cube-roots',
    grade: '8',
    standards: ['8.EE.A.2'],
    focus: 'counting',
    prerequisites: ['work-out-powers'],
    sticker: 'deciduous-tree',
    compact: 'quick',
    write({ random, step, within }) {
      const square = within([3, 15], [3, 15], [2, 12])
      const cube = random.pick([2, 3, 4, 5, 6, 10])
      const [squared, cubed] = [
        `${spelledOut(square, 2)} = ${square ** 2}`,
        `${spelledOut(cube, 3)} = ${cube ** 3}`,
      ]
      if (step === 1)
        return {
          math: `√${square ** 2} = ?`,
          answer: square,
          mistakes: [['root-as-half', ratio(square ** 2, 2)]],
          workedSteps: [squared],
        }
      if (step === 2)
        return {
          math: `∛${cube ** 3} = ?`,
          answer: cube,
          mistakes: [
            ['root-as-half', ratio(cube ** 3, 3)],
            ['stopped-early', cube ** 2],
          ],
          workedSteps: [cubed],
        }
      return {
        math: `√${square ** 2} + ∛${cube ** 3} = ?`,
        answer: square + cube,
        mistakes: [['root-as-half', ratio(square ** 2, 2).add(cube)]],
        workedSteps: [squared, cubed, equation(square, '+', cube)],
      }
    },
  }),
  defineSkill({
    id: 'estimate-roots',
    grade: '8',
    standards: ['8.NS.A.2'],
    focus: 'counting',
    prerequisites: ['square-and-cube-roots'],
    sticker: 'evergreen-tree',
    compact: 'slow',
    write({ within, say }) {
      const whole = notSquare(() => within([7, 40], [41, 99], [101, 220]))
      const [low, answer] = [Math.floor(Math.sqrt(whole)), Math.round(Math.sqrt(whole))]
      return {
        words: say('ask'),
        math: `√${whole} ≈ ?`,
        answer,
        mistakes: [
          ['root-as-half', Math.round(whole / 2)],
          ['rounded-wrong-way', 2 * low + 1 - answer],
        ],
        workedSteps: [
          say('between', { whole, low: low ** 2, high: (low + 1) ** 2, near: answer ** 2 }),
          `√${answer ** 2} = ${answer}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'rational-or-not',
    grade: '8',
    standards: ['8.NS.A.1'],
    focus: 'counting',
    prerequisites: ['square-and-cube-roots', 'divide-to-a-decimal'],
    sticker: 'crystal-ball',
    write({ random, step, say }) {
      const [truth, extra] = [random.chance(0.5), random.int(2, 9)]
      const shown = (math: string, why: Phrase) => ({
        words: say('ask'),
        math,
        ...yesOrNo(truth),
        workedSteps: [why],
      })
      const rational = (value: Exact) =>
        say('fraction', { value: isWhole(value) ? `${written(value)}/1` : asFraction(value) })
      if (step === 1) {
        const value = decimal(unround(random, [101, 999]), 2)
        return truth
          ? shown(written(value), rational(value))
          : shown(`${extra}π`, say('pi', { number: `${extra}π` }))
      }
      const root = random.int(2, 12)
      const whole = truth ? root ** 2 : notSquare(() => random.int(2, 140))
      const added = step === 3 ? extra : 0
      return shown(
        `${added ? `${added} + ` : ''}√${whole}`,
        truth ? rational(exact(root + added)) : say('root', { whole }),
      )
    },
  }),
  defineSkill({
    id: 'scientific-notation',
    grade: '8',
    standards: ['8.EE.A.3', '8.EE.A.4'],
    focus: 'counting',
    prerequisites: ['exponent-rules', 'powers-of-ten'],
    sticker: 'ringed-planet',
    write({ random, step, within, say }) {
      const words = say('ask')
      if (step === 3) {
        const [a, b, m, n] = [random.int(2, 8), random.int(2, 6), random.int(2, 7), random.int(2, 6)]
        const spills = Number(a * b >= 10)
        const lead = written(decimal(a * b, spills))
        return {
          words,
          math: `(${a} × ${power(10, m)}) × (${b} × ${power(10, n)}) = ${lead} × 10ˣ`,
          answer: m + n + spills,
          mistakes: [
            ['exponent-rules-mixed', m * n],
            ['stopped-early', m + n],
          ],
          workedSteps: [
            equation(a, '×', b),
            equation(m, '+', n),
            ...(spills ? [say('over', { product: a * b, lead })] : []),
          ],
        }
      }
      const [lead, exponent] = [decimal(unround(random, [11, 99]), 1), within([3, 9], [-6, -2], [0, 0])]
      const number = written(lead.mul(exact(10).pow(exponent)))
      return {
        words,
        math: `${number} = ${written(lead)} × 10ˣ`,
        answer: exponent,
        least: 'any',
        mistakes: [
          ['zeros-counted', exponent - Math.sign(exponent)],
          ['sign-mistaken', -exponent],
        ],
        workedSteps: [
          say('moves', {
            lead: written(lead),
            number,
            small: String(exponent < 0),
            places: Math.abs(exponent),
          }),
        ],
      }
    },
  }),
]

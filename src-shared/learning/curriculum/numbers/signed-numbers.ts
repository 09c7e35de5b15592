// Numbers below zero.
import { comparing, type NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import {
  bracketed,
  decimal,
  eitherSign,
  exact,
  run,
  twoDifferent,
  unround,
  written,
  type Exact,
} from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

/** A signed answer, whose opposite is always on offer to be mistaken for it. */
function signed(answer: Exact, { mistakes = [], ...draft }: Omit<NumberDraft, 'answer'>): NumberDraft {
  return { ...draft, answer, least: 'any', mistakes: [...mistakes, ['sign-mistaken', exact(answer).neg()]] }
}

export const SIGNED_NUMBERS = [
  defineSkill({
    id: 'below-zero',
    grade: '6',
    standards: ['6.NS.C.6', '6.NS.C.5'],
    focus: 'counting',
    prerequisites: ['number-lines'],
    sticker: 'thermometer',
    write({ random, step, say }) {
      if (step === 1) {
        const [plot, size] = [random.pick(['diver', 'cold', 'owes', 'hill']), random.int(5, 30)]
        return signed(plot === 'hill' ? size : -size, {
          words: say('story', { plot, size }),
          spacing: size,
          workedSteps: [say('sides', { size })],
        })
      }
      const size = step === 2 ? exact(random.pick([1, 2, 5])) : decimal(random.pick([25, 50]), 2)
      const marks = random.pick([-7, -6, -5, -3, -2, -1, 1, 3])
      const labels = run(-8, 13).map((mark) => (mark % 4 === 0 ? written(size.mul(mark)) : null))
      return signed(size.mul(marks), {
        words: say('dot'),
        figure: { kind: 'numberLine', labels, dot: marks + 8 },
        spacing: size,
        mistakes: [['scale-ignored', marks]],
        workedSteps: [say('marks', { size: written(size), marks: Math.abs(marks), left: String(marks < 0) })],
      })
    },
  }),
  defineSkill({
    id: 'compare-signed-numbers',
    grade: '6',
    standards: ['6.NS.C.7'],
    focus: 'counting',
    prerequisites: ['below-zero'],
    sticker: 'snowflake',
    compact: 'slow',
    write({ random, step, by, say }) {
      if (step === 3) {
        const size = random.int(4, 15)
        const right = random.pick([
          size,
          size + random.int(1, 3),
          random.pick([-size, size - random.int(1, 3)]),
        ])
        return comparing([`|−${size}|`, size], [written(right), right], [say('distance', { size })])
      }
      const [a, b] = twoDifferent(() => by(random.int(-12, 5), -unround(random, [5, 45]), 0))
      const value = (digits: number) => decimal(digits, step - 1)
      return comparing(
        [written(value(a)), value(a)],
        [written(value(b)), value(b)],
        [say('right', { greater: written(value(Math.max(a, b))), lesser: written(value(Math.min(a, b))) })],
        'signs-ignored',
      )
    },
  }),
  defineSkill({
    id: 'add-signed-numbers',
    grade: '7',
    standards: ['7.NS.A.1'],
    focus: 'addition',
    prerequisites: ['compare-signed-numbers'],
    sticker: 'snowman',
    compact: 'quick',
    write({ random, step, by, within, say }) {
      const [x, y] = twoDifferent(() => within([2, 10], [2, 12], [11, 45]))
      const [a, b] = by(
        [-x, y],
        [eitherSign(random, x), -y],
        random.pick([
          [-x, y],
          [x, -y],
          [-x, -y],
        ] as const),
      )
      return signed(a + b, {
        math: asking(a, '+', b).math,
        spacing: step === 3 ? 10 : 1,
        mistakes:
          a < 0 && b < 0
            ? [
                ['two-negatives', x + y],
                ['signs-ignored', y - x],
              ]
            : [
                ['signs-ignored', x + y],
                ['signs-ignored', -x - y],
              ],
        workedSteps: [say('move', { a, size: y, left: String(b < 0) })],
      })
    },
  }),
  defineSkill({
    id: 'subtract-signed-numbers',
    grade: '7',
    standards: ['7.NS.A.1'],
    focus: 'subtraction',
    prerequisites: ['add-signed-numbers'],
    sticker: 'polar-bear',
    compact: 'quick',
    write({ random, by, within }) {
      const [x, y] = twoDifferent(() => within([2, 15], [2, 12], [2, 20]))
      const [a, b] = by(
        [Math.min(x, y), Math.max(x, y)],
        random.pick([
          [-x, y],
          [x, -y],
        ] as const),
        [-x, -y],
      )
      return signed(a - b, {
        math: asking(a, '−', b).math,
        mistakes: [['signs-ignored', a + b]],
        workedSteps: [`${a} − ${bracketed(b)} = ${a} + ${bracketed(-b)}`, equation(a, '+', -b)],
      })
    },
  }),
  defineSkill({
    id: 'multiply-signed-numbers',
    grade: '7',
    standards: ['7.NS.A.2'],
    focus: 'multiplication',
    prerequisites: ['compare-signed-numbers', 'times-tables'],
    sticker: 'magnet',
    compact: 'quick',
    write({ random, by, say }) {
      const [x, y, z] = [random.int(2, 9), random.int(2, 9), random.int(2, 3)]
      const [first, ...rest] = by(
        [-x, y],
        [eitherSign(random, x), -y],
        [-z, eitherSign(random, x), eitherSign(random, Math.min(y, 5))],
      )
      const factors = [first, ...rest]
      const answer = factors.reduce((product, factor) => product * factor)
      return signed(answer, {
        math: `${[written(first), ...rest.map(bracketed)].join(' × ')} = ?`,
        spacing: x,
        mistakes: [['factors-added', factors.reduce((total, factor) => total + factor)]],
        workedSteps: [
          `${factors.map(Math.abs).join(' × ')} = ${Math.abs(answer)}`,
          say('signs', {
            count: factors.filter((factor) => factor < 0).length,
            negative: String(answer < 0),
          }),
        ],
      })
    },
  }),
  defineSkill({
    id: 'divide-signed-numbers',
    grade: '7',
    standards: ['7.NS.A.2'],
    focus: 'division',
    prerequisites: ['multiply-signed-numbers', 'division-facts'],
    sticker: 'compass',
    compact: 'quick',
    write({ random, step, by, within, say }) {
      const [size, divisor] = [
        decimal(unround(random, by([2, 9], [2, 12], [3, 15])), by(0, 0, 1)),
        within([2, 9], [-9, -2], [-6, -2]),
      ]
      const answer = step === 1 || random.chance(0.5) ? size.neg() : size
      return signed(answer, {
        math: asking(answer.mul(divisor), '÷', divisor).math,
        spacing: decimal(1, by(0, 0, 1)),
        workedSteps: [
          equation(size.mul(Math.abs(divisor)), '÷', Math.abs(divisor)),
          say('signs', { negative: String(answer.lt(0)) }),
        ],
      })
    },
  }),
  defineSkill({
    id: 'signed-calculations',
    grade: '7',
    standards: ['7.NS.A.3'],
    focus: 'algebra',
    prerequisites: ['subtract-signed-numbers', 'divide-signed-numbers', 'order-of-operations'],
    sticker: 'tornado',
    compact: 'slow',
    write({ random, step }) {
      const [a, b, c] = [eitherSign(random, random.int(2, 12)), random.int(2, 6), -random.int(2, 6)]
      if (step === 1)
        return signed(a + b * c, {
          math: `${a} + ${b} × (${c}) = ?`,
          mistakes: [
            ['left-to-right', (a + b) * c],
            ['signs-ignored', a - b * c],
          ],
          workedSteps: [equation(b, '×', c), equation(a, '+', b * c)],
        })
      if (step === 2)
        return signed((a - b) * c, {
          math: `(${a} − ${b}) × (${c}) = ?`,
          spacing: -c,
          mistakes: [['left-to-right', a - b * c]],
          workedSteps: [equation(a, '−', b), equation(a - b, '×', c)],
        })
      return signed(a - c, {
        math: `${a} − ${-b * c} ÷ (${-b}) = ?`,
        mistakes: [
          ['signs-ignored', a + c],
          ['left-to-right', exact(a + b * c).div(-b)],
        ],
        workedSteps: [equation(-b * c, '÷', -b), equation(a, '−', c)],
      })
    },
  }),
]

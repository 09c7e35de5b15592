// Reading, working out and rewriting expressions.
import { oneOf } from '../../questions/draft.ts'
import { equation, linear, plus, power, term } from '../../math/expressions.ts'
import { bracketed, drawPair, eitherSign, gcd, twoDifferent } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

export const EXPRESSIONS = [
  defineSkill({
    id: 'order-of-operations',
    grade: '5',
    standards: ['5.OA.A.1'],
    focus: 'algebra',
    prerequisites: ['division-facts', 'two-step-stories'],
    sticker: 'vertical-traffic-light',
    compact: 'slow',
    write({ random, step }) {
      const [a, b, c] = [random.int(2, 9), random.int(2, 6), random.int(3, 6)]
      if (step === 1)
        return {
          math: `${c} × (${a} + ${b}) = ?`,
          answer: c * (a + b),
          mistakes: [
            ['left-to-right', c * a + b],
            ['stopped-early', a + b],
          ],
          workedSteps: [equation(a, '+', b), equation(c, '×', a + b)],
        }
      if (step === 2)
        return {
          math: `${a} + ${b} × ${c} = ?`,
          answer: a + b * c,
          mistakes: [
            ['left-to-right', (a + b) * c],
            ['stopped-early', b * c],
          ],
          workedSteps: [equation(b, '×', c), equation(a, '+', b * c)],
        }
      const start = b * c + random.int(4, 20)
      return {
        math: `${start} − ${c} × (${a + b} − ${a}) = ?`,
        answer: start - b * c,
        mistakes: [
          ['left-to-right', (start - c) * b],
          ['stopped-early', b * c],
        ],
        workedSteps: [equation(a + b, '−', a), equation(c, '×', b), equation(start, '−', b * c)],
      }
    },
  }),
  defineSkill({
    id: 'words-to-expressions',
    grade: '5',
    standards: ['5.OA.A.2'],
    focus: 'algebra',
    prerequisites: ['order-of-operations'],
    sticker: 'speech-balloon',
    write({ random, by, say }) {
      const [c, b] = twoDifferent(() => random.int(2, 6))
      // With a small first number, two of the options could come to the same value.
      const a = b + c * random.int(7, 9)
      const inner = `${a} ${by('+', '−', '−')} ${b}`
      const choices = by(
        () =>
          oneOf(`(${inner}) × ${c}`, [
            ['left-to-right', `${inner} × ${c}`],
            `(${a} + ${c}) × ${b}`,
            `${a} × ${c} + ${b}`,
          ]),
        () =>
          oneOf(`(${inner}) ÷ ${c}`, [
            ['left-to-right', `${inner} ÷ ${c}`],
            ['order-swapped', `${c} ÷ (${inner})`],
            `${a} ÷ ${c} − ${b}`,
          ]),
        () =>
          oneOf(`${c} × (${inner})`, [
            ['left-to-right', `${c} × ${inner}`],
            `${c} × (${a} + ${b})`,
            `${c} × ${a} + ${b}`,
          ]),
      )
      return {
        words: say(by('add', 'subtract', 'times'), { a, b, c }),
        ...choices(),
        workedSteps: [say('first', { inner })],
      }
    },
  }),
  defineSkill({
    id: 'substitute',
    grade: '6',
    standards: ['6.EE.A.2'],
    focus: 'algebra',
    prerequisites: ['order-of-operations', 'work-out-powers'],
    sticker: 'electric-plug',
    compact: 'slow',
    write({ random, step, say }) {
      const [a, b, x] = [random.int(2, 6), random.int(1, 9), random.int(3, 9)]
      const words = say('given', { x })
      if (step === 1)
        return {
          words,
          math: `${a}x + ${b} = ?`,
          answer: a * x + b,
          mistakes: [
            ['digits-joined', 10 * a + x + b],
            ['factors-added', a + x + b],
          ],
          workedSteps: [equation(a, '×', x), equation(a * x, '+', b)],
        }
      if (step === 2)
        return {
          words,
          math: `${a}(x + ${b}) = ?`,
          answer: a * (x + b),
          spacing: a,
          mistakes: [['part-not-multiplied', a * x + b]],
          workedSteps: [equation(x, '+', b), equation(a, '×', x + b)],
        }
      return {
        words,
        math: `${power('x', 2)} + ${a}x = ?`,
        answer: x * x + a * x,
        mistakes: [
          ['exponent-as-factor', 2 * x + a * x],
          ['digits-joined', x * x + 10 * a + x],
        ],
        workedSteps: [`${power(x, 2)} = ${x * x}`, equation(a, '×', x), equation(x * x, '+', a * x)],
      }
    },
  }),
  defineSkill({
    id: 'equivalent-expressions',
    grade: '6',
    standards: ['6.EE.A.3', '6.EE.A.4'],
    focus: 'algebra',
    prerequisites: ['substitute', 'split-a-factor'],
    sticker: 'performing-arts',
    write({ random, step, say }) {
      const [a, b] = drawPair(
        () => random.int(3, 7),
        () => random.int(2, 9),
        (x, y) => gcd(x, y) === 1,
      )
      const c = random.int(2, 5)
      const words = say('ask')
      if (step === 1)
        return {
          words,
          math: `${a}x + ${b} + ${c}x`,
          ...oneOf(linear(a + c, b), [
            ['unlike-terms', term(a + b + c)],
            ['unlike-terms', linear(a, b + c)],
            linear(a * c, b),
          ]),
          workedSteps: [`${a}x + ${c}x = ${a + c}x`],
        }
      if (step === 2)
        return {
          words,
          math: `${a}(x + ${b})`,
          ...oneOf(linear(a, a * b), [
            ['part-not-multiplied', linear(a, b)],
            ['factors-added', linear(a, a + b)],
            ['part-not-multiplied', linear(1, a * b)],
          ]),
          workedSteps: [`${a} × x = ${a}x`, equation(a, '×', b)],
        }
      return {
        words,
        math: linear(a * c, b * c),
        ...oneOf(`${c}(${linear(a, b)})`, [
          ['part-not-multiplied', `${c}(${linear(a, b * c)})`],
          ['part-not-multiplied', `${c}(${linear(a * c, b)})`],
          ['order-swapped', `${c}(${linear(b, a)})`],
        ]),
        workedSteps: [`${a * c}x = ${c} × ${a}x`, `${b * c} = ${c} × ${b}`],
      }
    },
  }),
  defineSkill({
    id: 'simplify-with-signs',
    grade: '7',
    standards: ['7.EE.A.1'],
    focus: 'algebra',
    prerequisites: ['equivalent-expressions', 'multiply-signed-numbers', 'subtract-signed-numbers'],
    sticker: 'broom',
    write({ random, step, say }) {
      const [a, c] = twoDifferent(() => random.int(2, 8))
      const [b, size] = twoDifferent(() => random.int(2, 9))
      const d = eitherSign(random, size)
      const words = say('ask')
      if (step === 2) {
        return {
          words,
          math: `−${a}(${linear(1, d)})`,
          ...oneOf(linear(-a, -a * d), [
            ['sign-not-carried', linear(-a, a * d)],
            ['part-not-multiplied', linear(-a, d)],
            ['part-not-multiplied', linear(-a, -d)],
          ]),
          workedSteps: [`−${a} × x = −${a}x`, equation(-a, '×', d)],
        }
      }
      const last = step === 1 ? d : -d
      return {
        words,
        math:
          step === 1 ? `${linear(a, b)}${plus(-c, 'x')}${plus(d)}` : `(${linear(a, b)}) − (${linear(c, d)})`,
        ...oneOf(linear(a - c, b + last), [
          [step === 1 ? 'signs-ignored' : 'sign-not-carried', linear(a - c, b - last)],
          ['signs-ignored', linear(a + c, b + last)],
          ['signs-ignored', linear(a + c, b - last)],
        ]),
        workedSteps: [
          `${a}x − ${c}x = ${term(a - c)}`,
          step === 1 ? equation(b, '+', d) : `${b} − ${bracketed(d)} = ${b - d}`,
        ],
      }
    },
  }),
]

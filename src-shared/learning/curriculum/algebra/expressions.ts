// Reading expressions, and working them out.
import { bars, type BarModel } from '../../figures/manipulatives/bar-model.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation, power, term } from '../../math/expressions.ts'
import { twoDifferent } from '../../math/numbers.ts'
import { oneOf } from '../../questions/draft.ts'
import { lineByLine, orderHints, turn, type NextLine } from '../numbers/in-turn.ts'
import { equalParts } from './bars.ts'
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
      const worked = (expression: string, answer: number, lines: NextLine[], last: string) => ({
        math: `${expression} = ?`,
        answer,
        ...lineByLine(expression, [...lines, turn('last', last, String(answer))]),
      })
      if (step === 1)
        return {
          ...worked(
            `${c} × (${a} + ${b})`,
            c * (a + b),
            [turn('brackets', equation(a, '+', b), `${c} × ${a + b}`)],
            equation(c, '×', a + b),
          ),
          ...orderHints('brackets'),
          mistakes: [
            ['left-to-right', c * a + b],
            ['stopped-early', a + b],
          ],
        }
      if (step === 2)
        return {
          ...worked(
            `${a} + ${b} × ${c}`,
            a + b * c,
            [turn('times', equation(b, '×', c), `${a} + ${b * c}`)],
            equation(a, '+', b * c),
          ),
          ...orderHints('times'),
          mistakes: [
            ['left-to-right', (a + b) * c],
            ['stopped-early', b * c],
          ],
        }
      const start = b * c + random.int(4, 20)
      return {
        ...worked(
          `${start} − ${c} × (${a + b} − ${a})`,
          start - b * c,
          [
            turn('brackets', equation(a + b, '−', a), `${start} − ${c} × ${b}`),
            turn('times', equation(c, '×', b), `${start} − ${b * c}`),
          ],
          equation(start, '−', b * c),
        ),
        hint: orderHints('brackets').hint,
        errorHints: orderHints('times').errorHints,
        mistakes: [
          ['left-to-right', (start - c) * b],
          ['stopped-early', b * c],
        ],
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
    write({ random, step, by, say }) {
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
      const kind = by('add', 'subtract', 'times')
      const firstPart = (amount: string): BarModel =>
        step === 1
          ? bars({
              parts: [
                { size: 3, label: String(a) },
                { size: 1, label: String(b), look: 'second' },
              ],
              total: amount,
            })
          : bars({
              parts: [
                { size: 3, label: amount },
                { size: 1, label: String(b), look: 'takenAway' },
              ],
              total: String(a),
            })
      return {
        words: say(kind, { a, b, c }),
        ...choices(),
        hint: say('look'),
        errorHints: { 'left-to-right': say('unheld', { c }) },
        model: firstPart('?'),
        workedSteps: [
          { say: say('first', { kind, inner }), show: firstPart(inner) },
          {
            say: say('whole', { kind, c }),
            show: bars(
              step === 2
                ? { parts: equalParts(c, '?'), total: inner }
                : { parts: equalParts(c, inner), total: '?' },
            ),
          },
        ],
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
      const product = step === 2 ? `${a}(x + ${b})` : term(a)
      const substituting = (expression: string, put: (value: number | '?') => string, lines: NextLine[]) => ({
        words: say('given', { x }),
        math: `${expression} = ?`,
        hint: say('putHint', { x }),
        errorHints: { 'factors-added': say('product', { product, a }) },
        ...lineByLine(expression, [[say('put', { x, a, product }), put(x)], ...lines]),
        model: working(expression, `= ${put('?')}`),
      })
      if (step === 1)
        return {
          ...substituting(`${product} + ${b}`, (value) => `${a} × ${value} + ${b}`, [
            turn('times', equation(a, '×', x), `${a * x} + ${b}`),
            turn('last', equation(a * x, '+', b), String(a * x + b)),
          ]),
          answer: a * x + b,
          mistakes: [
            ['digits-joined', 10 * a + x + b],
            ['factors-added', a + x + b],
          ],
        }
      if (step === 2)
        return {
          ...substituting(product, (value) => `${a} × (${value} + ${b})`, [
            turn('brackets', equation(x, '+', b), `${a} × ${x + b}`),
            turn('last', equation(a, '×', x + b), String(a * (x + b))),
          ]),
          answer: a * (x + b),
          spacing: a,
          mistakes: [['part-not-multiplied', a * x + b]],
        }
      return {
        ...substituting(`${power('x', 2)} + ${product}`, (value) => `${power(value, 2)} + ${a} × ${value}`, [
          turn('power', `${power(x, 2)} = ${equation(x, '×', x)}`, `${x * x} + ${a} × ${x}`),
          turn('times', equation(a, '×', x), `${x * x} + ${a * x}`),
          turn('last', equation(x * x, '+', a * x), String(x * x + a * x)),
        ]),
        answer: x * x + a * x,
        mistakes: [
          ['exponent-as-factor', 2 * x + a * x],
          ['digits-joined', x * x + 10 * a + x],
        ],
      }
    },
  }),
]

// The four operations on signed numbers.
import { working } from '../../figures/written-methods/working.ts'
import { asking, equation } from '../../math/expressions.ts'
import { bracketed, decimal, eitherSign, exact, twoDifferent, unround, written } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { lineByLine, orderHints, turn, type NextLine } from './in-turn.ts'
import { hops, lineFrom, lineThrough } from './lines.ts'
import { signed } from './signed-numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('method-signs')
const { phrase: times } = skillsSection('multiply-signed-numbers')

/** `a + b` as a move along the line. */
function moving(a: number, b: number) {
  const [answer, from, size] = [a + b, Math.abs(a), Math.abs(b)]
  const way = a * b > 0 ? 'farther' : size > from ? 'toZero' : 'closer'
  // Zero is left off a line that leads away from it, so that there is room to hop by ones.
  const { line, at, pointAt } = lineThrough(way === 'farther' ? [a, answer] : [a, answer, 0])
  const jump = (start: number, end: number) => ({
    from: at(start),
    to: at(end),
    label: `${end < start ? '−' : '+'}${Math.abs(end - start)}`,
  })
  const frogOn = (value: number) => (Number.isInteger(at(value)) ? at(value) : null)
  const model = { ...line, points: [pointAt(a)], frog: frogOn(a) }
  const values = { a, from, size, answer, left: String(b < 0), below: String(answer < 0) }
  const distance = equation(Math.max(from, size), way === 'farther' ? '+' : '−', Math.min(from, size))
  const jumps = way === 'toZero' ? [jump(a, 0), jump(0, answer)] : [jump(a, answer)]
  return {
    hint: phrase('moveHint', values),
    model,
    workedSteps: [
      { say: phrase('start', values), show: model },
      {
        say: phrase(way, values),
        show: way === 'toZero' ? { ...model, jumps: [jump(a, 0)], frog: frogOn(0) } : model,
      },
      {
        say: phrase('landed', { ...values, distance }),
        show: { ...line, jumps, points: [a, answer].map(pointAt), frog: frogOn(answer) },
      },
    ],
  }
}

/** `a × b` as jumps of `a`, which a negative `b` then turns to the other side of zero. */
function jumping(a: number, b: number): Pick<NumberDraft, 'hint' | 'model' | 'workedSteps'> {
  const [size, count, way] = [Math.abs(a), Math.abs(b), Math.sign(a)]
  const zero = count + 1
  const line = {
    ...lineFrom(-zero * size, b < 0 ? 2 * zero + 1 : zero + 2, size),
    labelled: [zero],
  }
  const after = (made: number) => ({ ...line, jumps: hops(zero, zero + way * made), frog: zero + way * made })
  const point = (at: number) => ({ at, label: written((at - zero) * size) })
  const jumped = { ...after(count), points: [point(zero + way * count)] }
  const [values, opposite] = [{ a, b, count }, zero - way * count]
  return {
    hint: times(b < 0 ? 'flipHint' : 'jumpHint', values),
    model: { ...after(0), points: [point(zero + way)] },
    workedSteps:
      b < 0
        ? [
            times('flipped', values),
            { say: times('made', { count, done: equation(a, '×', count) }), show: jumped },
            {
              say: times('opposite', { done: equation(a, '×', b) }),
              show: { ...jumped, points: [...jumped.points, point(opposite)], frog: opposite },
            },
          ]
        : [
            { say: times('jumps', values), show: { ...after(1), points: [point(zero + way)] } },
            { say: times('landed', { distance: equation(count, '×', size) }), show: jumped },
          ],
  }
}

/** A line that has the product, and then the `rest` of the expression. */
const signRule = (a: number, b: number, rest = ''): NextLine => [
  phrase('rule', { alike: String(a * b > 0), done: equation(a, '×', b) }),
  `${written(a * b)}${rest}`,
]

const addingOpposite = (a: number, b: number) =>
  phrase('opposite', { b, rewritten: `${written(a)} − ${bracketed(b)} = ${written(a)} + ${bracketed(-b)}` })

export const SIGNED_OPERATIONS = [
  defineSkill({
    id: 'add-signed-numbers',
    grade: '7',
    standards: ['7.NS.A.1'],
    focus: 'addition',
    prerequisites: ['compare-signed-numbers'],
    sticker: 'snowman',
    compact: 'quick',
    write({ random, step, by, within }) {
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
        errorHints: { 'signs-ignored': phrase('start', { a, left: String(b < 0) }) },
        ...moving(a, b),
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
    write({ random, by, within, say }) {
      const [x, y] = twoDifferent(() => within([2, 15], [2, 12], [2, 20]))
      const [a, b] = by(
        [Math.min(x, y), Math.max(x, y)],
        random.pick([
          [-x, y],
          [x, -y],
        ] as const),
        [-x, -y],
      )
      const { model, workedSteps } = moving(a, -b)
      const { math } = asking(a, '−', b)
      return signed(a - b, {
        math,
        mistakes: [['signs-ignored', a + b]],
        hint: say('rewrite', { a, b, opposite: -b }),
        errorHints: { 'signs-ignored': say('wrongWay', { negative: String(b < 0) }) },
        model,
        workedSteps: [
          { say: addingOpposite(a, b), show: working(math, asking(a, '+', -b).math) },
          ...workedSteps,
        ],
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
    write({ random, step, say }) {
      const [x, y] = [random.int(2, 9), random.int(2, 9)]
      if (step < 3) {
        const [a, b] = step === 1 ? [-x, y] : [eitherSign(random, x), -y]
        return signed(a * b, {
          math: asking(a, '×', b).math,
          spacing: x,
          mistakes: [['factors-added', a + b]],
          ...jumping(a, b),
        })
      }
      const [a, b, c] = [-random.int(2, 3), eitherSign(random, x), eitherSign(random, Math.min(y, 5))]
      const last = ` × ${bracketed(c)}`
      const product = `${written(a)} × ${bracketed(b)}${last}`
      return signed(a * b * c, {
        math: `${product} = ?`,
        spacing: x,
        mistakes: [['factors-added', a + b + c]],
        hint: say('threeHint'),
        ...lineByLine(product, [signRule(a, b, last), signRule(a * b, c)]),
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
      const [total, parts] = [answer.mul(divisor), Math.abs(divisor)]
      const [{ math }, backward] = [asking(total, '÷', divisor), asking(answer, '×', divisor, 'first').math]
      const values = { divisor, total: written(total) }
      const done = equation(total.abs(), '÷', parts)
      return signed(answer, {
        math,
        spacing: decimal(1, by(0, 0, 1)),
        hint: say('backward', values),
        model: working(math, backward),
        workedSteps: [
          { say: say('missing', values), show: working(math, { math: backward, lit: '?' }) },
          say('signs', { negative: String(answer.lt(0)) }),
          {
            say:
              step === 3
                ? say('tenths', { tenths: written(total.abs().mul(10)), parts, done })
                : say('size', { done }),
            show: working(equation(total, '÷', divisor), equation(answer, '×', divisor)),
          },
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
    write({ random, step, say }) {
      const [a, b, c] = [eitherSign(random, random.int(2, 12)), random.int(2, 6), -random.int(2, 6)]
      const [first, negative] = [written(a), bracketed(c)]
      const worked = (expression: string, opening: Parameters<typeof orderHints>[0], next: NextLine[]) => {
        const { hint, errorHints } = orderHints(opening)
        return {
          math: `${expression} = ?`,
          hint,
          errorHints: { ...errorHints, 'signs-ignored': say('lost') },
          ...lineByLine(expression, next),
        }
      }
      const adding = (added: number): NextLine => [
        say('move', { a, left: String(added < 0), done: equation(a, '+', added) }),
        written(a + added),
      ]
      if (step === 1)
        return signed(a + b * c, {
          ...worked(`${first} + ${b} × ${negative}`, 'times', [
            [say('times', { done: equation(b, '×', c) }), `${first} + ${bracketed(b * c)}`],
            adding(b * c),
          ]),
          mistakes: [
            ['left-to-right', (a + b) * c],
            ['signs-ignored', a - b * c],
          ],
        })
      if (step === 2) {
        const taken = a === b ? b + 1 : b
        return signed((a - taken) * c, {
          ...worked(`(${first} − ${taken}) × ${negative}`, 'brackets', [
            turn('brackets', equation(a, '−', taken), `${written(a - taken)} × ${negative}`),
            signRule(a - taken, c),
          ]),
          spacing: -c,
          mistakes: [['left-to-right', a - taken * c]],
        })
      }
      return signed(a - c, {
        ...worked(`${first} − ${-b * c} ÷ ${bracketed(-b)}`, 'divide', [
          [say('divide', { done: equation(-b * c, '÷', -b) }), `${first} − ${negative}`],
          [addingOpposite(a, c), `${first} + ${-c}`],
          adding(-c),
        ]),
        mistakes: [
          ['signs-ignored', a + c],
          ['left-to-right', exact(a + b * c).div(-b)],
        ],
      })
    },
  }),
]

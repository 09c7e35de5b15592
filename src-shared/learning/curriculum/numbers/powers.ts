// Exponents, and the rules that they follow.
import type { Arrangement } from '../../figures/manipulatives/array.ts'
import type { BarModel } from '../../figures/manipulatives/bar-model.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation, power } from '../../math/expressions.ts'
import { asFraction, exact, gcd, ratio, run, twoDifferent, written } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { lineByLine, orderHints, turn } from './in-turn.ts'
import { lineThrough } from './lines.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('exponent-rules')

type Teaching = Pick<NumberDraft, 'hint' | 'model' | 'workedSteps'>
type Rule = 'add' | 'subtract' | 'multiply'

const OPERATORS = { add: '+', subtract: '−', multiply: '×' } as const
/** As base and exponent. */
const HIGHER_POWERS = [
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
] as const
const SMALL_POWERS = [
  ...run(2, 7).map((base) => [base, 2] as const),
  ...HIGHER_POWERS.filter(([base, exponent]) => base ** exponent < 80 && exponent < 6),
]

export const spelledOut = (base: string | number, exponent: number) =>
  run(0, exponent)
    .map(() => base)
    .join(' × ')

/** Shows the factors that the exponents count, or else how the exponent moves. */
function countingFactors(rule: Rule, base: number, a: number, b: number): Teaching {
  const [first, second] = [power(base, a), power(base, b)]
  const values = {
    rule,
    base,
    a,
    b,
    first,
    second,
    size: Math.abs(b),
    result: equation(a, OPERATORS[rule], b),
  }
  if (rule === 'multiply') {
    const model: Arrangement = { kind: 'array', rows: b, columns: a, look: 'dots' }
    return {
      hint: phrase('multiplyHint', values),
      model,
      workedSteps: [
        { say: phrase('copies', values), show: { ...model, rowsCounted: 1 } },
        { say: phrase('multiply', values), show: { ...model, rowsCounted: b } },
      ],
    }
  }
  if (rule === 'add' && b > 0) {
    const bars = [a, b].map((count) => ({
      name: power(base, count),
      parts: run(0, count).map(() => ({ size: 1, label: String(base) })),
    }))
    const model: BarModel = { kind: 'barModel', bars }
    return {
      hint: phrase('addHint', values),
      model,
      workedSteps: [
        phrase('counted', values),
        { say: phrase('add', values), show: { ...model, total: power(base, a + b) } },
      ],
    }
  }
  const change = rule === 'add' ? b : -b
  const { line, at, pointAt } = lineThrough([0, a, a + change])
  const model = { ...line, points: [pointAt(a)], frog: at(a) }
  const why = rule === 'add' ? 'timesNegative' : b < 0 ? 'overNegative' : 'cancels'
  const jumps = [{ from: at(a), to: at(a + change), label: `${change > 0 ? '+' : ''}${written(change)}` }]
  return {
    hint: phrase('moveHint', values),
    model,
    workedSteps: [
      phrase('begin', values),
      phrase(why, values),
      {
        say: phrase('moved', values),
        show: { ...line, jumps, points: [a, a + change].map(pointAt), frog: at(a + change) },
      },
    ],
  }
}

const LONGEST_LADDER = 6

/** The powers of `base` down to a negative one, with those below `known` left blank. */
const ladder = (base: number, exponent: number, known: number) =>
  working(
    ...run(1, exponent + 2, -1)
      .slice(-LONGEST_LADDER)
      .map((each, at) => ({
        math: `${power(base, each)} = ${each < known ? '?' : asFraction(exact(base).pow(each))}`,
        note: at > 0 ? `÷ ${base}` : undefined,
      })),
  )

export const POWERS = [
  defineSkill({
    id: 'work-out-powers',
    grade: '6',
    standards: ['6.EE.A.1'],
    focus: 'multiplication',
    prerequisites: ['multiply-by-one-digit', 'order-of-operations'],
    sticker: 'collision',
    compact: 'slow',
    write({ random, step, by, say }) {
      const [base, exponent] = by([random.int(3, 12), 2], random.pick(HIGHER_POWERS), [random.int(3, 6), 2])
      const [value, raised] = [base ** exponent, power(base, exponent)]
      const asked = {
        math: `${raised} = ?`,
        answer: value,
        spacing: base,
        mistakes: [['exponent-as-factor', base * exponent]],
      } as const
      if (step === 1) {
        const model: Arrangement = { kind: 'array', rows: base, columns: base, look: 'squares' }
        return {
          ...asked,
          hint: say('squareHint', { base }),
          model,
          workedSteps: [
            { say: say('square', { base }), show: { ...model, rowsCounted: 1 } },
            { say: say('rows', { done: equation(base, '×', base) }), show: { ...model, rowsCounted: base } },
          ],
        }
      }
      if (step === 2) {
        const numbers = run(1, exponent - 1)
          .map((each) => base ** each)
          .join(', ')
        return {
          ...asked,
          hint: say('repeat', { base, exponent }),
          ...lineByLine(raised, [
            [say('factors', { base, exponent }), spelledOut(base, exponent)],
            [say('running', { base, numbers }), `${value / base} × ${base}`],
            [say('lastFactor', { done: equation(value / base, '×', base) }), String(value)],
          ]),
          model: working(raised, `= ${spelledOut(base, exponent)}`, '= ?'),
        }
      }
      const [times, extra] = [random.int(2, 4), random.int(1, 9)]
      const [expression, answer] = [`${extra} + ${times} × ${raised}`, extra + times * value]
      return {
        math: `${expression} = ?`,
        answer,
        spacing: times,
        mistakes: [
          ['exponent-as-factor', extra + times * base * 2],
          ['left-to-right', (extra + times) * value],
          ['left-to-right', extra + (times * base) ** 2],
        ],
        hint: orderHints('power').hint,
        ...lineByLine(expression, [
          turn('power', `${raised} = ${equation(base, '×', base)}`, `${extra} + ${times} × ${value}`),
          turn('times', equation(times, '×', value), `${extra} + ${times * value}`),
          turn('last', equation(extra, '+', times * value), String(answer)),
        ]),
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
      // With a negative exponent, a lost sign gives what the other rule would.
      const mixed = b < 0 ? [results.multiply] : Object.values(results)
      return {
        words: say('ask'),
        math: `${left} = ${base}ˣ`,
        answer: results[rule],
        least: 'any',
        mistakes: mixed.map((made) => ['exponent-rules-mixed', made]),
        nearMisses:
          b < 0
            ? [2 * a - results[rule], ...[-3, -2, -1, 1, 2, 3].map((gap) => results[rule] + gap)]
            : undefined,
        errorHints: {
          'exponent-rules-mixed': say(b < 0 || results[rule] < 0 ? 'mixedSigned' : 'mixed', { rule }),
        },
        ...countingFactors(rule, base, a, b),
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
    write({ random, step, by, say }) {
      const [base, exponent] = by([random.int(3, 12), 1], random.pick(SMALL_POWERS), [random.int(2, 5), 2])
      const [value, start] = [base ** exponent, step === 3 ? base * random.int(2, 9) : 1]
      const [negative, positive] = [power(base, -exponent), power(base, exponent)]
      const answer = ratio(start, value)
      const values = { base, exponent, start, negative, positive, zero: power(base, 0) }
      const expression = step === 3 ? `${start} × ${negative}` : negative
      const teaching: Teaching =
        step === 3
          ? {
              hint: say('divideHint', values),
              ...lineByLine(expression, [
                [say('divides', values), `${start} ÷ ${positive}`],
                [say('worked', { done: `${positive} = ${value}` }), `${start} ÷ ${value}`],
                [
                  say('simplest', {
                    common: gcd(start, value),
                    done: `${start}/${value} = ${asFraction(answer)}`,
                  }),
                  asFraction(answer),
                ],
              ]),
            }
          : {
              hint: say('ladderHint', values),
              model: ladder(base, exponent, 0),
              workedSteps: [
                say('ladder', values),
                { say: say('past', values), show: ladder(base, exponent, 1 - exponent) },
                {
                  say: say('small', { done: `${negative} = ${asFraction(answer)}` }),
                  show: ladder(base, exponent, -exponent),
                },
              ],
            }
      return {
        math: `${expression} = ?`,
        answer,
        notation: asFraction,
        nearMisses: [ratio(1, 2), 2, base].map((off) => answer.mul(off)),
        least: 'any',
        mistakes: [
          ['exponent-as-sign', -start * value],
          ['exponent-as-sign', answer.neg()],
          ['exponent-as-factor', ratio(start, base * exponent)],
          ['signs-ignored', start * value],
        ],
        errorHints: { 'signs-ignored': say('minus') },
        ...teaching,
      }
    },
  }),
]

// Rules that turn an input into an output, and their lines.
import { yesOrNo } from '../../questions/draft.ts'
import { equation, linear, plus, point, power } from '../../math/expressions.ts'
import type { Figure } from '../../figures/figure.ts'
import { asFraction, drawPair, eitherSign, gcd, ratio, run, written } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const table = (xs: readonly number[], ys: readonly (number | '?')[]): Figure => ({
  kind: 'table',
  rows: [
    ['x', ...xs.map(String)],
    ['y', ...ys.map(String)],
  ],
})

export const FUNCTIONS = [
  defineSkill({
    id: 'input-and-output',
    grade: '6',
    standards: ['6.EE.C.9'],
    focus: 'algebra',
    prerequisites: ['substitute', 'number-rules'],
    sticker: 'factory',
    write({ random, by, within, say }) {
      const [times, extra] = [within([1, 1], [3, 9], [2, 5]), within([3, 12], [0, 0], [1, 5])]
      const xs = [...run(random.int(1, by(4, 3, 1)), 3), random.int(8, 12)]
      const at = (x: number) => times * x + extra
      const [, , third = 0, last = 0] = xs
      return {
        words: say('ask'),
        figure: table(
          xs,
          xs.map((x) => (x === last ? '?' : at(x))),
        ),
        answer: at(last),
        mistakes: [
          ['jump-ignored', at(third + 1)],
          ['same-amount-added', at(third) + last - third],
          ['stopped-early', times * last],
        ],
        workedSteps: [
          say('rule', { rule: `y = ${linear(times, extra)}` }),
          `${times > 1 ? `${times} × ` : ''}${last}${plus(extra)} = ${at(last)}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'function-or-not',
    grade: '8',
    standards: ['8.F.A.1'],
    focus: 'algebra',
    prerequisites: ['input-and-output'],
    sticker: 'control-knobs',
    write({ random, step, by, say }) {
      const truth = random.chance(0.5)
      const [x = 0, ...otherXs] = random.shuffle(run(by(1, -4, -4), 9))
      const [first = 0, second = 0, third = 0, fourth = 0] = random.shuffle(run(by(1, -4, -4), 9))
      // Past the first step a function repeats an output, which is allowed and looks as if it were not.
      const ys = [first, second, third, step > 1 && truth ? first : fourth]
      const points = random.shuffle(
        ys.map((y, at) => [at === 0 || (at === 1 && !truth) ? x : (otherXs[at] ?? 0), y] as const),
      )
      return {
        words: say('ask'),
        figure:
          step === 3
            ? { kind: 'grid', min: -5, max: 5, points: points.map((at) => ({ at })) }
            : table(
                points.map(([each]) => each),
                points.map(([, each]) => each),
              ),
        ...yesOrNo(truth),
        workedSteps: [truth ? say('yes') : say('no', { x, first, second })],
      }
    },
  }),
  defineSkill({
    id: 'linear-or-not',
    grade: '8',
    standards: ['8.F.A.3'],
    focus: 'algebra',
    prerequisites: ['input-and-output', 'work-out-powers'],
    sticker: 'straight-ruler',
    write({ random, step, say }) {
      const [truth, a, b] = [random.chance(0.5), random.int(2, 6), random.int(1, 9)]
      const asked = { words: say('ask'), ...yesOrNo(truth) }
      if (step === 2) {
        const at = (x: number) => b + a * x + (truth ? 0 : (x * (x - 1)) / 2)
        return {
          ...asked,
          figure: table(run(0, 4), run(0, 4).map(at)),
          workedSteps: [
            say('changes', {
              changes: run(0, 3)
                .map((x) => at(x + 1) - at(x))
                .join(', '),
            }),
          ],
        }
      }
      const [line, slope] =
        step === 1
          ? [linear(a, b), a]
          : random.pick([
              [`${a}(x + ${b})`, a],
              [`${power(b + 1, 2)} − ${a}x`, -a],
            ] as const)
      const [curve, part] =
        step === 1
          ? [`${a}${power('x', 2)} + ${b}`, power('x', 2)]
          : random.pick([
              [`x(x + ${b})`, 'x × x'],
              [`${a} ÷ x + ${b}`, `${a} ÷ x`],
            ] as const)
      return {
        ...asked,
        math: `y = ${truth ? line : curve}`,
        workedSteps: [truth ? say('line', { slope }) : say('curve', { part })],
      }
    },
  }),
  defineSkill({
    id: 'slope-from-a-graph',
    grade: '8',
    standards: ['8.EE.B.5', '8.F.B.4'],
    focus: 'algebra',
    prerequisites: ['four-quadrants', 'solve-proportions'],
    sticker: 'skier',
    write({ random, step, by, say }) {
      const [size, across] = drawPair(
        () => random.int(1, by(9, 5, 5)),
        () => random.int(1, 4),
        (a, b) => (step === 1 ? a % b === 0 : b > 1 && gcd(a, b) === 1),
      )
      const rise = step === 3 ? -size : size
      const from = by([0, 0], [random.int(-4, 0), random.int(-4, 0)], [random.int(-4, 0), random.int(0, 4)])
      const to = [from[0] + across, from[1] + rise] as const
      const answer = ratio(rise, across)
      return {
        words: say('ask'),
        figure: {
          kind: 'grid',
          min: by(0, -5, -5),
          max: by(10, 5, 5),
          points: [{ at: from }, { at: to }],
          line: [from, to],
        },
        answer,
        notation: asFraction,
        spacing: ratio(1, Number(answer.d)),
        least: step === 1 ? undefined : 'any',
        mistakes: [
          ['run-over-rise', answer.inverse()],
          ['sign-mistaken', answer.neg()],
          ['stopped-early', rise],
        ],
        workedSteps: [say('moves', { rise, across }), `${rise} ÷ ${across} = ${asFraction(answer)}`],
      }
    },
  }),
  defineSkill({
    id: 'slope-and-intercept',
    grade: '8',
    standards: ['8.F.B.4'],
    focus: 'algebra',
    prerequisites: ['slope-from-a-graph', 'divide-signed-numbers'],
    sticker: 'chart-increasing',
    write({ random, step, within, say }) {
      const slope = step === 2 ? -random.int(2, 5) : random.int(2, 5)
      const [x, across, start] = [
        within([1, 4], [-3, 2], [1, 3]),
        random.int(2, 4),
        step === 1 ? random.int(0, 6) : eitherSign(random, random.int(1, 8)),
      ]
      const [y, rise] = [slope * x + start, slope * across]
      const words = say(step === 3 ? 'start' : 'slope', {
        first: point(x, y),
        second: point(x + across, y + rise),
      })
      const workedSteps = [
        equation(y + rise, '−', y),
        equation(x + across, '−', x),
        equation(rise, '÷', across),
      ]
      if (step === 3)
        return {
          words,
          answer: start,
          least: 'any',
          mistakes: [
            ['stopped-early', slope],
            ['not-undone', y + slope * x],
          ],
          workedSteps: [...workedSteps, `${written(y)} − ${slope} × ${x} = ${start}`],
        }
      return {
        words,
        answer: slope,
        notation: asFraction,
        least: 'any',
        mistakes: [
          ['run-over-rise', ratio(1, slope)],
          ['sign-mistaken', -slope],
          ['stopped-early', rise],
        ],
        workedSteps,
      }
    },
  }),
]

// The slope of a line, and where the line starts.
import type { Figure, Point } from '../../figures/figure.ts'
import { equation, linear, point, term } from '../../math/expressions.ts'
import { asFraction, drawPair, eitherSign, gcd, ratio, written } from '../../math/numbers.ts'
import { oneOf } from '../../questions/draft.ts'
import { gridOf, pairedLine, slopeTriangle } from './pairs.ts'
import { defineSkill } from './strand.ts'

const lineFromAToB = (min: number, max: number, from: Point, to: Point): Figure<'grid'> => ({
  kind: 'grid',
  min,
  max,
  points: [
    { at: from, name: 'A' },
    { at: to, name: 'B' },
  ],
  line: [from, to],
})

export const SLOPES = [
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
      const figure: Figure<'grid'> = {
        kind: 'grid',
        min: by(0, -5, -5),
        max: by(10, 5, 5),
        points: [{ at: from }, { at: to }],
        line: [from, to],
      }
      const [along, up] = slopeTriangle(from, to)
      return {
        words: say(step === 1 && random.chance(0.5) ? 'snail' : 'ask'),
        figure,
        answer,
        notation: asFraction,
        spacing: ratio(1, Number(answer.d)),
        least: step === 1 ? undefined : 'any',
        mistakes: [
          ['run-over-rise', answer.inverse()],
          ['sign-mistaken', answer.neg()],
          ['stopped-early', rise],
        ],
        errorHints: { 'stopped-early': say('onlyRise'), 'sign-mistaken': say('direction') },
        model: { ...gridOf(figure), pin: from },
        workedSteps: [
          { say: say('run', { across }), show: gridOf(figure, along) },
          { say: say('rise', { size, falls: String(rise < 0) }), show: gridOf(figure, along, up) },
          say('slope', { done: `${rise} ÷ ${across} = ${asFraction(answer)}` }),
        ],
      }
    },
  }),
  defineSkill({
    id: 'slope-triangles',
    grade: '8',
    standards: ['8.EE.B.6'],
    focus: 'algebra',
    prerequisites: ['slope-from-a-graph'],
    sticker: 'mountain-cableway',
    write({ random, step, say }) {
      if (step === 1) {
        const [across, rise] = drawPair(
          () => random.int(2, 4),
          () => random.int(1, 4),
          (a, b) => a !== b,
        )
        // The big triangle runs off the grid, or its rise could be counted.
        const [start, scale] = [
          random.int(0, 3),
          random.int(Math.ceil(11 / Math.max(across, rise)), Math.floor(17 / Math.max(across, rise))),
        ]
        const [from, to, far]: readonly [Point, Point, Point] = [
          [0, start],
          [across, start + rise],
          [scale * across, start + scale * rise],
        ]
        const figure = lineFromAToB(0, 10, from, to)
        const both = (label: string) =>
          gridOf({ ...figure, max: 20 }, ...slopeTriangle(from, far, [String(far[0]), label]))
        const values = { across, rise, scale, far: far[0], done: equation(scale, '×', rise) }
        return {
          words: say('similar', values),
          figure,
          answer: scale * rise,
          mistakes: [['same-amount-added', rise + far[0] - across]],
          hint: say('similarHint', values),
          model: { ...gridOf(figure), pin: from },
          workedSteps: [
            { say: say('small', values), show: gridOf(figure, ...slopeTriangle(from, to)) },
            { say: say('scaled', values), show: both('?') },
            { say: say('rises', values), show: both(String(scale * rise)) },
          ],
        }
      }
      const [slope, start] = drawPair(
        () => eitherSign(random, random.int(step - 1, 3)),
        () => eitherSign(random, random.int(1, 4)),
        (m, b) => Math.abs(m) !== Math.abs(b) && Math.abs(b + 2 * m) <= 6,
      )
      const after = (x: number): Point => [x, start + slope * x]
      const figure = lineFromAToB(-6, 6, after(0), after(1))
      const rule = (m: number, b: number) => `y = ${linear(m, b)}`
      const riseFrom = (b: number) => `y ${b < 0 ? '+' : '−'} ${Math.abs(b)}`
      const derived = (b: number) => `(${riseFrom(b)}) ÷ x = ${written(slope)}`
      const values = {
        slope,
        start,
        term: term(slope),
        rule: rule(slope, start),
        first: point(0, start),
        rise: riseFrom(start),
        derived: derived(start),
      }
      const [model, oneAcross] = [
        { ...gridOf(figure), pin: after(0) },
        gridOf(figure, ...slopeTriangle(after(0), after(1))),
      ]
      const general = (rise: string) => gridOf(figure, ...slopeTriangle(after(0), after(2), ['x', rise]))
      if (step === 2)
        return {
          words: say('equation'),
          figure,
          ...oneOf(values.rule, [
            ['order-swapped', rule(start, slope)],
            ['sign-mistaken', rule(-slope, start)],
            rule(start, -slope),
          ]),
          hint: say('equationHint'),
          errorHints: { 'order-swapped': say('roles'), 'sign-mistaken': say('direction') },
          model,
          workedSteps: [
            say('crosses', values),
            { say: say('each', values), show: oneAcross },
            { say: say('sum', values), show: general(term(slope)) },
          ],
        }
      const inverted = (b: number) => `x ÷ (${riseFrom(b)}) = ${written(slope)}`
      return {
        words: say('derive'),
        figure,
        ...oneOf(values.derived, [['run-over-rise', inverted(start)], derived(-start), inverted(-start)]),
        hint: say('deriveHint'),
        model,
        workedSteps: [
          { say: say('known', values), show: oneAcross },
          { say: say('general', values), show: general(values.rise) },
          say('same', values),
        ],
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
      const line = (atZero: number | '?') =>
        step === 3
          ? pairedLine([0, x, x + across], [atZero, y, y + rise])
          : pairedLine([x, x + across], [y, y + rise])
      const from = step === 3 ? 1 : 0
      const model = line('?')
      const findingSlope = [
        {
          say: say('run', { done: equation(x + across, '−', x) }),
          show: { ...model, jumps: [{ from, to: from + 1, label: `+${across}` }] },
        },
        say('rise', { done: equation(y + rise, '−', y) }),
        say('rate', { done: equation(rise, '÷', across) }),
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
          hint: say('startHint', { x }),
          errorHints: { 'stopped-early': say('onlySlope'), 'not-undone': say('backward') },
          model,
          workedSteps: [
            ...findingSlope,
            {
              say: say('back', { x, slope, done: `${written(y)} − ${x} × ${slope} = ${start}` }),
              show: { ...line(start), jumps: [{ from: 1, to: 0, label: written(-x) }] },
            },
          ],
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
        hint: say('slopeHint'),
        errorHints: { 'stopped-early': say('onlyRise') },
        model,
        workedSteps: findingSlope,
      }
    },
  }),
]

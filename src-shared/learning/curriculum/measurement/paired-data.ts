// How two things vary together.
import { among } from '../../questions/draft.ts'
import { equation, linear } from '../../math/expressions.ts'
import type { Point } from '../../figures/figure.ts'
import { drawUntil, ratio, run, sum } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const TRENDS = ['positive', 'negative', 'none'] as const

export const PAIRED_DATA = [
  defineSkill({
    id: 'scatter-plots',
    grade: '8',
    standards: ['8.SP.A.1'],
    focus: 'measurement',
    prerequisites: ['read-coordinates'],
    sticker: 'milky-way',
    write({ random, step, by, say }) {
      const trend = random.pick(TRENDS)
      const xs = by(run(1, 9), [...run(1, 9), 2, 5, 8], [...run(1, 9), ...run(2, 4, 2)])
      const heights = () =>
        xs.map((x): Point => [
          x,
          trend === 'none'
            ? random.int(1, 9)
            : 5 +
              Math.round((x - 5) * (trend === 'positive' ? 1 : -1) * by(0.8, 0.7, 0.55)) +
              random.int(-Math.min(step, 2), Math.min(step, 2)),
        ])
      const lean = (points: readonly Point[]) =>
        Math.abs(sum(points.map(([x, y]) => (x - 5) * y))) / sum(xs.map((x) => (x - 5) ** 2))
      const points = drawUntil(
        heights,
        (drawn) =>
          new Set(drawn.map(String)).size === xs.length &&
          (trend === 'none' ? lean(drawn) < 0.06 : lean(drawn) > 0.55),
      )
      return {
        words: say('ask'),
        figure: { kind: 'grid', min: 0, max: 10, points: points.map((at) => ({ at })) },
        ...among(
          TRENDS.map((each) => say(each)),
          TRENDS.indexOf(trend),
        ),
        workedSteps: [say('why', { trend })],
      }
    },
  }),
  defineSkill({
    id: 'trend-lines',
    grade: '8',
    standards: ['8.SP.A.3'],
    focus: 'measurement',
    prerequisites: ['scatter-plots', 'two-step-equations'],
    sticker: 'herb',
    write({ random, step, by, say }) {
      const [slope, start, weeks] = [random.int(2, 6), random.int(3, 15), random.int(3, 10)]
      const [growth, height] = [slope * weeks, slope * weeks + start]
      const asked = {
        words: say(by('predict', 'grows', 'when'), { model: say('model'), weeks, height }),
        math: `y = ${linear(slope, start)}`,
      }
      if (step === 3)
        return {
          ...asked,
          answer: weeks,
          mistakes: [
            ['stopped-early', growth],
            ['not-undone', slope * height + start],
          ],
          workedSteps: [equation(height, '−', start), equation(growth, '÷', slope)],
        }
      if (step === 2)
        return {
          ...asked,
          answer: growth,
          mistakes: [['start-ignored', height]],
          workedSteps: [equation(slope, '×', weeks)],
        }
      return {
        ...asked,
        answer: height,
        mistakes: [
          ['stopped-early', growth],
          ['order-swapped', start * weeks + slope],
        ],
        workedSteps: [equation(slope, '×', weeks), equation(growth, '+', start)],
      }
    },
  }),
  defineSkill({
    id: 'two-way-tables',
    grade: '8',
    standards: ['8.SP.A.4'],
    focus: 'measurement',
    prerequisites: ['percent-of'],
    sticker: 'spiral-calendar',
    write({ random, step, by, say }) {
      const [size, otherSize] = random.pick([
        [20, 30],
        [25, 25],
        [50, 50],
        [20, 80],
      ] as const)
      const [cell, otherCell] = [random.int(4, size - 4), random.int(4, otherSize - 4)]
      const [walks, grade] = [random.chance(0.5), random.int(7, 8)]
      const row = (of: number, count: number, total: number) => [
        say('grade', { grade: of }),
        ...(walks ? [total - count, count] : [count, total - count]).map(String),
      ]
      const rows = [row(grade, cell, size), row(15 - grade, otherCell, otherSize)]
      const asked = {
        words: say(by('total', 'row', 'all'), { walks: String(walks), grade }),
        figure: {
          kind: 'table',
          rows: [['', say('bus'), say('walk')], ...(grade === 7 ? rows : rows.toReversed())],
        },
      } as const
      const [column, everyone] = [cell + otherCell, size + otherSize]
      if (step === 1)
        return {
          ...asked,
          answer: column,
          mistakes: [
            ['stopped-early', cell],
            ['other-part', everyone - column],
          ],
          workedSteps: [equation(cell, '+', otherCell)],
        }
      const [part, whole] = step === 2 ? [cell, size] : [column, everyone]
      const answer = (100 * part) / whole
      return {
        ...asked,
        answer,
        unit: '%',
        spacing: step === 2 ? 5 : 4,
        most: 100,
        mistakes: [
          ['other-part', 100 - answer],
          ['percent-as-amount', part],
          ['part-to-part', ratio(100 * part, whole - part)],
        ],
        workedSteps: [
          ...(step === 2
            ? [equation(cell, '+', size - cell)]
            : [equation(cell, '+', otherCell), equation(size, '+', otherSize)]),
          `${part}/${whole} = ${answer}%`,
        ],
      }
    },
  }),
]

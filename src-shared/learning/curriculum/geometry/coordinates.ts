// Reading and plotting points, and the distances between them.
import type { Random } from '../../../random.ts'
import type { Point } from '../../figures/figure.ts'
import type { Grid } from '../../figures/manipulatives/grid.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { equation, point, power } from '../../math/expressions.ts'
import { bracketed, eitherSign, twoDifferent, written } from '../../math/numbers.ts'
import { oneOf, type Draft, type WorkedStep } from '../../questions/draft.ts'
import { segment } from './models.ts'
import { drawnOn, gridFigure, gridWith, legsOf, plotting } from './plotting.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('coordinates')

/** From the origin to a point, one coordinate at a time. */
function walkTo(grid: Grid, [x, y]: Point, to: 'read' | 'plot'): WorkedStep[] {
  const { across, both } = legsOf([0, 0], [x, y])
  const values = {
    x,
    y,
    across: Math.abs(x),
    up: Math.abs(y),
    sideways: Math.sign(x) + 1,
    upward: Math.sign(y) + 1,
  }
  return [
    { say: phrase(`${to}Across`, values), show: drawnOn(grid, ...across) },
    {
      say: phrase(`${to}Up`, values),
      show: { ...drawnOn(grid, ...both), pin: to === 'plot' ? [x, y] : null },
    },
  ]
}

function plotPoint(min: number, max: number, [x, y]: Point): Draft {
  const grid = gridWith(min, max, [])
  const unsigned = { at: [Math.abs(x), Math.abs(y)], mistake: 'signs-ignored' } as const
  return {
    words: phrase('plot', { at: point(x, y) }),
    ...plotting(
      grid,
      [x, y],
      [{ at: [y, x], mistake: 'order-swapped' }, ...(min < 0 ? [unsigned, { at: [-x, -y] } as const] : [])],
    ),
    errorHints: { 'order-swapped': phrase('acrossFirst'), 'signs-ignored': phrase('signs') },
    hint: phrase(min < 0 ? 'signedPlotHint' : 'plotHint', { x, y }),
    workedSteps: walkTo(grid, [x, y], 'plot'),
  }
}

function readPoint(min: number, max: number, [x, y]: Point, others: readonly Point[]): Draft {
  const model = gridWith(min, max, [[x, y]])
  return {
    words: phrase('where'),
    figure: gridFigure(min, max, [[x, y]]),
    ...oneOf(point(x, y), [['order-swapped', point(y, x)], ...others.map((at) => point(...at))]),
    errorHints: { 'order-swapped': phrase('acrossFirst') },
    hint: phrase(min < 0 ? 'signedReadHint' : 'readHint'),
    model,
    workedSteps: walkTo(model, [x, y], 'read'),
  }
}

function robot(random: Random): Draft {
  const [x, y] = twoDifferent(() => random.int(1, 4))
  const [across, up] = twoDifferent(() => random.int(1, 4))
  const [grid, end]: [Grid, Point] = [gridWith(0, 8, []), [x + across, y + up]]
  const [started, legs] = [gridWith(0, 8, [[x, y]]), legsOf([x, y], end)]
  return {
    words: phrase('robot', { at: point(x, y), across, up }),
    ...plotting(grid, end, [
      { at: [x + up, y + across], mistake: 'order-swapped' },
      { at: [across, up], mistake: 'start-ignored' },
      { at: [x + across, y], mistake: 'stopped-early' },
    ]),
    errorHints: { 'order-swapped': phrase('acrossFirst') },
    hint: phrase('robotHint', { at: point(x, y) }),
    workedSteps: [
      { say: phrase('robotStart', { x, y }), show: started },
      {
        say: phrase('robotAcross', { sum: equation(x, '+', across) }),
        show: drawnOn(started, ...legs.across),
      },
      {
        say: phrase('robotUp', { sum: equation(y, '+', up) }),
        show: { ...drawnOn(started, ...legs.both), pin: end },
      },
    ],
  }
}

export const COORDINATES = [
  defineSkill({
    id: 'read-coordinates',
    grade: '5',
    standards: ['5.G.A.1', '5.G.A.2'],
    focus: 'geometry',
    prerequisites: ['number-lines'],
    sticker: 'round-pushpin',
    write({ random, step, within }) {
      if (step === 3) return robot(random)
      const [x, y] = twoDifferent(() => within([1, 5], [0, 8], [0, 8]))
      if (step === 2) return plotPoint(0, 8, [x, y])
      const slip = Math.abs(x - y) === 1 ? 2 : 1
      return readPoint(
        0,
        6,
        [x, y],
        [
          [x + slip, y],
          [y, x + slip],
        ],
      )
    },
  }),
  defineSkill({
    id: 'four-quadrants',
    grade: '6',
    standards: ['6.NS.C.6', '6.NS.C.8'],
    focus: 'geometry',
    prerequisites: ['read-coordinates', 'below-zero'],
    sticker: 'globe-with-meridians',
    write({ random, step, say }) {
      const isShown = step < 3 || random.chance(0.5)
      const [a, b] = twoDifferent(() => random.int(1, isShown ? 4 : 12))
      if (step < 3) {
        const [x, y] = random.pick([
          [-a, b],
          [a, -b],
          [-a, -b],
        ])
        if (step === 2) return plotPoint(-5, 5, [x, y])
        return readPoint(
          -5,
          5,
          [x, y],
          random.chance(0.5)
            ? [
                [-x, y],
                [y, -x],
              ]
            : [
                [x, -y],
                [-y, x],
              ],
        )
      }
      const [level, isLevel] = [eitherSign(random, random.int(1, 4)), random.chance(0.5)]
      const at = (along: number): Point => (isLevel ? [along, level] : [level, along])
      const line: NumberLine = { kind: 'numberLine', marks: [-a, 0, b].map(written), open: true, frog: 0 }
      const model = isShown ? gridWith(-5, 5, [at(-a), at(b)]) : line
      const jumps = [a, b].map((size, from) => ({ from, to: from + 1, label: String(size) }))
      const values = { a, b, level, axis: isLevel ? 'y' : 'x' }
      return {
        ...(isShown
          ? { words: say('shown'), figure: gridFigure(-5, 5, [at(-a), at(b)]) }
          : { words: say('told', { first: point(...at(-a)), second: point(...at(b)) }) }),
        answer: a + b,
        mistakes: [
          ['signs-ignored', Math.abs(a - b)],
          ['marks-counted', a + b + 1],
        ],
        errorHints: { 'signs-ignored': say('bothSides') },
        hint: say('axisHint', values),
        model,
        workedSteps: [
          say('sameLine', values),
          {
            say: say('axis', values),
            show:
              model.kind === 'grid'
                ? drawnOn(model, segment([at(-a), at(0)], a), segment([at(0), at(b)], b))
                : { ...line, jumps },
          },
          say('add', { sum: equation(a, '+', b) }),
        ],
      }
    },
  }),
  defineSkill({
    id: 'distance-between-points',
    grade: '8',
    standards: ['8.G.B.8'],
    focus: 'geometry',
    prerequisites: ['pythagoras', 'four-quadrants'],
    sticker: 'airplane',
    write({ random, step, by, within, say }) {
      const triples = [
        [3, 4, 5],
        [6, 8, 10],
        [5, 12, 13],
        [9, 12, 15],
        [8, 15, 17],
      ] as const
      const [short, long, answer] = random.pick(
        by(triples.slice(0, 2), triples.slice(0, 4), triples.slice(1)),
      )
      const [across, up] = random.chance(0.5) ? [short, long] : [long, short]
      const start = (reach: number) => within([0, 10 - Math.min(reach, 10)], [0, 4], [-5, -1])
      const [x, y] = [start(across), start(up)]
      const ends: [Point, Point] = [
        [x, y],
        [x + across, y + up],
      ]
      const grid = gridWith(Math.min(0, x, y), Math.max(step === 1 ? 10 : 0, ...ends[1]), ends)
      const triangle = (label: number | string) =>
        drawnOn(grid, ...legsOf(...ends, segment).both, segment(ends, label))
      const leg = (from: number, size: number) => `${written(from + size)} − ${bracketed(from)} = ${size}`
      return {
        ...(step === 1
          ? { words: say('shown'), figure: gridFigure(0, 10, ends) }
          : { words: say('told', { first: point(...ends[0]), second: point(...ends[1]) }) }),
        answer,
        mistakes: [
          ['sides-added', across + up],
          ['stopped-early', answer ** 2],
        ],
        errorHints: { 'sides-added': say('theLongWay'), 'stopped-early': say('notRooted') },
        hint: say('triangleHint'),
        model: drawnOn(grid, segment(ends, '?')),
        workedSteps: [
          { say: say('legs', { across: leg(x, across), up: leg(y, up) }), show: triangle('?') },
          say('squares', { sum: `${power(across, 2)} + ${power(up, 2)} = ${answer ** 2}` }),
          { say: say('root', { root: `√${answer ** 2} = ${answer}` }), show: triangle(answer) },
        ],
      }
    },
  }),
]

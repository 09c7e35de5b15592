// Scatter plots, and the lines that fit them.
import type { Random } from '../../../random.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import type { Grid } from '../../figures/manipulatives/grid.ts'
import { plus, point } from '../../math/expressions.ts'
import { drawUntil, run, written } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { among, building, oneOf, type Draft } from '../../questions/draft.ts'
import { defineSkill, skillsSection } from './strand.ts'

const scatter = skillsSection('scatter-plots').phrase
const fitting = skillsSection('fit-a-line').phrase

const TRENDS = ['positive', 'negative', 'none'] as const
const EDGES = { min: 0, max: 10 }

/** A line, by its slope and its height halfway across the grid. */
interface Line {
  slope: number
  middle: number
}
const heightOf = ({ slope, middle }: Line, x: number) => middle + slope * (x - 5)
const twoPointsOf = (line: Line): [Point, Point] => [
  [4, heightOf(line, 4)],
  [6, heightOf(line, 6)],
]

const dots = (points: readonly Point[]) => points.map((at) => ({ at }))
const plot = (points: readonly Point[], line?: Line): Figure => ({
  kind: 'grid',
  ...EDGES,
  points: dots(points),
  ...(line && { line: twoPointsOf(line) }),
})
const grid = (points: readonly Point[], line?: Line, pin: Point | null = null): Grid => ({
  kind: 'grid',
  ...EDGES,
  points: dots(points),
  ...(line && { paths: [{ through: twoPointsOf(line), look: 'line' }] }),
  pin,
})

/** Dots on the grid, each at most one away from the line, and as far above it in all as below. */
function cloudAround(random: Random, line: Line, xs: readonly number[]): Point[] {
  const inside = xs.filter((x) => heightOf(line, x) >= 1 && heightOf(line, x) <= 9)
  return drawUntil(
    () => inside.map((x): Point => [x, Math.round(heightOf(line, x) + random.between(-1, 1))]),
    (points) => {
      const misses = points.map(([x, y]) => y - heightOf(line, x))
      const tilt = sum(points.map(([x], at) => (x - 5) * (misses[at] ?? 0)))
      const sides = [1, -1].map((side) => misses.filter((miss) => miss * side > 0).length)
      return (
        Math.abs(sum(misses)) <= 1 &&
        Math.abs(tilt) <= 4 &&
        Math.min(...sides) > 1 &&
        misses.every((miss) => Math.abs(miss) <= 1)
      )
    },
  )
}

function association(random: Random, scattered: 1 | 2): Draft {
  const trend = random.pick(TRENDS)
  const xs = scattered === 1 ? run(1, 9) : [...run(1, 9), 2, 5, 8]
  const slope = { positive: 1, negative: -1, none: 0 }[trend] * (scattered === 1 ? 0.8 : 0.7)
  const height = (x: number) =>
    trend === 'none' ? random.int(1, 9) : 5 + Math.round((x - 5) * slope) + random.int(-scattered, scattered)
  const lean = (points: readonly Point[]) =>
    Math.abs(sum(points.map(([x, y]) => (x - 5) * y))) / sum(xs.map((x) => (x - 5) ** 2))
  const points = drawUntil(
    () => xs.map((x): Point => [x, height(x)]),
    (drawn) =>
      new Set(drawn.map(String)).size === xs.length &&
      (trend === 'none' ? lean(drawn) < 0.06 : lean(drawn) > 0.55),
  )
  return {
    words: scatter('ask'),
    figure: plot(points),
    ...among(
      TRENDS.map((each) => scatter(each)),
      TRENDS.indexOf(trend),
    ),
    hint: scatter('cloudHint'),
    workedSteps: [
      { say: scatter('cloud'), show: grid(points) },
      { say: scatter('trend', { trend }), show: grid(points, { slope, middle: 5 }) },
      scatter('named', { trend }),
    ],
  }
}

function addDot(random: Random): Draft {
  const line = { slope: 0.75, middle: 5 }
  const all = cloudAround(random, line, run(1, 9))
  const [x, y] = random.pick(all.filter(([across, up]) => across !== up))
  const others = all.filter(([across]) => across !== x)
  const pinned = (...pin: Point) => grid(others, undefined, pin)
  const moved = (...through: Point[]): Grid['paths'] => [{ through, look: 'arrow' }]
  const [right, up] = [random.pick([-1, 1]), y > 8 || (y > 1 && random.chance(0.5)) ? -1 : 1]
  const isSwap = x + right === y && y + up === x
  return {
    words: scatter('plant', { x, y }),
    ...building(grid(others), pinned(x, y), [
      ['order-swapped', pinned(y, x)],
      pinned(x + right, y),
      isSwap || random.chance(0.5) ? pinned(x, y + up) : pinned(x + right, y + up),
    ]),
    hint: scatter('plantHint'),
    errorHints: { 'order-swapped': scatter('plantHint') },
    workedSteps: [
      { say: scatter('across', { x }), show: { ...grid(others), paths: moved([0, 0], [x, 0]) } },
      { say: scatter('up', { x, y }), show: { ...pinned(x, y), paths: moved([x, 0], [x, y]) } },
    ],
  }
}

function outlier(random: Random): Draft {
  const line = { slope: random.pick([0.75, -0.75]), middle: 5 }
  const x = random.pick([1, 2, 3, 7, 8, 9])
  const cloud = cloudAround(random, line, run(1, 9)).filter(([across]) => across !== x)
  const odd: Point = [x, heightOf(line, x) > 5 ? random.int(1, 2) : random.int(8, 9)]
  const points = [...cloud, odd].toSorted(([a], [b]) => a - b)
  const ends = [cloud[0], cloud.at(-1), random.pick(cloud.slice(1, -1))].filter((end) => end !== undefined)
  return {
    words: scatter('outlier'),
    figure: plot(points),
    ...oneOf(
      point(...odd),
      ends.map((end) => point(...end)),
    ),
    hint: scatter('outlierHint'),
    workedSteps: [
      { say: scatter('pattern'), show: grid(points, line) },
      { say: scatter('far', { x, y: odd[1] }), show: grid(points, line, odd) },
    ],
  }
}

/** Two slopes at two heights, so that no line is the odd one out. */
function fourLines(best: Line, slope: number, lift: number): [Line, ...Line[]] {
  return [
    best,
    { ...best, slope },
    { ...best, middle: best.middle + lift },
    { slope, middle: best.middle + lift },
  ]
}

function bestLine(random: Random, isSubtle: boolean): Draft {
  const way = random.pick([1, -1])
  const [size = 1, other = 1] = random.shuffle(isSubtle ? [0.4, 1] : [0.75, 0.75])
  const best = { slope: way * size, middle: random.int(4, 6) }
  const points = cloudAround(random, best, run(1, 9))
  const [, ...wrong] = fourLines(
    best,
    (isSubtle ? way : -way) * other,
    (best.middle > 5 ? -1 : best.middle < 5 ? 1 : random.pick([1, -1])) * 2,
  )
  const [above, below] = [1, -1].map(
    (side) => points.filter(([x, y]) => (y - heightOf(best, x)) * side > 0.001).length,
  )
  return {
    words: fitting('which'),
    ...oneOf(
      plot(points, best),
      wrong.map((line) => plot(points, line)),
    ),
    hint: fitting('whichHint'),
    workedSteps: [
      { say: fitting('follows', { rises: String(way > 0) }), show: grid(points) },
      { say: fitting('misses'), show: grid(points, wrong[1]) },
      { say: fitting('through', { above: above ?? 0, below: below ?? 0 }), show: grid(points, best) },
    ],
  }
}

function bestEquation(random: Random): Draft {
  const way = random.pick([1, -1])
  const [size = 1, otherSize = 1] = random.shuffle([0.5, 1])
  const [start = 1, otherStart = 3] = random.shuffle(way > 0 ? [1, 3] : [9, 7])
  const lineOf = (slope: number, from: number): Line => ({ slope, middle: from + 5 * slope })
  const equation = (slope: number, from: number) =>
    `y = ${slope < 0 ? '−' : ''}${Math.abs(slope) === 1 ? '' : Math.abs(slope)}x${plus(from)}`
  const best = lineOf(way * size, start)
  const points = cloudAround(random, best, run(0, 10))
  return {
    words: fitting('equation'),
    figure: plot(points),
    ...oneOf(equation(way * size, start), [
      equation(way * otherSize, start),
      equation(way * size, otherStart),
      equation(way * otherSize, otherStart),
    ]),
    hint: fitting('equationHint'),
    workedSteps: [
      { say: fitting('sketch'), show: grid(points, best) },
      { say: fitting('start', { start }), show: grid(points, best, [0, start]) },
      {
        say: fitting('slope', { rise: 4 * size, rises: String(way > 0), slope: written(way * size) }),
        show: grid(points, best, [4, heightOf(best, 4)]),
      },
    ],
  }
}

export const SCATTER_PLOTS = [
  defineSkill({
    id: 'scatter-plots',
    grade: '8',
    standards: ['8.SP.A.1'],
    focus: 'measurement',
    prerequisites: ['read-coordinates'],
    sticker: 'milky-way',
    write({ random, step }) {
      if (step === 1) return random.chance(0.5) ? addDot(random) : association(random, 1)
      return step === 2 ? association(random, 2) : outlier(random)
    },
  }),
  defineSkill({
    id: 'fit-a-line',
    grade: '8',
    standards: ['8.SP.A.2'],
    focus: 'measurement',
    prerequisites: ['scatter-plots', 'slope-and-intercept'],
    sticker: 'chart-decreasing',
    write: ({ random, step }) => (step === 3 ? bestEquation(random) : bestLine(random, step === 2)),
  }),
]

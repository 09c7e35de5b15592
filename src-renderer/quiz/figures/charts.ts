// Graphs, grids, tables and spinners.
import type { Figure, Point } from '#shared/learning/figures/figure.ts'
import { middleOf } from '#shared/learning/figures/geometry.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { COUNTING_PICTURES } from '#shared/pictures.ts'
import { slice } from './shapes.ts'
import {
  around,
  box,
  colourOf,
  disc,
  label,
  line,
  linesOf,
  outline,
  PAINT,
  picture,
  text,
  widthOf,
  type Mark,
} from './sketch.ts'

const TITLE_SIZE = 0.52
const RULED = { stroke: PAINT.faint, width: 0.04 }

export function drawBars({ bars, scale }: Figure<'bars'>): Mark[] {
  const lines = Math.max(5, Math.ceil(Math.max(...bars.map(({ value }) => value)) / scale))
  const [gap, width] = [6 / lines, 1.8 * bars.length + 0.2]
  return [
    ...run(0, lines + 1).flatMap((at) => [
      line(
        [
          [0, -at * gap],
          [width, -at * gap],
        ],
        { ...RULED, is: 'line' },
      ),
      text(String(at * scale), [-0.55, -at * gap], 0.52),
    ]),
    ...bars.flatMap(({ picture: name, value }, at) => [
      box([0.4 + 1.8 * at, (-value / scale) * gap], [1.2, (value / scale) * gap], 0, {
        fill: colourOf(at),
        stroke: PAINT.ink,
        width: 0.05,
        is: 'bar',
      }),
      picture(name, [1 + 1.8 * at, 0.75], 1.2),
    ]),
    line([
      [0, -6.2],
      [0, 0],
      [width, 0],
    ]),
  ]
}

export function drawDotPlot({ labels, counts, title }: Figure<'dotPlot'>): Mark[] {
  // No wider than its numbers need, so that it is drawn large in a narrow place.
  const gap = Math.min(9 / (labels.length - 1), Math.max(0.9, ...labels.map((each) => widthOf(each) + 0.4)))
  const width = gap * (labels.length - 1)
  return [
    line([
      [-0.5, 0],
      [width + 0.5, 0],
    ]),
    ...labels.flatMap((number, at) => [
      line([
        [at * gap, -0.15],
        [at * gap, 0.2],
      ]),
      ...label(number, [at * gap, 0.95]),
      ...run(0, counts[at] ?? 0).map((dot) =>
        disc([at * gap, -0.6 - 0.75 * dot], 0.3, { fill: PAINT.accent, is: 'dot' }),
      ),
    ]),
    ...linesOf(title, width + 3, TITLE_SIZE).map((words, at) =>
      text(words, [width / 2, 1.9 + 0.6 * at], TITLE_SIZE),
    ),
  ]
}

/** As much of the line through two points as lies on the grid. */
function across([[x, y], [toX, toY]]: readonly [Point, Point], min: number, max: number): Point[] {
  const shares = (from: number, to: number) => [min, max].map((edge) => (edge - from) / (to - from))
  const [byX, byY] = [shares(x, toX), shares(y, toY)]
  return [Math.max(Math.min(...byX), Math.min(...byY)), Math.min(Math.max(...byX), Math.max(...byY))].map(
    (share) => [x + (toX - x) * share, y + (toY - y) * share],
  )
}

export function drawGrid({ min, max, points, line: through, shapes = [] }: Figure<'grid'>): Mark[] {
  const gap = 7.5 / (max - min)
  const at = ([x, y]: Point): Point => [x * gap, -y * gap]
  const beside = (point: Point, [right, down]: Point): Point => [at(point)[0] + right, at(point)[1] + down]
  const numbers = run(min, max - min + 1)
  return [
    box(at([min, max]), [7.5, 7.5], 0, { fill: PAINT.paper }),
    ...numbers.flatMap((value) => [
      line([at([value, min]), at([value, max])], RULED),
      line([at([min, value]), at([max, value])], RULED),
    ]),
    ...shapes.map(({ corners }, index) =>
      outline(corners.map(at), colourOf(index + 1), { opacity: 0.85, is: 'shape' }),
    ),
    ...shapes.map(({ corners, name }) => text(name, at(middleOf(corners)), 0.52)),
    line([at([min, 0]), at([max, 0])], { width: 0.06 }),
    line([at([0, min]), at([0, max])], { width: 0.06 }),
    text('x', beside([max, 0], [0.4, -0.1]), 0.55),
    text('y', beside([0, max], [0.1, -0.5]), 0.55),
    ...numbers
      .filter(Boolean)
      .flatMap((value) => [
        text(String(value), beside([value, 0], [value < 0 ? -0.08 : 0, min < 0 ? 0.29 : 0.36]), 0.42),
        text(String(value), beside([0, value], [-0.36, 0]), 0.42),
      ]),
    ...(min === 0 ? [text('0', [-0.3, 0.36], 0.42)] : []),
    ...(through ? [line(across(through, min, max).map(at), { stroke: PAINT.blue, width: 0.09 })] : []),
    ...points.flatMap(({ at: point, name }) => [
      disc(at(point), 0.17, { fill: PAINT.accent, stroke: PAINT.paper, width: 0.04, is: 'point' }),
      ...(name
        ? [
            text(name, beside(point, [point[0] < 0 ? -0.36 : 0.36, point[1] < 0 ? 0.38 : -0.38]), 0.58, {
              fill: PAINT.accent,
            }),
          ]
        : []),
    ]),
  ]
}

export function drawTable({ rows }: Figure<'table'>): Mark[] {
  const width = Math.max(1.5, ...rows.flat().map((cell) => widthOf(cell) + 0.5))
  return rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => {
      const isHeading = column === 0 || typeof cell !== 'string'
      const middle: Point = [(column + 0.5) * width, 1.2 * row + 0.6]
      return [
        box([column * width, 1.2 * row], [width, 1.2], 0, {
          fill: isHeading ? PAINT.tray : PAINT.paper,
          stroke: PAINT.ink,
          width: 0.05,
        }),
        ...(typeof cell === 'string' ? label(cell, middle) : [text(cell, middle)]),
      ]
    }),
  )
}

export function drawSpinner({ sectors }: Figure<'spinner'>): Mark[] {
  const size = 360 / sectors.length
  const kinds = COUNTING_PICTURES.filter((name) => sectors.includes(name))
  return [
    ...sectors.flatMap((name, at) => [
      outline(
        slice(3, 90 + at * size, 90 + (at + 1) * size),
        ['#d7f1ff', '#fff2bf', '#e3f8d9'][kinds.indexOf(name)] ?? PAINT.paper,
      ),
      picture(name, around([0, 0], 2.15, 90 + (at + 0.5) * size), 1.12, { is: 'thing' }),
    ]),
    // It rests on a line, so that it favours no part.
    outline(
      [
        [-0.22, 0],
        [0, -1.5],
        [0.22, 0],
        [0, 0.5],
      ],
      PAINT.accent,
      { width: 0.05 },
    ),
    disc([0, 0], 0.14, { fill: PAINT.ink }),
  ]
}

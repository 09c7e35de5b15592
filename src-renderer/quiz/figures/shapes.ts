// Flat shapes, their parts and their angles.
import type { Figure, Outline, Point } from '#shared/learning/figures/figure.ts'
import { angleAt, bearing, cornerAt, extentOf, isRightAngle } from '#shared/learning/figures/geometry.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { sum } from '#shared/sum.ts'
import {
  arc,
  around,
  arrowhead,
  box,
  colourOf,
  disc,
  label,
  line,
  outline,
  PAINT,
  text,
  type Mark,
} from './sketch.ts'

const ORIGIN: Point = [0, 0]
const LABEL_SIZE = 0.72
const between = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
]

export const slice = (radius: number, from: number, to: number, middle = ORIGIN): Point[] => [
  middle,
  ...arc(middle, radius, from, to),
]

const squareCorner = (corner: Point, from: number): Mark =>
  line(
    [
      around(corner, 0.45, from),
      around(corner, 0.45 * Math.SQRT2, from + 45),
      around(corner, 0.45, from + 90),
    ],
    { width: 0.05, is: 'square corner' },
  )

export function drawParts({ whole, parts, shaded, sizes = run(1, parts, 0) }: Figure<'parts'>): Mark[] {
  const shareBefore = (part: number) => sum(sizes.slice(0, part)) / sum(sizes)
  return run(0, parts).map((part) => {
    const [from, to] = [shareBefore(part), shareBefore(part + 1)]
    const style = {
      fill: part < shaded ? '#ff6fa0' : PAINT.paper,
      stroke: PAINT.ink,
      is: part < shaded ? 'shaded' : 'white',
    }
    if (whole === 'bar') return box([6 * from, 0], [6 * (to - from), 2], 0, style)
    return outline(slice(1.7, 90 - 360 * from, 90 - 360 * to), style.fill, style)
  })
}

/** The labels on an outline's sides and angles, and the marks on its square corners. */
export function measuresOf({ corners, sides, angles }: Outline, onPage: (at: Point) => Point): Mark[] {
  const corner = (index: number) => onPage(cornerAt(corners, index))
  const heading = (index: number) => bearing(cornerAt(corners, index), cornerAt(corners, index + 1))
  const marks: Mark[] = []
  for (const index of corners.keys()) {
    const [side, angle, size] = [sides?.[index], angles?.[index], angleAt(corners, index)]
    if (sides && isRightAngle(corners, index)) marks.push(squareCorner(corner(index), heading(index)))
    // Two labels in one notch keep apart.
    const along = size > 180 ? 0.7 : angleAt(corners, index + 1) > 180 ? 0.3 : 0.5
    if (side)
      marks.push(
        ...label(
          side,
          around(between(corner(index), corner(index + 1), along), 0.62, heading(index) - 90),
          LABEL_SIZE,
        ),
      )
    if (angle)
      marks.push(
        line(arc(corner(index), 0.6, heading(index), heading(index) + size), { width: 0.05 }),
        ...label(angle, around(corner(index), size < 50 ? 1.75 : 1.3, heading(index) + size / 2), 0.58),
      )
  }
  return marks
}

export function drawShape(shape: Figure<'shape'>): Mark[] {
  const { corners, colour, sides, angles, height, fold } = shape
  const span = extentOf(corners)
  const scale =
    sides || angles ? Math.min(8.5 / span.width, 5.5 / span.height) : 4 / Math.max(span.width, span.height)
  const onPage = ([x, y]: Point): Point => [x * scale, -y * scale]
  const marks = [
    outline(corners.map(onPage), colourOf(colour), { width: 0.1, is: 'shape' }),
    ...measuresOf(shape, onPage),
  ]
  if (height) {
    const [x, y] = onPage(cornerAt(corners, height.corner))
    marks.push(
      line(
        [
          [x, y],
          [x, 0],
        ],
        { dashed: true },
      ),
      squareCorner([x, 0], 0),
      text(height.label, [x + 0.5, y * 0.42], LABEL_SIZE),
    )
  }
  if (fold)
    marks.push(
      line(
        [-0.2, 1.2].map((share) => between(onPage(fold[0]), onPage(fold[1]), share)),
        { dashed: true, width: 0.1 },
      ),
    )
  return marks
}

export function drawCircle({ colour, across }: Figure<'circle'>): Mark[] {
  const radius = across ? 2.7 : 2
  const whole = disc(ORIGIN, radius, { fill: colourOf(colour), stroke: PAINT.ink, width: 0.1 })
  if (!across) return [whole]
  const from = across.part === 'radius' ? 0 : -radius
  return [
    whole,
    line([
      [from, 0],
      [radius, 0],
    ]),
    disc(ORIGIN, 0.13, { fill: PAINT.ink }),
    text(across.label, [(from + radius) / 2, -0.6], LABEL_SIZE),
  ]
}

function protractor(): Mark[] {
  return [
    outline(slice(6, 0, 180), PAINT.tray, { width: 0.05 }),
    ...run(0, 37, 5).map((degrees) =>
      line([around(ORIGIN, degrees % 10 === 0 ? 5.55 : 5.75, degrees), around(ORIGIN, 6, degrees)], {
        width: 0.04,
      }),
    ),
    // Outside the rim, where there is room for every number.
    ...run(0, 19, 10).map((degrees) =>
      text(String(degrees), around(ORIGIN, 6.62, degrees), degrees % 30 === 0 ? 0.54 : 0.44),
    ),
  ]
}

export function drawAngles({ from, sizes, labels, protractor: measured }: Figure<'angles'>): Mark[] {
  const starts = run(0, sizes.length + 1).map((count) => from + sum(sizes.slice(0, count)))
  const reach = measured ? 6 : 4
  const style = measured ? { stroke: PAINT.accent, width: 0.09 } : { width: 0.1 }
  const wedges = sizes.flatMap((size, index) => {
    const [start, shown] = [starts[index] ?? 0, labels[index]]
    const wedge = outline(slice(1.2, start, start + size), colourOf(index), { width: 0.04 })
    return shown
      ? [wedge, ...label(shown, around(ORIGIN, size < 40 ? 2.6 : 2.05, start + size / 2), 0.66)]
      : sizes.length === 1
        ? [wedge]
        : []
  })
  return [
    ...(measured ? protractor() : []),
    ...wedges,
    // A lone right angle goes unmarked, or the mark would be the answer.
    ...(sizes.length > 1 && sum(sizes) === 90 ? [squareCorner(ORIGIN, from)] : []),
    ...starts.flatMap((degrees) => [
      line([ORIGIN, around(ORIGIN, reach, degrees)], { ...style, is: 'ray' }),
      ...(measured ? [] : [arrowhead(around(ORIGIN, reach, degrees), degrees, style)]),
    ]),
    disc(ORIGIN, 0.13, { fill: PAINT.ink }),
  ]
}

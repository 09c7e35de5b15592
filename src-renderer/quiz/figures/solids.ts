// Solids, seen from a little above and to the right.
import type { Figure, Point } from '#shared/learning/figures/figure.ts'
import { shift } from '#shared/learning/figures/geometry.ts'
import { asMixed, isWhole, run } from '#shared/learning/math/numbers.ts'
import { arc, colourOf, disc, label, line, outline, PAINT, text, type Mark } from './sketch.ts'

const LABEL_SIZE = 0.68
/** How far one unit of depth goes across and up the page. */
const RECEDING = { across: 0.5, up: 0.4 }
const SQUASH = 0.3

const tint = (points: readonly Point[], fill: string, opacity: number) =>
  outline(points, fill, { opacity, stroke: undefined })

/** Where a place in a solid with flat faces falls on the page. */
function viewOf({ width, depth, height }: Figure<'solid'>) {
  const scale = 4.4 / Math.max(height + depth * RECEDING.up, (width + depth * RECEDING.across) * 0.7)
  return (x: number, y: number, z: number): Point => [
    (x + z * RECEDING.across) * scale,
    -(y + z * RECEDING.up) * scale,
  ]
}

function edgeLabels(figure: Figure<'solid'>): Mark[] {
  const { width, depth, height, labelled } = figure
  const at = viewOf(figure)
  // A stacked fraction needs more room.
  const beside = (length: number, place: Point, [right, down]: Point) => {
    const room = isWhole(length) ? 1 : 1.5
    return label(asMixed(length), shift(place, [right * room, down * room]), LABEL_SIZE)
  }
  if (!labelled) return []
  return [
    ...beside(width, at(width / 2, 0, 0), [0, 0.55]),
    ...beside(depth, at(width, 0, depth / 2), [0.5, 0.4]),
    ...beside(height, at(0, height / 2, 0), [-0.55, 0]),
  ]
}

const hiddenEdge = (points: readonly Point[]) => line(points, { dashed: true, width: 0.04 })
const section = (points: readonly Point[]): Mark[] => [
  tint(points, PAINT.paper, 0.65),
  outline(points, 'none', { stroke: PAINT.blue, width: 0.1, is: 'cut' }),
]

function drawBox(figure: Figure<'solid'>): Mark[] {
  const { solid, width, depth, height, colour, cut } = figure
  const at = viewOf(figure)
  const front = [at(0, 0, 0), at(width, 0, 0), at(width, height, 0), at(0, height, 0)]
  const top = [at(0, height, 0), at(width, height, 0), at(width, height, depth), at(0, height, depth)]
  const side = [at(width, 0, 0), at(width, 0, depth), at(width, height, depth), at(width, height, 0)]
  const seams = [
    ...run(1, width - 1).map((x) => [at(x, 0, 0), at(x, height, 0), at(x, height, depth)]),
    ...run(1, height - 1).map((y) => [at(0, y, 0), at(width, y, 0), at(width, y, depth)]),
    ...run(1, depth - 1).map((z) => [at(0, height, z), at(width, height, z), at(width, 0, z)]),
  ]
  const [x, y] = [width / 2, height / 2]
  const cutFace =
    cut === 'level'
      ? [at(0, y, 0), at(width, y, 0), at(width, y, depth), at(0, y, depth)]
      : [at(x, 0, 0), at(x, 0, depth), at(x, height, depth), at(x, height, 0)]
  return [
    ...[front, top, side].map((face) => outline(face, colourOf(colour))),
    tint(top, PAINT.paper, 0.4),
    tint(side, PAINT.ink, 0.18),
    ...[front, top, side].map((face) => outline(face, 'none')),
    ...(solid === 'cubes' ? seams.map((seam) => line(seam, { width: 0.05, is: 'seam' })) : []),
    ...(cut ? section(cutFace) : []),
    ...edgeLabels(figure),
  ]
}

function drawPrism(figure: Figure<'solid'>): Mark[] {
  const { width, depth, height, labelled, colour, cut } = figure
  const at = viewOf(figure)
  const end = (z: number) => [at(0, 0, z), at(width, 0, z), at(0, height, z)]
  const ramp = [at(width, 0, 0), at(width, 0, depth), at(0, height, depth), at(0, height, 0)]
  const [x, y] = [width / 2, height / 2]
  const slope = Math.hypot(width, height)
  return [
    ...[end(0), ramp].map((face) => outline(face, colourOf(colour))),
    tint(ramp, PAINT.paper, 0.4),
    outline(ramp, 'none'),
    ...[at(0, 0, 0), at(width, 0, depth), at(0, height, depth)].map((to) =>
      hiddenEdge([at(0, 0, depth), to]),
    ),
    line(
      [
        [0, -0.4],
        [0.4, -0.4],
        [0.4, 0],
      ],
      { width: 0.05 },
    ),
    ...(cut
      ? section(
          cut === 'level' ? [at(0, y, 0), at(x, y, 0), at(x, y, depth), at(0, y, depth)] : end(depth / 2),
        )
      : []),
    ...edgeLabels(figure),
    ...(labelled && Number.isInteger(slope)
      ? [text(String(slope), shift(at(x, y, depth), [0.45, -0.4]), LABEL_SIZE)]
      : []),
  ]
}

function drawPyramid(figure: Figure<'solid'>): Mark[] {
  const { width, depth, height, colour, cut } = figure
  const view = viewOf(figure)
  /** By shares of each measure. */
  const at = (x: number, y: number, z: number) => view(x * width, y * height, z * depth)
  const apex = at(0.5, 1, 0.5)
  const side = [at(1, 0, 0), at(1, 0, 1), apex]
  const cutFaces = {
    level: [at(0.2, 0.4, 0.2), at(0.8, 0.4, 0.2), at(0.8, 0.4, 0.8), at(0.2, 0.4, 0.8)],
    upright: [at(0.5, 0, 0), at(0.5, 0, 1), apex],
    offCentre: [at(0.75, 0, 0), at(0.75, 0, 1), at(0.75, 0.5, 0.75), at(0.75, 0.5, 0.25)],
  }
  return [
    ...[[at(0, 0, 0), at(1, 0, 0), apex], side].map((face) => outline(face, colourOf(colour))),
    tint(side, PAINT.ink, 0.18),
    ...[at(0, 0, 0), at(1, 0, 1), apex].map((to) => hiddenEdge([at(0, 0, 1), to])),
    ...(cut ? section(cutFaces[cut]) : []),
  ]
}

const roundScale = ({ solid, width, height }: Figure<'solid'>) =>
  4.4 / Math.max(2 * width, solid === 'sphere' ? 0 : height)

function roundCut(figure: Figure<'solid'>): Point[] {
  const { solid, width, height, cut } = figure
  const [radius, top] = [width * roundScale(figure), -height * roundScale(figure)]
  if (solid === 'sphere') return arc([0, -0.6 * radius], 0.76 * radius, 0, 360, SQUASH)
  if (cut === 'level') return arc([0, top / 2], solid === 'cone' ? radius / 2 : radius, 0, 360, SQUASH)
  // It is seen at a slant, so that its shape is still to be thought out.
  const [x, y] = [radius * 0.5, radius * 0.87 * SQUASH]
  const upper: Point[] =
    solid === 'cone'
      ? [[0, top]]
      : [
          [x, top - y],
          [-x, top + y],
        ]
  return [[-x, y], [x, -y], ...upper]
}

function drawRound(figure: Figure<'solid'>): Mark[] {
  const { solid, width, height, labelled, colour } = figure
  const scale = roundScale(figure)
  const [radius, top, fill] = [width * scale, -height * scale, colourOf(colour)]
  const rim = (y: number, from: number, to: number) => arc([0, y], radius, from, to, SQUASH)
  const hidden = line(rim(0, 0, 180), { dashed: true, width: 0.05 })
  const radiusAt = (y: number, below: number) =>
    labelled
      ? [
          line([
            [0, y],
            [radius, y],
          ]),
          disc([0, y], 0.1, { fill: PAINT.ink }),
          text(String(width), [radius / 2, y + below], LABEL_SIZE),
        ]
      : []
  if (solid === 'sphere') {
    return [
      disc([0, 0], radius, { fill, stroke: PAINT.ink }),
      tint([...arc([0, 0], radius, 180, 360), ...rim(0, 360, 180)], PAINT.ink, 0.15),
      disc([-radius * 0.4, -radius * 0.55], radius * 0.17, { fill: PAINT.paper, opacity: 0.7 }),
      line(rim(0, 180, 360), { width: 0.05 }),
      hidden,
      ...radiusAt(0, -0.95),
    ]
  }
  const gauge = -radius - 0.4
  const tall = labelled
    ? [
        line(
          [
            [gauge + 0.2, 0],
            [gauge, 0],
            [gauge, top],
            [gauge + 0.2, top],
          ],
          { width: 0.05 },
        ),
        text(String(height), [gauge - 0.55, top / 2], LABEL_SIZE),
      ]
    : []
  const shade = rim(0, 300, 360)
  if (solid === 'cone')
    return [
      outline([...rim(0, 180, 360), [0, top]], fill),
      tint([...shade, [0, top]], PAINT.ink, 0.15),
      hidden,
      ...radiusAt(0, radius * SQUASH + 0.4),
      ...tall,
    ]
  return [
    outline([...rim(0, 180, 360), ...rim(top, 360, 180)], fill),
    tint([...shade, ...rim(top, 360, 300)], PAINT.ink, 0.15),
    outline(rim(top, 0, 360), fill),
    tint(rim(top, 0, 360), PAINT.paper, 0.4),
    ...radiusAt(top, -radius * SQUASH - 0.4),
    ...tall,
  ]
}

export function drawSolid(figure: Figure<'solid'>): Mark[] {
  if (figure.solid === 'box' || figure.solid === 'cubes') return drawBox(figure)
  if (figure.solid === 'prism') return drawPrism(figure)
  if (figure.solid === 'pyramid') return drawPyramid(figure)
  const marks = drawRound(figure)
  if (!figure.cut) return marks
  const isText = ({ kind }: Mark) => kind === 'text'
  return [...marks.filter((mark) => !isText(mark)), ...section(roundCut(figure)), ...marks.filter(isText)]
}

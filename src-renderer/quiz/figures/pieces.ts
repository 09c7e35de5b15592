// Shapes and pictures that are put together, laid on one another or set side by side.
import type { Figure, Piece, Point } from '#shared/learning/figures/figure.ts'
import { extentOf, middleOf, shifted } from '#shared/learning/figures/geometry.ts'
import { measuresOf } from './shapes.ts'
import { box, colourOf, label, line, outline, PAINT, picture, type Mark } from './sketch.ts'

/** How much farther from the middle a piece goes when they are pulled apart. */
const SPREAD = 0.45
const SCENE_UNIT = 1.7

function pulledApart(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece) => {
    const [x, y] = middleOf(piece.corners)
    return { ...piece, corners: shifted(piece.corners, [x * SPREAD, y * SPREAD]) }
  })
}

export function drawPieces({ pieces: together, apart }: Figure<'pieces'>): Mark[] {
  const pieces = apart ? pulledApart(together) : together
  const { width, height } = extentOf(pieces.flatMap(({ corners }) => corners))
  const isLabelled = pieces.some(({ sides, angles }) => sides ?? angles)
  const scale = isLabelled ? Math.min(11.5 / width, 7 / height) : Math.min(7.5 / width, 4.5 / height)
  const onPage = ([x, y]: Point): Point => [x * scale, -y * scale]
  return [
    ...pieces.map(({ corners, colour }) =>
      outline(corners.map(onPage), colour === null ? PAINT.paper : colourOf(colour), {
        dashed: colour === null,
        is: 'piece',
      }),
    ),
    ...pieces.flatMap((piece) => [
      // Only a triangle's square corner is news: on every face of a net, the marks would be clutter.
      ...measuresOf(piece, onPage).filter(({ is }) => is !== 'square corner' || piece.corners.length === 3),
      ...(piece.name ? label(piece.name, onPage(middleOf(piece.corners)), 0.72) : []),
    ]),
  ]
}

export const drawTiles = ({ across, up, tiles }: Figure<'tiles'>): Mark[] => [
  box([0, -up], [across, up], 0, { fill: PAINT.paper }),
  // They can be seen through, so that an overlap is darker.
  ...tiles.flatMap(({ at: [x, y], size }) => [
    box([x, -y - size], [size, size], 0, { fill: PAINT.blue, opacity: 0.4, is: 'tile' }),
    box([x, -y - size], [size, size], 0, { stroke: PAINT.ink, width: 0.04 }),
  ]),
  box([0, -up], [across, up], 0, { stroke: PAINT.ink, width: 0.1 }),
]

const crate = (colour: number): Mark[] => [
  box([-0.8, -0.7], [1.6, 1.4], 0.12, { fill: colourOf(colour), stroke: PAINT.ink, is: 'box' }),
  line(
    [
      [-0.8, -0.35],
      [0.8, -0.35],
    ],
    { width: 0.05 },
  ),
]

export function drawScene({ things, box: colour }: Figure<'scene'>): Mark[] {
  const onPage = ([x, y]: Point): Point => [x * SCENE_UNIT, -y * SCENE_UNIT]
  const drawn = (layer: boolean) =>
    things
      .filter(({ behind = false }) => behind === layer)
      .map(({ picture: name, at }) => picture(name, onPage(at), 1.45, { is: 'thing' }))
  if (colour !== undefined) return [...drawn(true), ...crate(colour), ...drawn(false)]
  const { left, bottom, width, height } = extentOf(things.map(({ at }) => onPage(at)))
  return [box([left - 1, bottom - 1], [width + 2, height + 2], 0.3, { fill: PAINT.tray }), ...drawn(false)]
}

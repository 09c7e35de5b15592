// Shapes cut into pieces that children know. Each whole has its middle at the origin.
import type { Random } from '../../../random.ts'
import type { Point } from '../../figures/figure.ts'
import type { Polygon } from '../../figures/flat-shapes.ts'
import {
  cornerAt,
  middleOf,
  quadrilateral,
  rectangleAt,
  regular,
  shifted,
  turned,
} from '../../figures/geometry.ts'
import { run } from '../../math/numbers.ts'

export const WHOLES = ['square', 'rectangle', 'triangle', 'hexagon'] as const
export type Whole = (typeof WHOLES)[number]

export interface Dissection {
  corners: readonly Point[]
  pieces: readonly { name: Polygon; corners: readonly Point[] }[]
}

const MIDDLE: Point = [0, 0]
const piece = (name: Polygon, ...corners: Point[]) => ({ name, corners })

export const OUTLINES: Record<Whole, readonly Point[]> = {
  square: rectangleAt([-1, -1], 2, 2),
  rectangle: rectangleAt([-2, -1], 4, 2),
  triangle: regular(3),
  hexagon: regular(6),
}

/** The ways to cut a whole in two, and the ways to cut it in more. */
function cutsOf(whole: Whole): Record<'two' | 'more', Dissection['pieces'][]> {
  const corners = OUTLINES[whole]
  const corner = (index: number) => cornerAt(corners, index)
  const half = (side: number) => middleOf([corner(side), corner(side + 1)])
  const fan = corners.map((_, at) => piece('triangle', MIDDLE, corner(at), corner(at + 1)))
  const tip = (at: number) => piece('triangle', corner(at), half(at), half(at - 1))
  if (whole === 'hexagon')
    return {
      two: [[0, 3].map((from) => piece('trapezoid', ...run(from, 4).map(corner)))],
      more: [fan, [0, 2, 4].map((from) => piece('rhombus', MIDDLE, ...run(from, 3).map(corner)))],
    }
  if (whole === 'triangle')
    return {
      two: [
        [piece('triangle', corner(0), half(0), corner(2)), piece('triangle', half(0), corner(1), corner(2))],
        [tip(2), piece('trapezoid', corner(0), corner(1), half(1), half(2))],
      ],
      more: [
        [...[0, 1, 2].map(tip), piece('triangle', half(0), half(1), half(2))],
        [tip(0), tip(1), piece('rhombus', half(0), half(1), corner(2), half(2))],
      ],
    }
  const halved = whole === 'square' ? 'rectangle' : 'square'
  const left = piece(halved, corner(0), half(0), half(2), corner(3))
  return {
    two: [
      [0, 2].map((from) => piece('triangle', ...run(from, 3).map(corner))),
      [left, piece(halved, half(0), corner(1), corner(2), half(2))],
    ],
    more: [
      fan,
      corners.map((_, at) => piece(whole, corner(at), half(at), MIDDLE, half(at - 1))),
      [
        left,
        piece('triangle', half(0), corner(1), corner(2)),
        piece('triangle', half(0), corner(2), half(2)),
      ],
    ],
  }
}

export function dissect(random: Random, whole: Whole, into: 'two' | 'more'): Dissection {
  const degrees = (whole === 'hexagon' ? 60 : whole === 'triangle' ? 120 : 90) * random.int(0, 3)
  return {
    corners: turned(OUTLINES[whole], degrees),
    pieces: random
      .pick(cutsOf(whole)[into])
      .map(({ name, corners }) => ({ name, corners: turned(corners, degrees) })),
  }
}

export interface Filling {
  corners: readonly Point[]
  /** One of the pieces, lying in its place. */
  piece: readonly Point[]
  name: Polygon
  count: number
}

const RISE = Math.sqrt(3) / 2
/** A place among triangles whose sides are one long. */
const onTriangles = (...places: Point[]): Point[] => places.map(([along, up]) => [along + up / 2, up * RISE])
const HEXAGON = onTriangles([0, 0], [1, 0], [1, 1], [0, 2], [-1, 2], [-1, 1])

/** Shapes that squares or rhombuses fill. Each of those is in turn two triangles. */
export function fourSidedFilling(random: Random, most: number): Filling {
  const rows = random.int(1, 2)
  const columns = random.int(2, Math.min(5, most / rows))
  const [name, lean, height] = random.pick([
    ['square', 0, 1],
    ['rhombus', 0.5, RISE],
  ] as const)
  const piece = quadrilateral(1, height, lean)
  if (name === 'rhombus' && random.chance(0.25)) return { corners: HEXAGON, piece, name, count: 3 }
  return {
    corners: quadrilateral(columns, rows * height, rows * lean),
    piece: shifted(piece, [random.pick([0, columns - 1]), 0]),
    name,
    count: rows * columns,
  }
}

/** The fillings that pattern blocks make. */
export function blockFilling(random: Random): Filling {
  const small = { name: 'triangle', piece: onTriangles([0, 0], [1, 0], [0, 1]) } as const
  return random.pick([
    { ...small, corners: HEXAGON, count: 6 },
    { ...small, corners: onTriangles([0, 0], [2, 0], [0, 2]), count: 4 },
    { ...small, corners: onTriangles([0, 0], [2, 0], [1, 1], [0, 1]), count: 3 },
    { ...small, corners: onTriangles([0, 0], [3, 0], [2, 1], [0, 1]), count: 5 },
    { name: 'trapezoid', piece: onTriangles([0, 0], [1, 0], [1, 1], [-1, 1]), corners: HEXAGON, count: 2 },
  ])
}

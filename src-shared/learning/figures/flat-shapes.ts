// The flat shapes that children name, drawn in many proportions so that no one picture stands for a name.
import { skillsSection } from '../curriculum/geometry/strand.ts'
import type { Random } from '../../random.ts'
import type { Figure, Point } from './figure.ts'
import { quadrilateral, regular, triangle, turned } from './geometry.ts'

const SHAPE_COLOURS = 6

const { phrase } = skillsSection('flat-shapes')

export type ShapeName = Parameters<typeof phrase>[0]
export type Polygon = Exclude<ShapeName, 'circle'>

/** All are masculine in Spanish. */
export const shapeName = phrase

/** Each corner is pulled in a little, but never so far that it stops looking like one. */
const uneven = (random: Random, sides: number): Point[] =>
  regular(sides).map(([x, y]) => {
    const reach = random.int(85, 100) / 100
    return [x * reach * 1.25, y * reach]
  })

/** Each is only what it is called: no rectangle here is a square. */
const OUTLINES: Record<Polygon, (random: Random, typical: boolean) => Point[]> = {
  triangle: (random, typical) =>
    typical ? regular(3) : triangle(random.int(5, 8), random.int(3, 6), random.int(0, 5)),
  square: () => quadrilateral(1, 1),
  rectangle: (random) => quadrilateral(random.int(7, 9), random.int(3, 4)),
  rhombus: (random) => random.pick([quadrilateral(5, 4, 3), quadrilateral(5, 3, 4)]),
  trapezoid: (random) => quadrilateral(8, random.int(3, 5), random.int(1, 2), random.int(3, 4)),
  parallelogram: (random) => quadrilateral(random.int(7, 8), 3, random.int(2, 3)),
  quadrilateral: (random) => [
    [0, 0],
    [7, 0],
    [random.int(5, 6), 5],
    [random.int(1, 2), 3],
  ],
  pentagon: (random, typical) => (typical ? regular(5) : uneven(random, 5)),
  hexagon: (random, typical) => (typical ? regular(6) : uneven(random, 6)),
  octagon: () => regular(8),
}

export const anyColour = (random: Random) => random.int(0, SHAPE_COLOURS - 1)

/** A typical shape is regular where it can be, and sits on its base. */
export function polygon(name: Polygon, random: Random, typical: boolean): Figure<'shape'> {
  const corners = turned(OUTLINES[name](random, typical), typical ? 0 : 15 * random.int(0, 23))
  return { kind: 'shape', corners, colour: anyColour(random) }
}

export const flatShape = (name: ShapeName, random: Random, typical: boolean): Figure<'shape' | 'circle'> =>
  name === 'circle' ? { kind: 'circle', colour: anyColour(random) } : polygon(name, random, typical)

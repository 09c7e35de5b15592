// Models are sculpted from a few parts, with the sunlight baked into their colours, so drawing them costs little.
import {
  CapsuleGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  DodecahedronGeometry,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three'
import { Model, shape, type Placement } from '#engine/drawing/model.ts'
import { SHAPES } from '#engine/drawing/shapes.ts'

export type Triple = readonly [number, number, number]

export const SUNWARD = new Vector3(0.5, 0.72, 0.48).normalize()
/** Cool in the shade and warm in the sun. Level ground gets exactly its own colour. */
export const SKYLIGHT: Triple = [0.5, 0.54, 0.62]
export const QUARTER = Math.PI / 2

/** A flat shape through so many points, each given by its way round from the top. */
export const outline = (count: number, point: (way: number, index: number) => readonly [number, number]) =>
  new ShapeGeometry(
    new Shape(
      Array.from(
        { length: count },
        (_, index) => new Vector2(...point((index / count) * 2 * Math.PI, index)),
      ),
    ),
  )

export const star = () =>
  outline(10, (way, index) => [
    Math.sin(way) * (index % 2 ? 0.24 : 0.5),
    Math.cos(way) * (index % 2 ? 0.24 : 0.5),
  ])

/** Flat ones face +z. */
const PARTS = {
  ...SHAPES,
  orb: shape(new SphereGeometry(0.5, 12, 7), 'smooth'),
  pip: shape(new SphereGeometry(0.5, 6, 4), 'smooth'),
  chunk: shape(new DodecahedronGeometry(0.5), 'faceted'),
  dome: shape(new SphereGeometry(0.5, 9, 3, 0, Math.PI * 2, 0, QUARTER), 'smooth'),
  can: shape(new CylinderGeometry(0.5, 0.5, 1, 8), 'smooth'),
  post: shape(new CylinderGeometry(0.5, 0.5, 1, 3, 1, true), 'faceted'),
  tower: shape(new CylinderGeometry(0.33, 0.5, 1, 7, 1, true), 'faceted'),
  pyramid: shape(new ConeGeometry(0.5, 1, 3, 1, true).rotateY(Math.PI), 'faceted'),
  wedge: shape(new CylinderGeometry(0.577, 0.577, 1, 3).rotateX(-QUARTER).translate(0, 0.289, 0), 'faceted'),
  limb: shape(new CapsuleGeometry(0.5, 1, 2, 6).scale(1, 0.5, 1), 'smooth'),
  hoop: shape(new TorusGeometry(0.5, 0.075, 6, 20), 'smooth'),
  bow: shape(new TorusGeometry(0.5, 0.06, 4, 9, Math.PI), 'faceted'),
  star: shape(star(), 'smooth'),
  pane: shape(new PlaneGeometry(), 'smooth'),
  coin: shape(new CircleGeometry(0.5, 10), 'smooth'),
  speck: shape(new CircleGeometry(0.5, 6), 'smooth'),
  flag: shape(new CircleGeometry(0.5, 3, QUARTER), 'smooth'),
  smile: shape(new CircleGeometry(0.5, 6, Math.PI, Math.PI), 'smooth'),
}
type Part = keyof typeof PARTS

const COARSER: Partial<Record<Part, Part>> = {
  puff: 'chunk',
  chunk: 'lump',
  ball: 'pip',
  orb: 'pip',
  bead: 'lump',
  pip: 'gem',
  drum: 'stick',
  can: 'stick',
  stick: 'post',
  disc: 'dot',
}
const SMALLEST_FROM_AFAR = 0.6

export interface Add {
  (part: Part, colour: string, at: Triple, size: Triple | number, turn?: Triple): void
  group(placement: Placement, build: () => void): void
}

/** From afar, small parts are left out and round ones have fewer sides. */
export function assemble(build: (add: Add) => void, seen: 'near' | 'from-afar' = 'near'): BufferGeometry {
  const model = new Model()
  const add: Add = (part, colour, at, size, turn = [0, 0, 0]) => {
    if (seen === 'near') model.add(PARTS[part], colour, { at, size, turn })
    else if (Math.max(...[size].flat()) >= SMALLEST_FROM_AFAR)
      model.add(PARTS[COARSER[part] ?? part], colour, { at, size, turn })
  }
  add.group = (placement, buildGroup) => void model.group(placement, buildGroup)
  build(add)
  return model.geometry()
}

export function sculpt(build: (add: Add) => void, seen?: 'near' | 'from-afar'): BufferGeometry {
  const geometry = assemble(build, seen)
  const [normals, colours] = [geometry.getAttribute('normal'), geometry.getAttribute('color')]
  const normal = new Vector3()
  for (let vertex = 0; vertex < colours.count; vertex++) {
    const sun = Math.max(0, normal.fromBufferAttribute(normals, vertex).dot(SUNWARD)) / SUNWARD.y
    const sky = 1 + Math.min(0, normal.y) * 0.25
    for (const [channel, shade] of SKYLIGHT.entries())
      colours.setComponent(
        vertex,
        channel,
        colours.getComponent(vertex, channel) * (shade * sky + (1 - shade) * sun),
      )
  }
  return geometry.deleteAttribute('normal')
}

export const SIDES = [-1, 1] as const
export const INK = '#2b1d3d'

/** Two eyes and a smile on a flat front. */
export function addFace(add: Add, at: Triple, size: number): void {
  add.group({ at, size }, () => {
    for (const side of SIDES) {
      add('coin', 'white', [side * 0.26, 0.16, 0.01], [0.33, 0.38, 1])
      add('coin', INK, [side * 0.245, 0.15, 0.025], [0.24, 0.3, 1])
      add('speck', 'white', [side * 0.245 + 0.04, 0.21, 0.035], 0.09)
    }
    add('smile', INK, [0, -0.16, 0.02], [0.42, 0.32, 1])
  })
}

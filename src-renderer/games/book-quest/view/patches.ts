// The standing scenery, cut into patches so that only those in view are drawn, and far ones coarsely.
import type { BufferGeometry } from 'three'
import { createRandom, type Random } from '#shared/random.ts'
import { at, BOUNDS, clamp, distance, isClear, type Point } from '../rules/ground.ts'
import type { Place } from '../rules/place.ts'
import { PATH_WIDTH, pathAt, RING } from '../rules/plan.ts'
import { DARK_WOOD, WOOD } from '../models/buildings.ts'
import type { Grow, Look } from './looks.ts'
import type { Models } from '../models/models.ts'
import { addFlower, addTuft, PLANTS } from '../models/plants.ts'
import { QUARTER, sculpt, type Add } from '../models/sculpt.ts'

const ROWS = 6
export const PATCH_COUNT = ROWS * 2
const SPRINKLED = { flowers: 120, tufts: 130, others: 70 }
export const EDGE_SPAN = 3.25

const EDGES: Record<Exclude<Look['edge'], Grow>, Grow> = {
  'white-fence'(add) {
    add('box', 'white', [EDGE_SPAN / 2, 0.5, 0], [0.18, 1, 0.18])
    for (const y of [0.38, 0.78]) add('post', '#fffaf0', [0, y, 0], [0.17, EDGE_SPAN, 0.17], [0, 0, QUARTER])
  },
  'log-fence'(add) {
    add('box', DARK_WOOD, [EDGE_SPAN / 2, 0.5, 0], [0.22, 1, 0.22])
    for (const y of [0.36, 0.76]) add('post', WOOD, [0, y, 0], [0.22, EDGE_SPAN, 0.22], [0, 0, QUARTER])
  },
  thicket: (add, random, look) =>
    add('lump', random.pick(look.leaves), [0, 0.4, -0.6], [EDGE_SPAN * 1.55, random.between(2, 2.9), 2]),
  hedge: (add, random) =>
    add('box', random.pick(['#2fa653', '#36b05a']), [0, 0.75, -0.4], [EDGE_SPAN, 1.5, 1]),
}

interface Planted extends Point {
  turn?: number
  size?: number
  grow: Grow
  /** Too far outside ever to be seen from near. */
  isBackdrop?: boolean
}

/** Spots round the level, `out` metres beyond its edge, each turned to face inward. */
function around(out: number, apart: number): (Point & { turn: number })[] {
  const [left, right, near, far] = [
    BOUNDS.left - out,
    BOUNDS.right + out,
    BOUNDS.near + out,
    BOUNDS.far - out,
  ]
  const corners = [at(left, far), at(right, far), at(right, near), at(left, near)]
  return corners.flatMap((from, side) => {
    const to = corners[(side + 1) % 4] ?? from
    const count = Math.round(distance(from, to) / apart)
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * (step + 0.5)) / count,
      z: from.z + ((to.z - from.z) * (step + 0.5)) / count,
      turn: -side * QUARTER,
    }))
  })
}

function outside(place: Place, look: Look, random: Random): Planted[] {
  const water = place.solids.filter(({ tall, radius }) => !tall && radius > 1.2)
  const { edge, isOpenAt = () => false } = look
  const woods = (look.woods ? around(4, look.woods.apart) : [])
    .map(({ x, z }) => at(x + random.between(-1.5, 1.5), z + random.between(-1.5, 1.5)))
    .filter(
      (spot) =>
        isClear(spot, 1, water) && !isOpenAt(spot) && (place.id !== 'carStop' || spot.z < BOUNDS.near),
    )
  return [
    ...around(0, EDGE_SPAN)
      .filter((spot) => isClear(spot, 0, water) && !isOpenAt(spot))
      .map((spot) => ({ ...spot, grow: typeof edge === 'string' ? EDGES[edge] : edge })),
    ...woods.map((spot) => ({
      ...spot,
      size: random.between(1.1, 1.55),
      grow: look.woods?.grow ?? (random.chance(look.woods?.pines ?? 0) ? PLANTS.pine : PLANTS.tree),
      isBackdrop: true,
    })),
  ]
}

function sprinkled(place: Place, { sprinkled: own }: Look, random: Random): Planted[] {
  const sprinkle = (count: number, grow: Grow) =>
    Array.from({ length: count }, (): Planted => {
      const z = random.between(BOUNDS.far, BOUNDS.near)
      // Thickest beside the path, where he will be.
      const out = PATH_WIDTH / 2 + 0.3 + random.between(0, 1) ** 2 * 10
      return {
        x: pathAt(place.bend, z) + random.pick([-out, out]),
        z,
        turn: random.between(-1.5, 0),
        size: random.between(0.9, 1.4),
        grow,
      }
    }).filter((spot) => isClear(spot, 0.4, place.solids) && distance(spot, RING) > 4.2)
  if (own) return own.flatMap((grow) => sprinkle(SPRINKLED.others, grow))
  return [
    ...sprinkle(SPRINKLED.flowers, (add, its, look) => addFlower(add, its.pick(look.flowers), 0, 0)),
    ...sprinkle(SPRINKLED.tufts, (add, _, look) => addTuft(add, look.tuft)),
  ]
}

const patchOf = ({ x, z }: Point) =>
  2 * clamp(Math.floor(((z - BOUNDS.far) / (BOUNDS.near - BOUNDS.far)) * ROWS), 0, ROWS - 1) + Number(x > 0)

export interface Patch {
  /** What lies outside the edge comes first, and is always coarse. */
  near: BufferGeometry[]
  far: BufferGeometry
}

export function patchesOf(place: Place, look: Look, { scenery }: Models): Patch[] {
  const random = createRandom(place.level)
  const planted: Planted[] = [
    ...place.scenery.flatMap((piece) => {
      const grow = scenery[piece.kind]
      return grow ? [{ ...piece, grow }] : []
    }),
    ...outside(place, look, random),
    ...sprinkled(place, look, random),
  ]
  return Array.from({ length: PATCH_COUNT }, (_, patch) => {
    const build = (isBackdrop: boolean | 'both') => (add: Add) => {
      const chosen = planted.filter(
        (each) =>
          patchOf(each) === patch && (isBackdrop === 'both' || isBackdrop === Boolean(each.isBackdrop)),
      )
      // Seeded by where it stands, so that it is the same thing from near and from afar.
      for (const { x, z, turn = 0, size = 1, grow } of chosen)
        add.group({ at: [x, 0, z], turn: [0, turn, 0], size }, () =>
          grow(add, createRandom(Math.round(x * 977 + z * 31)), look),
        )
    }
    return {
      near: [sculpt(build(true), 'from-afar'), sculpt(build(false))],
      far: sculpt(build('both'), 'from-afar'),
    }
  })
}

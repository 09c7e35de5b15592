// Everything flat: grass, path, road and water, and the blob shadows that lie on them.
import { BufferAttribute, BufferGeometry, Color } from 'three'
import { createRandom } from '#shared/random.ts'
import { BOUNDS } from '../rules/ground.ts'
import { reachOf, type Piece } from '../rules/pieces.ts'
import type { Place } from '../rules/place.ts'
import { PATH_WIDTH, pathAt, RING } from '../rules/plan.ts'
import { DARK_WOOD, WOOD } from './buildings.ts'
import type { Look } from '../view/looks.ts'
import { assemble, SUNWARD, type Add, type Triple } from './sculpt.ts'

const FAR_OFF = 150
const ACROSS = [-FAR_OFF, -24, -13, -7, -2, 2, 7, 13, 24, FAR_OFF]
const ALONG = [-FAR_OFF, ...Array.from({ length: 14 }, (_, row) => -64 + row * 6), FAR_OFF]
const WATER = { deep: '#3db5f2', shallow: '#8fe0ff', bank: '#ead7a4' }

export type Corner = readonly [at: Triple, colour: Color]

/** A sheet through rows of corners, its colours blending between them. */
export function sheet(rows: readonly (readonly Corner[])[]): BufferGeometry {
  const corners = rows.slice(1).flatMap((row, above) =>
    row.slice(1).flatMap((_, left) => {
      const [a, b, c, d] = [rows[above]?.[left], rows[above]?.[left + 1], row[left], row[left + 1]]
      return a && b && c && d ? [a, c, b, b, c, d] : []
    }),
  )
  const attribute = (read: (corner: Corner) => readonly number[]) =>
    new BufferAttribute(new Float32Array(corners.flatMap(read)), 3)
  return new BufferGeometry()
    .setAttribute(
      'position',
      attribute(([at]) => at),
    )
    .setAttribute(
      'normal',
      attribute(() => [0, 1, 0]),
    )
    .setAttribute(
      'color',
      attribute(([, colour]) => colour.toArray()),
    )
}

function addRoad(add: Add): void {
  add('tile', '#6c7280', [0, 0.03, BOUNDS.near + 4], [FAR_OFF * 2, 1, 6])
  for (let x = -40; x <= 40; x += 4) add('tile', '#ffe14a', [x, 0.05, BOUNDS.near + 4], [2, 1, 0.25])
}

function addWater(add: Add, { kind, x, z, size }: Piece): void {
  if (kind === 'lake') {
    add('disc', WATER.bank, [x, 0.03, z], 15.4 * size)
    add('disc', WATER.shallow, [x, 0.045, z], 14 * size)
    add('disc', WATER.deep, [x, 0.06, z], 13 * size)
    for (const way of [3.6, 4.1, 4.9, 5.3, 5.9])
      add('dot', '#45b854', [x + Math.sin(way) * 5.4, 0.08, z + Math.cos(way) * 5], 0.8)
  }
  if (kind !== 'bridge') return
  add('tile', WATER.bank, [0, 0.03, z], [FAR_OFF, 1, 3.3])
  add('tile', WATER.deep, [0, 0.045, z], [FAR_OFF, 1, 2.5])
  for (let ripple = -9; ripple <= 9; ripple++)
    add('dot', WATER.shallow, [ripple * 1.7, 0.06, z + Math.sin(ripple * 2.3) * 0.8], [1, 1, 0.2])
  add('tile', DARK_WOOD, [x, 0.07, z], [3.9, 1, 3.6])
  for (let plank = -3; plank <= 3; plank++) add('tile', WOOD, [x, 0.085, z + plank * 0.51], [3.8, 1, 0.44])
}

/** In the order of drawing, topmost first, so that no pixel is painted twice. */
export function landOf(place: Place, look: Look): BufferGeometry[] {
  const random = createRandom(place.level)
  const between = (a: string, b: string) => new Color(a).lerp(new Color(b), random.between(0, 1))
  const path: Corner[][] = []
  for (let z = RING.z; z <= BOUNDS.near + 2; z += 2) {
    const half = PATH_WIDTH / 2 + random.between(-0.1, 0.15)
    path.push(
      [-1, -0.8, 0.8, 1].map((share) => [
        [pathAt(place.bend, z) + share * half, 0.015, z],
        Math.abs(share) === 1 ? new Color(look.path.edge) : between(look.path.tan, look.path.light),
      ]),
    )
  }
  const marks = assemble((add) => {
    add('disc', look.path.tan, [RING.x, 0.025, RING.z], 8)
    if (place.id === 'carStop') addRoad(add)
    for (const piece of place.scenery) addWater(add, piece)
    look.marks?.(add, place)
    for (const { kind, x, z } of place.things)
      if (kind === 'car' || kind === 'campfire')
        add('disc', kind === 'car' ? '#cfc9bd' : look.path.edge, [x, 0.008, z], 6)
    for (let pebble = 0; pebble < 46; pebble++) {
      const z = random.between(RING.z, BOUNDS.near)
      add(
        'dot',
        random.pick([look.path.edge, '#f7e3bb']),
        [pathAt(place.bend, z) + random.between(-1.5, 1.5), 0.028, z],
        random.between(0.14, 0.4),
      )
    }
  })
  return [marks, sheet(path), sheet(ALONG.map((z) => ACROSS.map((x) => [[x, 0, z], between(...look.grass)])))]
}

const NO_SHADE = new Set([
  'stream',
  'lake',
  'rail',
  'flowerBed',
  'family',
  'car',
  'fountain',
  'campfire',
  'pool',
  'crossing',
  'heap',
  'wall',
  'mound',
  'drift',
])

export const blobShadowsOf = ({ scenery, things }: Place): BufferGeometry =>
  assemble((add) => {
    for (const piece of [...scenery, ...things].filter(
      (each) => !NO_SHADE.has(each.kind) && reachOf(each) > 0.2,
    )) {
      const isTree = piece.kind === 'tree' || piece.kind === 'blossom'
      const cast = isTree ? 1.8 : 0.3
      const across = isTree ? 3.4 * piece.size : reachOf(piece) * 2.2
      add(
        'coin',
        'white',
        [piece.x - SUNWARD.x * cast, 0.1, piece.z - SUNWARD.z * cast],
        [across, isTree ? across : Math.min(across, 4 - (across - 2) / 2), 1],
        [-Math.PI / 2, piece.turn, 0],
      )
    }
  })

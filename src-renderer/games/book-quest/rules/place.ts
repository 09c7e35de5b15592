// Fills a plan out into a place. The scatter is seeded, so a level is the same on every visit.
import { createRandom } from '#shared/random.ts'
import { at, BOUNDS, distance, isClear, type Solid } from './ground.ts'
import { ICE_RADIUS, put, reachOf, solidsOf } from './pieces.ts'
import { PATH_WIDTH, pathAt, RING, START, type Plan } from './plan.ts'

export interface Place extends Plan {
  level: number
  solids: readonly Solid[]
}

export const RING_RADIUS = 1.1
/** Wide enough to walk between any two scattered pieces. */
const GAP = 1.5
/** The movie is played here. */
const CLEARING = { ...RING, radius: 6.5 }

export function fillOut(plan: Plan, level: number): Place {
  const random = createRandom(level)
  const scenery = [...plan.scenery]
  const solids = [
    { ...RING, radius: RING_RADIUS, tall: false },
    ...[...plan.things, ...scenery].flatMap(solidsOf),
  ]
  const open = [
    CLEARING,
    { ...START, radius: 7 },
    { ...plan.clue, radius: 4.5 },
    // An errand is watched from in front.
    ...(plan.errand ? [0, 5] : []).map((ahead) => ({ x: plan.clue.x, z: plan.clue.z + ahead, radius: 6.5 })),
    ...plan.scenery.flatMap((piece) =>
      piece.kind === 'ice' ? { ...piece, radius: ICE_RADIUS * piece.size } : [],
    ),
    ...plan.things.map((thing) => ({ ...thing, radius: reachOf(thing) + 2 })),
    ...[...plan.bugs, ...plan.pages].map((spot) => ({ ...spot, radius: 1.5 })),
  ]
  for (const [kind, count] of plan.scattered) {
    for (let made = 0, tries = 0; made < count && tries < 400; tries++) {
      const spot = at(random.between(BOUNDS.left, BOUNDS.right), random.between(BOUNDS.far, BOUNDS.near))
      const piece = put(kind, spot.x, spot.z, random.between(-1, 1), random.between(0.85, 1.25))
      const reach = reachOf(piece)
      if (Math.abs(spot.x - pathAt(plan.bend, spot.z)) < PATH_WIDTH / 2 + reach + 0.6) continue
      if (!isClear(spot, reach + GAP, solids)) continue
      if (open.some((kept) => distance(spot, kept) < kept.radius + reach)) continue
      scenery.push(piece)
      solids.push(...solidsOf(piece))
      made++
    }
  }
  return { ...plan, level, scenery, solids }
}

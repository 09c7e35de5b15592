// Finds a way round whatever is solid, for a tap on the ground and for showing the way.
import { at, BOUNDS, clamp, distance, isClear, type Point, type Solid } from './ground.ts'
import type { Place } from './place.ts'
import { JORDAN } from './tuning.ts'

const CELL = 0.5
const COLUMNS = (BOUNDS.right - BOUNDS.left) / CELL - 1
const ROWS = (BOUNDS.near - BOUNDS.far) / CELL - 1
const ROOM = JORDAN.radius + 0.05

const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, cell) =>
  at(BOUNDS.left + CELL * (1 + (cell % COLUMNS)), BOUNDS.far + CELL * (1 + Math.floor(cell / COLUMNS))),
)
const spotOf = (cell: number) => CELLS[cell] ?? at(0, 0)

const openCells = new WeakMap<Place, readonly boolean[]>()

function openIn(place: Place): readonly boolean[] {
  const open = openCells.get(place) ?? CELLS.map((spot) => isClear(spot, ROOM, place.solids))
  openCells.set(place, open)
  return open
}

function nearestOf(cells: Iterable<number>, spot: Point): number {
  let [best, least] = [0, Infinity]
  for (const cell of cells) {
    const metres = distance(spotOf(cell), spot)
    if (metres < least) [best, least] = [cell, metres]
  }
  return best
}

/** Every cell that can be walked to, with the cell that leads to it. */
function explore(place: Place, from: Point, extra: readonly Solid[]): Map<number, number> {
  const open = openIn(place)
  const isOpen = (cell: number) => open[cell] === true && isClear(spotOf(cell), ROOM, extra)
  const first = nearestOf([...CELLS.keys()].filter(isOpen), from)
  const cameFrom = new Map([[first, first]])
  for (const cell of cameFrom.keys()) {
    const column = cell % COLUMNS
    const beside = [
      cell - COLUMNS,
      cell + COLUMNS,
      column > 0 ? cell - 1 : -1,
      column < COLUMNS - 1 ? cell + 1 : -1,
    ]
    for (const next of beside) if (!cameFrom.has(next) && isOpen(next)) cameFrom.set(next, cell)
  }
  return cameFrom
}

function isStraightWalk(from: Point, to: Point, solids: readonly Solid[]): boolean {
  const [dx, dz] = [to.x - from.x, to.z - from.z]
  return solids.every((solid) => {
    const share = clamp(((solid.x - from.x) * dx + (solid.z - from.z) * dz) / (dx * dx + dz * dz || 1), 0, 1)
    return (
      distance(at(from.x + dx * share, from.z + dz * share), solid) >= solid.radius + JORDAN.radius - 0.02
    )
  })
}

export const reachableFrom = (place: Place, from: Point): Point[] =>
  [...explore(place, from, []).keys()].map(spotOf)

/** The corners of a walk to `to`, or to as near as he can get. */
export function routeTo(place: Place, from: Point, to: Point, extra: readonly Solid[] = []): Point[] {
  const cameFrom = explore(place, from, extra)
  const cells = [nearestOf(cameFrom.keys(), to)]
  for (const cell of cells) {
    const before = cameFrom.get(cell) ?? cell
    if (before !== cell) cells.push(before)
  }
  const solids = [...place.solids, ...extra]
  const corners: Point[] = []
  // The cells run backwards from the end, so the first that can be seen is the farthest along.
  for (let ahead = cells.map(spotOf); ahead.length > 0;) {
    const here = corners.at(-1) ?? from
    const seen = ahead.findIndex((spot) => isStraightWalk(here, spot, solids))
    corners.push({ ...(ahead.at(seen) ?? here) })
    ahead = ahead.slice(0, seen)
  }
  return corners
}

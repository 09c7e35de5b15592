// What each tool would do at a place, or why it cannot be used there.
import {
  above,
  below,
  beside,
  has,
  hasFooting,
  hasLadder,
  isDiggable,
  isOffMap,
  isSame,
  isSolid,
  isTrap,
  ladderToward,
  spotsOf,
  tileAt,
  withBuilt,
  withTiles,
  type Facing,
  type Land,
  type Spot,
} from './land.ts'
import type { Tool } from './tools.ts'
import { REACH } from './tuning.ts'

/** A place to stand, and the way to face. */
export interface Site extends Spot {
  facing: Facing
}

export interface Job {
  tool: Tool
  site: Site
  /** What it removes or builds. For an umbrella, the way down. */
  cells: readonly Spot[]
}

export type Refusal =
  | 'no-footing'
  | 'no-rock'
  | 'no-wall'
  | 'no-gap'
  | 'no-drop'
  | 'no-ground'
  | 'steel'
  | 'too-high'
  | 'too-wide'
  | 'roof'
  | 'no-landing'
  | 'done-already'

/** The cells that a fall from here goes through, and how it would end without an umbrella. */
export function dropFrom(land: Land, from: Spot): { cells: Spot[]; ending: 'safe' | 'too-far' | 'lost' } {
  const cells = [from]
  let fallen = 0
  for (let at = from; ; at = below(at)) {
    if (isOffMap(land, at) || isTrap(tileAt(land, at))) return { cells, ending: 'lost' }
    if (has(land, at, 'hole')) fallen = 0
    if (hasLadder(land, at) || tileAt(land, at) === 'spring') return { cells, ending: 'safe' }
    if (hasFooting(land, at)) return { cells, ending: fallen > REACH.safeFall ? 'too-far' : 'safe' }
    cells.push(below(at))
    fallen++
  }
}

function runOf(
  from: Spot,
  next: (spot: Spot) => Spot,
  goesOn: (spot: Spot) => boolean,
  most: number,
): Spot[] {
  const cells: Spot[] = []
  for (let at = from; cells.length < most && goesOn(at); at = next(at)) cells.push(at)
  return cells
}

const PLANS: Record<Tool, (land: Land, site: Site, ahead: Spot) => readonly Spot[] | Refusal> = {
  dynamite(land, { facing }, ahead) {
    const isRock = (spot: Spot) => tileAt(land, spot) === 'rock'
    if (!isRock(ahead)) return isSolid(land, ahead) && !isDiggable(land, ahead) ? 'steel' : 'no-rock'
    const row = runOf(ahead, (spot) => beside(spot, facing), isRock, REACH.blast)
    return [...row, ...row.map((spot) => above(spot)).filter(isRock)]
  },
  ladder(land, site, ahead) {
    if (has(land, site, ladderToward(site.facing))) return 'done-already'
    const wall = runOf(ahead, above, (spot) => isSolid(land, spot), Infinity)
    const rungs = [...wall, above(ahead, wall.length)].map((spot) => beside(spot, -site.facing))
    if (wall.length < 2) return 'no-wall'
    if (!wall.every((spot) => isDiggable(land, spot))) return 'steel'
    if (rungs.some((spot) => isSolid(land, spot))) return 'roof'
    return wall.length > REACH.ladder || ahead.y < wall.length ? 'too-high' : rungs
  },
  bridge(land, { facing }, ahead) {
    const gap = runOf(
      ahead,
      (spot) => beside(spot, facing),
      (spot) => !isSolid(land, spot) && !hasFooting(land, spot),
      REACH.bridge + 1,
    )
    if (gap.length === 0) return 'no-gap'
    return gap.length > REACH.bridge ? 'too-wide' : gap.map((spot) => below(spot))
  },
  umbrella(land, _, ahead) {
    if (has(land, ahead, 'stand')) return 'done-already'
    const { cells, ending } = dropFrom(land, ahead)
    return isSolid(land, ahead) || ending === 'safe' ? 'no-drop' : ending === 'lost' ? 'no-landing' : cells
  },
  drill(land, site) {
    if (tileAt(land, site) !== 'air' || !isSolid(land, below(site))) return 'no-ground'
    const shaft = runOf(below(site), below, (spot) => isDiggable(land, spot), Infinity)
    if (shaft.length === 0) return 'steel'
    return isOffMap(land, below(site, shaft.length + 1)) ? 'no-landing' : shaft
  },
}

const canStand = (land: Land, spot: Spot) =>
  !isSolid(land, spot) &&
  hasFooting(land, spot) &&
  !isTrap(tileAt(land, spot)) &&
  !['spring', 'portal'].includes(tileAt(land, spot))

export function jobAt(land: Land, tool: Tool, { x, y, facing }: Site): Job | Refusal {
  const site = { x, y, facing }
  const plan = canStand(land, site) ? PLANS[tool](land, site, beside(site, facing)) : 'no-footing'
  return typeof plan === 'string' ? plan : { tool, site, cells: plan }
}

/** A bridge is the same job from either bank, and a thin wall from either side. */
export function isSameJob(a: Job, b: Job | Refusal): boolean {
  if (typeof b === 'string' || a.tool !== b.tool || (a.tool === 'ladder' && a.site.facing !== b.site.facing))
    return false
  return (
    a.cells.length === b.cells.length && a.cells.every((cell) => b.cells.some((other) => isSame(cell, other)))
  )
}

export function jobsFor(land: Land, tool: Tool): Job[] {
  const facings: Facing[] = tool === 'drill' ? [1] : [1, -1]
  return spotsOf(land)
    .flatMap((spot) => facings.map((facing) => jobAt(land, tool, { ...spot, facing })))
    .filter((job) => typeof job !== 'string')
}

/** A drill's job is done a cell at a time. */
export function withJobDone(land: Land, { tool, site, cells }: Job): Land {
  if (tool === 'dynamite') return withTiles(land, cells, 'air')
  if (tool === 'drill') return withBuilt(withTiles(land, cells, 'air'), cells, 'hole')
  if (tool === 'umbrella') return withBuilt(land, cells.slice(0, 1), 'stand')
  return withBuilt(land, cells, tool === 'bridge' ? 'plank' : ladderToward(site.facing))
}

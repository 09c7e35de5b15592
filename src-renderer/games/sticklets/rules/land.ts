// The ground, and what has been built on it. It is never changed in place, so snapshots can share it.

export interface Spot {
  x: number
  /** Rows count down from the top. */
  y: number
}

export type Facing = 1 | -1
export type Trap = 'water' | 'cactus' | 'snapper'
const SOLIDS = [
  'dirt',
  'rock',
  'steel',
  'belt-left',
  'belt-right',
  'gate-a',
  'gate-b',
  'hatch',
  'splitter',
  'number-gate',
] as const
export type Tile =
  | (typeof SOLIDS)[number]
  | Trap
  | 'air'
  | 'fed-snapper'
  | 'door'
  | 'portal'
  | 'spring'
  | 'switch-a'
  | 'switch-b'
  | 'lever'
  | 'pressed'
  | 'gap'
  | 'seesaw'

/** Several can share a cell, so each is a bit. None is solid: a plank only holds up what is above it. */
const BUILT = { plank: 1, ladderLeft: 2, ladderRight: 4, stand: 8, hole: 16 }
export type Built = keyof typeof BUILT

export interface Land {
  width: number
  height: number
  tiles: readonly Tile[]
  built: readonly number[]
}

export const beside = ({ x, y }: Spot, across: number, down = 0): Spot => ({ x: x + across, y: y + down })
export const below = (spot: Spot, rows = 1) => beside(spot, 0, rows)
export const above = (spot: Spot, rows = 1) => beside(spot, 0, -rows)
export const isSame = (a: Spot, b: Spot) => a.x === b.x && a.y === b.y

/** The sky is open above. */
export const isOffMap = (land: Land, { x, y }: Spot) => x < 0 || x >= land.width || y >= land.height
export const indexOf = (land: Land, spot: Spot) =>
  isOffMap(land, spot) || spot.y < 0 ? -1 : spot.y * land.width + spot.x
export const spotsOf = ({ width, tiles }: Land): Spot[] =>
  tiles.map((_, index) => ({ x: index % width, y: Math.floor(index / width) }))

const SOLID_TILES = new Set<Tile>(SOLIDS)
export const tileAt = (land: Land, spot: Spot): Tile => land.tiles[indexOf(land, spot)] ?? 'air'
export const isSolidTile = (tile: Tile) => SOLID_TILES.has(tile)
export const isSolid = (land: Land, spot: Spot) => isSolidTile(tileAt(land, spot))
export const isDiggable = (land: Land, spot: Spot) => ['dirt', 'rock'].includes(tileAt(land, spot))
export const isTrap = (tile: Tile): tile is Trap =>
  tile === 'water' || tile === 'cactus' || tile === 'snapper'
export const has = (land: Land, spot: Spot, built: Built) =>
  ((land.built[indexOf(land, spot)] ?? 0) & BUILT[built]) !== 0
export const hasFooting = (land: Land, spot: Spot) =>
  isSolid(land, below(spot)) || has(land, below(spot), 'plank')
export const ladderToward = (facing: Facing): Built => (facing > 0 ? 'ladderRight' : 'ladderLeft')
export const hasLadder = (land: Land, spot: Spot) =>
  has(land, spot, 'ladderLeft') || has(land, spot, 'ladderRight')

export function withTiles(land: Land, spots: readonly Spot[], tile: Tile): Land {
  const changed = spots.map((spot) => indexOf(land, spot))
  return { ...land, tiles: land.tiles.map((old, index) => (changed.includes(index) ? tile : old)) }
}

export function withBuilt(land: Land, spots: readonly Spot[], built: Built): Land {
  const changed = spots.map((spot) => indexOf(land, spot))
  return {
    ...land,
    built: land.built.map((old, index) => (changed.includes(index) ? old | BUILT[built] : old)),
  }
}

const SWITCHED: Partial<Record<Tile, Partial<Record<Tile, Tile>>>> = {
  'switch-a': { 'gate-a': 'air', 'switch-a': 'pressed' },
  'switch-b': { 'gate-b': 'air', 'switch-b': 'pressed' },
  lever: { 'belt-left': 'belt-right', 'belt-right': 'belt-left', lever: 'pressed' },
}

/** Null unless there is a switch there. Each works once, and gates never close, so nobody is shut in one. */
export function withSwitchPressed(land: Land, spot: Spot): Land | null {
  const changes = SWITCHED[tileAt(land, spot)]
  return changes ? { ...land, tiles: land.tiles.map((tile) => changes[tile] ?? tile) } : null
}

import { at, type Point } from './ground.ts'
import { put, type Piece, type SceneryKind, type ThingKind } from './pieces.ts'

export const PLACE_IDS = [
  'carStop',
  'forest',
  'garden',
  'campsite',
  'shellBeach',
  'boardwalk',
  'rockPools',
  'lighthouse',
  'frozenPond',
  'sledgeHill',
  'market',
  'clockSquare',
  'greatHall',
  'treasures',
  'spaceRoom',
  'dinosaurs',
] as const

export type ErrandKind = 'carry' | 'pay' | 'clock' | 'stones' | 'weigh'

/** A level as it is written. */
export interface Plan {
  id: (typeof PLACE_IDS)[number]
  /** What a friend wants done, at the clue. With none, the clue asks a question. */
  errand?: ErrandKind
  /** How its keepsake is found. */
  search?: 'dig' | 'knock' | 'light'
  ball?: Point
  /** How far the path swings to the right, and then as far to the left. */
  bend: number
  clue: Point
  bugs: readonly Point[]
  /** Whether they keep out of sight until Jordan is near. */
  bugsHide?: true
  pages: readonly [Point, Point, Point]
  things: readonly Piece<ThingKind>[]
  scenery: readonly Piece<SceneryKind>[]
  /** So many of each, wherever there is room. */
  scattered: readonly (readonly [SceneryKind, number])[]
}

export const START = at(0, 4)
export const RING = at(0, -50)
export const PATH_WIDTH = 4

/** They are in view from the start of every level. */
export const FAMILY_AND_CAR = [put('car', -4.1, -7.4, 0.45), put('family', -4.9, -3.6, 0.6)]

const BENDS = { from: -6, to: -46 }

export function pathAt(bend: number, z: number): number {
  const share = (z - BENDS.from) / (BENDS.to - BENDS.from)
  return share > 0 && share < 1 ? bend * Math.sin(share * 2 * Math.PI) * Math.sin(share * Math.PI) : 0
}

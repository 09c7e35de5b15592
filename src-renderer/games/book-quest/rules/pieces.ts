// What can stand in a place, and the ground that each takes up.
import { along, type Point, type Solid } from './ground.ts'

interface Footprint {
  radius: number
  /** From end to end, across its front. */
  length?: number
  tall?: true
}

const SCENERY = {
  tree: { radius: 0.4, tall: true },
  blossom: { radius: 0.4, tall: true },
  pine: { radius: 1.1, tall: true },
  rock: { radius: 0.55 },
  boulder: { radius: 1.4, tall: true },
  bush: { radius: 0.85 },
  hay: { radius: 0.85 },
  table: { radius: 0.9, length: 0.8 },
  sunflowers: { radius: 0.4, length: 2.4 },
  signpost: { radius: 0.15 },
  windmill: { radius: 2, tall: true },
  log: { radius: 0.42, length: 2.2 },
  toadstools: { radius: 0.5 },
  stream: { radius: 1.3, length: 13 },
  bridge: { radius: 0 },
  rail: { radius: 0.2, length: 2.8 },
  hedge: { radius: 0.55, length: 4.2, tall: true },
  topiaryBall: { radius: 0.6, tall: true },
  topiaryCube: { radius: 0.6, tall: true },
  topiaryCone: { radius: 0.6, tall: true },
  archPost: { radius: 0.3, tall: true },
  roundArch: { radius: 0 },
  squareArch: { radius: 0 },
  pointedArch: { radius: 0 },
  flowerBed: { radius: 1.5 },
  lake: { radius: 7 },
  tent: { radius: 1.9, tall: true },
  greenTent: { radius: 1.9, tall: true },
  lantern: { radius: 0.15 },
  bunting: { radius: 0 },
  palm: { radius: 0.35, tall: true },
  parasol: { radius: 0.2 },
  beachHut: { radius: 1.7, tall: true },
  boat: { radius: 0.8, length: 2 },
  lighthouse: { radius: 2.3, tall: true },
  sandcastle: { radius: 1.4 },
  coral: { radius: 0.6 },
  pool: { radius: 2 },
  snowPine: { radius: 1.1, tall: true },
  cottage: { radius: 2.3, tall: true },
  igloo: { radius: 1.9, tall: true },
  sledge: { radius: 0.5, length: 0.8 },
  ice: { radius: 0 },
  wall: { radius: 0.4, length: 7.2, tall: true },
  column: { radius: 0.55, tall: true },
  showcase: { radius: 0.75 },
  fern: { radius: 0.6 },
  planet: { radius: 0.5 },
  skeleton: { radius: 0.9, length: 4 },
  stall: { radius: 0.8, length: 3 },
  clockTower: { radius: 1.9, tall: true },
  crossing: { radius: 1, length: 9 },
  scales: { radius: 0.5, length: 3.6 },
  heap: { radius: 0.9 },
} satisfies Record<string, Footprint>

/** These react when they are used, or hit by a book. */
const THINGS = {
  car: { radius: 1.05, length: 2, tall: true },
  family: { radius: 0.45, length: 1.8 },
  cube: { radius: 0.7 },
  cone: { radius: 0.7 },
  sphere: { radius: 0.6 },
  feather: { radius: 0 },
  bags: { radius: 0.4, length: 1.7 },
  stand: { radius: 1.4, tall: true },
  puppy: { radius: 0.45 },
  crackers: { radius: 0.8 },
  mushroom: { radius: 0.9, tall: true },
  owl: { radius: 0.4, tall: true },
  frog: { radius: 0.5 },
  rabbit: { radius: 0.4 },
  circle: { radius: 0.3, length: 1 },
  triangle: { radius: 0.3, length: 1.2 },
  square: { radius: 0.3, length: 1 },
  fountain: { radius: 1.9 },
  pinwheel: { radius: 0.15 },
  campfire: { radius: 1 },
  ranger: { radius: 0.45 },
  duck: { radius: 0.4 },
  drum: { radius: 0.5 },
  crab: { radius: 0.5 },
  penguin: { radius: 0.45 },
  dinosaur: { radius: 0.55 },
  mound: { radius: 0.5 },
  gull: { radius: 0.35 },
  turtle: { radius: 0.6 },
  seal: { radius: 0.6 },
  drift: { radius: 0.7 },
  snowman: { radius: 0.6 },
  deer: { radius: 0.6 },
  knight: { radius: 0.5, tall: true },
  robot: { radius: 0.55, tall: true },
  mammoth: { radius: 1.2, tall: true },
  statue: { radius: 0.6, tall: true },
  rocket: { radius: 0.8, tall: true },
  mother: { radius: 1.3, tall: true },
} satisfies Record<string, Footprint>

export type SceneryKind = keyof typeof SCENERY
export type ThingKind = keyof typeof THINGS
type Kind = SceneryKind | ThingKind

/** Whom Jordan helps on each trip. */
export const FRIENDS: readonly ThingKind[] = ['crab', 'penguin', 'dinosaur']
export const HIDING_PLACES: readonly ThingKind[] = [
  'mound',
  'drift',
  'knight',
  'robot',
  'mammoth',
  'statue',
  'rocket',
]
/** The radius of a sheet of ice of size 1. */
export const ICE_RADIUS = 5

export interface Piece<OfKind extends Kind = Kind> extends Point {
  kind: OfKind
  /** At 0 it faces the start. */
  turn: number
  size: number
}

export const put = <OfKind extends Kind>(
  kind: OfKind,
  x: number,
  z: number,
  turn = 0,
  size = 1,
): Piece<OfKind> => ({ kind, x, z, turn, size })

const FOOTPRINTS: Record<Kind, Footprint> = { ...SCENERY, ...THINGS }

export const reachOf = ({ kind, size }: Piece) =>
  (FOOTPRINTS[kind].radius + (FOOTPRINTS[kind].length ?? 0) / 2) * size

export function solidsOf(piece: Piece): Solid[] {
  const { radius, length = 0, tall = false } = FOOTPRINTS[piece.kind]
  if (radius === 0) return []
  const links = Math.ceil(length / radius)
  return Array.from({ length: links + 1 }, (_, link) => ({
    ...along(piece, piece.turn + Math.PI / 2, links ? (link / links - 0.5) * length * piece.size : 0),
    radius: radius * piece.size,
    tall,
  }))
}

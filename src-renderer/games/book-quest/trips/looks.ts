// The ground, edges and light of each trip's places.
import { BOUNDS } from '../rules/ground.ts'
import { ICE_RADIUS } from '../rules/pieces.ts'
import type { Place } from '../rules/place.ts'
import { PARTY } from '../models/buildings.ts'
import { FOG, PATH, type Grow, type Look } from '../view/looks.ts'
import { EDGE_SPAN } from '../view/patches.ts'
import { QUARTER, type Add } from '../models/sculpt.ts'
import { addPainting, TRIP_SCENERY } from './scenery-models.ts'

export const SHORE = BOUNDS.right + 0.4
const FAR_OFF = 150
const FLOOR_TILE = 2.6

const dune: Grow = (add, random) => {
  add('lump', '#f2cd85', [0, 0.1, -0.9], [EDGE_SPAN * 1.7, random.between(1.5, 2.3), 2.6])
  for (const lean of [-0.4, 0.3]) add('spike', '#5cc248', [lean, 1.1, -0.7], [0.18, 0.9, 0.18], [0, 0, lean])
}
const starfish: Grow = (add, random, look) =>
  add('star', random.pick(look.flowers), [0, 0.04, 0], 0.3, [-QUARTER, 0, 0])
const pebble: Grow = (add, random) =>
  add('gem', random.pick(['#ffffff', '#ffe1e8', '#d9b474']), [0, 0.03, 0], [0.2, 0.12, 0.16])

function addSea(add: Add): void {
  add('tile', '#e0b468', [SHORE - 0.6, 0.02, -25], [2.6, 1, FAR_OFF])
  add('tile', '#5fe0e6', [SHORE + 3, 0.04, -25], [6, 1, FAR_OFF])
  add('tile', '#1fa8ee', [SHORE + 6 + FAR_OFF / 2, 0.04, -25], [FAR_OFF, 1, FAR_OFF * 2])
}

const BEACH: Look = {
  sky: '#3db8ff',
  haze: '#c4f1ff',
  fog: FOG,
  grass: ['#ffe09a', '#ffecb8'],
  path: { tan: '#f2c879', light: '#f7d590', edge: '#e6b662' },
  tuft: '#5cc248',
  leaves: ['#22b573', '#3fc95a'],
  trunk: 2,
  flowers: ['#ff6f61', '#ff9a2e', '#ff8fc0'],
  hills: { colour: '#5cc4f0', height: 3 },
  edge: dune,
  isOpenAt: ({ x }) => x >= BOUNDS.right,
  woods: { apart: 7, pines: 0, grow: TRIP_SCENERY.palm },
  sprinkled: [starfish, pebble],
  marks: addSea,
  life: ['birds'],
}

const snowBank: Grow = (add, random) =>
  add('chunk', '#f2f8ff', [0, 0.2, -0.7], [EDGE_SPAN * 1.5, random.between(1.5, 2.2), 2])
const berries: Grow = (add) => {
  add('spike', '#1f8a6a', [0, 0.13, 0], [0.24, 0.3, 0.24])
  add('gem', '#f0413f', [0.04, 0.22, 0.07], 0.1)
}
const snowball: Grow = (add) => add('gem', '#dcebff', [0, 0.04, 0], [0.34, 0.16, 0.3])

function addIce(add: Add, { scenery }: Place): void {
  for (const { x, z, size } of scenery.filter(({ kind }) => kind === 'ice')) {
    const radius = ICE_RADIUS * size
    add('disc', '#8fd8ff', [x, 0.04, z], 2 * radius)
    for (let streak = 0; streak < 9; streak++)
      add(
        'dot',
        '#e0f7ff',
        [x + Math.sin(streak * 2.4) * radius * 0.62, 0.055, z + Math.cos(streak * 1.7) * radius * 0.62],
        [1.8, 1, 0.14],
        [0, 0.5, 0],
      )
  }
}

const SNOW: Look = {
  sky: '#7fb4ff',
  haze: '#e6efff',
  fog: FOG,
  grass: ['#eef5ff', '#ffffff'],
  path: { tan: '#c9d6f2', light: '#d8e2f8', edge: '#b3c3ea' },
  water: '#2f8fe0',
  tuft: '#dcebff',
  leaves: ['#1f8a6a'],
  trunk: 2,
  flowers: ['#f0413f'],
  hills: { colour: '#b3bff5', height: 29 },
  edge: snowBank,
  woods: { apart: 6.5, pines: 0, grow: TRIP_SCENERY.snowPine },
  sprinkled: [berries, snowball],
  marks: addIce,
  life: [],
}

const gallery =
  (colour: string): Grow =>
  (add, random) => {
    add('pane', colour, [0, 3.5, -0.1], [EDGE_SPAN * 1.04, 7, 1])
    add('pane', '#efe6ff', [0, 0.4, -0.06], [EDGE_SPAN * 1.04, 0.8, 1])
    add('coin', '#fff08a', [0, 5.2, -0.06], 0.7)
    if (random.chance(0.6)) addPainting(add, 0, -0.06, random.pick(PARTY))
  }

const chequered = (colour: string) => (add: Add) => {
  for (let row = 0, z = BOUNDS.far + FLOOR_TILE / 2; z < BOUNDS.near; row++, z += FLOOR_TILE)
    for (let column = row % 2; column < (BOUNDS.right - BOUNDS.left) / FLOOR_TILE; column += 2)
      add('tile', colour, [BOUNDS.left + (column + 0.5) * FLOOR_TILE, 0.006, z], FLOOR_TILE)
}

const hall = (walls: string, floor: string, tiles: string, carpet: Look['path']): Look => ({
  sky: '#150f3d',
  haze: '#241a5c',
  fog: { near: 6, far: 30 },
  isNight: true,
  grass: [floor, floor],
  path: carpet,
  water: '#151046',
  tuft: floor,
  leaves: ['#2fb866', '#4fd07a'],
  trunk: 2,
  flowers: PARTY,
  hills: { colour: '#241a5c', height: 2 },
  edge: gallery(walls),
  woods: null,
  sprinkled: [],
  marks: chequered(tiles),
  life: [],
})

const RED_CARPET = { tan: '#d12f5a', light: '#e0406a', edge: '#ffc93b' }

export const TRIP_LOOKS = {
  shellBeach: BEACH,
  boardwalk: { ...BEACH, path: { tan: '#c98a4b', light: '#dba468', edge: '#8a5530' }, haze: '#d6f4ff' },
  rockPools: { ...BEACH, grass: ['#e8d3a0', '#d6dfc0'], path: PATH, haze: '#c9f5ec', water: '#2fc6dd' },
  lighthouse: {
    ...BEACH,
    sky: '#8f9bff',
    haze: '#ffd9b8',
    grass: ['#ffd58f', '#ffe2ad'],
    hills: { colour: '#ffb59e', height: 3 },
  },
  frozenPond: SNOW,
  sledgeHill: {
    ...SNOW,
    sky: '#5cb8ff',
    hills: { colour: '#d3dcff', height: 34 },
    woods: { apart: 5, pines: 0, grow: TRIP_SCENERY.snowPine },
  },
  market: {
    ...SNOW,
    sky: '#a48cf0',
    haze: '#ffdfe6',
    path: { tan: '#c7a9c9', light: '#d9bfd6', edge: '#a98cb8' },
  },
  clockSquare: {
    ...SNOW,
    sky: '#2b2f85',
    haze: '#7f86d9',
    isNight: true,
    grass: ['#cfd8ff', '#e4e9ff'],
    hills: { colour: '#5a5fb8', height: 27 },
  },
  greatHall: hall('#5a7fe0', '#d9d2f5', '#8f83d9', RED_CARPET),
  treasures: hall('#c2457a', '#f0d9a8', '#c99a5b', { tan: '#2f6fd8', light: '#3f80e6', edge: '#ffc93b' }),
  spaceRoom: hall('#3b3596', '#4a44a8', '#37318c', { tan: '#2fb8c9', light: '#45cfdc', edge: '#e0f7ff' }),
  dinosaurs: hall('#2f9d7e', '#d9b474', '#c49a55', RED_CARPET),
} satisfies Record<string, Look>

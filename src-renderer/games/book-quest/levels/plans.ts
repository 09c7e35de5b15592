import { at } from '../rules/ground.ts'
import { put, type SceneryKind } from '../rules/pieces.ts'
import { FAMILY_AND_CAR, type Plan } from '../rules/plan.ts'

const QUARTER = Math.PI / 2

const arch = (kind: SceneryKind, z: number) => [
  put(kind, 0, z),
  put('archPost', -2.5, z),
  put('archPost', 2.5, z),
]
const pair = (kind: SceneryKind, x: number, z: number, turn = 0) => [
  put(kind, -x, z, turn),
  put(kind, x, z, turn),
]

const CAR_STOP: Plan = {
  id: 'carStop',
  bend: 3,
  clue: at(1.6, -24),
  bugs: [at(3, -18), at(-3, -39)],
  pages: [at(10.5, -15.6), at(-10.6, -23.4), at(9.6, -44.6)],
  things: [
    ...FAMILY_AND_CAR,
    put('feather', 1.5, -2),
    put('bags', 4, -26.6, -0.35),
    put('stand', 8.2, -12.5, -0.6),
    put('puppy', 3.4, -6.5, -0.5),
    put('cube', -1.7, -13.5, 0.5),
    put('cone', -3.4, -16.5, 0.4),
    put('sphere', -1.6, -19.8, 0.3),
  ],
  scenery: [
    put('table', 7, -4.5, -0.4),
    put('table', -8, -13, 0.5),
    put('signpost', 3, -9.6, -0.3),
    put('sunflowers', 5, -32, 0.3),
    put('sunflowers', -6.5, -29, -0.2),
    put('sunflowers', 4.4, -47, -0.5),
    put('hay', -9.6, -21.3, 0.4),
    put('hay', -8, -22, 1.2),
    put('hay', 8.6, -42.5, 0.2),
    put('hay', 10.3, -42.2, 1),
    put('windmill', -8.5, -37, 0.4),
  ],
  scattered: [
    ['tree', 15],
    ['rock', 12],
    ['bush', 8],
  ],
}

const FOREST: Plan = {
  id: 'forest',
  bend: -4,
  clue: at(2.2, -33),
  bugs: [at(1.4, -14.5), at(-3.8, -22), at(4.8, -42)],
  bugsHide: true,
  pages: [at(10.6, -13.4), at(-10.2, -32.6), at(-8.6, -48.6)],
  things: [
    ...FAMILY_AND_CAR,
    put('crackers', -0.6, -35.6, 0.2),
    put('mushroom', 4.6, -7.5, -0.3),
    put('owl', -6.2, -17.5, 0.7),
    put('frog', 3.6, -23.6, -0.5),
    put('rabbit', -3.4, -44, 0.4),
    put('cube', 7.6, -31, -0.7),
    put('cone', 7.6, -33.8, -0.8),
    put('sphere', 7.2, -36.6, -0.6),
  ],
  scenery: [
    put('stream', -9.4, -26),
    put('stream', 9.4, -26),
    put('bridge', 0, -26),
    ...pair('rail', 1.85, -26, QUARTER),
    put('bush', 2.6, -15.6),
    put('bush', -5, -22.6),
    put('bush', 5.8, -43),
    put('boulder', 9.4, -10.8),
    put('log', 3.4, -19.5, 0.6),
    put('log', -9, -31, -0.4),
    put('boulder', -7.2, -46.2, 1),
  ],
  scattered: [
    ['tree', 26],
    ['pine', 6],
    ['toadstools', 9],
    ['rock', 10],
    ['bush', 7],
  ],
}

const GARDEN: Plan = {
  id: 'garden',
  bend: 0,
  clue: at(0, -29),
  bugs: [at(-2, -17), at(3, -23), at(-4, -39), at(3.5, -44)],
  pages: [at(10.8, -14), at(-11, -29), at(8.6, -46.6)],
  things: [
    ...FAMILY_AND_CAR,
    put('cube', -3.6, -15.5, 0.5),
    put('cone', 3.6, -15, -0.4),
    put('sphere', 3.6, -18.4, -0.5),
    put('circle', -3.6, -32, 0.5),
    put('triangle', 3.3, -32.6, -0.3),
    put('square', 5.6, -31.2, -0.7),
    put('fountain', -6.4, -24),
    put('pinwheel', 3, -4.5, -0.4),
  ],
  scenery: [
    ...arch('roundArch', -11.5),
    ...arch('pointedArch', -21),
    ...arch('squareArch', -37),
    ...pair('hedge', 5.6, -11.5),
    ...pair('hedge', 5.6, -37),
    put('hedge', 8.6, -14, QUARTER),
    put('hedge', -9.2, -30, QUARTER),
    put('hedge', 8.6, -44.8),
    put('flowerBed', 6.2, -3.5),
    put('flowerBed', 6.4, -25),
    put('flowerBed', -7.4, -17),
    put('flowerBed', -6.4, -45),
    ...pair('topiaryBall', 3, -27),
    ...pair('topiaryCone', 3, -41.5),
    ...pair('topiaryCube', 3.2, -47),
  ],
  scattered: [
    ['blossom', 6],
    ['tree', 7],
    ['topiaryCone', 3],
    ['topiaryCube', 3],
    ['topiaryBall', 3],
    ['rock', 6],
  ],
}

const CAMPSITE: Plan = {
  id: 'campsite',
  bend: -3,
  clue: at(1.4, -32),
  bugs: [at(-3, -16), at(-1.5, -25), at(3, -43)],
  pages: [at(-10.6, -17), at(11, -31), at(-10.8, -46.4)],
  things: [
    ...FAMILY_AND_CAR,
    put('ranger', 4.6, -34.6, -0.5),
    put('campfire', -4, -36),
    put('duck', 2.9, -15.4, -0.7),
    put('drum', -2.4, -41, 0.3),
    put('cube', -5.6, -22.6, 0.8),
    put('cone', -5.4, -25.4, 0.7),
    put('sphere', -4.6, -28.2, 0.6),
  ],
  scenery: [
    put('lake', 10.4, -18),
    put('tent', -8.4, -13.6, 0.8),
    put('greenTent', 8.6, -39, -0.8),
    put('tent', -8.4, -43.4, 0.9),
    put('log', -6.6, -36.4, 1.4),
    put('log', -4.6, -38.7, 0.2),
    put('boulder', 9.4, -28.8),
    put('table', 6.4, -5, -0.4),
    put('greenTent', 7.4, -52.6, -0.7),
    ...pair('lantern', 2.9, -11),
    put('bunting', 0, -11),
    ...pair('lantern', 2.9, -46),
    put('bunting', 0, -46),
  ],
  scattered: [
    ['pine', 9],
    ['tree', 9],
    ['rock', 11],
    ['bush', 4],
  ],
}

export const PLANS = [CAR_STOP, FOREST, GARDEN, CAMPSITE] as const

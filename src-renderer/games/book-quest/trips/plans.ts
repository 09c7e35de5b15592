// The twelve places of the seaside, the snowy village and the museum, in metres.
import { at, type Point } from '../rules/ground.ts'
import { put, type Piece, type SceneryKind, type ThingKind } from '../rules/pieces.ts'
import { fillOut, type Place } from '../rules/place.ts'
import type { ErrandKind, Plan } from '../rules/plan.ts'
import { LAST_IN_THE_STORY } from '../rules/prizes.ts'

const QUARTER = Math.PI / 2

/** Every errand is here, in the middle of the path. Its set stands behind, and the friend to the right. */
export const SITE = at(0, -26)
export const SETS: Record<ErrandKind, Piece<SceneryKind>> = {
  carry: put('heap', -2.6, -28),
  pay: put('stall', -0.3, -28.6),
  clock: put('clockTower', 0, -30.4),
  stones: put('crossing', 0, -28.6),
  weigh: put('scales', -0.3, -28.4),
}
export const FRIEND_AT = at(2.7, -26.8)
/** Where the friend would hide a stone, or be hidden by the tray. */
const FRIEND_ELSEWHERE: Partial<Record<ErrandKind, Point>> = { stones: at(3.4, -32.6), clock: at(2.4, -28.8) }
export const friendAt = (kind: ErrandKind) => FRIEND_ELSEWHERE[kind] ?? FRIEND_AT

const FAMILY = put('family', -4.6, -2.6, 0.6)

type Sketch = Omit<Plan, 'clue' | 'bugs' | 'errand' | 'search'> &
  Partial<Pick<Plan, 'bugs'>> & { errand: ErrandKind }

const onTrip =
  (friend: ThingKind, search: Plan['search']) =>
  ({ things, scenery, bugs = [], ...sketch }: Sketch): Plan => ({
    ...sketch,
    search,
    bugs,
    clue: SITE,
    things: [FAMILY, put(friend, friendAt(sketch.errand).x, friendAt(sketch.errand).z, -0.35), ...things],
    scenery: [SETS[sketch.errand], ...scenery],
  })

const many = <Kind extends SceneryKind | ThingKind>(
  kind: Kind,
  ...spots: readonly (readonly [x: number, z: number, turn?: number, size?: number])[]
) => spots.map(([x, z, turn, size]) => put(kind, x, z, turn, size))
const avenue = (kind: SceneryKind, x: number, ...zs: number[]) =>
  zs.flatMap((z) => many(kind, [-x, z], [x, z]))

const seaside = onTrip('crab', 'dig')
const snow = onTrip('penguin', 'knock')
const museum = onTrip('dinosaur', 'light')

const PLANS: readonly Plan[] = [
  seaside({
    id: 'shellBeach',
    errand: 'carry',
    bend: 2,
    ball: at(0.3, -4),
    pages: [at(-10.6, -15), at(10.4, -33.5), at(-9.8, -45)],
    things: [
      ...many('mound', [5, -9], [-7, -20], [9, -22], [-6, -38], [6.5, -43]),
      put('gull', 3.4, -13.5, -0.4),
      put('turtle', 9.5, -15, -1),
    ],
    scenery: [
      ...many('parasol', [-5.5, -9], [6.5, -3], [7.5, -36]),
      put('boat', 9.6, -30.5, 0.4),
      put('beachHut', -9.6, -11.5, 0.9),
      put('beachHut', -9.4, -41.6, 0.8),
    ],
    scattered: [
      ['palm', 12],
      ['rock', 6],
      ['coral', 3],
    ],
  }),
  seaside({
    id: 'boardwalk',
    errand: 'pay',
    bend: 0,
    ball: at(-0.4, -8),
    pages: [at(-11.4, -19), at(10.8, -12), at(-11.4, -41)],
    things: [
      ...many('mound', [8, -6], [10, -21], [-7.5, -33], [8.5, -38], [5, -46]),
      put('gull', -3.2, -10, 0.4),
      put('stand', 6.4, -13, -0.8),
      put('puppy', -3.4, -38, 0.5),
    ],
    scenery: [
      ...many(
        'beachHut',
        [-8, -8, 1.2],
        [-8.4, -13, 1.3],
        [-8.6, -18.4, 1.3],
        [-8.4, -39.4, 1.2],
        [-8, -44.4, 1.2],
      ),
      ...avenue('lantern', 2.9, -6, -15, -36, -44),
      ...many('bunting', [0, -6], [0, -15], [0, -36], [0, -44]),
      put('parasol', 8.5, -31),
    ],
    scattered: [
      ['palm', 8],
      ['parasol', 2],
    ],
  }),
  seaside({
    id: 'rockPools',
    errand: 'stones',
    bend: -3,
    pages: [at(10.8, -17.6), at(-10.8, -30.4), at(10, -46.4)],
    things: [
      ...many('mound', [-8, -12], [3.5, -15], [-10, -23], [8.5, -35], [-5.5, -44]),
      put('seal', 5, -5, -0.5),
      put('turtle', -4.4, -36, 0.6),
    ],
    scenery: [
      ...many('pool', [7.4, -10], [-8, -17.5], [-8.6, -38.5], [6, -40]),
      ...many('boulder', [9.6, -14.8], [-9.4, -27.6, 1], [8.8, -44, 2], [10, -26, 1]),
    ],
    scattered: [
      ['coral', 14],
      ['rock', 12],
      ['palm', 4],
    ],
  }),
  seaside({
    id: 'lighthouse',
    errand: 'weigh',
    bend: 3,
    ball: at(0.5, -5),
    pages: [at(-10.4, -13.6), at(11.4, -43.6), at(-10.2, -36)],
    things: [
      ...many('mound', [7, -8], [-7.5, -21], [9.5, -24], [-6.5, -41], [4.5, -36]),
      put('gull', -3.4, -9, 0.4),
      put('seal', 9, -15, -0.9),
      put('crab', 2.4, -52.4, -0.3),
    ],
    scenery: [
      put('lighthouse', 8.6, -40),
      put('sandcastle', -4, -54.2, 0.3, 1.1),
      put('boat', -8.8, -11, 1),
      put('boulder', -9, -33.4),
      put('parasol', -6, -48),
    ],
    scattered: [
      ['palm', 10],
      ['rock', 7],
      ['coral', 4],
    ],
  }),
  snow({
    id: 'frozenPond',
    errand: 'stones',
    bend: 0,
    bugs: [at(-4, -15), at(4, -42)],
    pages: [at(10.8, -12), at(-11, -27), at(10.4, -47)],
    things: [
      ...many('drift', [4, -3], [-9, -9], [9.5, -22], [-9.5, -36], [-7, -47]),
      put('snowman', 8.6, -33, -0.7),
      put('deer', -9, -20, 0.9),
    ],
    scenery: [
      ...many('ice', [0, -13, 0, 1.4], [0.5, -40, 0, 1.3]),
      put('igloo', 9.4, -8.6, -0.9),
      put('sledge', -4.5, -6, 0.5),
    ],
    scattered: [
      ['snowPine', 16],
      ['rock', 3],
    ],
  }),
  snow({
    id: 'sledgeHill',
    errand: 'carry',
    bend: -4,
    bugs: [at(2, -14), at(-4, -38), at(5, -44)],
    pages: [at(-10.8, -16), at(10.8, -30), at(-10.4, -46)],
    things: [
      ...many('drift', [4.5, -6], [-8, -22], [9, -19], [8, -38], [-6, -43]),
      put('snowman', 3.2, -2, -0.5),
      put('rabbit', -7, -10, 0.6),
      put('snowman', 5.4, -30, -0.5, 1.2),
    ],
    scenery: [
      put('ice', -2, -13),
      ...many('sledge', [6.5, -11, -0.4], [-6.5, -33, 0.8]),
      put('igloo', -9, -13, 0.9),
      put('cottage', 9.6, -26.4, -1.1),
    ],
    scattered: [
      ['snowPine', 22],
      ['log', 2],
    ],
  }),
  snow({
    id: 'market',
    errand: 'pay',
    bend: 0,
    bugs: [at(2, -15), at(-2, -41)],
    pages: [at(-11.8, -13.4), at(11.8, -19.6), at(-11.8, -41)],
    things: [
      ...many('drift', [4.4, -5], [-5, -13.4], [10.5, -31], [-10, -28], [4.6, -42]),
      put('puppy', -3.2, -8, 0.5),
      put('deer', 5, -36, -0.7),
    ],
    scenery: [
      ...many(
        'cottage',
        [-8.6, -9.6, 1.3],
        [8.6, -10, -1.3],
        [-8.8, -17.4, 1.4],
        [8.8, -16, -1.4],
        [-8.6, -37.4, 1.3],
        [8.8, -39, -1.3],
        [-8.6, -44.6, 1.3],
        [8.8, -45.4, -1.3],
      ),
      ...avenue('lantern', 2.9, -7, -16, -35, -44),
      ...many('bunting', [0, -7], [0, -16], [0, -35], [0, -44]),
      put('ice', 0, -11.5, 0, 0.7),
      put('ice', 0, -39.5, 0, 0.7),
    ],
    scattered: [['snowPine', 6]],
  }),
  snow({
    id: 'clockSquare',
    errand: 'clock',
    bend: 0,
    bugs: [at(-3, -12), at(5, -17), at(-4, -42)],
    pages: [at(11.6, -28), at(-11.6, -30.6), at(0, -33.6)],
    things: [
      ...many('drift', [5, -2], [-9, -14], [9.5, -11], [-6, -36], [7, -43]),
      put('snowman', -8.6, -45, 0.7),
      put('deer', 5.6, -35, -0.6),
      put('penguin', 2.4, -52.4, -0.3),
    ],
    scenery: [
      ...many(
        'cottage',
        [-9.6, -21.6, 1.2],
        [9.6, -24, -1.2],
        [-9.4, -27.4, 1.3],
        [9.6, -32, -1.3],
        [-6.6, -53, 0.5],
        [7, -53, -0.5],
      ),
      put('ice', 0, -12, 0, 1.3),
      ...avenue('lantern', 2.9, -4, -40, -46),
      ...many('bunting', [0, -4], [0, -40], [0, -46]),
      put('snowPine', -0.6, -54.6, 0, 1.2),
    ],
    scattered: [['snowPine', 8]],
  }),
  museum({
    id: 'greatHall',
    errand: 'clock',
    bend: 0,
    pages: [at(-11.4, -12), at(11.4, -30), at(0, -33.6)],
    things: [
      put('knight', 4.4, -7, -0.6),
      put('statue', -9, -18, 0.9),
      put('mammoth', 9, -37, -0.9),
      put('knight', -8.4, -43, 0.8),
    ],
    scenery: [
      ...avenue('column', 6.6, -3, -11, -19, -33, -41, -49),
      ...many('showcase', [-10, -9.6], [10, -14], [10, -27.6], [-10, -31]),
    ],
    scattered: [['fern', 7]],
  }),
  museum({
    id: 'treasures',
    errand: 'weigh',
    bend: 0,
    pages: [at(11, -14.6), at(-11.4, -39), at(10.6, -46)],
    things: [
      put('statue', -7.4, -8.6, 0.7),
      put('knight', 9.6, -19, -1.2),
      put('statue', -10, -30, 1.2),
      put('knight', 7.6, -40.6, -0.8),
    ],
    scenery: [
      ...avenue('wall', 8.8, -12, -36.4),
      ...avenue('showcase', 3.6, -6, -15.4, -40, -45),
      ...avenue('column', 4.6, -12, -36.4),
    ],
    scattered: [
      ['showcase', 5],
      ['fern', 3],
    ],
  }),
  museum({
    id: 'spaceRoom',
    errand: 'stones',
    bend: 3,
    pages: [at(-10.8, -14), at(11, -25), at(-9.6, -47)],
    things: [
      put('robot', 5.6, -8, -0.6),
      put('rocket', -8.6, -11, 0.6),
      put('robot', -9.6, -33, 1),
      put('rocket', 8, -41, -0.6),
    ],
    scenery: [
      ...many(
        'planet',
        [-3.4, -9, 0, 1.3],
        [7, -15],
        [-7, -19.4, 0, 1.5],
        [9, -31, 0, 1.2],
        [3.6, -36],
        [-6, -42, 0, 1.4],
      ),
    ],
    scattered: [
      ['planet', 7],
      ['rock', 6],
    ],
  }),
  museum({
    id: 'dinosaurs',
    errand: 'carry',
    bend: -3,
    pages: [at(11, -12.6), at(-11.2, -26), at(10.6, -44)],
    things: [
      put('mammoth', -8, -12, 0.8),
      put('statue', 9.6, -22, -1),
      put('mammoth', -8.6, -40, 0.9),
      put('robot', 7, -46, -0.6),
      put('mother', -4, -55, 0.4, 0.7),
      put('dinosaur', 2.4, -52.4, -0.3),
    ],
    scenery: [
      put('skeleton', 6.4, -10, -QUARTER / 2),
      put('skeleton', 8, -36, -QUARTER / 3),
      put('boulder', -9.4, -23.4),
    ],
    scattered: [
      ['fern', 18],
      ['palm', 5],
      ['rock', 5],
    ],
  }),
]

const filled: Place[] = []

export function tripPlaceAt(level: number): Place {
  const plan = PLANS[level - LAST_IN_THE_STORY - 1]
  if (!plan) throw new RangeError(`There is no level ${level}`)
  return (filled[level] ??= fillOut(plan, level))
}

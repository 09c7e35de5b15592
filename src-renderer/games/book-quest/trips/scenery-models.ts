// What stands on the beach, in the village and in the museum. Each faces +z.
import { DARK_WOOD, PARTY, WOOD } from '../models/buildings.ts'
import type { Grow } from '../view/looks.ts'
import { INK, QUARTER, SIDES, type Add } from '../models/sculpt.ts'

const [SAND, SNOW, BONE, MARBLE, GOLD, GLOW] = [
  '#f0c273',
  '#ffffff',
  '#fff3dc',
  '#efe6ff',
  '#ffc93b',
  '#fff08a',
]

/** In the set's own frame. */
export const CLOCK_FACE = { y: 3.3, z: 1.62, radius: 1.3 }
export const SCALES = { y: 2.5, arm: 1.5 }

function addFronds(add: Add, y: number, length: number, colour: string): void {
  for (let frond = 0; frond < 6; frond++)
    add.group({ at: [0, y, 0], turn: [0, frond * 1.05, 0] }, () =>
      add(
        'gem',
        colour,
        [0, 0, length * 0.42],
        [length * 0.36, length * 0.14, length],
        [y > 2 ? 0.35 : -0.7, 0, 0],
      ),
    )
}

export const TRIP_SCENERY = {
  palm: (add, random, look) => {
    const tall = random.between(3.2, 4.4)
    add('stick', '#b9814a', [0, tall / 2, 0], [0.42, tall, 0.42])
    addFronds(add, tall, 2.6, random.pick(look.leaves))
    for (const side of SIDES) add('lump', '#7a4520', [side * 0.22, tall - 0.3, 0.2], 0.36)
  },
  parasol(add, random) {
    const colour = random.pick(PARTY)
    add('post', 'white', [0, 1.1, 0], [0.1, 2.2, 0.1])
    add('cone', colour, [0, 2.4, 0], [3, 0.7, 3])
    add('cone', 'white', [0, 2.04, 0], [3, 0.02, 3], [Math.PI, 0, 0])
    add('tile', colour, [1.1, 0.06, 0.5], [0.9, 1, 1.9])
  },
  beachHut(add, random) {
    const colour = random.pick(['#ff6b8f', '#19b8b0', '#ffb020', '#4a9bff'])
    for (let board = -2; board <= 2; board++)
      add('box', board % 2 ? 'white' : colour, [board * 0.5, 1.1, 0], [0.5, 2.2, 2.3])
    add('wedge', colour, [0, 2.2, 0], [3.1, 1.3, 2.7])
    add('box', '#fff3dc', [0, 0.85, 1.16], [0.9, 1.7, 0.06])
    add('hoop', '#f0413f', [0, 2.55, 1.38], 0.5)
  },
  boat(add) {
    add('dome', '#f0504f', [0, 0.7, 0], [3.5, 1.5, 1.6], [Math.PI, 0, 0])
    add('disc', WOOD, [0, 0.68, 0], [3.4, 1, 1.5])
    add('post', DARK_WOOD, [0, 2, 0], [0.12, 2.8, 0.12])
    add('wedge', 'white', [0.2, 1.1, 0], [2, 2.5, 0.05])
  },
  lighthouse(add) {
    for (let band = 0; band < 5; band++)
      add(
        'drum',
        band % 2 ? 'white' : '#f0413f',
        [0, 1 + band * 2, 0],
        [4.4 - band * 0.4, 2, 4.4 - band * 0.4],
      )
    add('drum', INK, [0, 10.1, 0], [3.6, 0.25, 3.6])
    add('drum', GLOW, [0, 10.9, 0], [2, 1.4, 2])
    add('cone', '#f0413f', [0, 12.2, 0], [3, 1.3, 3])
    add('box', DARK_WOOD, [0, 0.9, 2.1], [1, 1.8, 0.3])
  },
  sandcastle(add) {
    add('box', SAND, [0, 0.6, 0], [2.2, 1.2, 1.2])
    add('coin', '#a8681c', [0, 0.3, 0.62], [0.7, 1.1, 1])
    for (const [index, x] of [-1.2, 0, 1.2].entries()) {
      const tall = x === 0 ? 2.5 : 1.7
      add('can', '#f7d08a', [x, tall / 2, x === 0 ? -0.2 : 0.2], [0.8, tall, 0.8])
      add('cone', '#ff9ec7', [x, tall + 0.35, x === 0 ? -0.2 : 0.2], [1, 0.7, 1])
      add('flag', PARTY[index] ?? 'white', [x + 0.18, tall + 0.85, 0.1], 0.5, [0, 0, -QUARTER])
    }
  },
  coral(add, random) {
    const colour = random.pick(['#ff6f8e', '#ff9a4d', '#b58cff'])
    for (const lean of [-0.6, 0, 0.55])
      add('limb', colour, [-lean * 0.55, 0.5, 0], [0.3, 1.2 - Math.abs(lean) * 0.4, 0.3], [0, 0, lean])
  },
  pool(add) {
    add('disc', '#3fd0e0', [0, 0.06, 0], 3.6)
    add('star', '#ff8a2a', [0.4, 0.08, 0.5], 0.8, [-QUARTER, 0, 0])
    for (let stone = 0; stone < 9; stone++)
      add(
        'lump',
        stone % 2 ? '#8b929c' : '#aab0b6',
        [Math.sin(stone * 0.7) * 1.75, 0.08, Math.cos(stone * 0.7) * 1.75],
        [0.95, 0.55, 0.85],
        [0, stone, 0],
      )
  },
  snowPine: (add, random) => {
    const green = random.pick(['#1f8a6a', '#27997a'])
    add('post', DARK_WOOD, [0, 0.5, 0], [0.6, 1, 0.6])
    for (const tier of [0, 1, 2]) {
      const wide = 2.9 - tier * 0.7
      add('cone', green, [0, 1.9 + tier * 1.3, 0], [wide, 2.3, wide], [0, tier, 0])
      add('cone', SNOW, [0, 2.42 + tier * 1.3, 0], [wide * 0.64, 1.4, wide * 0.64], [0, tier, 0])
    }
  },
  cottage(add, random) {
    add('box', random.pick(['#e8463c', '#ffb84d', '#4a9bff', '#b06be8']), [0, 1.3, 0], [3.5, 2.6, 3.1])
    add('wedge', SNOW, [0, 2.55, 0], [4.6, 2.3, 3.7])
    add('box', '#a8523a', [1, 3.9, -0.4], [0.6, 1.3, 0.6])
    add('box', DARK_WOOD, [0, 0.85, 1.56], [0.85, 1.7, 0.08])
    add('hoop', '#23b34a', [0, 1.3, 1.64], 0.42)
    add('coin', GLOW, [0, 3.2, 1.87], 0.7)
    for (const side of SIDES) add('pane', GLOW, [side * 1.1, 1.5, 1.57], 0.75)
  },
  igloo(add) {
    add('dome', '#eaf6ff', [0, 0, 0], [3.8, 4, 3.8])
    add('can', '#d6ecff', [0, 0.3, 1.5], [1.7, 1.2, 1.7], [QUARTER, 0, 0])
    add('coin', '#4a6fb8', [0, 0.3, 2.12], 1.2)
  },
  sledge(add) {
    add('box', '#f0413f', [0, 0.38, 0], [1.6, 0.12, 0.8])
    for (const side of SIDES) add('box', GOLD, [0.1, 0.14, side * 0.35], [1.9, 0.28, 0.08])
  },
  wall(add, random) {
    add('box', '#8a5bd0', [0, 2.2, 0], [8, 4.4, 0.7])
    for (const side of SIDES)
      add.group({ turn: [0, side > 0 ? 0 : Math.PI, 0] }, () => {
        for (const x of [-2, 2]) addPainting(add, x, 0.37, random.pick(PARTY))
      })
  },
  column(add) {
    add('can', MARBLE, [0, 3.3, 0], [0.85, 6.6, 0.85])
    for (const y of [0.2, 6.6]) add('box', GOLD, [0, y, 0], [1.15, 0.4, 1.15])
  },
  showcase(add, random) {
    add('box', MARBLE, [0, 0.45, 0], [1, 0.9, 1])
    add('box', '#c2184b', [0, 0.94, 0], [1.1, 0.1, 1.1])
    const colour = random.pick(['#3fe0d0', GOLD, '#ff6fa5'])
    if (random.chance(0.5)) return add('gem', colour, [0, 1.45, 0], [0.7, 0.9, 0.7])
    add('bead', colour, [0, 1.3, 0], 0.66)
    add('cone', colour, [0, 1.6, 0], [0.5, 0.6, 0.5], [Math.PI, 0, 0])
  },
  fern(add, random, look) {
    add('tower', '#e2743c', [0, 0.25, 0], [0.9, 0.5, 0.9], [Math.PI, 0, 0])
    addFronds(add, 0.9, 1.3, random.pick(look.leaves))
  },
  planet(add, random) {
    add('tower', MARBLE, [0, 0.6, 0], [0.6, 1.2, 0.6])
    add('orb', random.pick(['#ff8a2a', '#4a9bff', '#ff6fa5', '#3fe0d0', GOLD]), [0, 1.9, 0], 1.4)
    if (random.chance(0.6)) add('hoop', GLOW, [0, 1.9, 0], [2.3, 2.3, 0.6], [1.2, 0, 0.3])
  },
  skeleton(add) {
    add('box', '#6f5aa8', [0, 0.12, 0], [5.6, 0.24, 1.7])
    add('limb', BONE, [0, 2.5, 0], [0.3, 3, 0.3], [0, 0, QUARTER])
    add('limb', BONE, [-1.9, 3.3, 0], [0.26, 2.2, 0.26], [0, 0, 0.6])
    add('spike', BONE, [2.4, 1.9, 0], [0.35, 2.4, 0.35], [0, 0, -2.15])
    add('bead', BONE, [-2.75, 4.25, 0], [1, 0.62, 0.6])
    for (const x of [-0.6, -0.2, 0.2, 0.6]) add('hoop', BONE, [x, 2, 0], 1.1, [0, QUARTER, 0])
    for (const x of SIDES)
      for (const z of SIDES) add('limb', BONE, [x * 1.1, 1.3, z * 0.4], [0.26, 2.3, 0.26])
  },
  stall(add) {
    add('box', WOOD, [0, 0.35, 0], [4.2, 0.7, 1.1])
    for (let ware = -3; ware <= 3; ware++) {
      add('flag', PARTY[(ware + 3) % PARTY.length] ?? 'white', [ware * 0.56, 0.42, 0.58], 0.46)
    }
    add('box', '#1b6f5a', [0, 1.75, 0.2], [3.9, 2.05, 0.1])
    for (const side of SIDES) add('post', 'white', [side * 2.05, 1.5, 0.4], [0.16, 3, 0.16])
    for (let stripe = -3; stripe <= 3; stripe++)
      add(
        'wedge',
        stripe % 2 ? 'white' : '#f0413f',
        [stripe * 0.65, 2.95, 0],
        [1.7, 0.7, 0.65],
        [0, QUARTER, 0],
      )
  },
  clockTower(add) {
    const { y, z, radius } = CLOCK_FACE
    add('box', '#e0784a', [0, 2.5, 0], [3.1, 5, 3.1])
    for (const side of SIDES) {
      for (let course = 0; course < 10; course++)
        add(
          'box',
          '#ffe2b8',
          [side * (course % 2 ? 1.42 : 1.34), 0.25 + course * 0.5, 1.5],
          [course % 2 ? 0.32 : 0.48, 0.44, 0.16],
        )
    }
    add('bow', '#ffe2b8', [0, 1.3, 1.58], [1.15, 0.8, 1.5])
    add('bead', GOLD, [0.3, 0.7, 1.62], 0.14)
    add('spike', '#4a5fb8', [0, 6.3, 0], [5, 2.6, 5], [0, Math.PI / 4, 0])
    add('gem', GOLD, [0, 7.8, 0], 0.7)
    add('box', DARK_WOOD, [0, 0.75, 1.56], [1, 1.5, 0.08])
    add('disc', GOLD, [0, y, z - 0.04], radius * 2.25, [QUARTER, 0, 0])
    add('disc', 'white', [0, y, z], radius * 2, [QUARTER, 0, 0])
  },
  crossing(add, _, look) {
    add('tile', look.path.edge, [0, 0.05, 0], [11.6, 1, 2.9])
    add('tile', look.water ?? '#3db5f2', [0, 0.07, 0], [11.2, 1, 2.4])
  },
  scales(add) {
    add('tower', GOLD, [0, SCALES.y / 2, -0.15], [0.45, SCALES.y, 0.45])
    add('drum', '#c98a1c', [0, 0.1, -0.15], [1.3, 0.2, 1])
    add('bead', '#f0413f', [0, SCALES.y, 0.1], 0.35)
  },
  heap: (add, _, look) => add('disc', look.path.edge, [0, 0.05, 0], [2.6, 1, 2.4]),
} satisfies Record<string, Grow>

export function addPainting(add: Add, x: number, z: number, colour: string): void {
  add('pane', GOLD, [x, 2.3, z], [2, 1.6, 1])
  add('pane', '#bfeaff', [x, 2.3, z + 0.02], [1.7, 1.3, 1])
  add('flag', colour, [x - 0.2, 1.95, z + 0.04], 1.2)
  add('coin', '#ffb020', [x + 0.5, 2.6, z + 0.04], 0.4)
}

import type { Random } from '#shared/random.ts'
import type { Grow } from '../view/looks.ts'
import { QUARTER, SIDES, type Add } from './sculpt.ts'

const BARK = '#8a5530'
const GRAYS = ['#9aa0a8', '#aab0b6', '#8b929c']
const HEDGE = '#2fa653'

function addTree(add: Add, random: Random, leaves: readonly string[], height: number): void {
  const crown = random.pick(leaves)
  add('stick', BARK, [0, height / 2, 0], [0.62, height, 0.62])
  add('puff', crown, [0, height + 1.15, 0], [3.3, 3, 3.3], [0, random.between(0, 3), 0])
  if (random.chance(0.5))
    add('chunk', random.pick(leaves), [random.pick(SIDES) * 1.15, height + 0.3, 0.5], 1.8)
}

const potted =
  (top: (add: Add) => void): Grow =>
  (add) => {
    add('tower', '#e2743c', [0, 0.3, 0], [1, 0.6, 1], [Math.PI, 0, 0])
    add('post', BARK, [0, 0.75, 0], [0.2, 0.7, 0.2])
    top(add)
  }

export function addFlower(add: Add, colour: string, x: number, z: number, y = 0.3): void {
  add('post', '#2f9e44', [x, y - 0.15, z], [0.035, 0.3, 0.035])
  add('gem', colour, [x, y, z], [0.27, 0.1, 0.27], [0.5, 0.8, 0])
  add('flag', '#ffe14a', [x + 0.02, y + 0.05, z + 0.02], 0.1, [-1.1, 0.8, 0])
}

export function addTuft(add: Add, colour: string): void {
  for (const lean of [-0.5, 0, 0.5])
    add('pyramid', colour, [-lean * 0.16, 0.11, 0], [0.1, 0.3 - Math.abs(lean) * 0.1, 0.1], [0, 0, lean])
}

export const PLANTS = {
  tree: (add, random, look) => addTree(add, random, look.leaves, look.trunk + random.between(0, 0.6)),
  blossom: (add, random) => addTree(add, random, ['#ff9ec7', '#ffb8d6', '#ff86b8'], 1.9),
  pine: (add, random) => {
    const green = random.pick(['#1f8a52', '#27995a', '#197a4e'])
    add('post', BARK, [0, 0.5, 0], [0.6, 1, 0.6])
    for (const tier of [0, 1, 2])
      add('cone', green, [0, 1.9 + tier * 1.3, 0], [2.9 - tier * 0.7, 2.3, 2.9 - tier * 0.7], [0, tier, 0])
  },
  rock: (add, random) =>
    add('lump', random.pick(GRAYS), [0, 0.18, 0], [1.25, 0.85, 1.1], [0, random.between(0, 3), 0.2]),
  boulder(add) {
    add('chunk', '#9aa0a8', [0, 0.8, 0], [3, 2.6, 2.8], [0.2, 0.5, 0])
    add('lump', '#5fbf4a', [0.1, 1.75, 0.1], [1.7, 0.7, 1.6])
  },
  bush(add, random, look) {
    add('chunk', random.pick(look.leaves), [0, 0.45, 0], [1.8, 1.5, 1.7], [0, random.between(0, 3), 0])
    const berry = random.pick(look.flowers)
    for (const way of [-0.7, 0.2, 1])
      add('gem', berry, [Math.sin(way) * 0.72, 0.72 + way * 0.1, Math.cos(way) * 0.68], 0.17)
  },
  toadstools(add, random) {
    const cap = random.pick(['#f0413f', '#ff8a2a'])
    for (const [x, z, size] of [
      [0.15, 0, 0.75],
      [-0.3, 0.2, 0.45],
    ] as const) {
      add('stick', '#fff3dc', [x, size * 0.3, z], [size * 0.3, size * 0.6, size * 0.3])
      add('dome', cap, [x, size * 0.55, z], size)
      add('gem', 'white', [x, size * 0.87, z + size * 0.3], size * 0.22)
    }
  },
  sunflowers(add) {
    for (const [x, tall] of [
      [-1.2, 1.3],
      [-0.4, 1.75],
      [0.4, 1.45],
      [1.2, 1.85],
    ] as const) {
      add('post', '#2f9e44', [x, tall / 2, 0], [0.09, tall, 0.09])
      add('gem', '#3cb853', [x + 0.18, tall / 2, 0], [0.5, 0.2, 0.1], [0, 0, 0.5])
      for (const turn of [0, Math.PI / 4])
        add('gem', '#ffcb2e', [x, tall, 0.05], [0.85, 0.85, 0.12], [0, 0, turn])
      add('speck', '#7a4520', [x, tall, 0.12], 0.36)
    }
  },
  log(add) {
    add('can', BARK, [0, 0.34, 0], [0.72, 2.9, 0.72], [0, 0, QUARTER])
    for (const side of SIDES) add('coin', '#f0c98c', [side * 1.46, 0.34, 0], 0.54, [0, side * QUARTER, 0])
  },
  hedge(add, _, look) {
    add('box', HEDGE, [0, 0.65, 0], [5.1, 1.3, 1])
    for (const [index, colour] of look.flowers.entries())
      add('gem', colour, [index * 0.95 - 1.9, 0.65 + (index % 2) * 0.3, 0.5], 0.26)
  },
  topiaryBall: potted((add) => add('bead', HEDGE, [0, 1.55, 0], 1.25)),
  topiaryCube: potted((add) => add('box', HEDGE, [0, 1.45, 0], 1, [0, 0.4, 0])),
  topiaryCone: potted((add) => add('cone', HEDGE, [0, 1.75, 0], [1.3, 1.8, 1.3])),
  flowerBed(add, random, look) {
    add('drum', '#fff3dc', [0, 0.12, 0], [3, 0.24, 3])
    add('disc', '#7a4a2b', [0, 0.25, 0], 2.6)
    const colours = random.shuffle(look.flowers)
    for (let flower = 0; flower < 11; flower++) {
      const [way, out] = [flower * 2.4, Math.sqrt(flower / 11) * 1.15]
      add.group({ at: [Math.sin(way) * out, 0.25, Math.cos(way) * out], size: 1.7 }, () =>
        addFlower(add, colours[flower % 2] ?? 'white', 0, 0),
      )
    }
  },
} satisfies Record<string, Grow>

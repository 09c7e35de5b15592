// The flat scenery behind a level. It is seeded, so each level keeps its own.
import type { BufferGeometry } from 'three'
import { createRandom, type Random } from '#shared/random.ts'
import type { Level } from '../level.ts'
import type { Scenery, WORLDS } from '../levels/worlds.ts'
import { above, beside, indexOf, spotsOf, tileAt, type Spot } from '../rules/land.ts'
import { SLANT } from './blocks.ts'
import { INK, PALETTES, type Palette } from './palettes.ts'
import { Paper, shaded, type Corner } from './paper.ts'

/** Tiles of scenery beyond each end of a level: more than the widest screen can show. */
const BEYOND = 26

type Cutter = (paper: Paper, x: number, y: number, size: number, palette: Palette, random: Random) => void

type Shapes = (typeof WORLDS)[number]

/** Later sceneries have their own colours, on the trees and hills of the first four. */
const SHAPES: Record<Scenery, { trees: Shapes; hills: Shapes }> = {
  meadow: { trees: 'meadow', hills: 'meadow' },
  canyon: { trees: 'canyon', hills: 'canyon' },
  snow: { trees: 'snow', hills: 'snow' },
  factory: { trees: 'factory', hills: 'factory' },
  mountain: { trees: 'snow', hills: 'snow' },
  beach: { trees: 'canyon', hills: 'meadow' },
  moon: { trees: 'factory', hills: 'canyon' },
}

const TREES: Record<Shapes, Cutter> = {
  meadow(paper, x, y, size, { leaves, flowers }, random) {
    paper.box(x - 0.13 * size, y, 0.26 * size, 1.3 * size, '#b9814a')
    for (const [across, up, radius] of [
      [-0.5, 1.45, 0.55],
      [0.5, 1.45, 0.55],
      [0, 1.95, 0.68],
    ] as const)
      paper.disc(x + across * size, y + up * size, radius * size, leaves[up > 1.5 ? 1 : 0], 14)
    for (const across of [-0.5, 0.05, 0.5])
      paper.disc(x + across * size, y + random.between(1.3, 2) * size, 0.09 * size, flowers[0], 6)
  },
  canyon(paper, x, y, size, { leaves }) {
    paper.stroke([x, y], [x - 0.15 * size, y + 1.9 * size], 0.2 * size, '#c98f55')
    for (const [index, across] of [-0.7, 0.45, -0.5, 0.25].entries())
      paper.dome(
        x + across * size,
        y + (index < 2 ? 1.65 : 1.95) * size,
        0.62 * size,
        leaves[index < 2 ? 0 : 1],
        8,
        0.55,
      )
  },
  snow(paper, x, y, size, { leaves }) {
    paper.box(x - 0.12 * size, y, 0.24 * size, 0.6 * size, '#a07a5c')
    for (const tier of [0, 1, 2]) {
      const [half, base] = [(0.85 - 0.2 * tier) * size, y + (0.45 + 0.6 * tier) * size]
      paper.shape(
        [
          [x - half, base],
          [x + half, base],
          [x, base + size],
        ],
        leaves[tier % 2] ?? INK,
      )
      if (tier === 2)
        paper.shape(
          [
            [x - half / 2, base + size / 2],
            [x, base + size * 0.4],
            [x + half / 2, base + size / 2],
            [x, base + size],
          ],
          'white',
        )
    }
  },
  factory(paper, x, y, size, { leaves }, random) {
    const colour = random.pick(leaves)
    paper.box(x - 0.07 * size, y, 0.14 * size, 1.5 * size, 'white')
    for (const [index, radius] of [0.68, 0.5, 0.33, 0.16].entries())
      paper.disc(x, y + 1.8 * size, radius * size, index % 2 ? '#fff0f6' : colour, 16)
  },
}

function skyline(
  world: Shapes,
  from: number,
  to: number,
  ground: number,
  height: number,
  random: Random,
): Corner[] {
  const corners: Corner[] = []
  for (let x = from; x < to;) {
    const [width, top] = [
      random.between(5, 9) * (world === 'factory' ? 0.4 : 1),
      ground + height * random.between(0.5, 1),
    ]
    const outlines: Record<Shapes, Corner[]> = {
      meadow: Array.from({ length: 10 }, (_, step) => [
        x + (width * step) / 10,
        ground + (top - ground) * 0.6 * Math.sin((Math.PI * step) / 10) ** 1.3,
      ]),
      canyon: [
        [x, ground],
        [x + width * 0.2, ground + 0.4],
        [x + width * 0.32, top],
        [x + width * 0.68, top],
        [x + width * 0.8, ground + 0.4],
      ],
      snow: [
        [x, ground],
        [x + width * 0.4, top],
        [x + width * 0.55, top - 0.9],
        [x + width * 0.65, top - 0.5],
      ],
      factory: [
        [x, top - 0.7],
        [x + width * 0.45, top],
        [x + width * 0.46, top - 0.7],
        [x + width * 0.6, top - 0.7],
        [x + width * 0.61, top + 0.9],
        [x + width * 0.8, top + 0.9],
        [x + width * 0.81, top - 0.7],
        [x + width * 0.99, top - 0.7],
      ],
    }
    corners.push(...outlines[world])
    x += width
  }
  return [...corners, [to + 9, ground], [to + 9, ground - 30], [from, ground - 30]]
}

function cloud(paper: Paper, x: number, y: number, size: number, colour: string): void {
  for (const [across, radius] of [
    [-0.9, 0.55],
    [0, 0.9],
    [0.95, 0.65],
  ] as const)
    paper.dome(x + across * size, y, radius * size, colour, 10)
}

/** Sun, clouds and hills. The scene slides it more slowly than the level. */
export function farScenery({ world, land, number }: Level): BufferGeometry {
  const [palette, random, paper] = [PALETTES[world], createRandom(number), new Paper(-20)]
  const [ground, sun] = [2.5 - land.height, { x: land.width * random.between(0.25, 0.5), y: 0.1 }]
  paper
    .disc(sun.x, sun.y, 1.35, shaded(palette.sun, 0.55), 20)
    .disc(sun.x, sun.y, 1, palette.sun, 20)
    .dome(sun.x, sun.y - 0.2, 0.3, shaded(palette.sun, -0.6), 8, -0.8)
  for (const side of [-0.35, 0.35]) paper.disc(sun.x + side, sun.y + 0.15, 0.09, shaded(palette.sun, -0.6), 8)
  for (let y = ground + 5.5; y < 12; y += 3.4) {
    for (let x = -BEYOND + random.between(0, 8); x < land.width + BEYOND; x += random.between(8, 14)) {
      if (Math.hypot(x - sun.x, y - sun.y) > 3.5)
        cloud(paper, x, y + random.between(-1, 1), random.between(0.7, 1.25), palette.cloud)
    }
  }
  paper.shape(
    skyline(SHAPES[world].hills, -BEYOND, land.width + BEYOND, ground + 1.2, 4, random),
    palette.farHills,
  )
  return paper
    .shape(
      skyline(SHAPES[world].hills, -BEYOND - 3, land.width + BEYOND, ground - 0.3, 2.8, random),
      palette.nearHills,
    )
    .geometry()
}

/** Trees, fences and flowers, on open ground that nothing else is using. */
export function nearScenery({ world, land, caves, number, origin, machines }: Level): BufferGeometry {
  const [palette, inTurn, paper] = [PALETTES[world], createRandom(100 + number), new Paper(-10)]
  const isOpen = (spot: Spot) =>
    tileAt(land, spot) === 'air' && !caves.some(({ x, y }) => x === spot.x && y === spot.y)
  const isClear = (spot: Spot, rows: number) =>
    [-1, 0, 1].every((across) =>
      Array.from({ length: rows }, (_, up) => beside(spot, across, -1 - up)).every(isOpen),
    )
  let lastTree: Spot | null = null
  for (const spot of spotsOf(land).filter((each) => tileAt(land, each) === 'dirt' && isOpen(above(each)))) {
    const [x, y] = [spot.x + 0.5 + SLANT.x, SLANT.y - spot.y - 0.02]
    // Seeded by its place, or every touch in the workshop would move every tree.
    const random = origin.kind === 'made' ? createRandom(indexOf(land, spot)) : inTurn
    if (
      machines.some(
        ({ cells: [cell] }) => cell && Math.abs(cell.x + 1 - spot.x) < 4 && Math.abs(cell.y + 1 - spot.y) < 4,
      )
    )
      continue
    const isApart = lastTree?.y !== spot.y || spot.x - lastTree.x > 4
    if (isApart && isClear(spot, 3) && random.chance(0.6)) {
      TREES[SHAPES[world].trees](paper, x, y, random.between(0.9, 1.15), palette, random)
      lastTree = spot
    } else if (isClear(spot, 1) && Math.floor((spot.x + number) / 2) % 3 === 0) {
      for (const up of [0.16, 0.38]) paper.box(x - 0.5, y + up, 1, 0.07, '#ead9b8')
      for (const at of [x - 0.33, x, x + 0.33])
        paper.shape(
          [
            [at - 0.09, y],
            [at + 0.09, y],
            [at + 0.09, y + 0.52],
            [at, y + 0.64],
            [at - 0.09, y + 0.52],
          ],
          '#fffaf0',
        )
    } else if (random.chance(0.55)) {
      const at = x + random.between(-0.3, 0.2)
      paper
        .box(at - 0.02, y, 0.04, 0.25, palette.leaves[0])
        .disc(at, y + 0.28, 0.12, random.pick(palette.flowers), 6)
        .disc(at, y + 0.28, 0.045, '#fff3b8', 6)
    }
  }
  return paper.geometry()
}

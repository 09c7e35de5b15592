// The tiles, each a unit block about its middle. Their tops and right sides slant away, so they look deep.
import type { BufferGeometry } from 'three'
import { INK, SWITCH_COLOURS, type Palette } from './palettes.ts'
import { Paper, shaded, type Corner } from './paper.ts'

/** Where the back of a block is, against its front. */
export const SLANT = { x: 0.16, y: 0.22 }
/** From back to front. Sticklets walk between the tops of blocks and their fronts. */
export const DEPTH = { cave: -4, sides: -2, fixtures: -1, fronts: 0, water: 0.2, sticklets: 1, effects: 3 }
/** A hair over half, so that no sky shows between blocks. */
const HALF = 0.503

const TOP: Corner[] = [
  [-HALF, HALF],
  [HALF, HALF],
  [HALF + SLANT.x, HALF + SLANT.y, 1],
  [SLANT.x - HALF, HALF + SLANT.y, 1],
]
const SIDE: Corner[] = [
  [HALF, -HALF],
  [HALF + SLANT.x, SLANT.y - HALF, 1],
  [HALF + SLANT.x, HALF + SLANT.y, 1],
  [HALF, HALF],
]

export type Block = Record<'front' | 'top' | 'side', BufferGeometry>

/** `mark` adds to its plain front. */
const block = (colour: string, top: string, mark: (front: Paper) => Paper): Block => ({
  front: mark(new Paper(DEPTH.fronts).box(-HALF, -HALF, 2 * HALF, 2 * HALF, colour)).geometry(),
  top: new Paper(DEPTH.sides + 0.001).shape(TOP, top).geometry(),
  side: new Paper(DEPTH.sides).shape(SIDE, shaded(colour, -0.45)).geometry(),
})

export const dirtBlock = ({ dirt, dots }: Palette) =>
  block(dirt, shaded(dirt, 0.12), (front) =>
    front.disc(-0.25, 0.2, 0.13, dots, 10).disc(0.25, -0.28, 0.09, dots, 8),
  )

export function turf({ grass }: Palette): BufferGeometry {
  const paper = new Paper(DEPTH.sides + 0.01).shape(TOP, shaded(grass, grass === '#ffffff' ? -0.12 : 0.15))
  paper.layer(DEPTH.fronts + 0.05).box(-HALF, 0.3, 2 * HALF, HALF - 0.3, grass)
  for (const at of [-1 / 3, 0, 1 / 3]) paper.dome(at, 0.305, 1 / 6, grass, 5, -0.9)
  return paper.geometry()
}

export const rockBlock = () =>
  block('#5f5868', '#c2bccb', (front) =>
    front
      .shape(
        [
          [-0.47, 0.47],
          [0.1, 0.47],
          [-0.02, 0.12],
          [-0.2, -0.02],
          [-0.47, 0.08],
        ],
        '#b1aabb',
      )
      .shape(
        [
          [0.17, 0.47],
          [0.47, 0.47],
          [0.47, -0.16],
          [0.2, -0.1],
          [0.04, 0.1],
        ],
        '#9a92a6',
      )
      .shape(
        [
          [-0.47, 0.02],
          [-0.2, -0.09],
          [-0.12, -0.47],
          [-0.47, -0.47],
        ],
        '#948ca0',
      )
      .shape(
        [
          [-0.14, -0.05],
          [0, 0.05],
          [0.17, -0.16],
          [0.47, -0.23],
          [0.47, -0.47],
          [-0.05, -0.47],
        ],
        '#a8a1b3',
      ),
  )

export const steelBlock = () =>
  block('#3f6f96', '#bfe3f7', (front) => {
    front.box(-0.44, -0.44, 0.88, 0.88, '#86bcdf').shape(
      [
        [-0.44, -0.1],
        [0.1, 0.44],
        [0.32, 0.44],
        [-0.44, -0.32],
      ],
      '#b3dbf2',
    )
    for (const x of [-0.3, 0.3]) for (const y of [-0.3, 0.3]) front.disc(x, y, 0.06, '#3f6f96', 6)
    return front
  })

export function emblem(paper: Paper, which: 'a' | 'b', y: number, size: number, colour: string): Paper {
  return which === 'a'
    ? paper.disc(0, y, size, colour)
    : paper.shape(
        [
          [-size * 1.1, y - size * 0.8],
          [size * 1.1, y - size * 0.8],
          [0, y + size * 1.1],
        ],
        colour,
      )
}

export const gateBlock = (which: 'a' | 'b') =>
  block(shaded(SWITCH_COLOURS[which], -0.4), shaded(SWITCH_COLOURS[which], 0.3), (front) =>
    emblem(front.box(-0.44, -0.46, 0.88, 0.92, SWITCH_COLOURS[which]), which, 0, 0.24, 'white'),
  )

export const beltBlock = () =>
  block('#3f6f96', '#574a6e', (front) =>
    front
      .box(-HALF, -0.18, 2 * HALF, 0.68, INK)
      .disc(-0.25, -0.34, 0.1, '#bfe3f7', 8)
      .disc(0.25, -0.34, 0.1, '#bfe3f7', 8),
  )

/** It points right. */
export const beltArrow = () =>
  new Paper(DEPTH.fronts + 0.1)
    .shape(
      [
        [-0.2, 0.4],
        [0.02, 0.4],
        [0.24, 0.16],
        [0.02, -0.08],
        [-0.2, -0.08],
        [0.02, 0.16],
      ],
      'white',
    )
    .geometry()

export const caveWall = ({ cave }: Palette) =>
  new Paper(DEPTH.cave)
    .box(-HALF, -HALF, 2 * HALF, 2 * HALF, cave)
    .disc(0.15, 0.1, 0.12, shaded(cave, -0.1), 8)
    .geometry()

export const waterBlock = () =>
  new Paper(DEPTH.water).box(-HALF, -HALF, 2 * HALF, 2 * HALF, '#1f9bf0').geometry()

export function wave(): BufferGeometry {
  const paper = new Paper(DEPTH.water + 0.05).box(-HALF, 0.2, 2 * HALF, 0.32, '#58c4ff')
  for (const x of [-0.25, 0.25])
    paper.dome(x, 0.5, 0.25, '#d8f4ff', 6, 0.6).dome(x, 0.48, 0.25, '#58c4ff', 6, 0.4)
  return paper.geometry()
}

// Things that stand in a level, each with its foot at the origin.
import type { BufferGeometry } from 'three'
import type { Tool } from '../rules/tools.ts'
import { emblem } from './blocks.ts'
import { INK, SWITCH_COLOURS } from './palettes.ts'
import { arc, Paper, shaded } from './paper.ts'

const WOOD = { light: '#f2b25c', dark: '#9c5a1e' }
const STRIPES = ['#f0386b', '#ffd12e', '#1f86f0']

const archway = (paper: Paper, half: number, height: number, colour: string) =>
  paper.shape([[-half, 0], [half, 0], ...arc(0, height - half, half, 0, 0.5, 10)], colour)

export function doorway(): BufferGeometry {
  const paper = archway(new Paper(), 0.82, 1.95, '#0d6b2c')
  for (const [x, y] of arc(0, 1.13, 0.72, 0, 0.5, 6)) paper.disc(x, y, 0.07, '#b9f57a', 6)
  return archway(paper, 0.6, 1.72, '#fff3b8').geometry()
}

/** Hinged on its left. */
export function doorLeaf(): BufferGeometry {
  const paper = new Paper().shape([[0, 0], [1.2, 0], ...arc(0.6, 1.12, 0.6, 0, 0.5, 10)], '#1fc24a')
  for (const x of [0.3, 0.6, 0.9]) paper.box(x - 0.015, 0, 0.03, 1.55, '#14993a')
  return paper
    .disc(0.6, 1.2, 0.22, '#0d6b2c')
    .disc(0.6, 1.2, 0.16, '#fff3b8')
    .disc(1, 0.7, 0.08, '#ffd12e', 8)
    .geometry()
}

/** About its middle, so that it can spin. */
export function portal(): BufferGeometry {
  const paper = new Paper().disc(0, 0, 0.92, '#e3c2ff', 24).disc(0, 0, 0.82, '#5b1fc2', 24)
  for (const arm of [0, 1, 2]) {
    const edge = (lag: number) =>
      Array.from(
        { length: 9 },
        (_, step) =>
          arc(0, 0, 0.1 + 0.088 * step, arm / 3 - step * 0.06 + lag * step, 1, 1)[0] ?? ([0, 0] as const),
      )
    paper.shape([...edge(0), ...edge(0.018).slice(1).reverse()], '#b569ff')
  }
  return paper.disc(0, 0, 0.2, '#f6eaff').geometry()
}

export function spring(): BufferGeometry {
  const paper = new Paper().box(-0.34, -0.04, 0.68, 0.08, INK)
  for (const turn of [0, 1, 2])
    paper.stroke(
      [turn % 2 ? 0.24 : -0.24, 0.03 + turn * 0.1],
      [turn % 2 ? -0.24 : 0.24, 0.13 + turn * 0.1],
      0.08,
      '#3f6f96',
    )
  return paper.box(-0.42, 0.32, 0.84, 0.14, '#f0386b').box(-0.42, 0.41, 0.84, 0.05, '#ff9db8').geometry()
}

export function button(which: 'a' | 'b'): BufferGeometry {
  const paper = new Paper().dome(0, 0.08, 0.38, SWITCH_COLOURS[which], 10, 1.25)
  return emblem(paper, which, 0.29, 0.13, 'white').box(-0.46, -0.04, 0.92, 0.14, INK).geometry()
}

export const lever = () =>
  new Paper()
    .stroke([0, 0], [0, 0.7], 0.1, INK)
    .disc(0, 0.78, 0.24, INK)
    .disc(0, 0.78, 0.19, '#ffd12e')
    .shape(
      [
        [-0.13, 0.78],
        [-0.02, 0.88],
        [-0.02, 0.68],
      ],
      INK,
    )
    .shape(
      [
        [0.13, 0.78],
        [0.02, 0.88],
        [0.02, 0.68],
      ],
      INK,
    )
    .disc(0, 0, 0.22, '#3f6f96')
    .geometry()

function eyes(paper: Paper, y: number, gap: number): Paper {
  for (const x of [-gap, gap]) paper.disc(x, y, 0.07, 'white', 8).disc(x, y - 0.01, 0.035, INK, 6)
  return paper
}

export function cactus(): BufferGeometry {
  const paper = new Paper()
  for (const [x, y] of arc(0, 0.42, 0.62, -0.08, 0.58, 9))
    paper.shape(
      [
        [x * 0.5 - 0.05, 0.42 + (y - 0.42) * 0.5],
        [x * 0.5 + 0.05, 0.42 + (y - 0.42) * 0.5 - 0.06],
        [x * 0.88, y],
      ],
      INK,
    )
  paper
    .disc(0, 0.42, 0.4, '#128a4a', 14, 1.15)
    .disc(-0.04, 0.44, 0.3, '#2fb866', 12, 1.35)
    .disc(0.12, 0.9, 0.11, '#ff5c93', 6)
  return eyes(paper, 0.52, 0.12).box(-0.09, 0.3, 0.18, 0.04, INK).geometry()
}

export const snapperStalk = () =>
  new Paper()
    .stroke([0, 0], [0, 0.6], 0.12, '#128a4a')
    .dome(-0.25, 0, 0.28, '#2fb866', 6, 0.8)
    .dome(0.25, 0, 0.28, '#2fb866', 6, 0.8)
    .geometry()

/** One jaw, hinged at the origin and reaching left. The other is its mirror image. */
export function snapperJaw(): BufferGeometry {
  const paper = new Paper()
  for (const x of [-0.74, -0.56, -0.38]) paper.dome(x, 0.01, 0.07, 'white', 3, -1.5)
  return paper
    .dome(-0.4, 0, 0.46, '#d81e5b', 10, 0.8)
    .disc(-0.58, 0.16, 0.06, '#ffd1df', 6)
    .disc(-0.3, 0.24, 0.07, '#ffd1df', 6)
    .geometry()
}

export function rungs(): BufferGeometry {
  const paper = new Paper()
  for (const y of [0.12, 0.45, 0.78]) paper.box(-0.22, y, 0.44, 0.1, WOOD.dark)
  for (const x of [-0.28, 0.18])
    paper.box(x - 0.02, 0, 0.14, 1, WOOD.dark).box(x + 0.01, 0, 0.08, 1, WOOD.light)
  return paper.geometry()
}

export function plank(): BufferGeometry {
  const paper = new Paper()
    .box(-0.5, 0.38, 1, 0.05, WOOD.dark)
    .box(-0.04, 0, 0.08, 0.5, WOOD.dark)
    .box(-0.5, -0.3, 1, 0.38, WOOD.dark)
  for (const x of [-0.47, 0.03])
    paper.box(x, -0.26, 0.44, 0.3, WOOD.light).disc(x + 0.22, -0.11, 0.035, WOOD.dark, 5)
  return paper.geometry()
}

/** Held at the origin. */
function canopy(paper: Paper, x = 0, size = 1): Paper {
  paper.box(x - 0.025, 0, 0.05, 1.3 * size, INK).dome(x, 0.8 * size, 0.66 * size, INK, 10, 0.72)
  for (const [index, colour] of STRIPES.entries())
    paper.shape(
      [[x, 0.83 * size], ...arc(x, 0.83 * size, 0.61 * size, index / 6, (index + 1) / 6, 4, 0.7)],
      colour,
    )
  return paper
}

export function umbrellaStand(): BufferGeometry {
  const paper = new Paper()
  for (const [index, colour] of STRIPES.entries()) {
    const lean = (index - 1) * 0.2
    paper.stroke([0, 0.1], [lean * 1.25, 1.05], 0.04, INK).shape(
      [
        [lean * 0.3 - 0.1, 0.3],
        [lean * 0.3 + 0.1, 0.3],
        [lean * 1.15, 0.98],
      ],
      colour,
    )
  }
  return paper
    .shape(
      [
        [-0.19, 0],
        [0.19, 0],
        [0.25, 0.42],
        [-0.25, 0.42],
      ],
      WOOD.dark,
    )
    .box(-0.24, 0.26, 0.48, 0.07, WOOD.light)
    .geometry()
}

/** Each as a Sticklet holds it. */
export const HELD_TOOLS: Record<Tool | 'hammer', () => BufferGeometry> = {
  dynamite: () =>
    new Paper()
      .stroke([0, 0.4], [0.1, 0.62], 0.04, INK)
      .box(-0.21, -0.05, 0.42, 0.5, '#a3122f')
      .box(-0.18, -0.02, 0.16, 0.44, '#f0383f')
      .box(0.02, -0.02, 0.16, 0.44, '#f0383f')
      .box(-0.21, 0.14, 0.42, 0.09, '#ffd12e')
      .disc(0.11, 0.65, 0.08, '#ffb01f', 6)
      .geometry(),
  ladder: () => rungs().scale(0.8, 0.8, 1),
  bridge: () =>
    new Paper().box(-0.5, 0, 1, 0.22, WOOD.dark).box(-0.47, 0.04, 0.94, 0.14, WOOD.light).geometry(),
  umbrella: () => canopy(new Paper()).geometry(),
  drill: () =>
    new Paper()
      .shape(
        [
          [-0.15, -0.1],
          [0.15, -0.1],
          [0, -0.55],
        ],
        '#dfe6ee',
      )
      .box(-0.3, 0.2, 0.6, 0.08, INK)
      .box(-0.19, -0.14, 0.38, 0.4, shaded('#ff8a1f', -0.4))
      .box(-0.15, -0.1, 0.3, 0.32, '#ff8a1f')
      .geometry(),
  hammer: () =>
    new Paper().box(-0.035, -0.05, 0.07, 0.45, WOOD.dark).box(-0.17, 0.32, 0.34, 0.17, '#3f6f96').geometry(),
}

export function ring(): BufferGeometry {
  const paper = new Paper()
  for (const [radius, width, colour] of [
    [0.82, 0.17, INK],
    [0.82, 0.1, '#ffd12e'],
  ] as const) {
    for (const quarter of [0, 0.25, 0.5, 0.75])
      paper.shape(
        [
          ...arc(0, 0, radius + width / 2, quarter, quarter + 0.21, 6),
          ...arc(0, 0, radius - width / 2, quarter + 0.21, quarter, 6),
        ],
        colour,
      )
  }
  return paper.geometry()
}

export const speck = () => new Paper().disc(0, 0, 0.5, 'white', 8).geometry()

// The scenery that somebody built.
import type { Grow } from '../view/looks.ts'
import { INK, QUARTER, SIDES, type Add } from './sculpt.ts'

export const WOOD = '#c98a4b'
export const DARK_WOOD = '#8a5530'
export const PARTY = ['#e63774', '#ffcb2e', '#2280e6', '#ee6c1c', '#8257e6', '#23b34a']
export const WINDMILL_HUB = [0, 5.6, 1.75] as const

const ARCH = { half: 2.5, post: 2.3 }

const tent =
  (cloth: string, door: string): Grow =>
  (add) => {
    add('wedge', cloth, [0, 0, 0], [3.1, 2.5, 2.8])
    add('wedge', door, [0, 0, 1.39], [1.5, 1.85, 0.1])
    add('post', DARK_WOOD, [0, 2.3, 1.35], [0.07, 0.8, 0.07])
    add('wedge', '#ffcb2e', [0, 2.5, 1.35], [0.35, 0.6, 0.03], [0, 0, -QUARTER])
  }

function addBeam(
  add: Add,
  colour: string,
  from: readonly [number, number],
  to: readonly [number, number],
): void {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
  add(
    'box',
    colour,
    [from[0] + dx / 2, from[1] + dy / 2, 0],
    [Math.hypot(dx, dy) + 0.3, 0.45, 0.5],
    [0, 0, Math.atan2(dy, dx)],
  )
}

export const BUILDINGS = {
  hay(add) {
    add('can', '#f2c14e', [0, 0.7, 0], [1.45, 1.3, 1.45], [QUARTER, 0, 0])
    add('coin', '#d9a233', [0, 0.7, 0.66], 0.9)
    add('speck', '#f7d577', [0, 0.7, 0.68], 0.5)
  },
  table(add) {
    add('box', WOOD, [0, 0.72, 0], [2.1, 0.1, 0.95])
    add('box', '#f0504f', [0, 0.73, 0], [1.1, 0.11, 0.98])
    for (const side of SIDES) {
      add('box', WOOD, [0, 0.4, side * 0.72], [2.1, 0.08, 0.3])
      add('wedge', DARK_WOOD, [side * 0.8, 0, 0], [1.5, 0.8, 0.1], [0, QUARTER, 0])
    }
    add('post', 'white', [0, 1.5, 0], [0.08, 1.7, 0.08])
    add('cone', '#ffcb2e', [0, 2.45, 0], [2.6, 0.6, 2.6])
    add('cone', '#ffe89a', [0, 2.14, 0], [2.6, 0.02, 2.6], [Math.PI, 0, 0])
  },
  signpost(add) {
    add('box', DARK_WOOD, [0, 1, 0], [0.14, 2, 0.14])
    for (const side of SIDES)
      add.group({ at: [0, 1.5 + side * 0.22, 0.09], turn: [0, 0, -side * 1.5] }, () => {
        const paint = side > 0 ? '#ffcb2e' : '#19b8b0'
        add('box', paint, [0, 0, 0], [0.28, 0.8, 0.05])
        add('wedge', paint, [0, 0.4, 0], [0.42, 0.35, 0.05])
      })
  },
  windmill(add) {
    add('tower', '#fff3dc', [0, 2.75, 0], [4.1, 5.5, 4.1], [0, Math.PI / 7, 0])
    add('cone', '#e8463c', [0, 6.4, 0], [3.6, 2, 3.6])
    add('box', DARK_WOOD, [0, 0.8, 1.72], [1, 1.6, 0.3])
    add('coin', '#7fd0ff', [0, 3, 1.58], 0.8, [-0.12, 0, 0])
  },
  rail(add) {
    add('box', WOOD, [0, 0.7, 0], [3.1, 0.13, 0.13])
    for (const x of [-1.4, 0, 1.4]) add('box', DARK_WOOD, [x, 0.41, 0], [0.19, 0.82, 0.19])
  },
  archPost: (add) => add('box', '#fff6e4', [0, ARCH.post / 2, 0], [0.46, ARCH.post, 0.46]),
  roundArch: (add) => add('bow', '#ff5c9d', [0, ARCH.post, 0], ARCH.half * 2),
  pointedArch(add) {
    for (const side of SIDES) addBeam(add, '#ffcb2e', [side * ARCH.half, ARCH.post + 0.2], [0, 5.6])
    addBeam(add, '#ffcb2e', [-ARCH.half, ARCH.post + 0.2], [ARCH.half, ARCH.post + 0.2])
  },
  squareArch(add) {
    for (const side of SIDES) addBeam(add, '#8257e6', [side * ARCH.half, ARCH.post], [side * ARCH.half, 4.9])
    addBeam(add, '#8257e6', [-ARCH.half, 4.9], [ARCH.half, 4.9])
  },
  tent: tent('#ff8a2a', '#8f3a12'),
  greenTent: tent('#1cc2b4', '#0c5f60'),
  lantern(add) {
    add('stick', DARK_WOOD, [0, 1.6, 0], [0.16, 3.2, 0.16])
    add('box', '#fff08a', [0, 3.35, 0], 0.32)
    add('spike', INK, [0, 3.62, 0], [0.6, 0.24, 0.6], [0, Math.PI / 4, 0])
  },
  bunting(add) {
    for (let flag = -4; flag <= 4; flag++)
      for (const turn of [0, Math.PI])
        add(
          'flag',
          PARTY[(flag + 6) % PARTY.length] ?? 'white',
          [flag * 0.6, 2.5 + flag * flag * 0.028, 0],
          0.7,
          [0, turn, Math.PI + flag * 0.09 * Math.cos(turn)],
        )
  },
} satisfies Record<string, Grow>

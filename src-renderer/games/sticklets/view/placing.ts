import type { Color } from 'three'
import type { Crowd } from '#engine/drawing/crowd.ts'
import type { Point } from '#engine/gestures.ts'
import type { Spot } from '../rules/land.ts'
import type { Sticklet } from '../rules/state.ts'
import { TICKS } from '../rules/tuning.ts'
import { SLANT } from './blocks.ts'

interface Stance {
  turn?: number
  wide?: number
  tall?: number
  colour?: Color
}

/** In the scene, `y` grows upward. */
export function stand(
  crowd: Crowd,
  { x, y }: Point,
  z: number,
  { turn = 0, wide = 1, tall = 1, colour }: Stance = {},
): void {
  crowd.next.position.set(x, y, z)
  crowd.next.rotation.set(0, 0, turn)
  crowd.next.scale.set(wide, tall, 1)
  crowd.add(colour)
}

/** Where feet go in a cell: on the top of the block beneath, halfway back. */
export const footOf = ({ x, y }: Spot): Point => ({ x: x + 0.5 + SLANT.x / 2, y: -y - 1 + SLANT.y / 2 })
export const moved = ({ x, y }: Point, across: number, up: number): Point => ({ x: x + across, y: y + up })

/** How far through its present move it is, from 0 to 1. */
export const progressOf = ({ doing, ticksLeft }: Sticklet, blend: number) =>
  Math.min(1, 1 - (ticksLeft - blend) / TICKS[doing])

export function feetOf(sticklet: Sticklet, blend: number): Point {
  const { from, doing } = sticklet
  const share = progressOf(sticklet, blend)
  const lift = doing === 'hop' ? Math.sin(Math.PI * share) * 0.6 : 0
  return footOf({
    x: from.x + (sticklet.x - from.x) * share,
    y: from.y + (sticklet.y - from.y) * share - lift,
  })
}

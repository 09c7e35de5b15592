import type { Season } from '../levels/levels.ts'
import type { Move } from '../rules/routes.ts'
import type { State } from '../rules/state.ts'
import type { Hat } from '../save.ts'
import type { Board } from './board.ts'

/** Everything that one frame is drawn from. The view never changes any of it. */
export interface Frame {
  state: Readonly<State>
  guide: readonly Move[]
  board: Board
  season: Season
  hat: Hat | null
  /** How far the frame is past the last tick, from 0 to 1. */
  blend: number
  /** Since the last frame. */
  seconds: number
}

/** The share of the way to its target that something eased at this rate covers in a frame. */
export const easing = (perSecond: number, seconds: number) => 1 - Math.exp(-perSecond * seconds)

/** Up from nothing and down again. */
export const bump = (share: number) => (share > 0 && share < 1 ? Math.sin(share * Math.PI) : 0)

/** Overshoots a little before it settles. */
export const sprung = (share: number) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2

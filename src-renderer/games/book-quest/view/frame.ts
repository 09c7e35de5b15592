import type { Point } from '../rules/ground.ts'
import type { State } from '../rules/state.ts'
import type { Shot } from './movie.ts'

export const EYE_HEIGHT = 1.15

export interface Frame {
  state: Readonly<State>
  /** How far the present is past the last tick, from 0 to 1. */
  blend: number
  /** Seconds of the world's own time, which stops under a card. */
  now: number
  seconds: number
  /** The corners of the way that he is being shown. */
  way: readonly Point[]
  /** Set while he is seen from outside: in the movie, or at an errand. */
  shot: Shot | null
}

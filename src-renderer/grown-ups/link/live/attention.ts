// Who needs the teacher first.
import type { Output } from '#shared/contract.ts'

export type LiveView = Output<'liveView'>
export type Tile = LiveView['tiles'][number]

/** In the order that their tiles are shown. */
const STATES = ['stuck', 'guessing', 'idle', 'playing', 'away'] as const
export type PupilState = (typeof STATES)[number]

/** Nobody is idle for having been told to stop. */
export function stateOf({ sitting }: Tile, isPaused: boolean): PupilState {
  if (!sitting) return 'away'
  if (sitting.stuckOn) return 'stuck'
  if (sitting.isGuessing) return 'guessing'
  return sitting.idleSeconds > 0 && !isPaused ? 'idle' : 'playing'
}

export const needsTeacher = (state: PupilState) => state !== 'playing' && state !== 'away'

/** Those in one state keep the order that they came in. */
export const byNeed = (tiles: readonly Tile[], isPaused: boolean): Tile[] =>
  tiles.toSorted((a, b) => STATES.indexOf(stateOf(a, isPaused)) - STATES.indexOf(stateOf(b, isPaused)))

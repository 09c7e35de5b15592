// What the parts that load only when they are opened add to the game.
import type { ComponentType } from 'preact'
import type { GameContext } from '#engine/game.ts'
import type { Random } from '#shared/random.ts'
import type { Camera } from './camera.ts'
import type { Level } from './level.ts'
import type { Spot } from './rules/land.ts'
import type { GameEvent } from './rules/state.ts'
import type { Trip } from './trip.ts'

export interface Extension {
  hear(event: GameEvent): void
  mostStars?(): number
  /** A tap on the level, in tiles. */
  tap?(point: Spot): void
  /** The Enter key. Returns whether it was used. */
  enter?(): boolean
  /** Drawn on the level, where one em is one tile. */
  OverLevel?: ComponentType
  /** In the toolbar, before the tools. */
  Buttons?: ComponentType
  /** In place of the toolbar, while `hasTray`. */
  Tray?: ComponentType<{ camera: Camera }>
  hasTray?(): boolean
  /** In place of the hint button. */
  Corner?: ComponentType
  /** In place of the whole interface, while the level is being built. */
  Editor?: ComponentType<{ camera: Camera }>
  /** In place of the end card's way on. */
  WayOn?: ComponentType
  /** Plain data, for the snapshot. */
  shown?(): unknown
}

/** As much of the game as the mountain needs. */
export interface Climber {
  context: Pick<GameContext<unknown, unknown>, 'questions' | 'play'>
  random: Random
  trip: Trip
  enterLevel(level: Level, extend: (trip: Trip) => Extension): void
}

export interface Parts {
  mountain(): Promise<{ climb: (play: Climber, level: Level) => void }>
}

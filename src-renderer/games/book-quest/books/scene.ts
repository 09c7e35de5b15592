// A page's picture, as data: a backdrop 160 wide and 100 high, and who stands where on it.
import type { PictureName } from '#shared/pictures.ts'
import type { Pose } from '../levels/questions.ts'

export type Backdrop =
  | 'meadow'
  | 'storm'
  | 'dusk'
  | 'night'
  | 'beach'
  | 'sea'
  | 'fog'
  | 'deep'
  | 'snow'
  | 'snowNight'
  | 'hall'
  | 'dawn'
  | 'room'
  | 'space'

/** Jordan is named by his pose. */
export type Actor =
  | PictureName
  | Pose
  | 'sandcastle'
  | 'tower'
  | 'tower-at-noon'
  | 'beam'
  | 'bright-feather'
  | `whole-${'bear' | 'fox' | 'rabbit' | 'robot' | 'guard' | 'mom'}`

/** `x` and `y` are where its feet are. A size below zero faces the other way. Later ones are in front. */
type Placing = readonly [actor: Actor, x: number, y: number, size: number, degrees?: number]

export interface Scene {
  backdrop: Backdrop
  cast: readonly Placing[]
}

export const scene = (backdrop: Backdrop, ...cast: Placing[]): Scene => ({ backdrop, cast })

// What the game knows of the seaside, the snowy village and the museum before they are loaded.
import type { ComponentType } from 'preact'
import type { PerspectiveCamera } from 'three'
import type { GameContext } from '#engine/game.ts'
import type { Kit } from '#engine/drawing/kit.ts'
import type { Random } from '#shared/random.ts'
import type { Place } from './rules/place.ts'
import type { ErrandKind } from './rules/plan.ts'
import type { State } from './rules/state.ts'
import type { Frame } from './view/frame.ts'
import type { Models } from './models/models.ts'
import type { Shot } from './view/movie.ts'
import type { Sparks } from './view/sparks.ts'

export interface OpenErrand {
  tick(): void
  shot(now: number): Shot
  Hud: ComponentType<{ onClose: () => void }>
  shown(): unknown
}

export interface Trips {
  placeAt(level: number): Place
  models: Models
  beginErrand(state: State, kind: ErrandKind, onFinished: () => void): OpenErrand
  draw(frame: Frame): void
}

/** As much of the scene as they draw in. */
export interface SceneParts {
  kit: Kit
  sparks: Sparks
  camera: PerspectiveCamera
}

export type TripsOpener = (
  context: Pick<GameContext<unknown, unknown>, 'stage' | 'questions' | 'play'>,
  scene: SceneParts,
  random: Random,
) => Trips

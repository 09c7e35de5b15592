// How each place, and each piece in it, is made. The trips bring their own.
import type { SceneryKind, ThingKind } from '../rules/pieces.ts'
import type { Place } from '../rules/place.ts'
import { BUILDINGS } from './buildings.ts'
import { LOOKS, type Grow, type Look } from '../view/looks.ts'
import { PLANTS } from './plants.ts'
import type { Add } from './sculpt.ts'
import { THING_MODELS } from './thing-models.ts'

/** Water, ice and planks are flat, so they have no model and are drawn with the land. The family are actors. */
export interface Models {
  looks: Partial<Record<Place['id'], Look>>
  scenery: Partial<Record<SceneryKind, Grow>>
  things: Partial<Record<ThingKind, (add: Add) => void>>
}

export const withTheStorys = (more: Models | undefined): Models => ({
  looks: { ...LOOKS, ...more?.looks },
  scenery: { ...PLANTS, ...BUILDINGS, ...more?.scenery },
  things: { ...THING_MODELS, ...more?.things },
})

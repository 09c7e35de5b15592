import english from '#locales/en/sticklets.json' with { type: 'json' }
import { defineArea } from '#shared/text/messages.ts'

const section = defineArea('sticklets', english)

export const messages = section('hud')
export const levelNames = section('levels')
export const levelNudges = section('nudges')
export const animalWords = section('animals')
export const placeWords = section('places')

import english from '#locales/en/written-methods.json' with { type: 'json' }
import type { Phrase } from '../../../text/phrase.ts'
import { defineArea } from '../../../text/messages.ts'

export const methodsSection = defineArea('written-methods', english)

const { phrase } = methodsSection('places')

/** How a message's `select` names a place: `p0` is the ones, and `m1` the tenths. */
export const placeKey = (place: number): string => (place < 0 ? `m${-place}` : `p${place}`)

export const placeName = (place: number): Phrase => phrase('name', { place: placeKey(place) })

/** One of this place for ten of the next smaller. */
export const breakingUp = (place: number): Phrase => phrase('breakUp', { place: placeKey(place) })

/** Ten of this place for one of the next larger. */
export const bundling = (place: number): Phrase => phrase('bundle', { place: placeKey(place) })

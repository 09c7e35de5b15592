import type { PictureName } from '#shared/pictures.ts'
import { LAST_IN_THE_STORY, type Tale } from '../rules/prizes.ts'

/** One for each place after the story's. */
const KEEPSAKES: readonly PictureName[] = [
  'bucket',
  'kite',
  'spiral-shell',
  'crown',
  'ice-skate',
  'gloves',
  'bell',
  'red-paper-lantern',
  'old-key',
  'gem-stone',
  'ringed-planet',
  'bone',
]

export const keepsakeOf = (level: number): PictureName | undefined => KEEPSAKES[level - LAST_IN_THE_STORY - 1]

export const FRIEND_PICTURES: Record<Tale, PictureName> = {
  story: 'feather',
  seaside: 'crab',
  snow: 'penguin',
  museum: 'sauropod',
}

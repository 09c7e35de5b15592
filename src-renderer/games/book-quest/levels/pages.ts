// Each tale's hidden pages, which together tell a story of their own.
import type { PictureName } from '#shared/pictures.ts'
import { pagesIn, type Tale } from '../rules/prizes.ts'
import { pageMessages } from '../messages.ts'

const PICTURES: Record<Tale, readonly PictureName[]> = {
  story: [
    'hatching-chick',
    'butterfly',
    'wind-face',
    'cloud-with-rain',
    'relieved-face',
    'deciduous-tree',
    'sun',
    'owl',
    'bird',
    'rainbow',
    'red-heart',
    'crescent-moon',
  ],
  seaside: [
    'spouting-whale',
    'dolphin',
    'musical-notes',
    'octopus',
    'fog',
    'sailboat',
    'ear',
    'water-wave',
    'tropical-fish',
    'house-with-garden',
    'party-popper',
    'crescent-moon',
  ],
  snow: [
    'scarf',
    'wind-face',
    'fox',
    'rabbit-face',
    'sled',
    'bird',
    'nest-with-eggs',
    'paw-prints',
    'bear',
    'yarn',
    'hot-beverage',
    'snowman',
  ],
  museum: [
    'robot',
    'telescope',
    'star',
    'cloud',
    'mouse-face',
    'abacus',
    'window',
    'light-bulb',
    'sparkles',
    'thinking-face',
    'rocket',
    'glowing-star',
  ],
}

export const lineOf = (page: string) => (pageMessages.has(page) ? pageMessages.phrase(page) : null)

export const hiddenPagesOf = (tale: Tale) =>
  pagesIn(tale).map((name, index) => ({ name, picture: PICTURES[tale][index] ?? 'page-facing-up' }))

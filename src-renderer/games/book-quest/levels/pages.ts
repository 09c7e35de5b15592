// The hidden pages, which together tell the story of Pip.
import type { PictureName } from '#shared/pictures.ts'

export const PAGES = [
  { name: '1-page-1', picture: 'hatching-chick' },
  { name: '1-page-2', picture: 'butterfly' },
  { name: '1-page-3', picture: 'wind-face' },
  { name: '2-page-1', picture: 'cloud-with-rain' },
  { name: '2-page-2', picture: 'relieved-face' },
  { name: '2-page-3', picture: 'deciduous-tree' },
  { name: '3-page-1', picture: 'sun' },
  { name: '3-page-2', picture: 'owl' },
  { name: '3-page-3', picture: 'bird' },
  { name: '4-page-1', picture: 'rainbow' },
  { name: '4-page-2', picture: 'red-heart' },
  { name: '4-page-3', picture: 'crescent-moon' },
] as const satisfies readonly { name: string; picture: PictureName }[]

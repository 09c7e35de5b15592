// Everything in the shell that needs the curriculum. It is loaded through `learning.ts`.
export { skillById } from '#shared/learning/curriculum/math.ts'
export { ask } from './ask.ts'
export { StickerBook } from '../screens/stickers/sticker-book.tsx'
export { TodayButton, TodaysPractice } from '../screens/work/today.tsx'
export { StickerCheer } from '../screens/stickers/sticker-cheer.tsx'

// Everything in the shell that needs the curriculum. It is loaded through `learning.ts`.
export { skillById } from '#shared/learning/curriculum.ts'
export { createQuestionSource } from '#shared/learning/question-source.ts'
export { StickerBook } from './stickers/sticker-book.tsx'
export { StickerCheer } from './stickers/sticker-cheer.tsx'

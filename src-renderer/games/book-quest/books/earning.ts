// Each tale earns two picture books: one for finishing it, and one made of its hidden pages.
import { pagesIn, TALES, type Tale } from '../rules/prizes.ts'
import type { Save } from '../save.ts'

export type BookId = Tale | `${Tale}-pages`

export const pagesFoundIn = (save: Save, tale: Tale) =>
  pagesIn(tale).filter((page) => save.found.includes(page)).length

export const earnedBooks = (save: Save): BookId[] =>
  TALES.flatMap((tale) => [
    ...(save[tale].finished > 0 ? [tale] : []),
    ...(pagesFoundIn(save, tale) === pagesIn(tale).length ? [`${tale}-pages` as const] : []),
  ])

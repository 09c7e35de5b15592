// The eight picture books, from the easiest to the hardest.
import type { Phrase } from '#shared/text/phrase.ts'
import { lineOf } from '../levels/pages.ts'
import { pagesIn, type Tale } from '../rules/prizes.ts'
import type { BookId } from './earning.ts'
import { bookPageMessages, titleMessages } from './messages.ts'
import { PAGE_SCENES } from './page-scenes.ts'
import type { Scene } from './scene.ts'
import { TRIP_SCENES } from './trip-scenes.ts'

interface Page {
  text: Phrase
  scene: Scene
}

export interface Book {
  id: BookId
  tale: Tale
  title: Phrase
  /** From 1, for kindergarten, to 4, for grade 3. */
  level: number
  binding: string
  cover: Scene
  pages: readonly Page[]
}

/** So that no shelf is empty, a guest's least of all. */
export const OPEN_TO_ALL: readonly BookId[] = ['story', 'story-pages']

function book(id: BookId, tale: Tale, level: number, binding: string, coverPage: number): Book {
  const isOfPages = id !== tale
  const pages = (isOfPages ? PAGE_SCENES : TRIP_SCENES)[tale].map((scene, index) => {
    const key = `${tale}-${index + 1}`
    const text = isOfPages
      ? lineOf(pagesIn(tale)[index] ?? '')
      : bookPageMessages.has(key) && bookPageMessages.phrase(key)
    if (!text) throw new RangeError(`Page ${index + 1} of ${id} has no words`)
    return { text, scene }
  })
  const cover = pages[coverPage - 1]?.scene
  if (!cover) throw new RangeError(`${id} has no page ${coverPage}`)
  return { id, tale, title: titleMessages.phrase(id), level, binding, cover, pages }
}

export const BOOKS: readonly Book[] = [
  book('story', 'story', 1, '#cc4e05', 3),
  book('story-pages', 'story', 1, '#1a8736', 1),
  book('seaside', 'seaside', 2, '#db2a68', 7),
  book('seaside-pages', 'seaside', 2, '#1c73d8', 3),
  book('snow-pages', 'snow', 3, '#c22b2b', 1),
  book('museum-pages', 'museum', 3, '#5934ad', 3),
  book('snow', 'snow', 4, '#0d7f8c', 8),
  book('museum', 'museum', 4, '#8257e6', 2),
]

import './book-cover.css'
import { say, translator } from '#ui/language.ts'
import type { BookId } from './earning.ts'
import { Illustration } from './illustration.tsx'
import { BOOKS } from './library.ts'
import { bookcaseMessages } from './messages.ts'

/** It fills whatever holds it. */
export function BookCover({ id }: { id: BookId }) {
  const book = BOOKS.find((each) => each.id === id)
  if (!book) return null
  return (
    <span class="story-cover" style={{ '--binding': book.binding }}>
      <span class="cover-title">{say(book.title)}</span>
      <Illustration scene={book.cover} />
      <small>{translator(bookcaseMessages)('level', { level: book.level })}</small>
    </span>
  )
}

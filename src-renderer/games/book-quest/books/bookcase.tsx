import './bookcase.css'
import { ArrowLeft, Lock } from 'lucide-preact'
import { useRef, useState } from 'preact/hooks'
import type { BookcaseProps } from '#engine/game.ts'
import { readSaves } from '#shared/documents/game-save.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'
import { Picture } from '#ui/picture.tsx'
import { useArrowFocus } from '#ui/use-keys.ts'
import { messages, storyMessages } from '../messages.ts'
import { pagesIn } from '../rules/prizes.ts'
import { SAVE_RULES, type Save } from '../save.ts'
import { SOUNDS } from '../view/sounds.ts'
import { BookCover } from './book-cover.tsx'
import { earnedBooks, pagesFoundIn } from './earning.ts'
import { BOOKS, OPEN_TO_ALL, type Book } from './library.ts'
import { bookcaseMessages } from './messages.ts'
import { OpenBook } from './open-book.tsx'

const t = translator(bookcaseMessages)

function howToEarn({ id, tale }: Book, save: Save): string {
  const trip = tale === 'story' ? messages.phrase('title') : storyMessages.phrase(tale)
  return id === tale
    ? t('finishTrip', { trip })
    : t('findPages', { trip, found: pagesFoundIn(save, tale), all: pagesIn(tale).length })
}

export function Bookcase({ saves, areAllOpen, book: asked, voice, play, onBack }: BookcaseProps) {
  const { save } = readSaves(SAVE_RULES, saves)
  const earned = earnedBooks(save)
  const isOpen = ({ id }: Book) => areAllOpen || OPEN_TO_ALL.includes(id) || earned.includes(id)
  const [chosen, setChosen] = useState(BOOKS.find(({ id }) => id === asked) ?? null)
  const shelves = useRef<HTMLElement>(null)
  useArrowFocus(shelves)

  function choose(book: Book): void {
    play(isOpen(book) ? SOUNDS.page : SOUNDS.locked)
    setChosen(book)
  }

  if (chosen && isOpen(chosen))
    return (
      <OpenBook book={chosen} voice={voice} play={play} onClose={asked ? onBack : () => setChosen(null)} />
    )
  return (
    <main class="bookcase" ref={shelves}>
      <header>
        <Button class="round" aria-label={t('back')} onPress={onBack}>
          <ArrowLeft />
        </Button>
        <h1 key={chosen?.id} data-tells={chosen?.id} aria-live="polite">
          {chosen ? howToEarn(chosen, save) : t('title')}
        </h1>
      </header>
      <ul data-on-request>
        {BOOKS.map((book) => (
          <li key={book.id}>
            <Button
              look="bare"
              data-scan={isOpen(book) || undefined}
              data-locked={!isOpen(book) || undefined}
              aria-label={t('about', { title: book.title, level: book.level })}
              onPress={() => choose(book)}
            >
              <BookCover id={book.id} />
              {earned.includes(book.id) && <Picture name="glowing-star" class="seal" />}
              {!isOpen(book) && <Lock class="seal" />}
            </Button>
          </li>
        ))}
      </ul>
    </main>
  )
}

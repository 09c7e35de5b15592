import './open-book.css'
import { ArrowLeft, ChevronLeft, ChevronRight, Check, Pause, Volume2, Play } from 'lucide-preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { canBeHeard } from '#engine/audio/hearing.ts'
import type { BookcaseProps } from '#engine/game.ts'
import { Button } from '#ui/button.tsx'
import { Confetti } from '#ui/confetti.tsx'
import { language, say, translator } from '#ui/language.ts'
import { useFit } from '#ui/use-fit.ts'
import { useKeys } from '#ui/use-keys.ts'
import { SOUNDS } from '../view/sounds.ts'
import { Illustration } from './illustration.tsx'
import type { Book } from './library.ts'
import { bookcaseMessages } from './messages.ts'
import { readAlong, wordsIn } from './read-along.ts'

const t = translator(bookcaseMessages)
/** Time to look at the picture before the page turns by itself. */
const LINGER_MS = 1600

interface Props extends Pick<BookcaseProps, 'voice' | 'play'> {
  book: Book
  onClose: () => void
}

export function OpenBook({ book, voice, play, onClose }: Props) {
  const code = language.value
  const isHeard = canBeHeard.value(code)
  const [at, setAt] = useState(0)
  /** The page, or one word of it. It is wrapped afresh so that a word can be heard twice. */
  const [wanted, setWanted] = useState<'page' | { word: number } | null>(isHeard ? 'page' : null)
  const [lit, setLit] = useState<number | null>(null)
  const page = book.pages[at]
  const text = page ? say(page.text) : t('theEnd')
  const words = wordsIn(text, code)
  const box = useFit(text)
  const self = useRef<HTMLElement>(null)

  function turn(by: number): void {
    if (at + by < 0) return
    if (at + by > book.pages.length) return onClose()
    play(SOUNDS.page)
    setAt(at + by)
    if (wanted !== 'page') setWanted(null)
  }

  useEffect(() => {
    setLit(wanted && wanted !== 'page' ? wanted.word : null)
    if (!wanted) return undefined
    const stopper = new AbortController()
    const { signal: stop } = stopper
    let linger: ReturnType<typeof setTimeout> | undefined
    const light = (word: number) =>
      document.hidden || self.current?.closest('[inert]') ? setWanted(null) : setLit(word)
    const reading =
      wanted === 'page'
        ? readAlong({ text, language: code, voice: isHeard ? voice : null, stop, light })
        : isHeard && voice.say(words[wanted.word]?.said ?? '', code, stop)
    Promise.resolve(reading).then(
      () => {
        if (stop.aborted || wanted !== 'page') return
        setLit(null)
        if (page) linger = setTimeout(() => turn(1), LINGER_MS)
        else setWanted(null)
      },
      // The page can still be read by eye.
      () => setWanted(null),
    )
    return () => {
      stopper.abort()
      clearTimeout(linger)
    }
  }, [wanted, text, isHeard])

  useKeys((key) => {
    if (self.current?.closest('[inert]')) return false
    const forward = document.dir === 'rtl' ? -1 : 1
    const wordOn = (by: number) =>
      setWanted({ word: ((lit ?? (by > 0 ? -1 : 0)) + by + words.length) % words.length })
    const action = {
      ArrowRight: () => turn(forward),
      ArrowLeft: () => turn(-forward),
      ArrowDown: () => wordOn(1),
      ArrowUp: () => wordOn(-1),
      Escape: onClose,
    }[key]
    action?.()
    return action !== undefined
  })

  return (
    <main
      ref={self}
      class="open-book"
      aria-label={say(book.title)}
      style={{ '--binding': book.binding }}
      data-quiet
    >
      <div class="spread" data-level={book.level} data-end={!page || undefined}>
        <div class="picture-page">
          <Illustration key={at} scene={page?.scene ?? book.cover} />
        </div>
        <div class="word-page" ref={box}>
          <p data-fit aria-live="polite">
            {words.map(({ shown }, word) => (
              <span key={`${at} ${word}`}>
                <span
                  class="word"
                  data-said={word === lit || undefined}
                  onPointerUp={() => setWanted({ word })}
                >
                  {shown.trimEnd()}
                </span>
                {shown.slice(shown.trimEnd().length)}
              </span>
            ))}
          </p>
        </div>
      </div>
      {!page && <Confetti />}
      <nav>
        <Button class="round" aria-label={t('back')} onPress={onClose}>
          <ArrowLeft />
        </Button>
        <Button
          class="round"
          look="sun"
          aria-label={t(wanted === 'page' ? 'stop' : 'read')}
          onPress={() => setWanted(wanted === 'page' ? null : 'page')}
        >
          {wanted === 'page' ? <Pause /> : isHeard ? <Volume2 /> : <Play />}
        </Button>
        <Button
          class="round"
          look="blue"
          aria-label={t('before')}
          disabled={at === 0}
          onPress={() => turn(-1)}
        >
          <ChevronLeft />
        </Button>
        <span
          class="page-dots"
          role="img"
          aria-label={t('page', { page: Math.min(at + 1, book.pages.length), all: book.pages.length })}
        >
          {book.pages.map((_, each) => (
            <i key={each} data-read={each <= at || undefined} />
          ))}
        </span>
        <Button
          class="round"
          look="green"
          data-scan
          first
          aria-label={t(page ? 'next' : 'theEnd')}
          onPress={() => turn(1)}
        >
          {page ? <ChevronRight /> : <Check />}
        </Button>
      </nav>
    </main>
  )
}

// A word to spell is said aloud. Only where it cannot be is it shown, for a moment.
import './heard-word.css'
import { signal } from '@preact/signals'
import { Eye, Volume2 } from 'lucide-preact'
import { useEffect, useState } from 'preact/hooks'
import { access } from '#engine/access.ts'
import { canBeHeard } from '#engine/audio/hearing.ts'
import { spellingMessages } from '#shared/coursework/messages.ts'
import type { Spelling } from '#shared/learning/questions/question.ts'
import { Button } from '#ui/button.tsx'
import { translator } from '#ui/language.ts'

const t = translator(spellingMessages)
const GLIMPSE_MS = { least: 2_000, aLetter: 200 }

/** The button may be anywhere on the screen, and in a race there are several words. */
const askedAgain = signal<{ spelling: Spelling } | null>(null)

/** A child who has captions on may not hear it. */
const isHeard = ({ language }: Spelling) => canBeHeard.value(language) && !access.value.captions

export function HeardWord({ spelling }: { spelling: Spelling }) {
  const [telling, setTelling] = useState({ count: 0, isOnShow: true })
  const asked = askedAgain.value
  const heard = isHeard(spelling)
  useEffect(() => {
    if (asked?.spelling === spelling) setTelling(({ count }) => ({ count: count + 1, isOnShow: true }))
  }, [asked])
  useEffect(() => {
    const ms = (GLIMPSE_MS.least + GLIMPSE_MS.aLetter * spelling.word.length) / access.peek().speed
    const timer = setTimeout(() => setTelling(({ count }) => ({ count, isOnShow: false })), ms)
    return () => clearTimeout(timer)
  }, [telling.count])
  return (
    <>
      <span
        key={telling.count}
        class="unseen"
        lang={spelling.language}
        data-say={spelling.said}
        data-dictate
      />
      {!heard && telling.isOnShow && (
        <span class="glimpse" lang={spelling.language} role="status">
          <span style={{ '--letters': spelling.word.length }}>{spelling.word}</span>
        </span>
      )}
    </>
  )
}

export function AgainButton({ spelling }: { spelling: Spelling }) {
  const heard = isHeard(spelling)
  return (
    <Button
      class="word-again silent"
      look="blue"
      data-quiet
      data-interface
      aria-label={t(heard ? 'hearAgain' : 'seeAgain')}
      onPress={() => (askedAgain.value = { spelling })}
    >
      {heard ? <Volume2 /> : <Eye />}
    </Button>
  )
}

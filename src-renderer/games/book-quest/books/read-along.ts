// Which word is being said. A voice that tells is followed, and for any other the time is shared out by length.
import type { Progress, Voice } from '#engine/audio/voice.ts'
import { sum } from '#shared/sum.ts'
import type { Language } from '#shared/text/language.ts'

export interface Word {
  /** With the marks round it. */
  shown: string
  said: string
  /** Where it begins in the text. */
  letter: number
}

/** In letters: what a word takes besides its own, and the breath after a mark. */
const BEATS = { word: 2, comma: 4, stop: 8 }
const SECONDS_A_BEAT = 0.06

export function wordsIn(text: string, language: Language): Word[] {
  const found = [...new Intl.Segmenter(language, { granularity: 'word' }).segment(text)].filter(
    ({ isWordLike }) => isWordLike,
  )
  // An opening quote goes with the word after it, so that a line never breaks between them.
  const starts = found.map(({ index }, at) =>
    at === 0 ? 0 : index - (/[\p{Pi}\p{Ps}¡¿]*$/u.exec(text.slice(0, index))?.[0].length ?? 0),
  )
  return found.map(({ segment, index }, at) => ({
    shown: text.slice(starts[at], starts[at + 1]),
    said: segment,
    letter: index,
  }))
}

const beatsOf = ({ said, shown }: Word) => {
  const after = shown.slice(shown.indexOf(said) + said.length)
  return (
    said.length +
    BEATS.word +
    (/\p{Sentence_Terminal}/u.test(after)
      ? BEATS.stop
      : /\p{Terminal_Punctuation}/u.test(after)
        ? BEATS.comma
        : 0)
  )
}

export interface Reading {
  text: string
  language: Language
  /** With none, the words are lit in silence. */
  voice: Pick<Voice, 'say'> | null
  stop: AbortSignal
  light: (word: number) => void
}

/** Resolves at the end of the text, or when it is stopped. */
export async function readAlong({ text, language, voice, stop, light }: Reading): Promise<void> {
  const words = wordsIn(text, language)
  const beats = words.map(beatsOf)
  let timers: ReturnType<typeof setTimeout>[] = []
  const forget = () => timers.splice(0).forEach(clearTimeout)

  function follow(progress: Progress): void {
    forget()
    if (stop.aborted) return
    if ('letter' in progress)
      return light(
        Math.max(
          0,
          words.findLastIndex(({ letter }) => letter <= progress.letter),
        ),
      )
    const beatMs = 1000 * (progress.seconds === null ? SECONDS_A_BEAT : progress.seconds / sum(beats))
    timers = words.map((_, at) => setTimeout(() => light(at), beatMs * sum(beats.slice(0, at))))
  }

  stop.addEventListener('abort', forget)
  if (voice) await voice.say(text, language, stop, follow)
  else
    await new Promise((resolve) => {
      follow({ seconds: null })
      timers.push(setTimeout(resolve, 1000 * SECONDS_A_BEAT * sum(beats)))
      stop.addEventListener('abort', resolve)
    })
  forget()
}

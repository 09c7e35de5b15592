// The language on screen, which changes only once its messages have loaded.
import { batch, computed, signal } from '@preact/signals'
import { format } from '#shared/text/format.ts'
import { closestLanguage, type Language } from '#shared/text/language.ts'
import { isLoaded, loadLanguage, type Messages } from '#shared/text/messages.ts'
import type { MessageValues, Phrase } from '#shared/text/phrase.ts'

const FILES = import.meta.glob(['../../locales/*/*.json', '!../../locales/en/*'], { import: 'default' })

export const systemLanguage = () => closestLanguage(navigator.languages)

const shown = signal<Language>('en')
let wanted: Language = 'en'

/** Anything that has drawn text is drawn again when it changes. */
export const language = computed(() => shown.value)

/** A file that cannot be fetched is left in English, so that play goes on. */
export const loadMessages = (code: Language = wanted): Promise<void> =>
  loadLanguage(code, async (_, area) => FILES[`../../locales/${code}/${area}.json`]?.().catch(() => null))

export async function showLanguage(code: Language): Promise<void> {
  wanted = code
  if (!isLoaded(code)) await loadMessages(code)
  if (wanted === code) shown.value = code
}

/** For code that is loaded late, and brings areas of its own. */
export async function withMessages<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading
  await loadMessages()
  return code
}

/** For a page that is printed in another language than the screen's. `draw` must finish at once. */
export async function inLanguage<Drawn>(code: Language, draw: () => Drawn): Promise<Drawn> {
  await loadMessages(code)
  const before = shown.peek()
  return batch(() => {
    shown.value = code
    try {
      return draw()
    } finally {
      shown.value = before
    }
  })
}

export const say = (phrase: Phrase): string => format(phrase, language.value)

export const translator =
  <Key extends string>({ phrase }: Messages<Key>) =>
  (key: Key, values?: MessageValues): string =>
    say(phrase(key, values))

// The language on screen, which changes only once its messages have loaded.
import { batch, computed, signal } from '@preact/signals'
import { formatForScreen } from '#shared/text/format.ts'
import {
  closestLanguage,
  knownLanguages,
  knowPacks,
  LANGUAGES,
  localeOf,
  type About,
  type Language,
} from '#shared/text/language.ts'
import { areaIn, forgetLanguage, isLoaded, loadLanguage, type Messages } from '#shared/text/messages.ts'
import type { MessageValues, Phrase } from '#shared/text/phrase.ts'

type PackReader = (language: Language) => Promise<Record<string, string>>

export const systemLanguage = () => closestLanguage(navigator.languages)

const shown = signal<Language>('en')
const classLanguage = signal<Language>('en')
let wanted: readonly [own: Language, ofClass: Language] = ['en', 'en']
let packMessages = (_language: Language): ReturnType<PackReader> => Promise.resolve({})

/** Anything that has drawn text is drawn again when it changes. */
export const language = computed(() => shown.value)
export const locale = computed(() => localeOf(shown.value))
/** Those that can be chosen on this station. */
export const languages = signal(knownLanguages())
/** The class's, if it is not the child's own. */
export const otherLanguage = computed(() =>
  classLanguage.value === shown.value ? null : classLanguage.value,
)
/** Whether questions are shown in both. */
export const showsBoth = signal(false)

/** A pack may have been replaced, so what was loaded of any is let go. */
export function offerPacks(packs: readonly About[], read: PackReader): void {
  const fetched = new Map<Language, ReturnType<PackReader>>()
  packMessages = (code) => fetched.set(code, fetched.get(code) ?? read(code)).get(code) ?? read(code)
  for (const code of languages.peek()) if (!LANGUAGES.includes(code)) forgetLanguage(code)
  knowPacks(packs)
  languages.value = knownLanguages()
}

async function readArea(code: Language, area: string): Promise<unknown> {
  if (LANGUAGES.includes(code)) return (await import('./locale-files.ts')).readBundled(code, area)
  await import('#shared/text/icu-parser.ts')
  return areaIn(await packMessages(code), area)
}

/** A file that cannot be fetched is left in English, so that play goes on. */
export async function loadMessages(...codes: Language[]): Promise<void> {
  for (const code of codes.length > 0 ? codes : wanted)
    await loadLanguage(code, (_, area) => readArea(code, area).catch(() => null))
}

export async function showLanguage(own: Language, ofClass = own): Promise<void> {
  const asked = (wanted = [own, ofClass])
  if (!asked.every(isLoaded)) await loadMessages(...asked)
  if (wanted === asked)
    batch(() => {
      shown.value = own
      classLanguage.value = ofClass
    })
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

export const say = (phrase: Phrase): string => formatForScreen(phrase, language.value)

export const translator =
  <Key extends string>({ phrase }: Messages<Key>) =>
  (key: Key, values?: MessageValues): string =>
    say(phrase(key, values))

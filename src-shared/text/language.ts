/**
 * The one list of languages. Each has a folder in `locales`.
 * `numbersAs` is the locale that writes its digits, and `voice` and `picoVoice` name its voice in espeak-ng and SVOX Pico.
 */
const LIST = [
  {
    code: 'en',
    name: 'English',
    direction: 'ltr',
    numbersAs: 'en',
    groupMark: ',',
    typesDecimalComma: false,
    voice: 'en-us+f3',
    picoVoice: 'en-US',
  },
  {
    code: 'es',
    name: 'Español',
    direction: 'ltr',
    numbersAs: 'es-419',
    // A comma would read as a decimal mark to many who speak Spanish.
    groupMark: '\u00a0',
    typesDecimalComma: true,
    voice: 'es-419+f3',
    picoVoice: 'es-ES',
  },
] as const

export const LANGUAGES = LIST.map(({ code }) => code)
export type Language = (typeof LANGUAGES)[number]

type About = Omit<(typeof LIST)[number], 'direction'> & { direction: 'ltr' | 'rtl' }

export const aboutLanguage = (language: Language): About =>
  LIST.find(({ code }) => code === language) ?? LIST[0]

/** The first of the system's preferred tags (such as `es-MX`) that Playshelf speaks. */
export function closestLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) => LANGUAGES.filter((code) => code === tag.toLowerCase().split('-')[0]))
  return spoken[0] ?? 'en'
}

// The languages that come with Playshelf, each with a folder in `locales`, and any that packs have added.
import * as v from 'valibot'

/** A tag such as `uk` or `pt-PT`. A saved choice may name a pack that this station lacks. */
export const LanguageSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/))
export type Language = string

export const AboutSchema = v.object({
  code: LanguageSchema,
  /** In its own script. */
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(24)),
  direction: v.picklist(['ltr', 'rtl']),
  decimalMark: v.picklist(['.', ',']),
})
export type About = v.InferOutput<typeof AboutSchema>

interface Known extends About {
  groupMark: string
  /** A typed comma may be a decimal mark. */
  typesDecimalComma: boolean
}

const SPACE = '\u00a0'
const known = (about: About, habits: Partial<Known> = {}): Known => ({
  ...about,
  groupMark: SPACE,
  typesDecimalComma: about.decimalMark === ',',
  ...habits,
})

const ENGLISH = known({ code: 'en', name: 'English', direction: 'ltr', decimalMark: '.' }, { groupMark: ',' })
const BUILT_IN = [
  ENGLISH,
  // Those who speak it use either mark.
  known({ code: 'es', name: 'Español', direction: 'ltr', decimalMark: '.' }, { typesDecimalComma: true }),
  known({ code: 'ar', name: 'العربية', direction: 'rtl', decimalMark: '.' }, { groupMark: ',' }),
  known({ code: 'zh', name: '中文', direction: 'ltr', decimalMark: '.' }, { groupMark: '' }),
  known({ code: 'fr', name: 'Français', direction: 'ltr', decimalMark: ',' }),
  known({ code: 'pt', name: 'Português', direction: 'ltr', decimalMark: ',' }),
]

export const LANGUAGES = BUILT_IN.map(({ code }) => code)

let all = BUILT_IN

export function knowPacks(packs: readonly About[]): void {
  all = [...BUILT_IN, ...packs.map((about) => known(about))]
}

export const knownLanguages = (): Language[] => all.map(({ code }) => code)

export const aboutLanguage = (language: Language): Known =>
  all.find(({ code }) => code === language) ?? ENGLISH

/** For `Intl`. Digits are 0 to 9 and dates are Gregorian in every language, as they are on the figures. */
export const localeOf = (language: Language) => `${language}-u-ca-gregory-nu-latn`

export const withoutRegion = (tag: string) => tag.toLowerCase().replace(/[-_].*/, '')

/** The first of some tags, such as the system's `es-MX`, that this station has. */
export function closestLanguage(tags: readonly string[]): Language {
  const codes = knownLanguages()
  const having = (tag: string) =>
    codes.find((code) => code.toLowerCase() === tag.toLowerCase()) ??
    codes.find((code) => withoutRegion(code) === withoutRegion(tag))
  return tags.map(having).find(Boolean) ?? 'en'
}

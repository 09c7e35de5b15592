// Apart from the rest, so that an English station never loads even the list.
import type { Language } from '#shared/text/language.ts'

const FILES = import.meta.glob(['../../locales/*/*.json', '!../../locales/en/*'], { import: 'default' })

export const readBundled = (language: Language, area: string) =>
  FILES[`../../locales/${language}/${area}.json`]?.()

import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import type { Plugin } from 'vite'
import { parseMessage } from '../src-shared/text/icu.ts'
import { LANGUAGES, type Language } from '../src-shared/text/language.ts'
import { AreaSchema } from '../src-shared/text/messages.ts'

/** By id. */
export function readLocale(folder: string, language: Language): Map<string, string> {
  const files = readdirSync(path.join(folder, language)).filter((file) => file.endsWith('.json'))
  return new Map(
    files.flatMap((file) => {
      const area = v.parse(AreaSchema, JSON.parse(readFileSync(path.join(folder, language, file), 'utf8')))
      return Object.entries(area).flatMap(([section, messages]) =>
        Object.entries(messages).map(
          ([key, source]) => [`${path.basename(file, '.json')}/${section}/${key}`, source] as const,
        ),
      )
    }),
  )
}

/** English has no genders to choose between. */
const placeholdersOf = (source: string, language: Language) =>
  [...parseMessage(source, language).names]
    .filter((name) => !/^gender$|Gender$/.test(name))
    .sort()
    .join(', ')

const marksMath = (source: string) => /<math>[^<]*\{/.test(source)

function faultIn(source: string, english: string | undefined, language: Language): string | null {
  if (english === undefined) return 'English has no such message'
  try {
    const [theirs, ours] = [placeholdersOf(source, language), placeholdersOf(english, 'en')]
    if (theirs !== ours) return `it has the placeholders {${theirs}}, and English has {${ours}}`
    if (/<(?!\/?math>)\/?[a-z]/i.test(source)) return 'the only tag is <math>'
    return marksMath(english) && !marksMath(source) ? 'it lacks the <math> tag that English has' : null
  } catch (error) {
    return `it is not an ICU message (${error instanceof Error ? error.message : String(error)})`
  }
}

/** A message that is missing or empty is no fault, since English stands in for it. */
export function localeFaults(folder = 'locales'): string[] {
  const english = readLocale(folder, 'en')
  return LANGUAGES.flatMap((language) =>
    [...readLocale(folder, language)].flatMap(([id, source]) => {
      const fault = source && faultIn(source, english.get(id), language)
      return fault ? [`${language}/${id}: ${fault}`] : []
    }),
  )
}

/** Stops the build at a message that could not be shown. */
export const checkLocales = (folder?: string): Plugin => ({
  name: 'check-locales',
  buildStart() {
    const faults = localeFaults(folder)
    if (faults.length > 0) throw new Error(faults.join('\n'))
  },
})

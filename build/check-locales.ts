import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import type { Plugin } from 'vite'
import { LANGUAGES, type Language } from '../src-shared/text/language.ts'
import { AreaSchema, messagesOf } from '../src-shared/text/messages.ts'
import { faultIn } from '../src-shared/text/packs/check-message.ts'

/** By id. */
export function readLocale(folder: string, language: Language): Map<string, string> {
  const files = readdirSync(path.join(folder, language)).filter((file) => file.endsWith('.json'))
  return new Map(
    files.flatMap((file) => {
      const area = v.parse(AreaSchema, JSON.parse(readFileSync(path.join(folder, language, file), 'utf8')))
      return messagesOf(path.basename(file, '.json'), area)
    }),
  )
}

/** A message that is missing or empty is no fault, since English stands in for it. */
export function localeFaults(folder = 'locales'): string[] {
  const english = readLocale(folder, 'en')
  return LANGUAGES.flatMap((language) =>
    [...readLocale(folder, language)].flatMap(([id, source]) => {
      const ours = english.get(id)
      if (ours === undefined) return `${language}/${id}: English has no such message`
      const fault = source && faultIn(id, source, ours)
      return fault ? `${language}/${id}: ${fault.problem} ${fault.detail}` : []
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

// The messages that have been loaded. An area's English comes with its code, and other languages when they are used.
import * as v from 'valibot'
import type { Language } from './language.ts'
import type { MessageValues, Phrase } from './phrase.ts'

/** One file of `locales`: ICU messages by section, then by key. */
export const AreaSchema = v.record(v.string(), v.record(v.string(), v.string()))
type Area = v.InferOutput<typeof AreaSchema>

/** Gives what is in `locales/<language>/<area>.json`, or null if there is no such file. */
export type AreaReader = (language: Language, area: string) => Promise<unknown>

export interface Messages<Key extends string> {
  phrase: (key: Key, values?: MessageValues) => Phrase
  has: (key: string) => key is Key
}

export type KeyOf<Section> = Section extends Messages<infer Key> ? Key : never

const areaNames = new Set<string>()
/** By language, then by area. */
const loaded = new Map<Language, Map<string, Area>>()

const keep = (language: Language, name: string, area: Area) =>
  loaded.set(language, (loaded.get(language) ?? new Map<string, Area>()).set(name, area))

/** English names the sections and keys, so the compiler knows them. */
export function defineArea<English extends Area>(area: string, english: English) {
  areaNames.add(area)
  keep('en', area, english)
  return <Section extends keyof English & string>(
    section: Section,
  ): Messages<keyof English[Section] & string> => ({
    phrase: (key, values) => ({ id: `${area}/${section}/${key}`, ...(values && { values }) }),
    has: (key): key is keyof English[Section] & string => Object.hasOwn(english[section] ?? {}, key),
  })
}

const areasMissing = (language: Language) => [...areaNames].filter((area) => !loaded.get(language)?.has(area))

export const isLoaded = (language: Language) => (loaded.get(language)?.size ?? 0) === areaNames.size

/** For every area whose code has loaded, including any that arrive meanwhile. */
export async function loadLanguage(language: Language, read: AreaReader): Promise<void> {
  while (!isLoaded(language))
    await Promise.all(
      areasMissing(language).map(async (area) =>
        keep(language, area, v.parse(AreaSchema, (await read(language, area)) ?? {})),
      ),
    )
}

/** Undefined where the language lacks it. Translation tools leave such a message empty. */
export function sourceOf(id: string, language: Language): string | undefined {
  const [area = '', section = '', key = ''] = id.split('/')
  return loaded.get(language)?.get(area)?.[section]?.[key] || undefined
}

export function forgetLanguage(language: Language): void {
  loaded.delete(language)
}

/** By id, as a pack has them. */
export const messagesOf = (name: string, area: Area) =>
  Object.entries(area).flatMap(([section, messages]) =>
    Object.entries(messages).map(([key, source]) => [`${name}/${section}/${key}`, source] as const),
  )

export function areaIn(messages: Readonly<Record<string, string>>, name: string): Area {
  const sections = new Map<string, Record<string, string>>()
  for (const [id, source] of Object.entries(messages)) {
    const [area, section = '', key = ''] = id.split('/')
    if (area === name) sections.set(section, { ...sections.get(section), [key]: source })
  }
  return Object.fromEntries(sections)
}

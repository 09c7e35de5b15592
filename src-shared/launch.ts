// What a shortcut may ask for. Flags become a query, so the page reads one form on both hosts.
import * as v from 'valibot'
import { knownLanguages, LANGUAGES, LanguageSchema } from './text/language.ts'
import { GRADES } from './learning/grades.ts'
import { SlugSchema } from './documents/ids.ts'

const oneOf = <const Choices extends readonly string[]>(choices: Choices) =>
  v.picklist(choices, `must be one of ${choices.join(', ')}`)

const LANGUAGE_RULE = `must be one of ${LANGUAGES.join(', ')}, or the tag of a language pack`

const LaunchSchema = v.partial(
  v.object({
    lang: v.message(LanguageSchema, LANGUAGE_RULE),
    game: v.message(SlugSchema, 'must be the id of a game, such as number-worms'),
    level: v.pipe(
      v.string(),
      v.regex(/^[1-9]\d{0,2}$/, 'must be a whole number from 1'),
      v.transform(Number),
    ),
    grade: v.pipe(v.string(), v.toLowerCase(), oneOf(GRADES)),
    // Only its shape, since reading it takes the curriculum. An email may leave a full stop on the end of a link.
    work: v.pipe(
      v.string(),
      v.toLowerCase(),
      v.transform((code) => code.slice(0, 2_000).replace(/[\s.,;)>/]+$/, '')),
      v.regex(/^[a-z\d-]+$/, 'must be the code that comes with an assignment’s link'),
    ),
    // Only its game can read it, and says what is wrong with it.
    code: v.pipe(
      v.string(),
      v.transform((code) => code.slice(0, 2_000)),
    ),
    guest: v.pipe(
      v.picklist(['', 'true', '1', 'false', '0'], 'takes no value'),
      v.transform((text) => text !== 'false' && text !== '0'),
    ),
  }),
)

export const LAUNCH_KEYS = v.keyof(LaunchSchema).options
export type Launch = v.InferOutput<typeof LaunchSchema>
export interface LaunchMistake {
  key: keyof Launch
  value: string
  rule: string
}

/** Keeps what can be read, and names the rest. */
export function readLaunch(given: Readonly<Record<string, string>>): {
  launch: Launch
  mistakes: LaunchMistake[]
} {
  const launch: Launch = {}
  const mistakes: LaunchMistake[] = []
  for (const key of LAUNCH_KEYS) {
    const value = given[key]
    if (value === undefined) continue
    const result = v.safeParse(LaunchSchema, { [key]: value })
    if (result.success) Object.assign(launch, result.output)
    else mistakes.push({ key, value, rule: result.issues[0].message })
  }
  return { launch, mistakes }
}

/** Which packs there are is known only once the station has opened. */
export const unknownLanguageIn = ({ lang }: Launch): LaunchMistake[] =>
  lang && !knownLanguages().includes(lang) ? [{ key: 'lang', value: lang, rule: LANGUAGE_RULE }] : []

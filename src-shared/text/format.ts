// Puts a phrase into one language. Mathematics is only ever what a formula, a number or a `<math>` tag says is.
import { needsParsing, parseMessage } from './icu.ts'
import { aboutLanguage, LANGUAGES, localeOf, withoutRegion, type Language } from './language.ts'
import { sourceOf } from './messages.ts'
import { formula, type MessageValues, type Phrase } from './phrase.ts'

export interface Run {
  text: string
  isMath: boolean
}

const GROUPED_FROM_DIGITS = 5

function remembering<Made>(make: (language: Language, source: string) => Made) {
  const made = new Map<Language, Map<string, Made>>()
  return (language: Language, source = '') => {
    const known = made.get(language)?.get(source)
    if (known) return known
    const result = make(language, source)
    made.set(language, (made.get(language) ?? new Map<string, Made>()).set(source, result))
    return result
  }
}

const parsed = remembering((language, source) => parseMessage(source, language))
const numberFormat = remembering((language) => new Intl.NumberFormat(localeOf(language)))

const grouped = (digits: string, language: Language) =>
  numberFormat(language)
    .formatToParts(BigInt(digits))
    .map(({ type, value }) => (type === 'group' ? aboutLanguage(language).groupMark : value))
    .join('')

/** Real minus signs, and thousands in groups except in decimals and fractions, and the language's decimal mark. */
const tidied = (math: string, language: Language) =>
  math
    .replace(/(?<![\p{L}\d])-(?=\d)/gu, '−')
    .replace(/(?<![\d./])\d+(?![\d/])/g, (digits) =>
      digits.length < GROUPED_FROM_DIGITS ? digits : grouped(digits, language),
    )
    .replace(/(?<=\d)\.(?=[\d?])/g, aboutLanguage(language).decimalMark)

const textOf = (runs: readonly Run[]) => runs.map(({ text }) => text).join('')
const flattened = (parts: string | Run[] | (string | Run[])[]): Run[] =>
  [parts].flat(2).map((part) => (typeof part === 'string' ? { text: part, isMath: false } : part))

function filledIn(source: string, writtenIn: Language, values: MessageValues, language: Language): Run[] {
  if (!needsParsing(source)) return [{ text: source, isMath: false }]
  const { message, names, choosers } = parsed(writtenIn, source)
  const filled = Object.entries(values)
    .filter(([name]) => names.has(name))
    .map(([name, value]) => {
      if (typeof value === 'object')
        return [name, (choosers.has(name) ? format : untidied)(value, language)] as const
      if (typeof value === 'string' && !choosers.has(name)) return [name, untidied(value, language)] as const
      const isNumber = typeof value === 'number' && !choosers.has(name)
      return [name, isNumber ? untidied(formula(String(value)), language) : value] as const
    })
  return flattened(
    message.format<Run[]>({
      ...Object.fromEntries(filled),
      math: (parts) => [{ text: textOf(flattened(parts)), isMath: true }],
    }),
  )
}

/** French drops a vowel before a name or noun that begins with one, which a message cannot know: d’Ana, qu’Omar, l’étoile. */
const elided = (runs: readonly Run[]) =>
  runs.map((run, at) =>
    /^[aeiouéèê]\p{L}{2}/iu.test(runs[at + 1]?.text ?? '') && !runs[at + 1]?.text.startsWith('onz')
      ? { ...run, text: run.text.replace(/(?<![\p{L}-])(?:(d|qu|l)e|(l)a) $/iu, '$1$2’') }
      : run,
  )

function messageRuns(id: string, values: MessageValues, language: Language): Run[] {
  const translated = sourceOf(id, language)
  try {
    const runs = translated && filledIn(translated, language, values, language)
    if (runs) return withoutRegion(language) === 'fr' ? elided(runs) : runs
  } catch (error) {
    // A pack may want a value that this message is not given.
    if (LANGUAGES.includes(language)) throw error
  }
  // English that stands in must also take English plurals.
  return filledIn(sourceOf(id, 'en') ?? id, 'en', values, language)
}

function untidied(phrase: string | Phrase, language: Language): Run[] {
  if (typeof phrase === 'string') return [{ text: phrase, isMath: false }]
  if ('math' in phrase) return [{ text: phrase.math, isMath: true }]
  if ('parts' in phrase) return phrase.parts.flatMap((part) => untidied(part, language))
  if ('id' in phrase) return messageRuns(phrase.id, phrase.values ?? {}, language)
  return new Intl.ListFormat(localeOf(language), { type: phrase.joinedBy })
    .formatToParts(phrase.items.map((item) => format(item, language)))
    .map(({ value }) => ({ text: value, isMath: false }))
}

/** The code joins words with Latin marks, which these scripts have their own forms of. */
const JOINERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ 'ar, ': '، ', 'ar; ': '؛ ', 'zh, ': '，', 'zh; ': '；', 'zh. ': '。' }),
)

const inOwnMarks = (runs: readonly Run[], language: Language) =>
  runs.map((run, at) => {
    const isAmongMath = run.isMath || (runs[at - 1]?.isMath && runs[at + 1]?.isMath)
    const isSpare = run.text === ' ' && /[。？！]$/.test(runs[at - 1]?.text ?? '')
    return isAmongMath
      ? run
      : { ...run, text: isSpare ? '' : (JOINERS.get(withoutRegion(language) + run.text) ?? run.text) }
  })

function joinedWords(runs: readonly Run[]): Run[] {
  return runs.reduce<Run[]>((all, run) => {
    const last = all.at(-1)
    return last && !last.isMath && !run.isMath
      ? all.with(-1, { ...last, text: last.text + run.text })
      : [...all, run]
  }, [])
}

export function runsOf(phrase: string | Phrase, language: Language): Run[] {
  const runs = joinedWords(inOwnMarks(untidied(phrase, language), language))
  // Beside decimal commas, a list's own commas would be lost, and a point would read as a decimal.
  const isListed =
    aboutLanguage(language).decimalMark === ',' &&
    runs.some(({ text, isMath }) => isMath && /\d\.\d|\([^()]*\d, /.test(text))
  return runs.map(({ text, isMath }) => {
    const parted = isListed && (isMath || text === ', ') ? text.replaceAll(', ', '; ') : text
    return { isMath, text: isMath ? tidied(parted, language) : parted }
  })
}

/** Mathematics reads left to right in every language, and so do the bare signs that join two pieces of it. */
export function unbrokenRunsOf(phrase: string | Phrase, language: Language): Run[] {
  const runs = runsOf(phrase, language)
  if (aboutLanguage(language).direction === 'ltr') return runs
  return runs.reduce<Run[]>((all, run, at) => {
    const last = all.at(-1)
    const joins =
      run.isMath || (runs[at + 1]?.isMath && /^[\s,+−×÷=<>≈:/→()]+$/.test(run.text) && run.text !== ': ')
    return last?.isMath && joins ? all.with(-1, { ...last, text: last.text + run.text }) : [...all, run]
  }, [])
}

export const leftToRight = (text: string) => `\u2066${text}\u2069`

/** For where it can be only a string. Unseen marks keep a sum in its order among words that run right to left. */
export function formatForScreen(phrase: string | Phrase, language: Language): string {
  const isTurned = aboutLanguage(language).direction === 'rtl'
  const shown = unbrokenRunsOf(phrase, language)
    .map(({ text, isMath }) => (isTurned && isMath && /[^\d.,]/.test(text) ? leftToRight(text) : text))
    .join('')
  // And the dot of a name such as Ada O. beside its initial.
  return isTurned ? shown.replace(/\p{Script=Latin} \p{Lu}\./gu, '$&\u200e') : shown
}

export const format = (phrase: string | Phrase, language: Language): string =>
  textOf(runsOf(phrase, language))

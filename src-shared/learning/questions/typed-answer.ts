// Reads a number as a child types it, exactly. What could mean two things is never guessed at.
import Fraction from 'fraction.js'
import { aboutLanguage, type Language } from '../../text/language.ts'

export const MAX_TYPED_LENGTH = 40

type Invalid =
  | 'empty'
  | 'too-long'
  | 'not-a-number'
  | 'unfinished'
  | 'signs'
  | 'marks'
  | 'spaces'
  | 'slashes'
  | 'fraction-parts'
  | 'zero-bottom'
type Ambiguous = 'decimal-comma' | 'thousands-or-decimal' | 'thousands-or-mixed' | 'dash-in-mixed'

export interface TypedNumber {
  kind: 'number'
  value: Fraction
  shape: 'decimal' | 'fraction' | 'mixed' | 'percent'
  /** Whether its fraction, if it has one, is in lowest terms. */
  lowest: boolean
  /** Whether its fraction, if it has one, is less than one. */
  proper: boolean
}

export type Reading =
  | TypedNumber
  | { kind: 'invalid'; cause: Invalid }
  | { kind: 'ambiguous'; cause: Ambiguous }

const invalid = (cause: Invalid): Reading => ({ kind: 'invalid', cause })
const ambiguous = (cause: Ambiguous): Reading => ({ kind: 'ambiguous', cause })

/** Character by character, since normalising the whole would turn 2½ into 21/2, and 2³ into 23. */
export function plainSigns(typed: string): string {
  return typed
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[٫。]/g, '.')
    .replace(/[٬،]/g, ',')
    .replace('٪', '%')
    .replace(/[\u061c\u200e\u200f\u2066-\u2069]/g, '')
    .replace(/[−‐‑‒–—]/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/\s+/g, ' ')
    .replace(/ ?\/ ?/g, '/')
    .trim()
}

const typesComma = (language: Language) => aboutLanguage(language).typesDecimalComma

const inGroups = (whole: string, mark: string) => new RegExp(`^[1-9]\\d{0,2}([${mark}]\\d{3})+$`).test(whole)

/** The mark that starts the decimals, if the text has any. */
function decimalMark(text: string, language: Language): string | null {
  if (!typesComma(language)) return text.includes('.') ? '.' : null
  const marks = text.match(/[.,]/g) ?? []
  const last = marks.at(-1)
  return last && marks.filter((mark) => mark === last).length === 1 ? last : null
}

function readDecimal(text: string, language: Language): Reading {
  if (!/\d/.test(text)) return invalid('unfinished')
  const isOwnMark = aboutLanguage(language).decimalMark === ',' && text.includes(',')
  if (typesComma(language) && !isOwnMark && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text))
    return ambiguous('thousands-or-decimal')
  if (!typesComma(language) && /^[\d ]*,\d+$/.test(text) && !inGroups(text, ','))
    return readDecimal(text.replace(',', '.'), language).kind === 'number'
      ? ambiguous('decimal-comma')
      : invalid('spaces')

  const mark = decimalMark(text, language)
  const [whole = '', decimals = '', ...more] = mark ? text.split(mark) : [text]
  const isWellGrouped = /^\d*$/.test(whole) || [' ', ',', '.'].some((group) => inGroups(whole, group))
  if (!isWellGrouped || /\D/.test(decimals) || more.length > 0)
    return invalid(text.includes(' ') ? 'spaces' : 'marks')
  const value = new Fraction(BigInt(whole.replace(/\D/g, '') + decimals), 10n ** BigInt(decimals.length))
  return { kind: 'number', value, shape: 'decimal', lowest: true, proper: true }
}

const digitsOf = (whole: string) => BigInt(whole.replace(/\D/g, ''))

/** A fraction's parts are whole, so with a decimal comma either mark can only be for thousands. */
const groupMarks = (language: Language) => (typesComma(language) ? [' ', ',', '.'] : [' ', ','])

/** Each way to read what stands before the bar. A space may end the whole part, or group thousands. */
function splitsOf(text: string, isWhole: (part: string) => boolean): { whole: string; top: string }[] {
  const words = text.split(' ')
  const splits = words
    .map((_, at) => ({ whole: words.slice(0, at).join(' '), top: words.slice(at).join(' ') }))
    .filter(({ whole, top }) => (whole === '' || isWhole(whole)) && isWhole(top))
  // Nobody writes 1 000/3 for one and no thirds.
  return splits.length > 1 ? splits.filter(({ top }) => digitsOf(top) > 0n) : splits
}

function readFraction(text: string, language: Language): Reading {
  const [above = '', below = '', ...more] = text.split('/')
  if (more.length > 0) return invalid('slashes')
  if (/^\/|\/-?$/.test(text)) return invalid('unfinished')
  const isWhole = (part: string) =>
    /^\d+$/.test(part) || groupMarks(language).some((mark) => inGroups(part, mark))
  const hasDecimal = text.split(/[ /-]/).some((word) => word !== '' && !isWhole(word))
  if (hasDecimal || (text.includes('.') && text.includes(','))) return invalid('fraction-parts')
  const dashed = above.split(/ - |- |-/)
  if (dashed.length === 2 && [...dashed, below].every(isWhole)) return ambiguous('dash-in-mixed')

  const bottom = below.replace(/^-/, '')
  const splits = splitsOf(above, isWhole)
  const { whole, top } = splits.at(-1) ?? { whole: '', top: '' }
  if (!top || !isWhole(bottom) || (whole && bottom !== below))
    return invalid(text.includes('-') ? 'signs' : 'spaces')
  if (digitsOf(bottom) === 0n) return invalid('zero-bottom')
  const part = new Fraction(digitsOf(top), digitsOf(bottom))
  const proper = part.lt(1)
  const isPlainlyMixed = proper && /^\d+ [1-9]\d*\/\S+$/.test(text)
  if (splits.length > 1 && !isPlainlyMixed) return ambiguous('thousands-or-mixed')
  const value = (bottom === below ? part : part.neg()).add(digitsOf(whole))
  const lowest = part.d === digitsOf(bottom) && (!whole || proper)
  return { kind: 'number', value, shape: whole ? 'mixed' : 'fraction', lowest, proper }
}

export function readTyped(typed: string, language: Language): Reading {
  if (typed.length > MAX_TYPED_LENGTH) return invalid('too-long')
  const text = plainSigns(typed)
  if (text === '') return invalid('empty')
  const [, sign, body = '', percent] = /^([-+]?) ?(.*?) ?(%?)$/.exec(text) ?? []
  if (/[^\d .,/-]/.test(body)) return invalid('not-a-number')
  if (body.startsWith('-') || (body.includes('-') && !body.includes('/'))) return invalid('signs')

  const reading = body.includes('/') ? readFraction(body, language) : readDecimal(body, language)
  if (reading.kind !== 'number') return reading
  const value = sign === '-' ? reading.value.neg() : reading.value
  return percent ? { ...reading, value: value.div(100), shape: 'percent' } : { ...reading, value }
}

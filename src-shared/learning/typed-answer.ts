// Reads a number as a child types it, exactly. What could mean two things is never guessed at.
import Fraction from 'fraction.js'
import type { Language } from '../language.ts'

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
type Ambiguous = 'decimal-comma' | 'thousands-or-decimal' | 'dash-in-mixed'
export type Cause = Invalid | Ambiguous

export interface TypedNumber {
  kind: 'number'
  value: Fraction
  shape: 'decimal' | 'fraction' | 'mixed' | 'percent'
  /** Whether its fraction, if it has one, is in lowest terms. */
  lowest: boolean
}

export type Reading =
  | TypedNumber
  | { kind: 'invalid'; cause: Invalid }
  | { kind: 'ambiguous'; cause: Ambiguous }

const invalid = (cause: Invalid): Reading => ({ kind: 'invalid', cause })
const ambiguous = (cause: Ambiguous): Reading => ({ kind: 'ambiguous', cause })

/** Character by character, since normalising the whole would turn 2½ into 21/2, and 2³ into 23. */
function plain(typed: string): string {
  return typed
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKC')}`)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−‐‑‒–—]/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/\s+/g, ' ')
    .replace(/ ?\/ ?/g, '/')
    .trim()
}

const inGroups = (whole: string, mark: string) => new RegExp(`^[1-9]\\d{0,2}([${mark}]\\d{3})+$`).test(whole)

/** The mark that starts the decimals, if the text has any. */
function decimalMark(text: string, language: Language): string | null {
  if (language === 'en') return text.includes('.') ? '.' : null
  const marks = text.match(/[.,]/g) ?? []
  const last = marks.at(-1)
  return last && marks.filter((mark) => mark === last).length === 1 ? last : null
}

function readDecimal(text: string, language: Language): Reading {
  if (!/\d/.test(text)) return invalid('unfinished')
  if (language === 'es' && /^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return ambiguous('thousands-or-decimal')
  if (language === 'en' && /^[\d ]*,\d+$/.test(text) && !inGroups(text, ','))
    return readDecimal(text.replace(',', '.'), 'en').kind === 'number'
      ? ambiguous('decimal-comma')
      : invalid('spaces')

  const mark = decimalMark(text, language)
  const [whole = '', decimals = '', ...more] = mark ? text.split(mark) : [text]
  const isWellGrouped = /^\d*$/.test(whole) || [' ', ',', '.'].some((group) => inGroups(whole, group))
  if (!isWellGrouped || /\D/.test(decimals) || more.length > 0)
    return invalid(text.includes(' ') ? 'spaces' : 'marks')
  const value = new Fraction(BigInt(whole.replace(/\D/g, '') + decimals), 10n ** BigInt(decimals.length))
  return { kind: 'number', value, shape: 'decimal', lowest: true }
}

function readFraction(text: string): Reading {
  if (text.split('/').length > 2) return invalid('slashes')
  if (/^\/|\/-?$/.test(text)) return invalid('unfinished')
  if (/[.,]/.test(text)) return invalid('fraction-parts')
  if (/^\d+(-| - |- )\d+\/\d+$/.test(text)) return ambiguous('dash-in-mixed')
  const [, whole, top, minus, bottom] = /^(?:(\d+) )?(\d+)\/(-?)(\d+)$/.exec(text) ?? []
  if (!top || !bottom || (whole && minus)) return invalid(text.includes('-') ? 'signs' : 'spaces')
  if (BigInt(bottom) === 0n) return invalid('zero-bottom')
  const part = new Fraction(BigInt(top), BigInt(bottom))
  const value = (minus ? part.neg() : part).add(BigInt(whole ?? 0))
  const lowest = part.d === BigInt(bottom) && (!whole || part.lt(1))
  return { kind: 'number', value, shape: whole ? 'mixed' : 'fraction', lowest }
}

export function readTyped(typed: string, language: Language): Reading {
  if (typed.length > MAX_TYPED_LENGTH) return invalid('too-long')
  const text = plain(typed)
  if (text === '') return invalid('empty')
  const [, sign, body = '', percent] = /^([-+]?) ?(.*?) ?(%?)$/.exec(text) ?? []
  if (/[^\d .,/-]/.test(body)) return invalid('not-a-number')
  if (body.startsWith('-') || (body.includes('-') && !body.includes('/'))) return invalid('signs')

  const reading = body.includes('/') ? readFraction(body) : readDecimal(body, language)
  if (reading.kind !== 'number') return reading
  const value = sign === '-' ? reading.value.neg() : reading.value
  return percent ? { ...reading, value: value.div(100), shape: 'percent' } : { ...reading, value }
}

// An answer that a teacher wrote, read as a number if it is one: `3/4`, `$2.50` or `12 apples`.
import type Fraction from 'fraction.js'
import { readTyped, type TypedNumber } from '../learning/questions/typed-answer.ts'
import type { Language } from '../text/language.ts'

export interface WrittenNumber extends Pick<TypedNumber, 'value' | 'shape'> {
  before: string
  digits: string
  after: string
}

const PARTS =
  /^([$€£¥]?) ?([-−]?[\d.,¼-¾⅐-⅞](?:[\d.,/ ¼-¾⅐-⅞]*[\d¼-¾⅐-⅞])?)( ?[%¢°€][CF]?| \p{L}[\p{L} ²³/.]*)?$/u

export function writtenNumber(text: string, language: Language): WrittenNumber | null {
  const [, before = '', digits = '', after = ''] = PARTS.exec(text) ?? []
  const read = readTyped(digits, language)
  return read.kind === 'number' ? { value: read.value, shape: read.shape, before, digits, after } : null
}

const sameNumber = (a: WrittenNumber | null, b: WrittenNumber | null) =>
  a !== null && b !== null && a.value.equals(b.value) && a.before === b.before && a.after === b.after

/** `0.5` and `1/2` are. `Paris` and `paris` are not, since capitals may be the point. */
export const isSameAnswer = (a: string, b: string, language: Language) =>
  a === b || sameNumber(writtenNumber(a, language), writtenNumber(b, language))

export function numbersIn(question: string, language: Language): Fraction[] {
  return (question.match(/\d+(?:[.,/]\d+)*/g) ?? []).flatMap(
    (digits) => writtenNumber(digits, language)?.value ?? [],
  )
}

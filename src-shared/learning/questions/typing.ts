// What may be typed for a question, and what to say when it cannot be judged.
import type Fraction from 'fraction.js'
import type { Language } from '../../text/language.ts'
import type { Phrase } from '../../text/phrase.ts'
import { questionsSection } from '../messages.ts'
import { MAX_TYPED_LENGTH, readTyped, type TypedNumber } from './typed-answer.ts'

export type AnswerForm = 'decimal' | 'fraction' | 'mixed' | 'lowest-terms'
export const UNITS = ['$', '¢', '%', '°'] as const
export type Unit = (typeof UNITS)[number]

export interface Typing {
  /** They go by the skill's grade, so a key is never a clue to the answer. */
  keys: { minus: boolean; point: boolean; fraction: boolean }
  form: AnswerForm | null
  unit: Unit | null
}

const { phrase } = questionsSection('typing')

export const formRequest = (form: AnswerForm): Phrase => phrase(form)

export const withUnit = (number: string, unit: Unit | null): string =>
  unit === '$' ? `$${number}` : `${number}${unit ?? ''}`

export const keysAt = (grade: number): Typing['keys'] => ({
  minus: grade >= 6,
  point: grade >= 4,
  fraction: grade >= 3,
})

function hasForm({ shape, lowest, proper, value }: TypedNumber, form: AnswerForm): boolean {
  if (form === 'lowest-terms')
    return lowest && (shape === 'fraction' || shape === 'mixed' || (shape === 'decimal' && value.d === 1n))
  // The whole part must take every whole that there is.
  if (form === 'mixed') return shape === 'mixed' && proper
  return shape === form
}

/** The form is checked whatever the value, so that asking for it gives nothing away. */
export function readAnswer(
  typed: string,
  { form, unit }: Typing,
  language: Language,
): { value: Fraction } | { message: Phrase } {
  // The question already shows its unit, but a child may well type it too.
  const number = unit && typed.length <= MAX_TYPED_LENGTH ? typed.replace(unit, '') : typed
  const reading = readTyped(number, language)
  if (reading.kind !== 'number') return { message: phrase(reading.cause, { most: MAX_TYPED_LENGTH }) }
  return form && !hasForm(reading, form) ? { message: phrase(form) } : { value: reading.value }
}

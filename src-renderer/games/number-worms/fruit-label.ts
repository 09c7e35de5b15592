import type { Attempt } from '#shared/learning/questions/attempt.ts'
import { literal, type Phrase } from '#shared/text/phrase.ts'

/** What is written on an option's fruit. */
export function fruitLabel(attempt: Attempt | null, option: number): Phrase {
  const { label = literal(''), short, letter } = attempt?.prompt.options[option] ?? {}
  const standIn = short ?? letter
  return standIn ? literal(standIn) : label
}

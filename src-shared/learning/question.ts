import type { Language, Phrase } from '../language.ts'
import type { Figure } from './figure.ts'
import type { Step } from './grades.ts'
import type { Misconception } from './misconceptions.ts'

/** Skills ask for one answer, plainly or as a missing number. Puzzles take several picks. */
export type SkillForm = 'plain' | 'missing'
export type PuzzleForm = 'order' | 'pair' | 'multiples'
export type Form = SkillForm | PuzzleForm

/** What a child sees and hears. It gives nothing away. */
export interface Prompt {
  form: Form
  words: Phrase | null
  /** Such as `7 × 8 = ?`. Each `?` is a blank. */
  math: string | null
  figure: Figure | null
  spoken: Phrase
  options: readonly string[]
  /** It has to be read, or takes more than recall, so a game should not hurry the child. */
  needsTime: boolean
}

export interface Question {
  skill: string
  step: Step
  prompt: Prompt
  /** Indexes of the right options. The `order` puzzle wants them in this order. */
  answers: readonly number[]
  /** The error that leads to each option, if one does. */
  misconceptions: readonly (Misconception | null)[]
  hint: Phrase
  workedSteps: readonly Phrase[]
}

export function promptText({ words, math }: Prompt, language: Language): string {
  return [words?.[language], math].filter(Boolean).join(' ')
}

export function answerLabels({ prompt, answers }: Question): string[] {
  return answers.flatMap((index) => prompt.options[index] ?? [])
}

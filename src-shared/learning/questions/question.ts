import type Fraction from 'fraction.js'
import { format } from '../../text/format.ts'
import type { Language } from '../../text/language.ts'
import type { Phrase } from '../../text/phrase.ts'
import type { Figure, FigureKind } from '../figures/figure.ts'
import type { Buildable } from '../figures/manipulatives/built-answer.ts'
import type { Manipulative } from '../figures/manipulatives/manipulative.ts'
import type { SkillStep } from '../grades.ts'
import { figureIn, textsIn, type Block } from './blocks.ts'
import type { Misconception } from './misconceptions.ts'
import type { NumberOption } from './options.ts'
import type { Typing } from './typing.ts'

/** Skills ask for one answer, plainly or as a missing number. Puzzles take several picks. */
export type PuzzleForm = 'order' | 'pair' | 'multiples'
export type Form = 'plain' | 'missing' | PuzzleForm

export const isPuzzle = (form: Form): form is PuzzleForm => form !== 'plain' && form !== 'missing'

/** Where a question will be shown: in a game's own small space, or on the card. */
export type Size = 'compact' | 'card'

export interface Option {
  /** For a picture, its text alternative. */
  label: Phrase
  figure: Figure | null
  /** The name of a picture that a game draws beside the label. */
  illustration?: string
  /** For where the label has no room: its number without the unit, or else a letter that stands for it. */
  short?: string
  letter?: string
}

export interface Spelling {
  /** Shown for a moment, and only where it cannot be heard. */
  word: string
  said: string
  language: Language
  keys: readonly string[]
}

/** What a child sees and hears. It gives nothing away. */
export interface Prompt {
  form: Form
  blocks: readonly Block[]
  options: readonly Option[]
  /** Null unless the answer is a number. */
  typing: Typing | null
  /** It has to be read, or takes more than recall, so a game should not hurry the child. */
  needsTime: boolean
  /** Set if the answer is built by moving this, and not picked. */
  building?: Buildable
  /** Set if the equation is to be picked before the answer. */
  story?: { structure: Manipulative; equations: readonly string[] }
  /** Set if the answer is a word that is heard. */
  spelling?: Spelling
  /** It is from a list with more words than a game's own small space is made for. */
  isWordy?: boolean
}

export interface Question {
  skill: string
  step: SkillStep
  fact: string | null
  prompt: Prompt
  /** Indexes of the right options. The `order` puzzle wants them in this order. */
  answers: readonly number[]
  /** The error that leads to each option, if one does. */
  misconceptions: readonly (Misconception | null)[]
  /** For judging what is typed. */
  number: { value: Fraction; mistakes: readonly NumberOption[] } | null
  hint: readonly Block[]
  /** In place of an error's usual hint. */
  errorHints?: Partial<Record<Misconception, Phrase>>
  workedSteps: readonly (readonly Block[])[]
  /** How many of the steps come before the one that reaches the answer. */
  stepsBeforeAnswer: number
  /** For judging what is built: what each option reads as. */
  readings?: readonly (string | undefined)[]
  /** For judging a story's equation: the right one, and the error that leads to each. */
  plan?: { right: number; misconceptions: readonly (Misconception | null)[] }
}

export const LONGEST_COMPACT_WORDS = 40
export const LONGEST_ON_A_FRUIT = 6
const COMPACT = { words: LONGEST_COMPACT_WORDS, math: 24, label: LONGEST_ON_A_FRUIT }
const SMALL_FIGURES: readonly FigureKind[] = [
  'things',
  'tenFrames',
  'blocks',
  'array',
  'parts',
  'pencil',
  'coins',
  'shape',
]

/** A short prompt, and three or four short answers. English decides, so that a seed asks the same in any language. */
export function isCompact({ blocks, options, building, story }: Prompt, language: Language = 'en'): boolean {
  const isShort = (text: Phrase, most: number) => {
    const line = format(text, language)
    return line.length <= most && !line.includes('\n')
  }
  const figure = figureIn(blocks)
  return (
    !building &&
    !story &&
    textsIn(blocks, 'text').every((words) => isShort(words, COMPACT.words)) &&
    textsIn(blocks, 'math').every((math) => isShort(math, COMPACT.math)) &&
    (!figure || SMALL_FIGURES.includes(figure.kind)) &&
    options.length >= 3 &&
    options.every((option) => !option.figure && isShort(option.label, COMPACT.label))
  )
}

export function answerLabels({ prompt, answers }: Question): Phrase[] {
  return answers.flatMap((index) => prompt.options[index]?.label ?? [])
}

/** Two questions are the same if they differ only in their pictures, colours or wrong options. */
export function identity(question: Question): string {
  const { blocks } = question.prompt
  const figure = figureIn(blocks)
  const isCounting = figure?.kind === 'things'
  const asked = isCounting ? textsIn(blocks, 'math') : textsIn(blocks, 'text', 'math')
  return JSON.stringify(
    [figure, [...asked, ...answerLabels(question)].map((text) => format(text, 'en'))],
    (key, value: unknown) => (key === 'colour' || (isCounting && key === 'picture') ? undefined : value),
  )
}

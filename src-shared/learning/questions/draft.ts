// One question as a skill writes it, before it has options.
import type { Phrase } from '../../text/phrase.ts'
import { questionsSection } from '../messages.ts'
import type { Figure } from '../figures/figure.ts'
import { figureOf, readingOf, type Buildable } from '../figures/manipulatives/built-answer.ts'
import type { Manipulative } from '../figures/manipulatives/manipulative.ts'
import type { Block } from './blocks.ts'
import type { Misconception } from './misconceptions.ts'
import { phraseOf, type Text } from '../math/notation.ts'
import { exact, type Exact, type Notation } from '../math/numbers.ts'
import type { AnswerForm, Unit } from './typing.ts'

export interface Shown {
  words?: Phrase
  /** Such as `7 × 8 = ?`. */
  math?: Text
  figure?: Figure
  /** In place of reading out the words and the math. */
  spoken?: Phrase
  /** In place of the skill's own. */
  hint?: Phrase
  /** In place of an error's usual hint, where that does not fit this question. */
  errorHints?: Partial<Record<Misconception, Phrase>>
  /** Goes with every hint. It is set up with this question's numbers, and leaves the work to the child. */
  model?: Manipulative
  /** Only the last reaches the answer, so that a child can be left to finish. */
  workedSteps: readonly WorkedStep[]
  story?: StoryDraft
}

/** A step with nothing to `show` keeps what the one before showed, or else the model. */
export type WorkedStep = Text | { say: Text; show: Manipulative }

/** Before calculating, the child sees how the story is built, and picks the equation that tells it. */
export interface StoryDraft {
  structure: Manipulative
  /** Such as `6 × 4 = ?`. */
  equation: string
  /** Two, neither of which gives the answer, each with the error that leads to it if one does. */
  others: readonly (string | readonly [Misconception, string])[]
}

/** A string is a fraction as the child would leave it, such as `2/8`. */
export type Mistake = readonly [Misconception, Exact | string]

export interface NumberDraft extends Shown {
  answer: Exact
  /** Such as `7 × 8`, if that is what it asks. */
  fact?: string
  mistakes?: readonly Mistake[]
  /** The gap between near misses. One, unless that would let the last digit give the answer away. */
  spacing?: Exact
  /** In place of evenly spaced ones, where those would look unlike the answer. */
  nearMisses?: readonly Exact[]
  notation?: Notation
  unit?: Unit
  form?: AnswerForm
  /** The least that a sensible option can be. Without it, options are above zero. */
  least?: Exact | 'any'
  most?: Exact
}

export interface Choice {
  shown: Text | Figure
  right?: boolean
  mistake?: Misconception
  /** What a thing to move reads when this choice has been built. */
  reading?: string
}

interface ChoiceDraft extends Shown {
  /** The child answers by moving this. */
  build?: Buildable
  choices: readonly Choice[]
  /** Such as yes and no, which a child expects to find in the same places. */
  inOrder?: boolean
}

export type Draft = NumberDraft | ChoiceDraft
type Choices = Pick<ChoiceDraft, 'choices' | 'inOrder'>

const { phrase } = questionsSection('choices')

export const promptBlocks = ({ figure, words, math, spoken }: Omit<Shown, 'workedSteps'>): Block[] => [
  ...(figure ? [{ kind: 'figure', figure } as const] : []),
  ...(words ? [{ kind: 'text', text: words } as const] : []),
  ...(math ? [{ kind: 'math', text: phraseOf(math) } as const] : []),
  ...(spoken ? [{ kind: 'sound', text: spoken } as const] : []),
]

/** Wrong choices are used from the front, so the real errors go first. */
export function oneOf(
  right: Choice['shown'],
  wrong: readonly (Choice['shown'] | [Misconception, Choice['shown']])[],
): Choices {
  const others = wrong.map((choice) =>
    Array.isArray(choice) ? { mistake: choice[0], shown: choice[1] } : { shown: choice },
  )
  return { choices: [{ shown: right, right: true }, ...others] }
}

/** An answer to build from `start`. Pictures of the right one and the `wrong` ones stand in where options are needed. */
export function building<State extends Buildable>(
  start: State,
  right: State,
  wrong: readonly (State | [Misconception, State])[],
): Choices & { build: Buildable } {
  const choice = (state: State) => ({ shown: figureOf(state), reading: readingOf(state) })
  const others = wrong.map((each) =>
    Array.isArray(each) ? { ...choice(each[1]), mistake: each[0] } : choice(each),
  )
  return {
    build: start,
    choices: [
      { ...choice(right), right: true },
      ...others.filter(({ reading }) => reading !== readingOf(right)),
    ],
  }
}

export function among(labels: readonly Text[], right: number, mistake?: Misconception): Choices {
  return {
    inOrder: true,
    choices: labels.map((shown, index) => ({ shown, right: index === right, mistake })),
  }
}

export const yesOrNo = (truth: boolean, mistake?: Misconception): Choices =>
  among([phrase('yes'), phrase('no')], truth ? 0 : 1, mistake)

const SIGNS = ['<', '=', '>']

const signBetween = (a: Exact, b: Exact): string => SIGNS[exact(a).compare(b) + 1] ?? '='

/** `mistake` is what leads to the opposite sign. The working ends with the whole comparison. */
export function comparing(
  [left, a]: readonly [string, Exact],
  [right, b]: readonly [string, Exact],
  working: readonly WorkedStep[],
  mistake?: Misconception,
): ChoiceDraft {
  const sign = signBetween(a, b)
  return {
    words: phrase('compare'),
    math: `${left} ? ${right}`,
    spoken: phrase('aloud', { left, right }),
    inOrder: true,
    choices: SIGNS.map((shown) => ({
      shown,
      right: shown === sign,
      mistake: shown === '=' ? undefined : mistake,
    })),
    workedSteps: [...working, `${left} ${sign} ${right}`],
  }
}

import type { Phrase } from '../language.ts'
import type { Random } from '../random.ts'
import type { Figure } from './figure.ts'
import { gradeNumber, type Focus, type Grade, type Step } from './grades.ts'
import type { Exact } from './numbers.ts'
import { chooseOptions, type Mistake } from './options.ts'
import type { Question, SkillForm } from './question.ts'

/** One question as a skill writes it, before it has options. */
export interface Draft {
  words?: Phrase
  math?: string
  figure?: Figure
  spoken: Phrase
  answer: Exact
  mistakes: readonly Mistake[]
  /** The gap between near misses. One, unless that would let the last digit give the answer away. */
  spacing?: Exact
  hint: Phrase
  workedSteps: readonly Phrase[]
}

type Drafter = (random: Random) => Draft

export interface Skill {
  /** Saves tally answers by this id, so it never changes. */
  id: string
  name: Phrase
  grade: Grade
  standards: readonly string[]
  focus: Exclude<Focus, 'mixed'>
  prerequisites: readonly string[]
  form?: SkillForm
  needsTime?: boolean
  steps: Readonly<Record<Step, Drafter>>
}

export function writeQuestion(skill: Skill, step: Step, random: Random): Question {
  const draft = skill.steps[step](random)
  const grade = gradeNumber(skill.grade)
  const options = chooseOptions(draft, { count: grade < 2 ? 3 : 4, negatives: grade >= 7 }, random)
  return {
    skill: skill.id,
    step,
    prompt: {
      form: skill.form ?? 'plain',
      words: draft.words ?? null,
      math: draft.math ?? null,
      figure: draft.figure ?? null,
      spoken: draft.spoken,
      options: options.map(({ label }) => label),
      needsTime: Boolean(skill.needsTime) || draft.words !== undefined,
    },
    answers: [options.findIndex(({ right }) => right)],
    misconceptions: options.map(({ misconception }) => misconception),
    hint: draft.hint,
    workedSteps: draft.workedSteps,
  }
}

// One child's go at one question. All grading happens here: games only pass on what was picked or typed.
import type { Language } from '../../text/language.ts'
import { formula, joined, literal, type Phrase } from '../../text/phrase.ts'
import type { SkillStep } from '../grades.ts'
import { isBuildable, readingOf } from '../figures/manipulatives/built-answer.ts'
import type { Manipulative } from '../figures/manipulatives/manipulative.ts'
import { blocksShowing, manipulativeIn, type Block } from './blocks.ts'
import { misconceptionHints, type Misconception } from './misconceptions.ts'
import { answerLabels, type Prompt, type Question } from './question.ts'
import { readAnswer } from './typing.ts'

export type Verdict =
  | { kind: 'right'; solved: boolean }
  | { kind: 'wrong'; misconception: Misconception | null; hint: readonly Block[] }
  | { kind: 'unreadable'; message: Phrase | null }

export interface FirstTry {
  given: Phrase
  right: boolean
  typed: boolean
  misconception: Misconception | null
  /** The hint was on show before the answer, so it is no clean first try. */
  helped?: true
}

export interface Attempt {
  skill: string
  step: SkillStep
  prompt: Prompt
  /** What to try, and often a thing to move, before any error is known. */
  hint: readonly Block[]
  /** The hint that is aimed at an error, in this question's own numbers. */
  hintFor(misconception: Misconception | null): readonly Block[]
  workedSteps: Question['workedSteps']
  /** How many of the steps come before the one that reaches the answer. */
  stepsBeforeAnswer: number
  /** `hint` is on show from the start. For `slowly`, a guesser's, input also waits until it has been taken in. */
  support: 'hint' | 'slowly' | null
  /** Call when the question first takes input: the answer is timed from there. */
  shown(): void
  /** Call when the child asks for the hint. */
  helped(): void
  /** A pick that was not `meant` (an accident, or a guided one) is judged but never recorded. */
  pick(option: number, meant: boolean): Verdict
  type(text: string, language: Language): Verdict
  /** Judges a thing that was moved to give the answer. */
  build(state: Manipulative): Verdict
  /** Judges the equation picked for a story. A wrong one is the first try; a right one leaves that to the answer. */
  plan(equation: number): Verdict
  /** The index of a story's right equation, to show once it is settled. */
  rightEquation: number | null
  /** An option that would be right now, for tutorials to point at. */
  pointer(): number | null
  /** The part of the solution that is settled so far, to write into the blanks. */
  filled(): Phrase[]
  /** The right options, to show once the question is over. */
  solution(): Phrase[]
}

const NO_ATTEMPT: Verdict = { kind: 'unreadable', message: null }

export function wholeAnswer(question: Question): Phrase {
  const built = question.readings?.[question.answers[0] ?? -1]
  return built === undefined ? joined(answerLabels(question), ', ') : formula(built)
}

export function startAttempt(
  question: Question,
  record: (firstTry: FirstTry) => void,
  support: Attempt['support'] = null,
  onShown?: () => void,
): Attempt {
  const { prompt, skill, step, hint, workedSteps, stepsBeforeAnswer, number, plan } = question
  const picked = new Set<number>()
  let recorded = false
  let isHelped = support !== null
  let isShown = false
  const wanted = () => question.answers.filter((option) => !picked.has(option))

  function recordOnce(firstTry: FirstTry): void {
    if (!recorded) record(isHelped ? { ...firstTry, helped: true } : firstTry)
    recorded = true
  }

  const hintFor = (misconception: Misconception | null) =>
    misconception
      ? blocksShowing(
          question.errorHints?.[misconception] ?? misconceptionHints.phrase(misconception),
          manipulativeIn(hint) ?? undefined,
        )
      : hint

  const missed = (misconception: Misconception | null): Verdict => ({
    kind: 'wrong',
    misconception,
    hint: hintFor(misconception),
  })

  return {
    skill,
    step,
    prompt,
    hint,
    hintFor,
    workedSteps,
    stepsBeforeAnswer,
    support,
    rightEquation: plan?.right ?? null,
    shown() {
      if (!isShown) onShown?.()
      isShown = true
    },
    helped() {
      isHelped = true
    },
    pick(option, meant) {
      const label = prompt.options[option]?.label
      if (label === undefined || picked.has(option) || wanted().length === 0) return NO_ATTEMPT
      const right = prompt.form === 'order' ? wanted()[0] === option : wanted().includes(option)
      picked.add(option)
      if (right) {
        const solved = wanted().length === 0
        if (solved && meant)
          recordOnce({ given: wholeAnswer(question), right, typed: false, misconception: null })
        return { kind: 'right', solved }
      }
      const misconception = question.misconceptions[option] ?? null
      if (meant) recordOnce({ given: label, right, typed: false, misconception })
      // An accident still shows that one option is wrong, so what follows is no first try.
      recorded = true
      return missed(misconception)
    },
    type(text, language) {
      if (!prompt.typing || !number || wanted().length === 0) return NO_ATTEMPT
      const read = readAnswer(text, prompt.typing, language)
      if ('message' in read) return { kind: 'unreadable', message: read.message }
      const right = read.value.equals(number.value)
      const misconception =
        number.mistakes.find(({ value }) => value.equals(read.value))?.misconception ?? null
      recordOnce({ given: literal(text.trim()), right, typed: true, misconception })
      if (!right) return missed(misconception)
      for (const option of question.answers) picked.add(option)
      return { kind: 'right', solved: true }
    },
    build(state) {
      if (!prompt.building || !isBuildable(state) || wanted().length === 0) return NO_ATTEMPT
      const reading = readingOf(state)
      // Pressing Check before anything has been moved is a slip of the finger.
      if (reading === readingOf(prompt.building)) return NO_ATTEMPT
      const option = question.readings?.indexOf(reading) ?? -1
      const right = question.answers.includes(option)
      const misconception = question.misconceptions[option] ?? null
      recordOnce({ given: formula(reading), right, typed: true, misconception })
      if (!right) return missed(misconception)
      picked.add(option)
      return { kind: 'right', solved: true }
    },
    plan(equation) {
      const given = prompt.story?.equations[equation]
      if (!plan || given === undefined) return NO_ATTEMPT
      if (equation === plan.right) return { kind: 'right', solved: false }
      const misconception = plan.misconceptions[equation] ?? null
      recordOnce({ given: formula(given), right: false, typed: false, misconception })
      return missed(misconception)
    },
    pointer: () => wanted()[0] ?? null,
    filled() {
      const [next] = wanted()
      // A number picked out of turn still takes its place in the order, once its turn has come.
      const settled =
        prompt.form === 'order'
          ? question.answers.slice(0, next === undefined ? undefined : question.answers.indexOf(next))
          : [...picked].filter((option) => question.answers.includes(option))
      return settled.flatMap((option) => prompt.options[option]?.label ?? [])
    },
    solution: () => answerLabels(question),
  }
}

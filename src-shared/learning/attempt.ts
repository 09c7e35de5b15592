// One child's go at one question. All grading happens here: games only pass on what was picked.
import type { Phrase } from '../language.ts'
import { misconceptionHints, type Misconception } from './misconceptions.ts'
import { answerLabels, promptText, type Prompt, type Question } from './question.ts'
import type { Answer } from './record.ts'

export type Verdict =
  | { kind: 'right'; solved: boolean }
  | { kind: 'wrong'; misconception: Misconception | null; hint: Phrase }
  | { kind: 'unreadable' }

export interface Attempt {
  prompt: Prompt
  /** A pick that was not `meant` (an accident, or a guided one) is judged but never recorded. */
  pick(option: number, meant: boolean): Verdict
  /** An option that would be right now, for tutorials to point at. */
  pointer(): number | null
  /** The part of the solution that is settled so far, to write into the blanks. */
  filled(): string[]
  /** The right options, to show once the question is over. */
  solution(): string[]
}

export function startAttempt(question: Question, record: (answer: Answer) => void): Attempt {
  const { prompt, skill, step } = question
  const picked = new Set<number>()
  let recorded = false
  const wanted = () => question.answers.filter((option) => !picked.has(option))

  function recordFirstTry(given: string, right: boolean, misconception: Misconception | null): void {
    if (!recorded) record({ skill, step, question: promptText(prompt, 'en'), given, right, misconception })
    recorded = true
  }

  return {
    prompt,
    pick(option, meant) {
      const label = prompt.options[option]
      if (label === undefined || picked.has(option) || wanted().length === 0) return { kind: 'unreadable' }
      const right = prompt.form === 'order' ? wanted()[0] === option : wanted().includes(option)
      picked.add(option)
      if (right) {
        const solved = wanted().length === 0
        if (solved && meant) recordFirstTry(answerLabels(question).join(', '), true, null)
        return { kind: 'right', solved }
      }
      const misconception = question.misconceptions[option] ?? null
      if (meant) recordFirstTry(label, false, misconception)
      const aimed = misconception !== null && prompt.figure === null
      // Where there is a picture, the skill's own hint points at it, which helps a non-reader more.
      return {
        kind: 'wrong',
        misconception,
        hint: aimed ? misconceptionHints.phrase(misconception) : question.hint,
      }
    },
    pointer: () => wanted()[0] ?? null,
    filled() {
      const [next] = wanted()
      // A number picked out of turn still takes its place in the order, once its turn has come.
      const settled =
        prompt.form === 'order'
          ? question.answers.slice(0, next === undefined ? undefined : question.answers.indexOf(next))
          : [...picked].filter((option) => question.answers.includes(option))
      return settled.flatMap((option) => prompt.options[option] ?? [])
    },
    solution: () => answerLabels(question),
  }
}

// A worked example, then one with its last step left to the child. Neither is recorded.
import type { Phrase } from '../../text/phrase.ts'
import type { Attempt } from './attempt.ts'
import { spokenBlocks, type Block } from './blocks.ts'
import { spokenPrompt } from './prompt-text.ts'
import type { Question } from './question.ts'

export interface Lesson {
  reason: 'new' | 'error' | 'struggling' | 'guessing'
  skillName: Phrase
  /** For an error, the hint that is aimed at it. */
  advice: readonly Block[] | null
  /** Its prompt and all of its steps are shown. */
  example: Attempt
  /** Its first `stepsBeforeAnswer` steps are shown, and then the child answers. */
  toFinish: Attempt
}

export const EXAMPLE = {
  seconds: 30,
  /** The shortest of so many questions is the one that is worked. */
  draws: 8,
  /** An unhurried voice. */
  wordsPerSecond: 2.5,
}

/** The question and all of its steps, spoken in English. */
export function secondsToTell({ prompt, workedSteps }: Question): number {
  const told = [spokenPrompt(prompt, 'en'), ...workedSteps.map((step) => spokenBlocks(step, 'en'))]
  return (told.join(' ').match(/[\p{L}\d]\S*/gu)?.length ?? 0) / EXAMPLE.wordsPerSecond
}

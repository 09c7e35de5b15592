// Makes a first try into the answer that is recorded.
import { format } from '../../text/format.ts'
import type { Phrase } from '../../text/phrase.ts'
import { wholeAnswer, type FirstTry } from '../questions/attempt.ts'
import { figureIn, textsIn } from '../questions/blocks.ts'
import type { Misconception } from '../questions/misconceptions.ts'
import { promptText, spokenPrompt } from '../questions/prompt-text.ts'
import type { Question, Size } from '../questions/question.ts'
import type { Task } from '../tasks/task.ts'
import { LONGEST_SECONDS, LONGEST_TEXT, MOST_ERRORS_EXPOSED, type Answer } from './answer.ts'
import type { Choice } from './choosing/choice.ts'
import { stopwatchOf, type Classroom } from './classroom.ts'
import { storedFact } from './facts.ts'
import { errorsShownBy } from './question-writer.ts'

interface Asked {
  question: Question
  choice: Choice
  size: Size
  askedAt: number
}

const TARGETED: readonly Choice['reason'][] = ['review', 'reteach', 'weak-fact', 'hard-part']

/** An answer as a report shows it. A row of like pictures is counted, not listed. */
const quoted = (label: string) =>
  label
    .replace(/^([^\d,]+)(, \1)+$/, (row, picture: string) => `${row.split(', ').length} × ${picture}`)
    .slice(0, LONGEST_TEXT)

/** A miss in a story, or at a missing number, may be the reading and not the fact. */
const bareFact = ({ fact, prompt }: Question) =>
  fact !== null && textsIn(prompt.blocks, 'text').length === 0 && promptText(prompt, 'en') === `${fact} = ?`
    ? storedFact(fact)
    : null

export function answerOf(
  classroom: Classroom,
  { question, choice, size, askedAt }: Asked,
  { typed, given, ...firstTry }: FirstTry,
): Answer {
  const { curriculum } = classroom
  const { skill: id, step, prompt } = question
  const { grade, record } = classroom.learner()
  const tenths = Math.round((stopwatchOf(classroom) - askedAt) / 100)
  const skill = curriculum.skillById(id)
  const language = classroom.language?.() ?? 'en'
  const fact = bareFact(question)
  const isRecall =
    size === 'card' && !firstTry.helped && !figureIn(prompt.blocks) && (classroom.answersAtOnce?.() ?? true)
  // A fact that is not known is missed by a little, and that is no misconception.
  const counts = (error: Misconception | null) => !(fact && error === 'one-group-off')
  const alike = question.misconceptions.filter((error) => error && error === firstTry.misconception).length
  // One error made again is no news about their level.
  const isSameError = record.errors[firstTry.misconception ?? '']?.chances.at(-1)?.[1] ?? false
  return {
    ...firstTry,
    misconception: counts(firstTry.misconception) ? firstTry.misconception : null,
    skill: id,
    step,
    fact,
    // Any longer, and the child was away or the clock was changed.
    seconds: tenths >= 0 && tenths <= LONGEST_SECONDS * 10 ? tenths / 10 : null,
    question: (promptText(prompt, language) || spokenPrompt(prompt, language)).slice(0, LONGEST_TEXT),
    given: quoted(format(given, language)),
    expected: quoted(format(wholeAnswer(question), language)),
    grade,
    difficulty: skill ? curriculum.difficultyOf(skill, step) : null,
    // With three options the numbers are so small that typing one is a guess too.
    guess: typed && prompt.options.length > 3 ? 0 : 1 / prompt.options.length,
    exposes: errorsShownBy(question, typed).filter(counts).slice(0, MOST_ERRORS_EXPOSED),
    ...((isSameError || (skill && TARGETED.includes(choice.reason))) && { targeted: true }),
    ...(alike > 0 && 2 * alike >= prompt.options.length - 1 && { easilyHit: true }),
    ...(fact && isRecall && { timed: true }),
    ...(fact && skill && curriculum.operatorOf(skill) && { ofFacts: true }),
  }
}

const LUCK_AT_A_TASK = 0.1

/** A task is rated only in a skill that the tutor has begun. Otherwise it is tallied as a puzzle, and jumps no queue. */
export function answerToTask(classroom: Classroom, task: Task, words: Phrase, given: number): Answer {
  const { grade, record } = classroom.learner()
  const skill = record.skills[task.skill] && classroom.curriculum.skillById(task.skill)
  return {
    skill: skill?.id ?? 'puzzle-task',
    step: 2,
    question: format(words, classroom.language?.() ?? 'en').slice(0, LONGEST_TEXT),
    given: task.write(given),
    expected: task.write(task.answer),
    right: given === task.answer,
    misconception: null,
    fact: null,
    // Walking and watching are in it.
    seconds: null,
    grade,
    difficulty: skill ? classroom.curriculum.difficultyOf(skill, 2) : null,
    guess: LUCK_AT_A_TASK,
    targeted: true,
  }
}

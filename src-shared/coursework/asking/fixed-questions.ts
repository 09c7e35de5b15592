// Questions that do not adapt, for a quick check or a sheet of paper. One seed gives the same to everyone.
import { CHECK_QUESTIONS, MOST_CHECK_QUESTIONS } from '../../documents/check-result.ts'
import { COURSEWORK_LIMITS, type Check, type QuestionSet } from '../../documents/coursework.ts'
import type { SkillsAssigned } from '../../documents/player.ts'
import type { Curriculum } from '../../learning/curriculum/curriculum.ts'
import type { SkillStep } from '../../learning/grades.ts'
import { factOf, partsIn } from '../../learning/model/facts.ts'
import { createQuestionWriter } from '../../learning/model/question-writer.ts'
import { wholeAnswer } from '../../learning/questions/attempt.ts'
import { promptText, spokenPrompt } from '../../learning/questions/prompt-text.ts'
import type { Question } from '../../learning/questions/question.ts'
import { createRandom, type Random } from '../../random.ts'
import { format } from '../../text/format.ts'
import type { Language } from '../../text/language.ts'
import { itemQuestion } from './item-question.ts'

/** Each skill goes through these in turn, so a repeat has the same kinds in the same places. */
const STEP_ORDER: readonly SkillStep[] = [1, 2, 2, 3, 1, 2, 3, 2, 1, 3]

const lengthOf = ({ minutes }: Pick<Check, 'minutes'>) => (minutes ? MOST_CHECK_QUESTIONS : CHECK_QUESTIONS)

/** A story's bar model and its choice of equations are help. */
const unaided = ({ prompt: { story: _story, ...prompt }, ...question }: Question): Question => ({
  ...question,
  prompt,
})

export function questionsOn(
  { skills: ids, tables }: SkillsAssigned,
  count: number,
  curriculum: Curriculum,
  random: Random,
): Question[] {
  const skills = ids.flatMap((id) => curriculum.skillById(id) ?? [])
  const writer = createQuestionWriter(curriculum, random)
  const decks = new Map<string, string[]>()

  /** None comes twice until all have come. */
  function factFor(operator: '×' | '÷', only: readonly number[]): string | undefined {
    const all = only.flatMap((table) => partsIn(operator).map((part) => factOf(operator, table, part)))
    const left = decks.get(operator) ?? []
    const [fact, ...rest] = left.length > 0 ? left : random.shuffle([...new Set(all)])
    decks.set(operator, rest)
    return fact
  }

  return Array.from({ length: count }, (_, at) => at).flatMap((at) => {
    const skill = skills[at % skills.length]
    if (!skill) return []
    const step =
      STEP_ORDER[
        (skills.length < STEP_ORDER.length ? Math.floor(at / skills.length) : 1) % STEP_ORDER.length
      ] ?? 2
    const operator = curriculum.operatorOf(skill)
    const fact = tables && (operator === '×' || operator === '÷') ? factFor(operator, tables) : undefined
    return unaided(writer.write({ skill, step, fact }, 'card'))
  })
}

export function checkQuestions(
  check: Pick<Check, 'subject' | 'minutes' | 'seed'>,
  curriculum: Curriculum,
): Question[] {
  const { subject } = check
  const random = createRandom(check.seed)
  if ('skills' in subject) return questionsOn(subject, lengthOf(check), curriculum, random)
  return subject.items.map((item) => itemQuestion({ ...subject, id: '' }, item, random))
}

/** Those that the last check did not have come first. Null if the lists are empty, or have gone. */
export function subjectFromSets(
  sets: readonly QuestionSet[],
  check: Pick<Check, 'minutes' | 'seed'>,
  lastAsked: Check['asked'] = [],
): Check['subject'] | null {
  const random = createRandom(check.seed)
  const wasAsked = (question: string) => Number(lastAsked.some(([other]) => other === question))
  const fresh = random
    .shuffle(sets.flatMap(({ items }) => items))
    .sort((a, b) => wasAsked(a.question) - wasAsked(b.question))
  const [first] = sets
  const items = random.shuffle(fresh.slice(0, lengthOf(check)))
  return first ? { sets: sets.map(({ id }) => id), language: first.language, items } : null
}

export function inWords(question: Question, language: Language): Check['asked'][number] {
  const { prompt } = question
  const line = (text: string) => text.replace(/\p{Cc}+/gu, ' ').slice(0, COURSEWORK_LIMITS.question)
  if (prompt.spelling) return [prompt.spelling.word, prompt.spelling.word]
  return [
    line(promptText(prompt, language) || spokenPrompt(prompt, language)),
    line(format(wholeAnswer(question), language)),
  ]
}

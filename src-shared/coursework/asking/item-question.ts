// One item of a teacher's list, as a question. What she wrote is only ever text.
import type { Item, QuestionSet } from '../../documents/coursework.ts'
import { blockOf } from '../../learning/questions/blocks.ts'
import { LONGEST_ON_A_FRUIT, type Question } from '../../learning/questions/question.ts'
import { keysAt, UNITS, type Typing } from '../../learning/questions/typing.ts'
import type { Random } from '../../random.ts'
import { literal } from '../../text/phrase.ts'
import { itemId } from '../item-ids.ts'
import { asking } from '../messages.ts'
import { writtenNumber, type WrittenNumber } from '../written-number.ts'
import { spellingQuestion } from './spelling.ts'
import { wrongAnswersFor } from './wrong-answers.ts'

export type Items = Omit<QuestionSet, 'name'>

const LETTERS = 'ABCD'

/** The keys go by the whole list, so that none is a clue to one answer. */
function typingFor({ before, after }: WrittenNumber, { items, language }: Items): Typing {
  const all = items.flatMap(({ answer }) => writtenNumber(answer, language) ?? [])
  const gradeOf = ({ value, shape }: WrittenNumber) =>
    value.lt(0) ? 6 : shape !== 'decimal' ? 3 : value.d > 1n ? 4 : 0
  return {
    keys: keysAt(Math.max(...all.map(gradeOf))),
    form: null,
    unit: UNITS.find((unit) => unit === before || unit === after.trim()) ?? null,
  }
}

export function itemQuestion(set: Items, item: Item, random: Random): Question {
  const skill = itemId(set.id, item)
  if (item.isSpelling) return spellingQuestion(skill, item, set)
  const wrong = wrongAnswersFor(item, set, random)
  const texts = random.shuffle([item.answer, ...(wrong.length > 0 ? wrong : [null])])
  // Where the teacher gave options, the question may be about them, as in "Which of these is prime?"
  const number = item.wrong.length === 0 ? writtenNumber(item.answer, set.language) : null
  const shortForms = texts.map((text) => text && (number ? writtenNumber(text, set.language)?.digits : text))
  const fit = (all: (string | null | undefined)[]) =>
    all.every((text) => text && text.length <= LONGEST_ON_A_FRUIT)
  return {
    skill,
    step: 1,
    fact: null,
    prompt: {
      form: 'plain',
      blocks: [blockOf(literal(item.question))],
      options: texts.map((text, at) => ({
        label: text === null ? asking('somethingElse') : literal(text),
        figure: null,
        ...(!fit(texts) &&
          (fit(shortForms) ? { short: shortForms[at] ?? '' } : { letter: LETTERS.charAt(at) })),
      })),
      typing: number && typingFor(number, set),
      needsTime: true,
    },
    answers: [texts.indexOf(item.answer)],
    misconceptions: texts.map(() => null),
    number: number && { value: number.value, mistakes: [] },
    hint: [blockOf(item.hint ? literal(item.hint) : asking('readAgain'))],
    workedSteps: [[blockOf(asking('answerIs', { answer: item.answer }))]],
    stepsBeforeAnswer: 0,
  }
}

// Asks from a teacher's lists while any is assigned, and otherwise leaves it to the tutor.
import { compare } from '../../documents/combine.ts'
import type { Item } from '../../documents/coursework.ts'
import { LONGEST_SECONDS, LONGEST_TEXT } from '../../learning/model/answer.ts'
import { stopwatchOf, type Classroom } from '../../learning/model/classroom.ts'
import { isItemKnown } from '../../learning/model/items.ts'
import type { QuestionSource, Request } from '../../learning/model/question-source.ts'
import type { LearnerRecord } from '../../learning/model/record.ts'
import { startAttempt, type Attempt, type FirstTry } from '../../learning/questions/attempt.ts'
import { blockOf } from '../../learning/questions/blocks.ts'
import {
  LONGEST_COMPACT_WORDS,
  LONGEST_ON_A_FRUIT,
  type Question,
} from '../../learning/questions/question.ts'
import type { Random } from '../../random.ts'
import { format } from '../../text/format.ts'
import { itemId } from '../item-ids.ts'
import { asking } from '../messages.ts'
import { writtenNumber } from '../written-number.ts'
import { itemQuestion, type Items } from './item-question.ts'
import { spellByLetters, spellWhole } from './spelling.ts'

/** Other questions come between a miss and its return, and more before the second return. */
const GAPS = { afterAMiss: 3, afterThat: 6 }

interface Entry {
  id: string
  set: Items
  item: Item
}

const entries = new WeakMap<Items, Entry[]>()

const entriesOf = (sets: readonly Items[]): Entry[] =>
  sets.flatMap((set) => {
    const found = entries.get(set) ?? set.items.map((item) => ({ id: itemId(set.id, item), set, item }))
    entries.set(set, found)
    return found
  })

export function shareKnown(sets: readonly Items[], { tallies }: LearnerRecord): number {
  const all = entriesOf(sets)
  return (
    all.filter(({ id }) => isItemKnown(tallies[id]?.asked ?? 0, tallies[id]?.right ?? 0)).length / all.length
  )
}

const isWordy = ({ set, item }: Entry) =>
  !item.isSpelling &&
  (item.question.length > LONGEST_COMPACT_WORDS ||
    [item.answer, ...item.wrong].some(
      (text) =>
        text.length > LONGEST_ON_A_FRUIT && !(item.wrong.length === 0 && writtenNumber(text, set.language)),
    ))

/** A miss that is due comes first, then what has never been asked, then whatever has waited longest. */
function nextOf(
  all: readonly Entry[],
  { tallies }: LearnerRecord,
  history: readonly [string, boolean][],
  random: Random,
) {
  function rank({ id }: Entry): number[] {
    const { asked = 0, right = 0 } = tallies[id] ?? {}
    const at = history.findLastIndex(([other]) => other === id)
    const since = at < 0 ? history.length + GAPS.afterThat : history.length - 1 - at
    const isOwed = asked > 0 && !isItemKnown(asked, right)
    const isDue = isOwed && since >= GAPS[history[at]?.[1] ? 'afterThat' : 'afterAMiss']
    return [isDue ? 0 : asked === 0 && at < 0 ? 1 : 2, -since]
  }
  const ranked = random.shuffle(all).map((entry) => ({ entry, rank: rank(entry) }))
  return ranked.reduce((best, other) => (compare(other.rank, best.rank) < 0 ? other : best)).entry
}

export function attemptAt(
  question: Question,
  size: Request['size'],
  record: (firstTry: FirstTry) => void,
  random: Random,
): Attempt {
  if (!question.prompt.spelling) return startAttempt(question, record)
  return size === 'card' ? spellWhole(question, record) : spellByLetters(question, record, random)
}

export function withSets(
  tutor: QuestionSource,
  classroom: Omit<Classroom, 'curriculum'>,
  assigned: () => readonly Items[],
): QuestionSource {
  const { random } = classroom
  /** What this visit has asked, and whether each was right. */
  const history: [string, boolean][] = []

  /** A game's own tutorial, and practice for a sticker, stay the tutor's. */
  function entryFor({ skill, guided }: Request): Entry | undefined {
    const all = entriesOf(assigned())
    if (skill) return all.find(({ id }) => id === skill)
    return guided || all.length === 0 ? undefined : nextOf(all, classroom.learner().record, history, random)
  }

  /** After the worked step. A word is then there to be copied if it is missed again, so that every child gets through. */
  function again({ set, item }: Entry, size: Request['size']): Attempt {
    const question = itemQuestion(set, item, random)
    const hint = item.isSpelling ? [blockOf(asking('copyIt', { word: item.answer }))] : question.hint
    return attemptAt({ ...question, hint }, size, () => {}, random)
  }

  function ask(entry: Entry, size: Request['size']): Attempt {
    const { id, set, item } = entry
    const written = itemQuestion(set, item, random)
    const question = {
      ...written,
      prompt: { ...written.prompt, isWordy: entriesOf(assigned()).some(isWordy) },
    }
    const turn: [string, boolean] = [id, false]
    history.push(turn)
    const askedAt = stopwatchOf(classroom)
    function record({ typed, given, ...firstTry }: FirstTry): void {
      const seconds = Math.round((stopwatchOf(classroom) - askedAt) / 100) / 10
      turn[1] = firstTry.right
      classroom.record({
        ...firstTry,
        skill: id,
        step: 1,
        fact: null,
        seconds: seconds >= 0 && seconds <= LONGEST_SECONDS ? seconds : null,
        question: item.question,
        given: format(given, classroom.language?.() ?? 'en').slice(0, LONGEST_TEXT),
        expected: item.answer,
        grade: classroom.learner().grade,
        difficulty: null,
        guess: typed ? 0 : 1 / question.prompt.options.length,
        // A list may be on anything, so a miss in it says nothing of their level or their effort.
        targeted: true,
      })
    }
    return attemptAt(question, size, record, random)
  }

  const isTutors = ({ skill }: Request) =>
    skill ? !entriesOf(assigned()).some(({ id }) => id === skill) : assigned().length === 0
  return {
    ...tutor,
    offers: (form) => (assigned().length > 0 ? form === 'plain' : tutor.offers(form)),
    lesson: (request) => (isTutors(request) ? tutor.lesson(request) : null),
    ask(request) {
      const entry = entryFor(request)
      if (!entry) return tutor.ask(request)
      return request.guided ? again(entry, request.size) : ask(entry, request.size)
    },
  }
}

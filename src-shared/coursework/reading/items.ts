// From rows of cells to items. A row that cannot be used is named, and the rest are kept.
import { oneLine } from '../../decode-text.ts'
import { COURSEWORK_LIMITS as LIMITS, type Item } from '../../documents/coursework.ts'
import { unescaped } from '../../reports/csv.ts'
import { knownLanguages, type Language } from '../../text/language.ts'
import type { Phrase } from '../../text/phrase.ts'
import { isSameAnswer } from '../written-number.ts'
import { headerIn, type Role } from './columns.ts'
import { note, unreadableSet } from './notes.ts'
import { isWord, type Grid } from './split-text.ts'

export interface ReadSet {
  items: Item[]
  notes: Phrase[]
  language: Language
}

/** Among questions, so many lone words in a row are spelling. Fewer have lost their answers. */
const WORDS_IN_A_RUN = 3

export const spellingItem = (word: string, hint = ''): Item => ({
  question: word,
  answer: word,
  wrong: [],
  hint,
  isSpelling: true,
})

/** Why it cannot be asked, or null. */
export function faultIn({ question, answer, wrong, hint, isSpelling }: Item): Phrase | null {
  if ([question, answer, hint, ...wrong].some((text) => text.includes('\uFFFD'))) return note('badCharacters')
  if (isSpelling && (answer.length > LIMITS.word || !/\p{L}/u.test(answer)))
    return note('badWord', { most: LIMITS.word })
  if (question === '') return note('noQuestion')
  if (answer === '') return note('noAnswer')
  if (question.length > LIMITS.question) return note('longQuestion', { most: LIMITS.question })
  if ([answer, ...wrong].some(({ length }) => length > LIMITS.answer))
    return note('longAnswer', { most: LIMITS.answer })
  return hint.length > LIMITS.hint ? note('longHint', { most: LIMITS.hint }) : null
}

/** Without a wrong answer that is the right one in another form. */
export const usableWrongAnswers = ({ answer, wrong }: Item, language: Language) =>
  [...new Set(wrong)].filter((other) => other !== '' && !isSameAnswer(other, answer, language))

/** `key` gives their numbers or letters, or else the words of one. */
function rightChoices(key: string, choices: readonly string[], isNumbered: boolean): string[] {
  const marks = /^[1-6a-f]([,.;\s]+[1-6a-f])*[,.;]?$/i.test(key) ? (key.toLowerCase().match(/\w/g) ?? []) : []
  const marked = marks.map((mark) => choices[Number(mark) ? Number(mark) - 1 : 'abcdef'.indexOf(mark)] ?? '')
  const isWords = marks.length === 0 || (!isNumbered && choices.includes(key))
  return (isWords ? [key] : marked).filter(Boolean)
}

function itemUnder(
  roles: readonly Role[],
  cells: readonly string[],
  tell: (about: Phrase) => void,
): Item | null {
  const all = (role: Role) => roles.flatMap((each, at) => (each === role ? (cells[at] ?? '') : []))
  const first = (...any: Role[]) => any.flatMap(all).find(Boolean) ?? ''
  const [question, key, choices, hint] = [
    first('question', 'word'),
    first('correct', 'answer'),
    all('choice'),
    first('hint'),
  ]
  // A template's rows are numbered and timed before anything is written in them.
  if (question === '' && key === '' && !choices.some(Boolean)) return null
  const hasAnswers = roles.some((role) => ['correct', 'answer', 'choice'].includes(role))
  if (!hasAnswers || /^(spelling|ortograf)/i.test(first('kind'))) return spellingItem(question, hint)
  const hasKey = roles.includes('correct') || roles.includes('answer')
  const right =
    choices.length === 0
      ? [key]
      : hasKey
        ? rightChoices(key, choices, roles.includes('correct'))
        : choices.slice(0, 1)
  const [answer = '', ...alsoRight] = right
  if (alsoRight.length > 0) tell(note('severalRight', { answer }))
  return {
    question,
    answer,
    hint,
    wrong: [...choices.filter((choice) => !right.includes(choice)), ...all('wrong')],
  }
}

export function itemsIn(grid: Grid, fallback: Language): ReadSet {
  const rows = grid
    .map((cells, at) => ({ row: at + 1, cells: cells && cells.map((cell) => oneLine(unescaped(cell))) }))
    .filter(({ cells }) => !cells || cells.some(Boolean))
  const header = headerIn(rows.map(({ cells }) => cells ?? []))
  const body = rows.slice(header ? header.at + 1 : 0)
  const named = body[0]?.cells?.[header?.roles.indexOf('language') ?? -1]
  const language = knownLanguages().find((code) => code === named) ?? fallback
  const lone = body.map(({ cells }) => !!cells && !cells.slice(1).some(Boolean) && isWord(cells[0] ?? ''))
  const isInARun = (at: number) =>
    lone.every(Boolean) ||
    (lone[at] && [...lone, false].indexOf(false, at) - lone.lastIndexOf(false, at) > WORDS_IN_A_RUN)

  const [items, notes]: [Item[], Phrase[]] = [[], []]
  const seen = new Map<string, number>()
  for (const [at, { row, cells }] of body.entries()) {
    const leaveOut = (reason: Phrase) => notes.push(note('leftOut', { row: String(row), reason }))
    const tell = (reason: Phrase) => void notes.push(note('check', { row: String(row), reason }))
    if (!cells) {
      leaveOut(note('openQuote'))
      continue
    }
    const [question = '', answer = '', ...others] = cells
    const item = header
      ? itemUnder(header.roles, cells, tell)
      : isInARun(at)
        ? spellingItem(question)
        : { question, answer, wrong: others, hint: '' }
    if (!item) continue
    const first = seen.get(`${item.question}\n${item.answer}`)
    const fault = faultIn(item) ?? (first ? note('repeated', { first: String(first) }) : null)
    if (fault) {
      leaveOut(fault)
      continue
    }
    const wrong = usableWrongAnswers(item, language)
    if (wrong.length < new Set(item.wrong.filter(Boolean)).size) tell(note('wrongIsRight'))
    if (wrong.length > LIMITS.wrong) tell(note('manyWrong', { most: LIMITS.wrong }))
    if (/^\d{4}-\d\d-\d\d$/.test(item.answer)) tell(note('mayBeDate', { answer: item.answer }))
    seen.set(`${item.question}\n${item.answer}`, row)
    if (items.push({ ...item, wrong: wrong.slice(0, LIMITS.wrong) }) > LIMITS.items)
      throw unreadableSet('tooManyItems', { most: LIMITS.items })
  }
  if (items.length === 0)
    throw notes[0] ? unreadableSet('nothingUsable', { first: notes[0] }) : unreadableSet('empty')
  return { items, notes, language }
}

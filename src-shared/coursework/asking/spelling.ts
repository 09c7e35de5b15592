// A word that is heard. On the card it is typed whole, and in play it is picked a letter at a time.
import type { Item, QuestionSet } from '../../documents/coursework.ts'
import { startAttempt, type Attempt, type FirstTry } from '../../learning/questions/attempt.ts'
import { blockOf } from '../../learning/questions/blocks.ts'
import type { Question } from '../../learning/questions/question.ts'
import type { Random } from '../../random.ts'
import { literal } from '../../text/phrase.ts'
import { asking } from '../messages.ts'

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz'.split('')
/** As many as fit on a phone. */
const MOST_KEYS = 36
const LETTERS_OFFERED = 3
/** Letters that children put for one another, by sound or by shape. */
const ALIKE = ['aeiou', 'iy', 'ckq', 'csz', 'bdp', 'bv', 'fv', 'gj', 'mnñ', 'td', 'uw', 'lr']

/** Capitals are not asked for, and a keyboard's apostrophe is as good as a printer's. */
const plain = (word: string) => word.normalize('NFC').trim().toLowerCase().replaceAll('’', "'")
const isLetter = (character: string) => /\p{L}/u.test(character)

/** They go by the whole list, so that none is a clue to one word. */
function keysFor(word: string, { items }: Pick<QuestionSet, 'items'>): string[] {
  const used = items.flatMap(({ isSpelling, answer }) => (isSpelling ? Array.from(plain(answer)) : []))
  const alphabet = used.some((letter) => ALPHABET.includes(letter)) ? ALPHABET : []
  const keys = [...new Set([...Array.from(plain(word)), ...alphabet, ...used])].slice(0, MOST_KEYS)
  return keys.sort((a, b) => Number(isLetter(b)) - Number(isLetter(a)) || (a < b ? -1 : 1))
}

export function spellingQuestion(
  skill: string,
  { answer: word, hint: sentence }: Item,
  set: Pick<QuestionSet, 'items' | 'language'>,
): Question {
  const letters = Array.from(word).filter(isLetter)
  return {
    skill,
    step: 1,
    fact: null,
    prompt: {
      form: 'plain',
      blocks: [blockOf(asking('spellIt'))],
      options: [],
      typing: null,
      needsTime: true,
      spelling: {
        word,
        said: sentence ? `${word}. ${sentence} ${word}.` : `${word}.`,
        language: set.language,
        keys: keysFor(word, set),
      },
    },
    answers: [],
    misconceptions: [],
    number: null,
    hint: [blockOf(asking('startsWith', { letter: letters[0] ?? '', count: letters.length }))],
    workedSteps: [[blockOf(asking('spelled', { letters: letters.join(', ') }))]],
    stepsBeforeAnswer: 0,
  }
}

type Recorder = (firstTry: FirstTry) => void

function spelledAttempt(question: Question, record: Recorder) {
  const word = question.prompt.spelling?.word ?? ''
  let [isRecorded, isHelped] = [false, false]
  function note(given: string, right: boolean): void {
    if (!isRecorded)
      record({
        given: literal(given),
        right,
        typed: true,
        misconception: null,
        ...(isHelped && { helped: true }),
      })
    isRecorded = true
  }
  const attempt: Attempt = {
    ...startAttempt(question, () => {}),
    helped: () => void (isHelped = true),
    solution: () => [literal(word)],
  }
  return { word, note, attempt }
}

export function spellWhole(question: Question, record: Recorder): Attempt {
  const { word, note, attempt } = spelledAttempt(question, record)
  return {
    ...attempt,
    type(text) {
      if (text.trim() === '') return { kind: 'unreadable', message: asking('typeFirst') }
      const right = plain(text) === plain(word)
      note(text.trim(), right)
      return right
        ? { kind: 'right', solved: true }
        : { kind: 'wrong', misconception: null, hint: question.hint }
    },
  }
}

function lettersBeside(rest: readonly string[], keys: readonly string[], random: Random): string[] {
  const [letter = '', next = ''] = rest
  const bare = letter.normalize('NFD').charAt(0)
  const alike = ALIKE.filter((group) => group.includes(bare)).flatMap((group) => Array.from(group))
  const accented = keys.filter((key) => key.normalize('NFD').startsWith(bare))
  const likely = [...accented, ...random.shuffle([next, ...alike]), ...random.shuffle(keys), ...ALPHABET]
  return random.shuffle([...new Set([letter, ...likely.filter(isLetter)])].slice(0, LETTERS_OFFERED))
}

/** Its options change after each right letter. Spaces and marks fill themselves in. */
export function spellByLetters(question: Question, record: Recorder, random: Random): Attempt {
  const { word, note, attempt } = spelledAttempt(question, record)
  const characters = Array.from(word)
  const keys = question.prompt.spelling?.keys ?? []
  let [at, offered, prompt] = [0, [''], question.prompt]
  const wanted = () => characters[at]?.toLowerCase()
  const soFar = () => characters.slice(0, at).join('')
  function moveTo(next: number): void {
    at = next
    while (at < characters.length && !isLetter(characters[at] ?? '')) at++
    if (at === characters.length) return
    offered = lettersBeside(Array.from(plain(characters.slice(at).join(''))), keys, random)
    prompt = { ...prompt, options: offered.map((letter) => ({ label: literal(letter), figure: null })) }
  }
  moveTo(0)
  return {
    ...attempt,
    get prompt() {
      return prompt
    },
    pointer: () => (at < characters.length ? offered.indexOf(wanted() ?? '') : null),
    filled: () => [literal(soFar() + (at < characters.length ? '…' : ''))],
    pick(option, meant) {
      const letter = offered[option]
      if (letter === undefined || at === characters.length) return { kind: 'unreadable', message: null }
      if (letter !== wanted()) {
        if (meant) note(`${soFar()}${letter}…`, false)
        return { kind: 'wrong', misconception: null, hint: [blockOf(asking('notThatLetter', { letter }))] }
      }
      moveTo(at + 1)
      if (at === characters.length) note(word, true)
      return { kind: 'right', solved: at === characters.length }
    },
  }
}

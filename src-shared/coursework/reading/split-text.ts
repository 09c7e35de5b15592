// From pasted or saved text to rows of cells. People set an answer apart from its question in many ways.
import Papa from 'papaparse'
import { ankiExport } from './anki.ts'
import { headerIn } from './columns.ts'

/** Null for a row whose quotation marks do not close. */
export type Grid = (string[] | null)[]

const DELIMITERS = ['\t', ';', ',', '|']
const MOST_CELLS = 400
const WORD = /^\p{L}[\p{L}\p{M}'’-]*(?: \p{L}[\p{L}\p{M}'’-]*)?$/u

export const isWord = (text: string) => WORD.test(text)

/** One bad quotation mark would swallow the rows after it, so then each line is read by itself. */
function delimited(text: string, delimiter: string): Grid {
  const parse = (part: string) => Papa.parse(part, { delimiter, newline: '\n' })
  const isSound = ({ errors }: ReturnType<typeof parse>) =>
    !errors.some(({ code }) => code.endsWith('Quotes'))
  const whole = parse(text)
  const swallowsRows =
    delimiter === '\t' &&
    whole.data.some((cells) => cells.some((cell) => cell.includes('\t') && cell.includes('\n')))
  if (isSound(whole) && !swallowsRows) return whole.data.map((cells) => cells.slice(0, MOST_CELLS))
  return text.split('\n').map((line) => {
    const parsed = parse(line)
    // Quizlet quotes nothing, so there a quotation mark is only a character.
    return isSound(parsed) ? (parsed.data[0] ?? []) : delimiter === '\t' ? line.split('\t') : null
  })
}

/** Commas that nobody quoted: those of a question up to its mark, and those that an answer follows with a space. */
function rejoined(cells: readonly string[]): string[] {
  const end = /[?？؟=]\s*$/.test(cells[0] ?? '')
    ? 0
    : Math.max(
        0,
        cells.slice(0, -1).findIndex((cell) => /^[ \d].*\?\s*$/.test(cell)),
      )
  const [answer = '', ...rest] = cells.slice(end + 1)
  const joined = [cells.slice(0, end + 1).join(','), answer]
  for (const cell of rest)
    joined.push(cell.startsWith(' ') && !answer.startsWith(' ') ? `${joined.pop()},${cell}` : cell)
  return joined
}

const splitAt = (line: string, pattern: RegExp) => pattern.exec(line)?.slice(1)

/** In order of preference. Each gives a line's question and answer, if it is written that way. */
const LOOSE_FORMS: ((line: string) => string[] | undefined)[] = [
  (line) =>
    splitAt(
      line,
      /^([^"].*?[\p{L}\p{M}\d)]\s?(?:[?؟](?= )|？)) *(?:[-–—=:|;] +|answer: *)?([^\s,;|][^?؟？]*)$/iu,
    ),
  (line) =>
    splitAt(line, /^(.*[^\s=]) ?= *([-−$]?\d[\d.,/ ]*%?)$/)?.map((part, at) => (at ? part : `${part} = ?`)),
]
const LAST_FORMS: typeof LOOSE_FORMS = [/^(.+?) [-–—] (.+)$/, /^(.+?) ?= (.+)$/, /^(.+?): (.+)$/].map(
  (pattern) => (line) => splitAt(line, pattern),
)

/** `1.` or a bullet before most lines. */
function unnumbered(lines: readonly string[]): string[] {
  const marker = /^\s*(\d{1,3}[.)]|[•*-])[ \t]+(?=\S)/
  const filled = lines.filter((line) => line.trim() !== '')
  const isList = filled.length > 1 && filled.filter((line) => marker.test(line)).length > filled.length * 0.75
  return lines.map((line) => (isList ? line.replace(marker, '') : line))
}

/** Quizlet can put a semicolon between cards, and spelling words often come on one line. */
function linesOf(text: string): string[] {
  const [only = '', ...others] = text.split('\n').filter((line) => line.trim() !== '')
  if (others.length > 0) return unnumbered(text.split('\n'))
  const cards = only.split(';').filter((card) => card.trim() !== '')
  if (cards.length > 1 && cards.every((card) => /[\t,]/.test(card))) return cards
  const words = only
    .split(/[,;]/)
    .map((word) => word.trim())
    .filter(Boolean)
  return words.length > 2 && words.every(isWord) ? words : text.split('\n')
}

export function gridOf(given: string): Grid {
  const whole = given.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  const anki = ankiExport(whole)
  if (anki) return delimited(anki.text, anki.delimiter).map((cells) => cells && anki.frontAndBack(cells))
  const text = whole.replace(/^"?sep=[^\n"]"?(?=\n)/i, '')
  for (const delimiter of DELIMITERS) {
    const grid = delimited(text, delimiter)
    const header = headerIn(grid.map((cells) => cells ?? []).filter((cells) => cells.join('').trim() !== ''))
    if (header && header.roles.length > 1) return grid
  }

  const lines = linesOf(text)
  const telling = lines.map((line) => line.trim()).filter((line) => line !== '' && !isWord(line))
  const byDelimiter = (delimiter: string) => ({
    count: telling.filter((line) => line.includes(delimiter)).length,
    grid: (): Grid =>
      delimited(lines.join('\n'), delimiter).map((cells) =>
        cells && delimiter === ',' ? rejoined(cells) : cells,
      ),
  })
  const byForms = (forms: typeof LOOSE_FORMS) => {
    const split = (line: string) => forms.map((form) => form(line.trim())).find(Boolean)
    return {
      count: telling.filter(split).length,
      grid: (): Grid => lines.map((line) => split(line) ?? [line]),
    }
  }
  const tabs = byDelimiter('\t')
  if (2 * tabs.count >= telling.length) return tabs.grid()
  return [
    byDelimiter('|'),
    byDelimiter(';'),
    byForms(LOOSE_FORMS),
    byDelimiter(','),
    byForms([...LOOSE_FORMS, ...LAST_FORMS]),
    tabs,
  ]
    .reduce((best, other) => (other.count > best.count ? other : best))
    .grid()
}

// A teacher's list, from a file or the clipboard, and as a file for a colleague.
import { decodeText, isNotText } from '../../decode-text.ts'
import { COURSEWORK_LIMITS, type QuestionSet } from '../../documents/coursework.ts'
import type { Language } from '../../text/language.ts'
import { sheetsIn } from '../../workbook.ts'
import { headerIn } from './columns.ts'
import { itemsIn, type ReadSet } from './items.ts'
import { note, unreadableSet } from './notes.ts'
import { gridOf } from './split-text.ts'

export const MAX_SET_BYTES = 2 * 1024 * 1024
/** Templates come with empty rows, and a row of text can be no longer than its longest cells. */
const MOST = { lines: 3_000, withBlankLines: 30_000, lineLength: 60_000 }

export function setFromText(text: string, language: Language): ReadSet {
  if (text.length > MAX_SET_BYTES) throw unreadableSet('tooLarge')
  if (isNotText(text)) throw unreadableSet('notText')
  const lines = text.split(/\r\n?|\n/, MOST.withBlankLines + 1)
  if (lines.length > MOST.withBlankLines || lines.filter(Boolean).length > MOST.lines)
    throw unreadableSet('tooManyItems', { most: COURSEWORK_LIMITS.items })
  if (lines.some(({ length }) => length > MOST.lineLength)) throw unreadableSet('notText')
  return itemsIn(gridOf(text), language)
}

export async function setFromFile(bytes: Uint8Array, language: Language): Promise<ReadSet> {
  if (bytes.length > MAX_SET_BYTES) throw unreadableSet('tooLarge')
  const sheets = await sheetsIn(bytes)
  if (sheets === null) return setFromText(decodeText(bytes), language)
  if (typeof sheets === 'string') throw unreadableSet(sheets)
  const { sheet = '', grid = [] } = sheets.find((each) => headerIn(each.grid)) ?? sheets[0] ?? {}
  if (grid.length > MOST.lines) throw unreadableSet('tooManyItems', { most: COURSEWORK_LIMITS.items })
  // A list need not start in column A.
  const margin = Math.min(...grid.map((cells) => cells.findIndex(Boolean)).filter((at) => at >= 0))
  const read = itemsIn(
    grid.map((cells) => cells.slice(margin)),
    language,
  )
  return sheets.length > 1 ? { ...read, notes: [note('otherSheets', { sheet }), ...read.notes] } : read
}

/** The headings are English in every language, so that any station reads them. */
export const rowsOfSet = ({ items, language }: Omit<QuestionSet, 'id' | 'name'>): string[][] => [
  ['Question', 'Answer', 'Wrong 1', 'Wrong 2', 'Wrong 3', 'Hint', 'Kind', 'Language'],
  ...items.map(({ question, answer, wrong: [a = '', b = '', c = ''], hint, isSpelling }) => [
    question,
    answer,
    a,
    b,
    c,
    hint,
    isSpelling ? 'spelling' : 'question',
    language,
  ]),
]

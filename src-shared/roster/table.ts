// From a file's bytes, or pasted text, to rows of cells.
import Papa from 'papaparse'
import { decodeText, isNotText, oneLine } from '../decode-text.ts'
import type { Phrase } from '../text/phrase.ts'
import { sheetsIn } from '../workbook.ts'
import { note, unreadableRoster } from './messages.ts'
import { recipientsIn } from './recipients.ts'
import type { Row } from './rows-and-columns.ts'
import { headerRowOf } from './shapes/header-row.ts'
import { isGrade } from './words/grades.ts'
import { exactHeadingOf, headingOf } from './words/headings.ts'

export const MAX_ROSTER_BYTES = 5 * 1024 * 1024
export const MAX_ROWS = 5_000
/** For a title, a header and totals. */
const SPARE_ROWS = 50
const MAX_COLUMNS = 400
/** Over twice the longest name, which is still seen to be too long. Patterns can take minutes over a whole page of text. */
const LONGEST_CELL = 200
const WHOLE_LINE = '\u0001'

export interface Table {
  rows: Row[]
  notes: Phrase[]
}

const tidy = (cell: string) =>
  oneLine(cell)
    .replace(/^="(.*)"$/, '$1')
    .slice(0, LONGEST_CELL)

function rowsOf(grid: readonly (readonly string[])[]): Row[] {
  const rows: Row[] = []
  for (const [index, cells] of grid.entries()) {
    if (cells.some((cell) => cell.trim() !== ''))
      rows.push({ number: index + 1, cells: cells.slice(0, MAX_COLUMNS).map(tidy) })
    if (rows.length > MAX_ROWS + SPARE_ROWS) throw unreadableRoster('tooManyRows')
  }
  return rows
}

function delimiterOf(text: string): string {
  const sample = text.slice(0, 30_000)
  const splits = ['\t', ';', ',', '|'].map((delimiter) => {
    const grid = Papa.parse(sample, { delimiter, newline: '\n', preview: 200 })
      .data.filter((cells) => cells.join('').trim() !== '')
      .map((cells) => cells.slice(0, MAX_COLUMNS).map((cell) => cell.slice(0, LONGEST_CELL)))
    const header = grid[headerRowOf(grid)] ?? []
    const headings = header.length > 1 ? header.filter(headingOf).length : 0
    return { delimiter, grid, headings, split: grid.filter(({ length }) => length > 1).length / grid.length }
  })
  const headed = splits.reduce((best, other) => (other.headings > best.headings ? other : best))
  if (headed.headings > 0) return headed.delimiter
  const likely = splits.find(({ split }) => split >= 0.5)
  if (!likely) return WHOLE_LINE
  // `Smith, Ada` is one name, and `Ada Smith, 3` is not.
  const isOneName = ([family = '', given = '', ...rest]: string[]) =>
    rest.every((part) => /^ (jr|sr|ii|iii|iv)\.?$/i.test(part)) &&
    !isGrade(given) &&
    (given === '' || given.startsWith(' ')) &&
    family !== ''
  const hasOneHeader = likely.grid[headerRowOf(likely.grid)]?.length === 1
  const isNames = likely.grid.every(isOneName) && likely.grid.some(([, given]) => given)
  return likely.delimiter === ',' &&
    (isNames || (hasOneHeader && likely.grid.every(({ length }) => length <= 2)))
    ? WHOLE_LINE
    : likely.delimiter
}

export function tableFromText(given: string): Table {
  if (given.length > MAX_ROSTER_BYTES) throw unreadableRoster('tooLarge')
  if (isNotText(given)) throw unreadableRoster('notText')
  const lines = given.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  const [declaration = '', declared] = /^"?sep=([^\n"])"?(?=\n)/i.exec(lines) ?? []
  const text = lines.slice(declaration.length)
  const recipients = recipientsIn(text)
  if (recipients) return { rows: rowsOf(recipients.map((name) => [name])), notes: [] }
  const delimiter = declared ?? delimiterOf(text)
  // Some exporters put a space between the delimiter and a quoted cell.
  const closedUp = text.replace(/([,;]) +"(?=[^"\n]*" *(?:[,;\n]|$))/g, (all, mark: string) =>
    mark === delimiter ? `${mark}"` : all,
  )
  const { data, errors } = Papa.parse(closedUp, { delimiter, newline: '\n' })
  const [fault] = errors.filter(({ code }) => code.endsWith('Quotes'))
  if (fault) throw unreadableRoster('openQuote', { row: (fault.row ?? 0) + 1 })
  const rows = rowsOf(data)
  const [only] = rows
  // Names pasted on one line, as from an email.
  const isOneLine =
    only &&
    rows.length === 1 &&
    (only.cells.length > 2 || only.cells.every((cell) => cell.includes(' '))) &&
    only.cells.every((cell) => /^\D*$/.test(cell) && !isGrade(cell) && !exactHeadingOf(cell))
  return {
    rows: isOneLine ? rowsOf(only.cells.map((cell) => [cell])) : rows,
    notes: [],
  }
}

export async function tableFromFile(bytes: Uint8Array): Promise<Table> {
  if (bytes.length > MAX_ROSTER_BYTES) throw unreadableRoster('tooLarge')
  const sheets = await sheetsIn(bytes)
  if (sheets === null) return tableFromText(decodeText(bytes))
  if (typeof sheets === 'string') throw unreadableRoster(sheets)
  const chosen = sheets.find(({ grid }) => headerRowOf(grid) >= 0) ?? sheets[0]
  return {
    rows: rowsOf(chosen?.grid ?? []),
    notes: chosen && sheets.length > 1 ? [note('otherSheets', { sheet: chosen.sheet })] : [],
  }
}

// Works out which rows are the list and what each column holds. A teacher can correct the columns.
import type { Phrase } from '../language.ts'
import { readGrade } from './grade-words.ts'
import { headerRowOf, headingOf, isNaming, type Heading, type Role } from './headers.ts'
import { note, UnreadableRoster } from './messages.ts'
import { isNotAPupil } from './names.ts'
import type { Row, Table } from './table.ts'

interface Column {
  header: string
  role: Role
  isPrivate: boolean
}

export interface Layout {
  columns: Column[]
  /** The rows under the header. */
  rows: Row[]
  notes: Phrase[]
}

const valuesIn = (rows: readonly Row[], column: number) => rows.flatMap(({ cells }) => cells[column] || [])
const mostly = (values: readonly string[], is: (value: string) => unknown) =>
  values.filter(is).length > values.length / 2
const looksLikeName = (value: string) =>
  /\p{L}/u.test(value) &&
  !/[\d@]/.test(value.replace(/^\d+[.)]? /, '')) &&
  !/^[mf]$/i.test(value) &&
  !readGrade(value)

function fromHeader(header: readonly string[], rows: Row[]): Layout {
  const notes: Phrase[] = []
  const hasOtherNames = header.map(headingOf).filter(isNaming).length > 1
  const headings = header.map((cell, column): Heading => {
    const [heading, values] = [headingOf(cell) ?? 'ignore', valuesIn(rows, column)]
    if (values.length === 0 && heading !== 'private' && rows.length > 0) return 'ignore'
    // A column headed `Student` may hold their numbers.
    if (
      heading === 'name' &&
      hasOtherNames &&
      !mostly(values, (value) => /\p{L}{2}|[^\p{ASCII}]/u.test(value))
    )
      return 'ignore'
    if (heading !== 'grade' || values.some(readGrade) || values.length < 2) return heading
    notes.push(note('notGrades', { column: column + 1 }))
    return 'ignore'
  })
  const first = (heading: Heading) => headings.indexOf(heading)
  const roles = headings.map((): Role => 'ignore')
  const give = (role: Role, ...columns: number[]) => {
    const column = columns.find((each) => each >= 0)
    if (column !== undefined) roles[column] = role
    return column !== undefined
  }
  // Beside a family name, `Name` is the given one. Alone, `Nombre` is the whole of it.
  const given =
    first('given') >= 0 || first('family') < 0
      ? first('given')
      : Math.max(first('name'), first('name') < 0 ? first('nickname') : -1)
  if (given >= 0 && first('family') >= 0) {
    give('given', given)
    for (const [column, heading] of headings.entries()) if (heading === 'family') give('family', column)
  } else if (first('reversed') >= 0 && first('name') < 0) give('reversed', first('reversed'))
  else if (
    !give('name', first('name'), first('given'), first('nickname'), first('family')) &&
    give('name', first('username'))
  )
    notes.push(note('usernames'))
  for (const role of ['grade', 'class', 'kind', 'status'] as const) give(role, first(role))
  return {
    columns: roles.map((role, column) => ({
      header: header[column] ?? '',
      role,
      isPrivate: headings[column] === 'private',
    })),
    rows,
    notes,
  }
}

function fromContents(rows: Row[]): Layout {
  const width = Math.max(...rows.map(({ cells }) => cells.length))
  const listed = rows.filter(({ cells }) => !isNotAPupil(cells.find(Boolean) ?? ''))
  const values = Array.from({ length: width }, (_, column) => valuesIn(listed, column))
  const roles = values.map((): Role => 'ignore')
  const isNames = (column: number) =>
    mostly(values[column] ?? [], looksLikeName) && (values[column]?.length ?? 0) >= listed.length / 2
  const first = values.findIndex((_, column) => isNames(column))
  const isWhole = mostly(values[first] ?? [], (value) => /[ ,]/.test(value))
  // A column that says the same all the way down is a class or a teacher.
  const isSplit =
    first >= 0 && !isWhole && isNames(first + 1) && (listed.length < 4 || new Set(values[first + 1]).size > 1)
  if (first >= 0) roles[first] = isSplit ? 'given' : 'name'
  if (isSplit) roles[first + 1] = 'family'
  const isCounting = (column: readonly string[], at: number) =>
    (at < first || column.length > 4) &&
    column.every((value, row) => Number(value) === Number(column[0]) + row)
  const grade = values.findIndex(
    (column, at) => roles[at] === 'ignore' && mostly(column, readGrade) && !isCounting(column, at),
  )
  if (grade >= 0) roles[grade] = 'grade'
  return {
    columns: roles.map((role) => ({ header: '', role, isPrivate: false })),
    rows,
    notes: isSplit ? [note('guessedOrder', { row: listed[0]?.number ?? 1 })] : [],
  }
}

export function layoutOf({ rows, notes }: Table): Layout {
  if (rows.length === 0) throw new UnreadableRoster('empty')
  const at = headerRowOf(rows.map(({ cells }) => cells))
  const header = rows[at]?.cells
  const body = rows.slice(at + 1).filter(({ cells }) => String(cells) !== String(header))
  // A lone word such as “Students” above several columns is only a title.
  const isTitle =
    header?.filter(Boolean).length === 1 &&
    body.length > 0 &&
    body.every(({ cells }) => cells.filter(Boolean).length > 1)
  const layout = header && !isTitle ? fromHeader(header, body) : fromContents(body)
  return { ...layout, notes: [...notes, ...layout.notes] }
}

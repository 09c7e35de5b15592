// Reads pupils out of the rows. Only name, grade and class come out.
import type { Phrase } from '../language.ts'
import type { Grade } from '../learning/grades.ts'
import { fullName, MAX_LISTED_NAME_LENGTH, plainName } from '../station/player.ts'
import type { Layout } from './columns.ts'
import { plain, readGrade } from './grade-words.ts'
import type { Role } from './headers.ts'
import { note, UnreadableRoster } from './messages.ts'
import { isNotAPupil, splitName, type Name } from './names.ts'
import { MAX_ROWS } from './table.ts'

export interface ListedPupil extends Name {
  grade: Grade | null
  className: string | null
}

const GROWN_UP =
  /teacher|coach|admin|staff|parent|guardian|relative|aide|proctor|observer|instructor|faculty|principal|^ta$|maestr|profesor|docente|padre|tutor/
const GONE =
  /^(inactive|to ?be ?deleted|deleted|withdrawn|dropped|suspended|archived|transferred( out)?|inactiv[oa]|baja)$/

function nameIn(cell: (role: Role) => string): Name {
  const whole = cell('name') ? splitName(cell('name'), 'name') : splitName(cell('reversed'), 'reversed')
  const [name, familyName] = [cell('given') || whole.name, cell('family') || whole.familyName]
  return name ? { name, familyName } : { name: familyName, familyName: '' }
}

export function pupilsIn({ columns, rows, notes: earlier }: Layout): {
  pupils: ListedPupil[]
  notes: Phrase[]
} {
  if (!columns.some(({ role }) => ['given', 'family', 'name', 'reversed'].includes(role)))
    throw new UnreadableRoster('noNames')
  const notes = [...earlier]
  const pupils: ListedPupil[] = []
  const seen = new Map<string, number>()
  const hasHeader = columns.some(({ header }) => header !== '')
  const isTable = columns.filter(({ role }) => role !== 'ignore').length > 1

  for (const { number: row, cells } of rows) {
    const cell = (role: Role) =>
      cells
        .filter((_, column) => columns[column]?.role === role)
        .join(' ')
        .trim()
    const name = nameIn(cell)
    const whole = fullName(name)
    const isLoneTitle =
      !hasHeader &&
      isTable &&
      pupils.length === 0 &&
      cells.filter(Boolean).length === 1 &&
      /\d|\s.*\s/.test(whole)
    const leftOut =
      isLoneTitle ||
      GROWN_UP.test(plain(cell('kind'))) ||
      [whole, cell('name'), cells.find(Boolean) ?? ''].some(
        (text, index) => (index < 2 || /^(total|promedio|average)/i.test(text)) && isNotAPupil(text),
      )
        ? 'notAPupil'
        : GONE.test(plain(cell('status')))
          ? 'hasLeft'
          : !/\p{L}|^[=+@-]\d+[+*]\d/u.test(whole) || /^#?n\/a$/i.test(whole)
            ? 'noName'
            : null
    if (leftOut) {
      notes.push(note(leftOut, { row }))
      continue
    }
    if (hasHeader && cells.slice(columns.length).some(Boolean))
      throw new UnreadableRoster('extraCells', { row })
    if (whole.includes('\ufffd')) throw new UnreadableRoster('badName', { row })
    if ([name.name, name.familyName, cell('class')].some(({ length }) => length > MAX_LISTED_NAME_LENGTH))
      throw new UnreadableRoster('longName', { row, most: MAX_LISTED_NAME_LENGTH })

    const value = cell('grade')
    const read = readGrade(value)
    if (value && (!read || read.wasAbove))
      notes.push(note(read ? 'aboveEight' : 'badGrade', { row, value: value.slice(0, 30) }))
    const key = `${plainName(whole)}/${cell('class')}`
    const first = seen.get(key)
    if (first === undefined) seen.set(key, row)
    else notes.push(note('sameName', { row, first }))
    pupils.push({ ...name, grade: read?.grade ?? null, className: cell('class') || null })
  }
  if (pupils.length > MAX_ROWS) throw new UnreadableRoster('tooManyRows')
  if (pupils.length === 0) throw new UnreadableRoster('noPupils')
  return { pupils, notes }
}

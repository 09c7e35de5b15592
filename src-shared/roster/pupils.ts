// Reads pupils out of the rows. Only name, grade and class come out.
import type { Phrase } from '../text/phrase.ts'
import type { Grade } from '../learning/grades.ts'
import { fullName, MAX_LISTED_NAME_LENGTH, plainName } from '../documents/player.ts'
import type { Unreadable } from '../text/unreadable.ts'
import type { Layout } from './columns.ts'
import type { Role } from './rows-and-columns.ts'
import { note, unreadableRoster } from './messages.ts'
import type { Name } from './names.ts'
import type { Group } from './shapes/groups.ts'
import { LEFT_OUT } from './shapes/odd-rows.ts'
import { surveyOf, type Survey } from './shapes/survey.ts'
import { MAX_ROWS } from './table.ts'
import { gradeIn, isSpelledGrade, isYearGroup, type YearMeaning } from './words/grades.ts'
import { isYearHeader } from './words/headings.ts'
import { senseOf } from './words/membership.ts'
import { isBlank } from './words/plain.ts'

export interface ListedPupil extends Name {
  grade: Grade | null
  className: string | null
  /** What an earlier import of the same row may have called them. */
  otherNames: string[]
}

/** What the teacher has said, over what was suggested. */
export interface Choices {
  groups?: ReadonlyMap<string, boolean>
  rows?: ReadonlyMap<number, boolean>
  years?: YearMeaning | undefined
}

/** A row that has a name in it. */
export interface Entry {
  row: number
  pupil: ListedPupil
  isIn: boolean
  /** Why it is left out, or in doubt. */
  reason: Phrase | null
}

export interface Sorting {
  column: number
  groups: { key: string; value: string; isIn: boolean; rows: number[] }[]
}

export interface Review {
  entries: Entry[]
  sortings: Sorting[]
  hasYearGroups: boolean
  /** Everything but the entries' own reasons. */
  notes: { row: number; text: Phrase }[]
  problem: Unreadable | null
}

const clipped = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text)

export function reviewOf(survey: Survey, choices: Choices = {}): Review {
  const { columns } = survey.layout
  const notes = survey.layout.notes.map((text) => ({ row: 0, text }))
  const problems: Unreadable[] = []
  const cellOf = (cells: readonly string[], role: Role) =>
    cells[columns.findIndex((column) => column.role === role)] ?? ''
  const hasHeader = columns.some(({ header }) => header !== '')
  const gradeColumn = columns.find(({ role }) => role === 'grade')
  // With no column of grades, a class called `Grade 3` still says one.
  const gradeText = (cells: readonly string[]) =>
    gradeColumn ? cellOf(cells, 'grade') : [cellOf(cells, 'class')].filter(isSpelledGrade).join('')
  const isYear = (text: string) =>
    isYearGroup(text) || (isYearHeader(gradeColumn?.header ?? '') && /^(\d|r)/i.test(text))
  const isTicked = ({ key, verdict }: Group) => choices.groups?.get(key) ?? verdict !== 'out'

  const against = new Map<number, { isIn: boolean; reason: Phrase }>()
  for (const { column, groups } of survey.sortings)
    for (const group of groups) {
      const isIn = isTicked(group)
      if (isIn && group.verdict === 'in') continue
      const header = clipped(columns[column]?.header ?? '') || note('column', { column: column + 1 })
      const reason = note(group.value ? 'says' : 'saysNothing', { header, value: clipped(group.value) })
      for (const { number } of group.rows)
        if (against.get(number)?.isIn !== false) against.set(number, { isIn, reason })
    }

  const [firstByName, firstById] = [new Map<string, number>(), new Map<string, number>()]
  const guesses = new Set<string>()
  let hasYearGroups = false

  function entryFor(
    line: (typeof survey.aside | typeof survey.rows)[number],
    suggested: boolean,
    reason: Phrase | null,
  ): Entry {
    const { number: row, cells, name, familyName, otherNames, whole } = line
    const ids = survey.identifiers.flatMap((at) =>
      !isBlank(cells[at] ?? '') ? [`${at}/${cells[at]}/${plainName(whole)}`] : [],
    )
    const earlier = suggested ? ids.map((id) => firstById.get(id)).find(Boolean) : undefined
    // Unticking a child's first row must not bring in their second.
    if (suggested) for (const id of ids) firstById.set(id, earlier ?? row)
    const isIn = choices.rows?.get(row) ?? (suggested && !earlier)
    const [value, className] = [gradeText(cells), cellOf(cells, 'class')]
    const read = gradeIn(value, {
      stage: cellOf(cells, 'stage'),
      isOneLower: choices.years === 'one-lower' && isYear(value),
    })
    const pupil = { name, familyName, otherNames, grade: read?.grade ?? null, className: className || null }
    const entry = { row, pupil, isIn, reason: earlier ? note('sameChild', { first: earlier }) : reason }
    if (!isIn) return entry

    if (hasHeader && cells.slice(columns.length).some(Boolean))
      problems.push(unreadableRoster('extraCells', { row }))
    if (whole.includes('\ufffd')) problems.push(unreadableRoster('badName', { row }))
    if ([name, familyName, className].some(({ length }) => length > MAX_LISTED_NAME_LENGTH))
      problems.push(unreadableRoster('longName', { row, most: MAX_LISTED_NAME_LENGTH }))
    if (value && (!read || read.wasAbove))
      notes.push({ row, text: note(read ? 'aboveEight' : 'badGrade', { row, value: value.slice(0, 30) }) })
    else if (read?.isGuess && !guesses.has(value)) {
      guesses.add(value)
      notes.push({ row, text: note('guessedGrade', { row, value, grade: read.grade.toUpperCase() }) })
    }
    hasYearGroups ||= read !== null && isYear(value)
    const key = `${plainName(whole)}/${className}`
    const first = firstByName.get(key)
    if (first === undefined) firstByName.set(key, row)
    else notes.push({ row, text: note('sameName', { row, first }) })
    return entry
  }

  const entries = survey.rows.map((line) => {
    const sorted = against.get(line.number)
    // A typed list may say `Rafe Dunmore (withdrawn)`.
    const [, remark = ''] = /[([](.+)[)\]]/.exec(line.whole) ?? []
    if (sorted?.isIn === false) return entryFor(line, false, sorted.reason)
    if (senseOf(remark) === 'gone') return entryFor(line, false, note('hasLeft'))
    if (line.oddity && LEFT_OUT.some((oddity) => oddity === line.oddity))
      return entryFor(line, false, note(line.oddity))
    return entryFor(line, true, sorted?.reason ?? (line.oddity && note(line.oddity)))
  })
  for (const line of survey.aside) {
    if (line.mayBePupil) entries.push(entryFor(line, false, note(line.why)))
    else notes.push({ row: line.number, text: note('leftOut', { row: line.number, reason: note(line.why) }) })
  }
  entries.sort((a, b) => a.row - b.row)
  for (const { number: row } of survey.nameless)
    notes.push({ row, text: note('leftOut', { row, reason: note('noName') }) })

  const count = entries.filter(({ isIn }) => isIn).length
  if (count > MAX_ROWS) problems.push(unreadableRoster('tooManyRows'))
  if (count === 0) problems.push(unreadableRoster('noPupils'))
  const hasNames = columns.some(({ role }) =>
    ['given', 'family', 'name', 'reversed', 'preferred'].includes(role),
  )
  return {
    entries,
    sortings: survey.sortings.map(({ column, groups }) => ({
      column,
      groups: groups.map((group) => ({
        key: group.key,
        value: group.value,
        rows: group.rows.map(({ number }) => number),
        isIn: isTicked(group),
      })),
    })),
    hasYearGroups,
    notes: hasNames ? notes.sort((a, b) => a.row - b.row) : [],
    problem:
      hasNames || survey.layout.rows.length === 0 ? (problems[0] ?? null) : unreadableRoster('noNames'),
  }
}

/** The list as it is suggested, with a note for each row that is left out or in doubt. */
export function pupilsIn(layout: Layout, choices: Choices = {}): { pupils: ListedPupil[]; notes: Phrase[] } {
  const { entries, notes, problem, hasYearGroups } = reviewOf(surveyOf(layout), choices)
  if (problem) throw problem
  if (hasYearGroups && !choices.years) notes.push({ row: 0, text: note('yearGroups') })
  const reasons = entries.flatMap(({ row, pupil, isIn, reason }) =>
    reason
      ? [
          {
            row,
            text: note(isIn ? 'keptInDoubt' : 'namedLeftOut', {
              row,
              name: clipped(fullName(pupil)),
              reason,
            }),
          },
        ]
      : [],
  )
  return {
    pupils: entries.flatMap(({ isIn, pupil }) => (isIn ? [pupil] : [])),
    notes: [...notes, ...reasons].sort((a, b) => a.row - b.row).map(({ text }) => text),
  }
}

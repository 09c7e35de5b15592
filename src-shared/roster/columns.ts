// Works out which rows are the list and what each column holds. A teacher can correct the columns.
import type { Phrase } from '../text/phrase.ts'
import { note, unreadableRoster } from './messages.ts'
import { CAPITALS_FIRST } from './names.ts'
import { filledIn, looksLikeName, mostly, valuesIn } from './shapes/cells.ts'
import { couldSort } from './shapes/groups.ts'
import { headerRowOf, unknownHeaderRowOf } from './shapes/header-row.ts'
import type { Column, Role, Row } from './rows-and-columns.ts'
import type { Table } from './table.ts'
import { gradeIn, isGrade, isSpelledGrade, isStage } from './words/grades.ts'
import {
  exactHeadingOf,
  headingOf,
  isLegal,
  isNaming,
  isOneRosterWithoutRoles,
  type Heading,
} from './words/headings.ts'
import { isLabel } from './words/labels.ts'
import { senseOf } from './words/membership.ts'

export interface Layout {
  columns: Column[]
  /** The rows under the header. */
  rows: Row[]
  /** Titles, and headers that were guessed or repeated. */
  aside: { row: Row; why: 'aboveHeader' | 'guessedHeader' | 'headerAgain' }[]
  notes: Phrase[]
}

/** A column while its role is being worked out. */
interface Draft {
  at: number
  header: string
  heading: Heading | null
  isExact: boolean
  values: string[]
  role: Role
}

/** Enough to judge a column by. */
const ROWS_SAMPLED = 300

const isFree = ({ role, values }: Draft) => role === 'ignore' && values.length > 0
const variety = ({ values }: Draft) => new Set(values).size
const isHalf = (values: readonly string[], is: (value: string) => unknown) =>
  values.length > 0 && values.filter(is).length >= values.length / 2
const holdsNames = ({ values }: Draft) => isHalf(values, looksLikeName) && !mostly(values, senseOf)
const holdsWholeNames = ({ values }: Draft) => mostly(values, (value) => /[ ,]/.test(value))

function give(role: Role, ...drafts: (Draft | undefined)[]): boolean {
  const draft = drafts.find(Boolean)
  if (draft) draft.role = role
  return draft !== undefined
}

/** Where several have one heading, a header known word for word wins, and then the one whose values vary most. */
const headed = (drafts: readonly Draft[], heading: Heading) =>
  drafts
    .filter((draft) => draft.heading === heading && isFree(draft))
    .sort((a, b) => Number(b.isExact) - Number(a.isExact) || (a.isExact ? 0 : variety(b) - variety(a)))

function namesByHeader(drafts: readonly Draft[], notes: Phrase[]): boolean {
  const hasSeveral = drafts.filter(({ heading }) => isNaming(heading)).length > 1
  // A column headed `Student` may hold their numbers.
  const hasWords = ({ values }: Draft) => mostly(values, (value) => /\p{L}{2}|[^\p{ASCII}]/u.test(value))
  const fits = (draft: Draft) =>
    draft.isExact ? draft.heading !== 'name' || !hasSeveral || hasWords(draft) : holdsNames(draft)
  const all = (heading: Heading) => headed(drafts, heading).filter(fits)
  const [givens, names, [reversed], [preferred]] = [
    all('given'),
    all('name'),
    all('reversed'),
    all('preferred'),
  ]
  const families = all('family').filter(
    ({ isExact }, at, [best]) =>
      at === 0 || isExact || (!best?.isExact && /apellido/i.test(best?.header ?? '')),
  )
  const [name] = names
  const whole = [reversed, name].find((draft) => draft?.isExact && holdsWholeNames(draft))
  // Beside a legal name, the plain one is what the school calls them.
  const given = givens.find(({ header }) => isLegal(header)) ?? givens[0]
  const legalFamily = families.find(({ header }) => isLegal(header))
  const [family] = families
  const holds = (outer: Draft, inner: Draft) =>
    mostly(inner.values, (part) => outer.values.some((value) => value.includes(part)))
  const besideFamily = () =>
    drafts.find(
      (draft) =>
        Math.abs(draft.at - (family?.at ?? NaN)) === 1 && draft.heading === null && holdsNames(draft),
    )

  if (
    family &&
    !(whole && !family.isExact) &&
    (given || !name || !holds(name, family)) &&
    (given || !reversed)
  ) {
    // Beside a family name, `Name` is the given one.
    if (!give('given', given, name, preferred)) {
      const guess = besideFamily()
      give('given', guess)
      notes.push(guess ? note('guessedGiven', { column: guess.at + 1 }) : note('onlyFamilyNames'))
    }
    for (const draft of legalFamily ? [legalFamily] : families) give('family', draft)
    give('preferredFamily', all('preferredFamily')[0], legalFamily && families.find(isFree))
  } else if (
    given &&
    name &&
    !holds(name, given) &&
    (name.isExact ? given.isExact : /second|other/i.test(name.header))
  ) {
    // Beside a given name, `Nom` is the family's.
    give('given', given)
    give('family', name)
  } else if (reversed && !name?.isExact) give('reversed', reversed)
  // Alone, `Nombre` is the whole of it.
  else if (!give('name', ...[name, given].filter((draft) => draft?.isExact), name, given, preferred))
    return false

  const usual =
    given && isLegal(given.header) ? givens.find((draft) => isFree(draft) && draft.isExact) : undefined
  give('preferred', preferred && isFree(preferred) ? preferred : usual)
  return true
}

function namesByContents(drafts: readonly Draft[], rows: readonly Row[], notes: Phrase[]): boolean {
  const isNames = (draft: Draft) =>
    draft.heading === null && holdsNames(draft) && draft.values.length >= rows.length / 2
  // A column that says much the same all the way down is a class or a teacher.
  const varied = drafts.filter((draft) => isNames(draft) && (rows.length < 3 || variety(draft) > 1))
  const first =
    varied.find((draft) => variety(draft) > draft.values.length / 2) ?? varied[0] ?? drafts.find(isNames)
  if (!first) return false
  const second = holdsWholeNames(first) ? undefined : varied.find(({ at }) => at === first.at + 1)
  for (const other of varied)
    if (
      other !== first &&
      holdsWholeNames(other) &&
      variety(other) === other.values.length &&
      other !== second
    )
      notes.push(note('moreNames', { column: other.at + 1 }))
  if (!second) return give('name', first)
  const isShouted = ({ values }: Draft) =>
    mostly(values, (value) => value !== value.toLowerCase() && value === value.toUpperCase())
  const isFamilyFirst = isShouted(first) && !isShouted(second)
  give('given', isFamilyFirst ? second : first)
  give('family', isFamilyFirst ? first : second)
  if (!isFamilyFirst) notes.push(note('guessedOrder', { row: rows[0]?.number ?? 1 }))
  return true
}

function findGrades(drafts: readonly Draft[], isHeaderKnown: boolean, notes: Phrase[]): void {
  const share = ({ values }: Draft) => values.filter((value) => gradeIn(value)).length / values.length
  const firstName = drafts.findIndex(({ role }) => role !== 'ignore')
  const isCounting = ({ values, at }: Draft) =>
    (at < firstName || values.length > 4) &&
    values.every((value, row) => Number(value) === Number(values[0]) + row)
  const isOnlyStages = ({ values }: Draft) => mostly(values, isStage)
  const candidates = headed(drafts, 'grade')
  const loose = candidates.filter(({ isExact }) => !isExact)
  // A `Level` may be a stage or a reading level, and several columns of “grades” are marks.
  const rank = (draft: Draft) =>
    (share(draft) >= 0.5 ? 2 : 0) + (/^(nivel|niveau)/i.test(draft.header) ? 0 : 1)
  const [sure] = candidates
    .filter((draft) =>
      draft.isExact ? share(draft) > 0 || draft.values.length < 2 : loose.length === 1 && share(draft) >= 0.5,
    )
    .sort((a, b) => Number(isOnlyStages(a)) - Number(isOnlyStages(b)) || rank(b) - rank(a))
  const guess = drafts.find(
    (draft) =>
      isFree(draft) &&
      (draft.heading === null
        ? mostly(draft.values, isHeaderKnown ? isSpelledGrade : isGrade) && !isCounting(draft)
        : /^(classe|klas|класс)/i.test(draft.header) && draft.values.every((value) => /^\d$/.test(value))),
  )
  const chosen = sure ?? guess
  if (give('grade', chosen))
    give(
      'stage',
      drafts.find(
        (draft) =>
          isFree(draft) &&
          draft.heading !== 'private' &&
          isOnlyStages(draft) &&
          !/lect|read|ingl|engl/i.test(draft.header) &&
          !draft.values.some((value) => /^(alt|baj|avanz|intermed)/i.test(value)),
      ),
    )
  if (chosen?.header && !chosen.isExact) notes.push(note('guessedGrades', { column: chosen.at + 1 }))
  if (!chosen)
    for (const { at, isExact } of candidates) if (isExact) notes.push(note('notGrades', { column: at + 1 }))
}

function columnsOf(header: readonly string[], body: readonly Row[], notes: Phrase[]): Column[] {
  const width = header.length || Math.max(0, ...body.map(({ cells }) => cells.length))
  const listed = body.filter(({ cells }) => !isLabel(cells.find(Boolean) ?? ''))
  const isTable = listed.filter((row) => filledIn(row) > 1).length >= listed.length / 2
  const rows = header.length === 0 && isTable ? listed.filter((row) => filledIn(row) > 1) : listed
  const drafts = Array.from({ length: width }, (_, at): Draft => {
    const cell = header[at] ?? ''
    const values = valuesIn(rows.length > 0 ? rows : body, at).slice(0, ROWS_SAMPLED)
    return {
      at,
      header: cell,
      heading: headingOf(cell),
      isExact: exactHeadingOf(cell) !== null,
      values,
      role: 'ignore',
    }
  })
  const isHeaderKnown = namesByHeader(drafts, notes)
  const [username] = headed(drafts, 'username')
  if (!isHeaderKnown && username && give('name', username)) notes.push(note('usernames'))
  else if (!isHeaderKnown) namesByContents(drafts, rows.slice(0, ROWS_SAMPLED), notes)
  for (const draft of drafts) {
    if (
      draft.role === 'name' &&
      mostly(draft.values, (value) => CAPITALS_FIRST.test(value) && /^\S{3}/.test(value))
    )
      draft.role = 'reversed'
    if (
      draft.role === 'reversed' &&
      draft.values.some(
        (value) => !value.includes(',') && !CAPITALS_FIRST.test(value) && value.split(' ').length > 2,
      )
    )
      notes.push(note('guessedSurnames', { column: draft.at + 1 }))
  }
  findGrades(drafts, isHeaderKnown || username !== undefined, notes)
  // Half a name under a known header may have its other half beside it.
  const half = drafts.find((draft) => isHeaderKnown && draft.role === 'name' && !holdsWholeNames(draft))
  const rest = drafts.find((draft) => half && Math.abs(draft.at - half.at) === 1 && draft.heading === null)
  if (rest && isFree(rest) && holdsNames(rest) && variety(rest) > Math.max(1, rest.values.length * 0.75))
    notes.push(note('moreNames', { column: rest.at + 1 }))
  give('class', headed(drafts, 'class')[0])
  for (const draft of drafts) {
    const isSpokenFor =
      ['private', 'class', 'grade'].includes(draft.heading ?? '') ||
      (isNaming(draft.heading) && !senseOf(draft.header))
    if (isFree(draft) && !isSpokenFor && couldSort(draft.header, rows, draft.at)) give('who', draft)
  }
  if (isOneRosterWithoutRoles(header)) notes.push(note('oneRoster'))
  return drafts.map(({ header: text, role, heading }) => ({
    header: text,
    role,
    isPrivate: heading === 'private',
  }))
}

export function layoutOf({ rows, notes: earlier }: Table): Layout {
  if (rows.length === 0) throw unreadableRoster('empty')
  const grid = rows.map(({ cells }) => cells)
  const known = headerRowOf(grid)
  const under = rows.slice(known + 1)
  // A lone word such as “Students” above several columns is only a title.
  const isTitle =
    known >= 0 &&
    grid[known]?.filter(Boolean).length === 1 &&
    mostly(under, (row) => filledIn(row) > 1) &&
    (under.every((row) => filledIn(row) > 1) || (grid[known]?.length ?? 0) > 1)
  const guessed = known < 0 || isTitle ? unknownHeaderRowOf(grid.slice(known + 1)) : -1
  const at = guessed < 0 ? known : known + 1 + guessed
  const header = isTitle && guessed < 0 ? undefined : rows[at]
  const isHeaderAgain = ({ cells }: Row) => String(cells) === String(header?.cells)
  const body = rows.slice(at + 1).filter((row) => !isHeaderAgain(row))
  const aside = rows.flatMap((row, index): Layout['aside'] => {
    if (row === header) return guessed < 0 ? [] : [{ row, why: 'guessedHeader' }]
    if (index <= at) return [{ row, why: 'aboveHeader' }]
    return isHeaderAgain(row) ? [{ row, why: 'headerAgain' }] : []
  })
  const notes = [...earlier]
  return { columns: columnsOf(header?.cells ?? [], body, notes), rows: body, aside, notes }
}

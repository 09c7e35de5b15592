import fc from 'fast-check'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { workbook } from '../../tests/driver/workbook.ts'
import { fullName } from '../documents/player.ts'
import { layoutOf } from './columns.ts'
import { pupilsIn } from './pupils.ts'
import { MAX_ROSTER_BYTES, tableFromFile } from './table.ts'
import { format } from '../text/format.ts'
import { Unreadable } from '../text/unreadable.ts'

const read = async (contents) =>
  pupilsIn(layoutOf(await tableFromFile(new Uint8Array(Buffer.from(contents)))))
const lines = async (contents) =>
  (await read(contents)).pupils.map((pupil) => [fullName(pupil), pupil.grade].filter(Boolean).join(' '))

const GRADE_WORDS = {
  K: 'k',
  KG: 'k',
  0: 'k',
  'Pre-K': 'pk',
  TK: 'pk',
  '03': '3',
  '3rd': '3',
  'Grade 3': '3',
  'Third grade': '3',
  '2.º': '2',
  Quinto: '5',
  11: '8',
}
const LATIN = [
  'Ada',
  'José',
  'Zoë',
  'Mary Ann',
  'O’Neil',
  'Núñez',
  'de la Cruz',
  'Smith-Šimek',
  '__proto__',
  '<b>Bo',
]
const OTHER_SCRIPTS = ['李明', 'Ольга', 'محمد', 'Nguyễn', 'प्रिया']
const WINDOWS_1252 = { '’': '\x92', Š: '\x8a' }
const ENCODINGS = {
  utf8: (text) => text,
  marked: (text) => `\uFEFF${text}`,
  little: (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  big: (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  windows: (text) =>
    Buffer.from(
      text.replace(/[’Š]/g, (letter) => WINDOWS_1252[letter]),
      'latin1',
    ),
}
const NAMINGS = [
  [['First Name', 'Last Name'], (given, family) => [given, family]],
  [['surname', 'given_name'], (given, family) => [family, given]],
  [['Apellidos', 'Nombre'], (given, family) => [family, given]],
  [['Student'], (given, family) => [`${family}, ${given}`]],
  [['Nombre completo'], (given, family) => [`${given} ${family}`]],
]

const exports = fc.constantFrom(...Object.keys(ENCODINGS), 'xlsx').chain((encoding) => {
  const name = fc.constantFrom(...LATIN, ...(encoding === 'windows' ? [] : OTHER_SCRIPTS))
  return fc.record({
    encoding: fc.constant(encoding),
    pupils: fc.array(fc.tuple(name, name, fc.constantFrom(...Object.keys(GRADE_WORDS))), { minLength: 1 }),
    naming: fc.constantFrom(...NAMINGS),
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    quotes: fc.boolean(),
    isDressed: fc.boolean(),
  })
})

test('a class list gives the same pupils however it was saved, and nothing private', async () => {
  await fc.assert(
    fc.asyncProperty(
      exports,
      async ({ encoding, pupils, naming: [headers, cellsOf], order, isDressed, ...style }) => {
        const row = (...groups) => order.flatMap((at) => groups[at])
        const table = [
          row(headers, 'Grade', 'Password', 'Birth date'),
          ...pupils.map(([given, family, grade]) =>
            row(cellsOf(given, family), grade, 'hunter2', '2018-04-01'),
          ),
        ]
        const rows = isDressed
          ? [['Room 12 students'], [], ...table, [], ['Total', `${pupils.length}`]]
          : table
        const file = encoding === 'xlsx' ? workbook(rows) : ENCODINGS[encoding](Papa.unparse(rows, style))
        expect(await lines(file)).toEqual(
          pupils.map(([given, family, grade]) => `${given} ${family} ${GRADE_WORDS[grade]}`),
        )
        expect(JSON.stringify(await read(file))).not.toMatch(/hunter2|2018/)
      },
    ),
  )
})

test('any bytes give pupils or a reason, never a crash', async () => {
  const pieces = fc.constantFrom('Name', 'Grade', 'Ada', '3', ',', ';', '\t', '\n', '"', ' ', 'PK\x03\x04')
  const files = fc.oneof(
    fc.uint8Array(),
    fc.array(pieces, { size: 'medium' }).map((parts) => parts.join('')),
  )
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const outcome = await read(file).catch((error) => error)
      expect(outcome instanceof Unreadable || outcome.pupils.every(({ name }) => name !== '')).toBe(true)
    }),
    { numRuns: 500 },
  )
})

test.each([
  ['pasted names', '1. Ada Okafor\n2. Ben Tan\n', ['Ada Okafor', 'Ben Tan']],
  ['pasted “Last, First”', 'Okafor, Ada\nTan, Ben, Jr.', ['Ada Okafor', 'Ben Tan Jr.']],
  ['names on one line', 'Ada Okafor, Ben Tan, Cleo Young', ['Ada Okafor', 'Ben Tan', 'Cleo Young']],
  ['no header', 'Ada,Okafor,K\nBen,Tan,3', ['Ada Okafor k', 'Ben Tan 3']],
  [
    'a gradebook',
    'Student,ID,Quiz 1\n    Points Possible,,10\n"Tan, Ben",7,9\n"Student, Test",8,',
    ['Ben Tan'],
  ],
  ['teachers', 'Name,Role\nAda Okafor,student\nPat Lee,teacher\nMrs. Young,', ['Ada Okafor']],
  ['marks under “Grade”', 'Name,Grade\nAda,93%\nBen,B+', ['Ada', 'Ben']],
  ['numbers under “Student”', 'Student,Name\nS101,Ada\nS102,Ben', ['Ada', 'Ben']],
  ['rules and fences', '```\nName\n-----\nAda\n```', ['Ada']],
  ['a formula for a name', 'Name\n=1+1\nBen', ['=1+1', 'Ben']],
])('it reads %s', async (_, text, pupils) => {
  expect(await lines(text)).toEqual(pupils)
})

test('what was changed or left out is noted by row', async () => {
  const { notes } = await read('Name,Grade\nAda,10\n\nBen,purple\nAda,3\n,4')
  expect(notes.map((note) => format(note, 'en'))).toEqual([
    'Row 2: grade “10” is above 8, so it became 8.',
    'Row 4: “purple” is not a grade that can be read.',
    'Row 5 has the same name as row 2. They are kept as two pupils.',
    'Row 6 was left out: it has no name.',
  ])
})

test.each([
  ['Row 3: a quotation mark', () => 'Name,Grade\nAda,3\n"Ben,3\nCleo,3'],
  ['Row 3 has more cells', () => 'Name,Grade\nAda,3\nTan, Ben,3'],
  ['over 5 MB', () => 'a'.repeat(MAX_ROSTER_BYTES + 1)],
  ['over 5,000 rows', () => `Name\n${'Ada\n'.repeat(5_001)}`],
  ['over 20 MB unpacked', () => workbook([['Ada']], { 'xl/styles.xml': ' '.repeat(21 * 2 ** 20) })],
  ['not a readable Excel', () => workbook([['Ada']]).slice(0, 200)],
  ['not a class list', () => '%PDF-1.7'],
  ['empty', () => '\n\n'],
])('it refuses with “%s”', async (reason, file) => {
  await expect(read(file())).rejects.toThrow(reason)
})

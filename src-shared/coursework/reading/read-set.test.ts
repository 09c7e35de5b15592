import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { workbook } from '../../../tests/driver/workbook.ts'
import { QuestionSetSchema } from '../../documents/coursework.ts'
import { csvOf } from '../../reports/csv.ts'
import { format } from '../../text/format.ts'
import { Unreadable } from '../../text/unreadable.ts'
import { faultIn, spellingItem, usableWrongAnswers } from './items.ts'
import { rowsOfSet, setFromFile } from './read-set.ts'

const read = (file) => setFromFile(typeof file === 'string' ? new TextEncoder().encode(file) : file, 'en')
const lineOf = ({ question, answer, wrong, hint, isSpelling }) =>
  [isSpelling ? `spell ${answer}` : `${question} → ${answer}`, ...wrong, ...(hint ? [`(${hint})`] : [])].join(
    ' | ',
  )
async function lines(file) {
  const { items, notes } = await read(file)
  return [...items.map(lineOf), ...notes.map((note) => format(note, 'en'))]
}

const STORY = 'Sam has 1,200 beads, and gives away 200. How many are left?'

test.each([
  [
    'Quizlet, with tabs',
    'cell\tthe smallest unit, of life\n"Hola" in English\thello',
    ['cell → the smallest unit, of life', '"Hola" in English → hello'],
  ],
  [
    'Quizlet, with commas',
    'cell,the smallest unit, of life\natom,a tiny bit',
    ['cell → the smallest unit, of life', 'atom → a tiny bit'],
  ],
  [
    'Quizlet, with semicolons between cards',
    'uno,one;dos,two;tres,three;',
    ['uno → one', 'dos → two', 'tres → three'],
  ],
  ['Quizlet, with tabs and semicolons', 'uno\tone;dos\ttwo', ['uno → one', 'dos → two']],
  ['quotation marks that span cards', '"Twas\tbrillig\n12"\ta foot', ['"Twas → brillig', '12" → a foot']],
  [
    'Anki',
    '#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx#1\t<b>3 &lt; 4</b>?<br>Say\t"yes&nbsp;""sir""[sound:a.mp3]"\tmath\nx#2\tThe {{c1::Nile::river}} is in {{c2::Egypt}}\t\tgeo',
    ['3 < 4? Say → yes "sir"', 'The ____ is in Egypt → Nile'],
  ],
  ['Anki, with no HTML', '#separator:Semicolon\n#html:false\n<b>;a tag', ['<b> → a tag']],
  [
    'word problems',
    `1. ${STORY} 1,000\n2. What is half of 1? - 1/2\n3. 7 x 8 = 56`,
    [`${STORY} → 1,000`, 'What is half of 1? → 1/2', '7 x 8 = ? → 56'],
  ],
  [
    'a story that nobody quoted',
    'Al has 3, and gets 2. How many?,5\n7 - 3,4',
    ['Al has 3, and gets 2. How many? → 5', '7 - 3 → 4'],
  ],
  [
    'a blank before its comma',
    '7 x 8 = ?,56,54,63\n6 x 6 =,36',
    ['7 x 8 = ? → 56 | 54 | 63', '6 x 6 = → 36'],
  ],
  [
    'terms and dashes',
    'mitosis - division, in short\ngene - a unit',
    ['mitosis → division, in short', 'gene → a unit'],
  ],
  [
    'a header, in any order',
    'Hint;Answer;Wrong 1;Question\nA city;París;Lyon;¿Capital?',
    ['¿Capital? → París | Lyon | (A city)'],
  ],
  [
    'a lettered key',
    'Question,Option A,Option B,Answer\nBigger?,2,9,B\nLeast?,2,1,1',
    ['Bigger? → 9 | 2', 'Least? → 1 | 2'],
  ],
  ['spelling', 'because\r\n\r\nice cream\r\ndon’t\r\n', ['spell because', 'spell ice cream', 'spell don’t']],
  ['spelling on one line', 'cat, dog, fish', ['spell cat', 'spell dog', 'spell fish']],
  [
    'spelling with sentences',
    'Word\tSentence\nflour\tBread needs flour.',
    ['spell flour | (Bread needs flour.)'],
  ],
  [
    'questions and then spelling',
    'What is 2 + 2? 4\none\ntwo\nword',
    ['What is 2 + 2? → 4', 'spell one', 'spell two', 'spell word'],
  ],
  [
    'Blooket',
    '"Blooket\nImport Template",,,,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n1,2 + 1?,3,1,2,,20,1\n2,An even one?,1,2,3,4,20,"2,4"\n3,,,,,,20,',
    [
      '2 + 1? → 3 | 1 | 2',
      'An even one? → 2 | 1 | 3',
      'Row 4 was kept, but check it: it has several right answers, and only “2” is offered.',
    ],
  ],
  [
    'Kahoot',
    workbook([
      [],
      ['', 'Quiz template'],
      ['', 'Add questions, and choose correct answers.'],
      [
        '',
        'Question - max 120 characters',
        ...[1, 2, 3, 4].map((at) => `Answer ${at} - max 75 characters`),
        'Time limit (sec) – 5, 10, 20',
        'Correct answer(s) - choose at least one',
      ],
      ['1', 'Largest planet?', 'Mars', 'Jupiter', '', '', '20', '2'],
      ['2', 'No key?', 'a', 'b', '', '', '20', '4'],
      ['3'],
    ]),
    ['Largest planet? → Jupiter | Mars', 'Row 6 was left out: it has no right answer.'],
  ],
])('%s', async (_, file, expected) => expect(await lines(file)).toEqual(expected))

test('a bad row is named, and the rest are kept', async () => {
  const rows = [
    'Half?,1/2,0.5,2',
    'lonely',
    ',4',
    '"open,5',
    'Half?,1/2',
    `${'long '.repeat(70)},1`,
    '=1+1,<i>2</i>',
  ]
  expect(await lines(rows.join('\n'))).toEqual([
    'Half? → 1/2 | 2',
    '=1+1 → <i>2</i>',
    'Row 1 was kept, but check it: a wrong answer equals the right one, and was dropped.',
    'Row 2 was left out: it has no right answer.',
    'Row 3 was left out: it has no question.',
    'Row 4 was left out: a quotation mark is not closed.',
    'Row 5 was left out: it repeats row 1.',
    'Row 6 was left out: its question is over 300 characters.',
  ])
})

test.each([
  ['over 2 MB', () => new Uint8Array(2 ** 21 + 1)],
  ['at most 300', () => Array.from({ length: 301 }, (_, at) => `${at} + 1\t${at + 1}`).join('\n')],
  ['not a list of questions', () => '%PDF-1.7'],
  ['not a readable Excel', () => workbook([['a', 'b']]).slice(0, 200)],
  ['empty', () => '\n\n'],
  ['Row 1 was left out: it has no right answer', () => 'What is missing here?'],
  ['Row 2 was left out: it has no question', () => 'Answer,Wrong 1,Wrong 2\n56,54,48'],
])('a file is refused as %s', (cause, file) => expect(read(file())).rejects.toThrow(cause))

test('a list that is shared comes back the same, and no cell of it can run', async () => {
  const text = fc.oneof(
    fc.constantFrom('=1+1', '-5', '3/4', '007', '@a', 'a,"b"', 'é;\u4e2d'),
    fc.stringMatching(/^[a-z?=]{1,9}$/),
  )
  const question = fc.record({
    question: text,
    answer: text,
    wrong: fc.array(text, { maxLength: 3 }),
    hint: fc.oneof(text, fc.constant('')),
  })
  const item = fc.oneof(
    question.map((each) => ({ ...each, wrong: usableWrongAnswers(each, 'es') })),
    fc.stringMatching(/^[a-zñ]{1,9}$/).map((word) => spellingItem(word)),
  )
  const lists = fc.uniqueArray(item, { minLength: 1, selector: (each) => `${each.question} ${each.answer}` })
  await fc.assert(
    fc.asyncProperty(lists, async (items) => {
      const file = csvOf(rowsOfSet({ items, language: 'es' }))
      expect(file).not.toMatch(/(^|,)"?[=+\-@]/m)
      expect(await read(file)).toEqual({ items, language: 'es', notes: [] })
    }),
  )
})

test('any bytes give items that can be stored, or a reason', async () => {
  const pieces = fc.constantFrom(
    'Question',
    'Answer',
    'Answer 1',
    'cat',
    '3',
    '?',
    ',',
    ';',
    '\t',
    '\n',
    '"',
    ' ',
    '#html:true\n',
    '&#0;',
    '{{c1::',
    '}}',
  )
  const files = fc.oneof(
    fc.uint8Array(),
    fc.array(pieces, { size: 'medium' }).map((parts) => parts.join('')),
  )
  await fc.assert(
    fc.asyncProperty(files, async (file) => {
      const outcome = await read(file).catch((error) => error)
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Unreadable)
      else {
        expect(v.is(QuestionSetSchema.entries.items, outcome.items)).toBe(true)
        expect(outcome.items.flatMap((each) => faultIn(each) ?? [])).toEqual([])
      }
    }),
    { numRuns: 400 },
  )
})

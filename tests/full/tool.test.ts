import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, test } from 'vitest'
import { readLevel } from '../../src-renderer/games/sticklets/levels/level-file.ts'
import { SKILLS } from '#shared/learning/curriculum/math.ts'
import { tool } from '../driver/tool.ts'

test('skills prints one object a line', () => {
  const { rows } = tool('skills')
  expect(rows).toHaveLength(SKILLS.length)
  expect(rows).toContainEqual({
    id: 'times-tables',
    grade: '3',
    standards: ['3.OA.C.7'],
    focus: 'multiplication',
  })
})

test('answer prints one exact value or verdict for each line, blank ones and Windows endings included', () => {
  const { stdout } = spawnSync(process.execPath, ['scripts/run.js', 'tool', 'answer', '--lang', 'es'], {
    encoding: 'utf8',
    input: '-2 3/5\r\n\r\n6.400\r\n0,5',
  })
  expect(stdout.split('\n')).toEqual(['-13/5', 'invalid', 'ambiguous', '1/2', ''])
})

test('questions for a grade are all from that grade', () => {
  const { rows } = tool('questions --grade K --count 40 --seed 2')
  expect(new Set(rows.map(({ skill }) => skill))).toEqual(
    new Set(SKILLS.filter(({ grade }) => grade === 'k').map(({ id }) => id)),
  )
})

test('levels runs each Sticklets level', () => {
  const { rows } = tool('levels')
  expect(rows).toHaveLength(36)
  for (const { saved, spawned, needed, savedWithNoTools } of rows)
    expect([saved, savedWithNoTools < needed]).toEqual([spawned, true])
  expect(rows[6]).toEqual({
    level: 7,
    spawned: 10,
    needed: 5,
    saved: 10,
    savedWithNoTools: 0,
    toolsUsed: ['dynamite', 'bridge'],
  })
})

test('levels --generate prints proved puzzles with their maps, the same for a seed', () => {
  const { rows } = tool('levels --generate --difficulty 3 --count 4 --seed 9')
  expect(new Set(rows.map(({ map }) => map)).size).toBe(4)
  for (const { map, spawned, needed, saved, savedWithNoTools, toolsUsed } of rows) {
    expect([saved, savedWithNoTools < needed, toolsUsed.length]).toEqual([spawned, true, 3])
    expect(readLevel('', map)).toMatchObject({ total: spawned, needed })
  }
  expect(tool('levels --generate --difficulty 3 --count 2 --seed 9').rows).toEqual(rows.slice(0, 2))
})

test.each([
  ['levels --generate --difficulty 6', '--difficulty must be'],
  ['questions --grade 12', '--grade must be one of pk, k, 1'],
  ['questions --grade 3 --count many', '--count must be a whole number'],
  ['questions --grade 3 --skill flying', 'no skill called "flying"'],
  ['dance', 'no command called "dance"'],
])('%s is refused with its cause', (line, cause) => {
  expect(tool(line)).toEqual({ rows: [], status: 2, stderr: expect.stringContaining(cause) })
})

const SAMPLES = '../shared/data/rosters'

test.skipIf(!existsSync(SAMPLES))('roster reads what school systems export', () => {
  const expected = JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8'))
  for (const [file, { pupils, firstThree }] of Object.entries(expected)) {
    const names = tool(`roster ${SAMPLES}/${file}`).rows[0].pupils.map(({ name }) => name)
    expect([names.length, names.slice(0, 3)], file).toEqual([pupils, firstThree])
  }
})

test('roster names the cause when it cannot read a file', () => {
  expect(tool('roster docs/pictures/sticklets.png')).toMatchObject({
    status: 1,
    rows: [],
    stderr: expect.stringContaining('not a class list'),
  })
})

test('tutor names what is wrong with a line, asks again, and still reports', () => {
  const lines = ['56', '{"given": "1", "seconds": -1}', '', '{"given": "a banana"}', '{"given": 1}']
  const { rows, stderr, status } = tool('tutor --grade 2 --seed 1 --focus addition', lines.join('\n'))
  expect(stderr).toMatch(/Line 1 .*\{"given".*\nLine 2 .*"seconds" must be.*\nLine 4 is not an attempt/)
  expect([rows[1], rows[2]]).toEqual([rows[0], rows[0]])
  expect(rows.at(-1)).toMatchObject({ mastered: [], stuckOn: [], weakFacts: [], errors: [], guessing: false })
  expect(status).toBe(1)
})

test.each([
  ['tutor --seed 1', 'needs --grade'],
  ['tutor --grade 3 --focus spelling', '--focus must be one of'],
])('%s says what it needs', (line, cause) =>
  expect(tool(line, '')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) }),
)

test('messages gives a file that pack takes back once it is named, and a broken message is named', () => {
  const exported = (lang) =>
    JSON.parse(
      spawnSync(process.execPath, ['scripts/run.js', 'tool', 'messages', '--lang', lang], {
        encoding: 'utf8',
        maxBuffer: Infinity,
      }).stdout,
    )
  const file = path.join(mkdtempSync(path.join(tmpdir(), 'playshelf-')), 'pack.arb')
  const checked = (pack) => {
    writeFileSync(file, JSON.stringify(pack, null, 2))
    return tool(['pack', file])
  }
  const HELLO = 'shell/screens/hello'
  const empty = exported('uk')
  expect(empty[`@${HELLO}`]).toMatchObject({ source_text: expect.stringContaining('{name}') })

  const begun = { ...empty, 'languages/about/name': 'Українська' }
  expect(checked(begun)).toMatchObject({
    status: 0,
    rows: [{ code: 'uk', translated: 1, broken: [], missing: expect.arrayContaining([HELLO]) }],
  })
  expect(checked({ ...begun, [HELLO]: 'Привіт, {nom}!' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(HELLO),
  })
  // Arabic takes two bytes a letter, so it shows that a whole pack with its context fits the limit.
  expect(checked({ ...exported('ar'), '@@locale': 'ar-EG' }).rows).toMatchObject([
    { broken: [], missing: [] },
  ])
  rmSync(path.dirname(file), { recursive: true })
})

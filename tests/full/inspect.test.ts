import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { DAY_MS } from '#shared/documents/days.ts'
import { answer, backUp, pass, restore } from '../driver/merging.ts'
import { ANSWER, newFolder, quickStation } from '../driver/station-bench.ts'
import { tool } from '../driver/tool.ts'

const FORMAT_1 = path.join(import.meta.dirname, '..', 'formats', '1')
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.json'))

test('the inspect command merges folders and backups in any order, and writes nothing', () => {
  const folder = newFolder()
  cpSync(path.join(FORMAT_1, 'two-laptops'), folder, { recursive: true })
  const contents = () => filesIn(folder).map((file) => [file, readFileSync(path.join(folder, file), 'utf8')])
  const before = contents()
  const inspect = (...names) => tool(['inspect', ...names.map((name) => path.join(folder, name))])
  const { rows } = inspect('a', 'b', 'older-backup-of-a.json')
  expect(rows).toEqual([
    {
      id: expect.any(String),
      name: 'Ada',
      familyName: 'Okafor',
      class: 'Room 1',
      grade: '3',
      language: 'es',
      skills: { 'times-tables': { asked: 13, right: 7, status: 'needs-help' } },
      games: { sticklets: { stars: 8 } },
    },
    expect.objectContaining({
      name: 'Ben',
      skills: { 'times-tables': { asked: 3, right: 1, status: 'learning' } },
    }),
  ])
  expect(inspect('older-backup-of-a.json', 'b', 'a', 'b').rows).toEqual(rows)
  expect(inspect('a/station.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('neither a backup nor'),
  })
  expect(contents()).toEqual(before)
})

function inspecting(texts) {
  const folder = newFolder()
  for (const [name, text] of Object.entries(texts)) writeFileSync(path.join(folder, name), text)
  return (...names) => tool(['inspect', ...names.map((name) => path.join(folder, name))])
}

test('gives the same in either order, with a wrong date and a child who was brought back', async () => {
  const [a, b] = [await quickStation(), await quickStation()]
  a.now = b.now = Date.now()
  const [id] = await a.enrol(['Ada'])
  await pass(a, b)
  await answer(b, id, Array(9).fill(false))
  a.clockError = 3_650 * DAY_MS
  await answer(a, id, [true, true, true, true, true])
  const ahead = await backUp(a)
  await a.value('deletePlayer', { id })
  const deleted = await backUp(a)
  await restore(a, ahead, { broughtBack: [id] })
  const inspect = inspecting({ misses: await backUp(b), deleted, back: await backUp(a) })
  const { rows } = inspect('misses', 'deleted', 'back')
  expect(rows).toMatchObject([{ skills: { [ANSWER.skill]: { asked: 14, status: 'needs-help' } } }])
  expect(inspect('back', 'deleted', 'misses').rows).toEqual(rows)
})

test.each([
  ['.', 'station.json is missing or damaged'],
  ['absent', 'no such file or folder'],
])('says why it cannot read %s', (name, cause) => {
  expect(inspecting({ 'station.json': '{"form' })(name)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  })
})

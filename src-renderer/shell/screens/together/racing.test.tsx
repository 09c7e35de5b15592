import { expect, test } from 'vitest'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { gradeNumber } from '#shared/learning/grades.ts'
import {
  find,
  hold,
  makePlayer,
  openApp,
  press,
  snapshot,
  textsOf,
  until,
} from '../../../../tests/driver/screen-bench.tsx'
import { eat, passUntil } from '../../../../tests/driver/players/screen-players.ts'

const gradeOf = (skill) => gradeNumber(skillById(skill).grade)

async function start(way) {
  await press(way)
  return passUntil(({ lanes }) => lanes.every(({ fruit }) => fruit.length > 0))
}

async function finishWith(lane) {
  while (snapshot().state.phase === 'playing') await eat('right', lane)
  await passUntil(({ phase }) => phase === 'ended')
}

test('a first grader beats a fifth grader with one pointer, and each answer goes to its own child', async () => {
  const station = await openApp()
  await makePlayer('Al', { age: 6 })
  await press('Change player')
  await makePlayer('Bo', { age: 10, focus: 'Multiplying' })
  await press('Number Worms', 'Race', 'Al', 'Ready!')
  const { lanes } = await start('Race')
  expect(gradeOf(lanes[0].skill)).toBeGreaterThanOrEqual(3)
  expect(gradeOf(lanes[1].skill)).toBeLessThanOrEqual(2)
  await eat('wrong', 0)
  await finishWith(1)
  await find('heading', 'Al wins!')

  await start('Together')
  for (let turn = 0; turn < 15; turn++) await eat('right', turn % 2)
  expect(textsOf('.race-track b')).toEqual(['15 / 16'])
  await finishWith(1)
  await find('heading', 'You did it together!')

  await press('Home')
  await hold()
  await press('CSV')
  const rows = (await until(() => station.saved)).split('\r\n').map((row) => row.split(/,(?! )/))
  const total = (name, column) =>
    rows.filter(([first]) => first === name).reduce((sum, row) => sum + Number(row[column]), 0)
  expect([total('Al', 7), total('Al', 8), total('Bo', 7), total('Bo', 8)]).toEqual([16, 16, 9, 8])
})

import { fireEvent } from '@testing-library/preact'
import { expect, test } from 'vitest'
import {
  all,
  enter,
  find,
  openApp,
  passGate,
  PIN,
  press,
  select,
  shows,
  snapshot,
  textsOf,
  until,
  wait,
} from '../../../../tests/driver/screen-bench.tsx'
import { teacherOf } from '../../../../tests/driver/shared-class.ts'

const MISS = {
  skill: 'times-tables',
  question: '7 × 8 = ?',
  given: '54',
  expected: '56',
  right: false,
  misconception: 'smaller-from-larger',
}
const names = () => textsOf('.pupil-tile b')

async function lesson(sittings) {
  const { link, ...app } = await teacherOf(['Ada', 'Ben', 'Cy', 'Dev', 'Eli'], { isShared: true })
  link.sittings = sittings
  await openApp(app)
  await passGate()
  await select('.pupil-tile')
  await wait(0)
  /** No time passes. */
  link.hear = (news, times = 1) => {
    Object.assign(link.sittings, news)
    for (let told = 0; told < times; told++) link.tell()
    return wait(0)
  }
  return link
}

test('those in need come first, news shows at once, and no tile moves under a finger', async () => {
  const link = await lesson({ Ben: {}, Cy: { idleSeconds: 130 }, Dev: { isGuessing: true }, Eli: {} })
  expect(names()).toEqual(['Dev', 'Cy', 'Ben', 'Eli', 'Ada'])
  expect(textsOf('.pupil-flag')).toEqual([' Guessing', ' Idle 2 min'])

  fireEvent.pointerMove(await select('.pupil-tile'))
  link.calls.length = 0
  await link.hear({ Eli: { answers: [MISS], stuckOn: 'times-tables' } }, 50)
  expect(link.calls).toHaveLength(2)
  expect(all('button', /Eli Sticklets Times tables.* Wrong Stuck/)).toHaveLength(1)
  expect(names()).toEqual(['Dev', 'Cy', 'Ben', 'Eli', 'Ada'])
  await wait(3)
  expect(names()).toEqual(['Eli', 'Dev', 'Cy', 'Ben', 'Ada'])

  await press(/^Eli/)
  await shows(/7 × 8 = \? .*smaller.*Gave 54 Right answer: 56/i)
})

test('the lesson goes on when the area locks, the rest asks for the PIN, and leaving ends the orders', async () => {
  const link = await lesson({ Ada: {} })
  await press(/^What to practice/)
  await wait(125)
  expect(all('dialog')).toEqual([])
  await press('Eyes on me', 'Open a game', 'Sticklets')
  await shows('Every screen is paused')
  const { serial } = link.orders.game
  await press('Open a game', 'Sticklets')
  expect(link.orders).toMatchObject({ isPaused: true, game: { id: 'sticklets' } })
  expect(link.orders.game.serial).toBeGreaterThan(serial)

  await press(['tab', 'Reports'])
  await select('.gate')
  await wait(31)
  await press('End Sticklets for all')
  expect(link.orders).toEqual({ isPaused: true, game: null })

  await press(['tab', 'Reports'])
  await enter(PIN)
  await until(() => link.inputsOf('stopWatching').length === 1)
  expect(link.orders.isPaused).toBe(false)
  await wait(121)
  expect(snapshot().screen).toBe('who')
})

test('the projector shows a goal that grows, and no name until the teacher asks twice', async () => {
  const link = await lesson({ Ada: { rightToday: 20 }, Ben: { rightToday: 8 } })
  await press('Projector')
  await shows('22 more to go!')
  await press('Lower the goal', 'Lower the goal')
  await link.hear({ Ben: { rightToday: 10 } })
  await shows('We did it!')
  await wait(9)
  await shows('Goal: 40')
  await find('img', '1 goal met')
  await press('Leave the projector')
  expect(document.body.innerHTML).not.toMatch(/Ada|Ben/)
  await press('Show the pupils')
  expect(names()).toContain('Ada')
})

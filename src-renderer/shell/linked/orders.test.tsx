import { expect, onTestFinished, test, vi } from 'vitest'
import { openLinkedApp } from '../../../tests/driver/linked-screen.tsx'
import {
  all,
  find,
  hold,
  passTicks,
  press,
  pressKeys,
  select,
  shows,
  snapshot,
  spend,
  until,
  wait,
} from '../../../tests/driver/screen-bench.tsx'
import { answerCard, readCard, startWorm } from '../../../tests/driver/players/screen-players.ts'

const PAUSE = { isPaused: true }
const gameOrder = (id, serial) => ({ game: { id, serial } })
const names = () => all('button').map((button) => button.getAttribute('aria-label'))

test('“Eyes on me” stops the game, the keys and both clocks, and leaves the game on its pause card', async () => {
  const { order } = await openLinkedApp({ settings: { visitMinutes: 5, idle: 'wipe' } })
  await press(await select('.wake'), 'Ada', 'Number Worms')
  await startWorm()
  await order(PAUSE)
  await find('dialog', 'Eyes on me!')
  await until(() =>
    expect(document.querySelector('[aria-live].unseen').textContent).toMatch(/^Eyes on me! Look/),
  )
  expect(names()).toEqual(['Grown-ups: press and hold'])

  const { state, secondsLeft } = snapshot()
  await pressKeys('Escape', 'ArrowUp', '1', 'Enter')
  await wait(400)
  expect(await passTicks(30)).toMatchObject({ screen: 'game', paused: true, state, secondsLeft })

  await order({})
  await find('dialog', 'Paused')
  expect(all('dialog')).toHaveLength(1)
  await pressKeys('Escape')
  expect(snapshot().paused).toBe(false)
})

test('a question’s seconds leave out the pause', async () => {
  const { order, sent } = await openLinkedApp()
  const now = vi.spyOn(Date, 'now').mockImplementation(() => Math.round(performance.now()))
  onTestFinished(() => now.mockRestore())
  await press('Ada', /^Today/)
  await readCard()
  await wait(4)
  await order(PAUSE)
  await wait(50)
  await order({})
  await answerCard()
  expect(sent('recordAnswer')[0].answer.seconds).toBeCloseTo(4, -0.5)
})

test('the pause covers signing in too, and a grown-up still gets to an area that is not covered', async () => {
  const { order } = await openLinkedApp()
  await order(PAUSE)
  expect(names()).toEqual(['Grown-ups: press and hold'])
  await hold()
  await select('main.grown-ups')
  expect(all('dialog', 'Eyes on me!')).toEqual([])
  await press('Back to the games')
  await find('dialog', 'Eyes on me!')
})

test('an ordered game opens once for each order and each child, even one that is off', async () => {
  const { order } = await openLinkedApp({ settings: { gamesOff: ['sticklets'] } })
  await press('Ada', 'Number Worms')
  await startWorm()
  await order(gameOrder('sticklets', 1))
  await until(() => expect(snapshot()).toMatchObject({ game: 'sticklets', state: { phase: 'start' } }))
  await press('Home')
  await order({ ...gameOrder('sticklets', 1), ...PAUSE })
  await order(gameOrder('sticklets', 1))
  expect(snapshot().screen).toBe('shelf')

  await order({ ...gameOrder('number-worms', 2), ...PAUSE })
  expect(snapshot().screen).toBe('shelf')
  await order(gameOrder('number-worms', 2))
  await find('button', 'Start')
  await press('Home', 'Change player', 'Ben')
  expect(snapshot().game).toBe('number-worms')
})

test('an ordered game gets no child past a time limit', async () => {
  const { order } = await openLinkedApp({ settings: { visitMinutes: 5 } })
  await press('Ada')
  await spend(305)
  await order(gameOrder('sticklets', 1))
  expect(snapshot().screen).toBe('shelf')
  await spend(30)
  await order(gameOrder('sticklets', 2))
  expect(snapshot().screen).toBe('goodbye')
})

test('the teacher is told of a minute with no touch, unless she has paused it, and of the next key', async () => {
  const { order, sent } = await openLinkedApp()
  await wait(70)
  await press('Ada')
  await shows('Stickers')
  await order(PAUSE)
  await wait(70)
  await order({})
  await wait(55)
  expect(sent('noteIdle')).toEqual([])
  await wait(10)
  await pressKeys('a', 'b')
  expect(sent('noteIdle')).toEqual([{ seconds: 60 }, { seconds: 0 }])
})

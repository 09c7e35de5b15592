import { expect } from '@playwright/test'
import { guestAt, test } from '../../driver/fixtures.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('arrows, WASD, typing, the mouse and the pad all steer', async ({ open }) => {
  const { page, child } = await open({ query: guestAt('7'), hand: 'mouse' })
  const worm = new WormPlayer(child)
  await worm.start()
  const scores = []
  for (worm.way of ['arrow', 'swipe', 'type', 'tap']) scores.push((await worm.answer(1)).score)
  expect(scores).toEqual([100, 220, 290, 370])

  await child.press('Pause', page.getByRole('switch', { name: 'Arrow pad' }), 'Levels')
  await worm.start()
  await page.keyboard.press('w')
  await child.press('Left')
  expect((await child.passTicks(1)).state.worm.turns).toEqual(['up', 'left'])
})

test('a swipe acts while the finger is still down, beside a resting palm', async ({ open }) => {
  const { child } = await open({ query: guestAt('k') })
  const worm = new WormPlayer(child)
  await worm.start()
  await child.fingerDown(5, { x: 40, y: 600 })
  await child.swipe('up', { lift: false })
  expect((await worm.step()).worm.heading).toBe('up')
})

test('on the real clock the worm crawls by itself until it meets the wall', async ({ open }) => {
  const { page, child } = await open({ query: guestAt('1', 10) })
  await child.press('Start')
  await expect(page.locator('.fruit-number')).toHaveCount(3)
  await child.swipe('right')
  await expect(child.card('Bonk! A wall!')).toBeVisible()
})

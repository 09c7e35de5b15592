import { expect } from '@playwright/test'
import { distance } from '../../../src-renderer/games/book-quest/rules/ground.ts'
import { test } from '../../driver/fixtures.ts'
import { questAt, QuestPlayer } from '../../driver/players/quest-player.ts'

test('three fingers move, look and throw at once, and nothing sticks after a card', async ({ open }) => {
  const { page, child } = await open({ query: questAt(1) })
  const jordan = new QuestPlayer(child)
  const start = await jordan.start()
  await child.fingerDown(1, await child.middleOf('Forward'))
  await child.fingerDown(2, { x: 500, y: 350 })
  await child.fingerDown(3, await child.middleOf('BOOK!'))
  await child.fingerDown(2, { x: 440, y: 350 })
  await expect.poll(async () => (await jordan.state()).jordan.yaw).toBeGreaterThan(0.05)
  const during = await jordan.pass(15)
  expect(during.books).toHaveLength(1)
  expect(distance(during.jordan, start.jordan)).toBeCloseTo(0.9)
  await child.fingerUp(3)
  await child.fingerUp(2)

  await page.keyboard.down('d')
  await child.press('Book')
  await expect(page.locator('.quest-book .leaf').first()).toBeVisible()
  const still = await jordan.state()
  expect(await jordan.pass(60)).toEqual(still)
  await child.press('Back')
  expect((await jordan.pass(30)).jordan).toEqual(still.jordan)
  await child.fingerUp(1)
  await page.keyboard.up('d')

  await child.press('Music')
  await expect(jordan.story).toHaveText('The music is off.')
  await child.press('Music')
  await expect(jordan.story).toHaveText('The music is on.')

  await child.press('Pause', page.getByRole('switch', { name: 'Comfort' }), 'Resume')
  const turned = await jordan.hold('left', 3)
  expect(turned.jordan.yaw - still.jordan.yaw).toBeCloseTo(Math.PI / 6)
})

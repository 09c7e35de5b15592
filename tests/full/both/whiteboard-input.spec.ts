import { expect } from '@playwright/test'
import { guestAt, test } from '../../driver/fixtures.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'

const STICKLETS = { ...guestAt('k'), game: 'sticklets' }

test('a tool is dragged to its place when fingers arrive as a mouse', async ({ open }) => {
  const { child } = await open({ hand: 'mouse', query: STICKLETS })
  const player = new StickletsPlayer(child)
  await player.start()
  await player.placeSigns(LEVELS[0].solution)
  expect((await player.state()).signs).toHaveLength(1)
})

test('two fingers on two books open exactly one game', async ({ open }) => {
  const { page, child } = await open({ query: { guest: '' } })
  await child.fingerDown(0, await child.middleOf('Sticklets'))
  await child.fingerDown(1, await child.middleOf('Number Worms'))
  await Promise.all([child.fingerUp(0), child.fingerUp(1)])
  await child.button('Start').waitFor()
  expect((await child.snapshot()).game).toBe('sticklets')
  await expect(page.locator('canvas[data-engine]')).toHaveCount(1)
  await child.press('Home')
  await expect.poll(async () => (await child.snapshot()).geometries).toBe(0)
})

test('a child who cannot write is named after their picture, with a palm resting on the screen', async ({
  open,
}) => {
  const { page, child } = await open()
  await child.fingerDown(5, { x: 30, y: 700 })
  await child.press('New player', 'Koala', 'Next', 'Age 4')
  await expect(page.locator('main')).toContainText('Hi, Koala!')
  await child.press('Change grade and focus', 'Age 4')
  await expect(child.button('Counting and numbers')).toBeVisible()
  await expect(child.button('Multiplying')).toBeHidden()
})

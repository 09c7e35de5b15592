import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { expectDrawn } from '../../driver/picture.ts'
import { StickletsPlayer } from '../../driver/players/sticklets-player.ts'

test('a level is won by tapping a Sticklet, and its stars are there after a restart', async ({ open }) => {
  let { page, child } = await open({ ownBrowser: true })
  await child.makePlayer('Ada')
  await child.press('Sticklets')
  const player = new StickletsPlayer(child)
  await player.start()
  await expect(child.button('Level 2: Up We Go, no stars')).toBeDisabled()
  await child.press('Level 1: Knock Knock, no stars', 'Go')
  await child.passTicks(1)
  await expectDrawn(child, () => player.passUntil(({ spawned }) => spawned === 2))
  const { tick } = await player.state()
  await page.evaluate(() => (navigator.vibrate = (ms) => (window.buzzes = [...(window.buzzes ?? []), ms])))

  await child.press(player.tool('dynamite'))
  await child.passTicks(120)
  await player.earn()
  const { sticklets, ...waiting } = await player.state()
  expect(waiting).toMatchObject({ tick, inHand: 'dynamite' })
  await expect(page.locator('.ghost')).toHaveCount(6)
  await child.press('Zoom in')
  await child.passTicks(1)
  expect((await player.state()).signs).toEqual([])

  // Well off the Sticklet itself.
  await child.tapAt(await player.onScreen({ x: sticklets[1].x - 0.3, y: sticklets[1].y - 0.6 }))
  expect((await player.state()).signs).toMatchObject([{ carrier: 1 }])
  expect(await page.evaluate(() => window.buzzes)).toEqual([50, 50])
  expect(await player.seeItOut()).toMatchObject({ ending: 'won', saved: 10 })
  await expect(page.getByRole('dialog', { name: 'Everyone is home!' })).toBeVisible()

  // The station answers calls in order, so once it has loaded the player again the save is written.
  await child.press('Home', 'Change player', 'Ada')
  await expect(page.locator('main.shelf')).toBeVisible()

  ;({ page, child } = await open({ ownBrowser: true }))
  await child.press('Ada', 'Sticklets', 'Start')
  await expect(child.button('Level 1: Knock Knock, 3 stars')).toBeEnabled()
  await expect(child.button('Level 2: Up We Go, no stars')).toBeEnabled()
})

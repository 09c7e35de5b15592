import { expect } from '@playwright/test'
import { guestAt, test } from '../../driver/fixtures.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'

const at = (level) => ({ query: { ...guestAt('3', level), game: 'sticklets' } })

test('a wide level opens with a fly-over, and is won with panning, which is never a tap', async ({
  open,
}) => {
  const { page, child } = await open(at(6))
  const player = new StickletsPlayer(child)
  const { state: flying } = await player.start()
  const { view } = await player.passUntil(({ isFlying }) => !isFlying)
  expect(view.x).toBeGreaterThan(flying.view.x + 200)
  const [bridge, ...rest] = LEVELS[5].solution

  await child.press(player.tool('bridge'))
  await player.earn()
  const gap = await player.onScreen(bridge.site)
  await player.dragBetween(gap, { x: gap.x - 100, y: gap.y })
  expect(await player.state()).toMatchObject({
    signs: [],
    inHand: 'bridge',
    view: { x: expect.closeTo(view.x - 100, 0) },
  })
  await child.tapAt(await player.onScreen(bridge.site))
  await player.placeSigns(rest)

  for (const [finger, x] of [
    [1, 600],
    [2, 700],
    [1, 560],
    [2, 740],
    [1, 500],
    [2, 800],
  ])
    await child.fingerDown(finger, { x, y: 300 })
  for (const finger of [1, 2]) await child.fingerUp(finger)
  const { scale } = (await player.state()).view
  expect(scale).toBeGreaterThan(view.scale * 1.5)
  await page.mouse.move(600, 300)
  await page.mouse.wheel(0, 100)
  await expect.poll(async () => (await player.state()).view.scale).toBeLessThan(scale)
  expect(await player.seeItOut()).toMatchObject({ ending: 'won', saved: 10 })
})

test('a tap on a locked level brings a hand to the open one', async ({ open }) => {
  const { page, child } = await open()
  await child.press('Guest', 'Age 4', 'Sticklets', 'Start')
  const hand = page.locator('.world li').first().locator('.pointing-hand')
  const running = () => hand.evaluate((element) => element.getAnimations().length)
  await hand.evaluate((element) => element.getAnimations()[0]?.finish())
  expect(await running()).toBe(0)
  await child.press(page.locator('.world button').last())
  await expect.poll(running).toBe(1)
})

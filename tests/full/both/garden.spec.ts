import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { Gardener } from '../../driver/players/gardener.ts'
import { scanTo } from '../../driver/players/switch-player.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

test('a won level grows a drum, which is planted by touch, moved by keys, and there after a restart', async ({
  open,
}) => {
  const first = await open()
  await first.child.makePlayer('Ada')
  await first.child.press('Number Worms')
  const worm = new WormPlayer(first.child, 'tap')
  await worm.start()
  await worm.answer(Infinity)
  await worm.endCard()
  await first.child.press('Home', 'Number Worms')
  const gardener = new Gardener(first.child)
  await gardener.enter()
  await gardener.plant('drum', 19)
  for (const count of ['1', '2']) {
    await gardener.touchThing('appleTree', 2)
    await expect(first.page.locator('[data-dictate]')).toHaveText(count)
  }
  await gardener.openBasket()
  await first.child.press(gardener.t('move'))
  for (const key of ['Space', 'ArrowDown', 'ArrowDown', 'Space']) await first.page.keyboard.press(key)
  expect(await gardener.spotOf('drum')).toBe(35)
  await first.child.press('Home', 'Change player')
  await expect(first.child.button('Ada')).toBeVisible()

  const { child } = await open()
  await child.press('Ada', 'Number Worms')
  const again = new Gardener(child)
  await again.enter()
  expect(await again.spotOf('drum')).toBe(35)
  await child.press(again.t('back'))
  await expect(child.card('Level 2')).toBeVisible()
})

test('one switch counts fruit and moves a thing', async ({ open, host }) => {
  test.skip(host === 'desktop', 'the page is the same on both')
  const { page, child, player } = await scanTo(open, 'Number Worms')
  const gardener = new Gardener(child)
  await player.pick('Garden', 'Fruit', 'Fruit')
  await expect(page.locator('[data-dictate]')).toHaveText('2')
  await player.pick('Basket: 0 to plant', 'Move things', 'Next row', 'Along', 'Here', 'Along', 'Here')
  expect(await gardener.spotOf('pond')).toBe(29)
})

import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { layoutFaults } from '../../driver/layout.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'
import { scanTo } from '../../driver/players/switch-player.ts'

test('one key wins a level of Sticklets, by a tool and then a place', async ({ open }) => {
  const { page, child, player } = await scanTo(open, 'Sticklets')
  const sticklets = new StickletsPlayer(child)
  await player.pick('Start', page.locator('.world button').first(), sticklets.tool('dynamite'))
  await player.answer(sticklets.card)
  const { x, y } = LEVELS[0].solution[0].site
  await player.appears(page.locator('.scanned-place').first())
  expect(await page.evaluate(layoutFaults)).toEqual([])
  await player.pick(page.locator(`.scanned-place[style*="--x: ${x}; --y: ${y};"]`), 'Fast forward')
  expect(await sticklets.passUntil(({ phase }) => phase === 'ended')).toMatchObject({ ending: 'won' })
})

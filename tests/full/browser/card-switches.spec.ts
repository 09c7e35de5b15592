import { expect } from '@playwright/test'
import { skillById } from '#shared/learning/curriculum/math.ts'
import { CardPlayer } from '../../driver/players/card-player.ts'
import { test } from '../../driver/fixtures.ts'
import { SwitchPlayer } from '../../driver/players/switch-player.ts'

/** A finger finds the sticker, and from there on there is only the space bar. */
async function scanCard(open, id) {
  const skill = skillById(id)
  const { page, child } = await open({ clock: true, query: { guest: '', grade: skill.grade } })
  await page.locator('main.shelf').waitFor()
  await page.keyboard.down('Space')
  await page.locator('[data-lit]').first().waitFor()
  await page.keyboard.up('Space')
  const [card, player] = [new CardPlayer(child), new SwitchPlayer(child)]
  await card.practise(skill)
  await player.stopClock()
  return { page, card, player }
}

test('one switch starts at the answers while a model shows, and opens and closes the scratch pad', async ({
  open,
}) => {
  const { page, card, player } = await scanCard(open, 'times-tables')
  await player.pick('Give me a hint')
  await player.appears(page.locator('.card-panel'))
  await expect(page.locator('[data-lit]').first()).toHaveClass(/option/)
  await player.pick(page.locator('.model-key').first(), 'Scratch pad')
  await player.appears(page.locator('.scratch-sheet'))
  await player.pick('Scratch pad')
  await expect(card.card).toHaveAttribute('data-panel', 'explore')
  await player.solve(card)
})

for (const id of ['build-numbers', 'fraction-stories'])
  test(`one switch gets ${id} right`, async ({ open }) => {
    const { page, card, player } = await scanCard(open, id)
    await player.solve(card)
    await expect(page.locator('.cheer')).toBeVisible()
  })

import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { QuestPlayer } from '../../driver/players/quest-player.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const REACH = 800 * 0.6

/** Any touch above the bottom 40% then fails the test. */
async function asSmallChild(open, game) {
  const app = await open()
  app.child.highestReach = REACH
  await app.child.press('Low reach')
  await app.child.makePlayer('Io', { age: 5 })
  await app.child.press(game)
  return app
}

test('Number Worms is won from the bottom of the board, and the choice is kept', async ({ open }) => {
  const { child } = await asSmallChild(open, 'Number Worms')
  const worm = new WormPlayer(child, 'buttons')
  await worm.start()
  expect(await worm.answer(8)).toMatchObject({ ending: 'won' })
  await worm.endCard()
  await child.press('Next Level', 'Pause', 'Home', 'Change player')
  await expect(child.button('Low reach')).toHaveAttribute('aria-pressed', 'false')
  child.highestReach = 0
  await child.press('Io')
  await expect(child.button('Low reach')).toHaveAttribute('aria-pressed', 'true')
})

test('Sticklets is won from the bottom of the board, with the world pulled down to the hand', async ({
  open,
}) => {
  const { page, child } = await asSmallChild(open, 'Sticklets')
  const player = new StickletsPlayer(child)
  await player.start()
  await child.press(page.locator('.world button').first())
  const pull = async (by) => {
    await player.dragBetween({ x: 640, y: 570 - by / 2 }, { x: 640, y: 570 + by / 2 })
    await child.passTicks(1)
  }
  expect((await player.onScreen({ x: 0, y: 0 })).y).toBeLessThan(REACH)
  for (let pulls = 0; pulls < 5; pulls++) await pull(150)
  expect((await player.onScreen({ x: 0, y: 0 })).y).toBeGreaterThan(REACH)
  const [{ tool, site }] = LEVELS[0].solution
  while ((await player.onScreen(site)).y > 640) await pull(-100)
  await player.dragBetween(await child.middleOf(player.tool(tool)), await player.onScreen(site))
  await player.earn()
  expect(await player.seeItOut()).toMatchObject({ ending: 'won' })
  await child.press('Next Level')
})

test('Book Quest is won from the bottom of the board', async ({ open }) => {
  const { child } = await asSmallChild(open, "Jordan's Book Quest")
  const jordan = new QuestPlayer(child)
  await jordan.start()
  await jordan.answerClue()
  expect(await jordan.goThroughRing()).toMatchObject({ level: 2 })
  await child.press('Book', 'Back', 'Save', 'Save Now')
})

import { expect } from '@playwright/test'
import { levelsOf } from '../../../src-renderer/games/book-quest/rules/prizes.ts'
import { test } from '../../driver/fixtures.ts'
import { scanTo } from '../../driver/players/switch-player.ts'
import { TripPlayer } from '../../driver/players/trip-player.ts'

const BUDGET = { drawCalls: 60, triangles: 20_000 }

for (const [tale, by, grade, book] of [
  ['seaside', 'screen', 'pk', 'Mo’s Castle'],
  ['snow', 'keys', '5', 'Posy and the Stopped Clock'],
  ['museum', 'keys', '8', 'Dot’s Long Night'],
])
  test(`the ${tale} trip is played to its end by ${by} at grade ${grade}, and its book stands on the shelf`, async ({
    open,
  }) => {
    const { page, child } = await open({ query: { game: 'book-quest', grade, guest: '' } })
    const jordan = new TripPlayer(child, by)
    await jordan.setOut(tale)
    for (const level of levelsOf(tale)) {
      await child.paint()
      const { state, drawCalls, triangles } = await child.snapshot()
      expect([state.level, drawCalls <= BUDGET.drawCalls, triangles <= BUDGET.triangles]).toEqual([
        level,
        true,
        true,
      ])
      if (level === levelsOf(tale)[0]) await jordan.findKeepsake()
      await jordan.answerClue()
      await jordan.goThroughRing()
    }
    await child.press(jordan.t('readIt'))
    await expect(page.getByRole('main', { name: book })).toBeVisible()
    await child.press('Back', 'Home', 'Story books')
    await expect(page.locator('.bookcase li button:not([data-locked])')).toHaveText([
      /Feather/,
      /Pip/,
      new RegExp(book),
    ])
  })

test('one switch does an errand, and reads a book', async ({ open }) => {
  const { page, child, player } = await scanTo(open, "Jordan's Book Quest")
  const jordan = Object.assign(new TripPlayer(child), { pressOnTray: (target) => player.pick(target) })
  const clue = page.locator('.stops button').first()
  await player.pick('More Trips', 'The Seaside')
  await player.appears(page.getByText('Shell Beach'))
  await jordan.pass(2)
  await player.pick(clue)
  while ((await jordan.pass(30)).card !== 'clue') expect((await jordan.state()).tick).toBeLessThan(3000)
  await player.pick('Next')
  await jordan.finishErrand()
  await player.pick('Home', 'Story books', page.locator('.bookcase li button').first(), 'Next page')
  await expect(page.locator('.word-page')).toHaveText('Up, up, up it goes!')
})

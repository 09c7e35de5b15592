// Visits every screen and level of Sticklets with real input, stopping at each.
import { expect } from '@playwright/test'
import { FIRST_LEVELS } from '../../../src-renderer/games/sticklets/levels/worlds.ts'
import { messages } from '../../../src-renderer/games/sticklets/messages.ts'
import { guestAt } from '../fixtures.ts'
import { LEVELS, StickletsPlayer } from '../players/sticklets-player.ts'
import { wordsIn } from '../words.ts'

export async function tourStickletsCards({ page, child, visit }, lang, stop) {
  const t = (key) => wordsIn(lang, messages, key)
  const player = new StickletsPlayer(child)
  await visit({ lang, game: 'sticklets' })
  await child.press('Sofía')
  await expect(child.button(t('start'))).toBeVisible()
  await stop('sticklets-start')
  await player.start(t('start'))
  await child.press(page.locator('.world button').first())
  await child.passTicks(30)
  await stop('sticklets-lesson')
  await player.go()
  await child.passTicks(480)
  await child.press(player.tool('dynamite'))
  await player.card.read()
  await stop('sticklets-question')
  await player.earn()
  await stop('sticklets-aiming')
  await page.keyboard.press('Enter')
  await player.passUntil(({ jobs }) => jobs.length > 0, 15)
  await child.passTicks(105)
  await stop('sticklets-boom')
  await player.seeItOut()
  await stop('sticklets-won')
  await child.press(t('next'))
  await player.dragTool('ladder', { x: 4, y: 6 }, { lift: false })
  await child.passTicks(10)
  await stop('sticklets-refused')
  await child.up()
  await child.press(t('fast'))
  await player.passUntil(
    ({ sticklets, total }) => sticklets.length === total && sticklets.every(({ circling }) => circling),
  )
  await child.passTicks(2)
  await stop('sticklets-stuck')
  await child.press(t('finish'))
  await player.passUntil(({ phase }) => phase === 'ended')
  await stop('sticklets-lost')
  await child.press(t('map'))
  await stop('sticklets-map')
}

/** Each level with its solution under way, and a large one zoomed out to the whole. */
export async function tourStickletsLevels(
  { page, child, visit },
  lang,
  stop,
  levels = FIRST_LEVELS.map((_, index) => index + 1),
) {
  const t = (key) => wordsIn(lang, messages, key)
  const player = new StickletsPlayer(child)
  for (const level of levels) {
    await visit({ lang, ...guestAt('k', level), game: 'sticklets' })
    await player.start(t('start'))
    await player.placeSigns(LEVELS[level - 1].solution.slice(0, 1))
    await page.keyboard.type('---hhh ')
    await child.passTicks(900)
    await stop(`sticklets-level-${level}`)
  }
}

// Visits Sticklets' map pages, its workshop and sharing, and Number Mountain, stopping at each.
import { expect } from '@playwright/test'
import { FIRST_ON_THE_MOUNTAIN, LAST_LEVEL } from '../../../src-renderer/games/sticklets/levels/worlds.ts'
import { messages } from '../../../src-renderer/games/sticklets/messages.ts'
import { guestAt } from '../fixtures.ts'
import { MountainPlayer } from '../players/mountain-player.ts'
import { wordsIn } from '../words.ts'
import { WorkshopPlayer } from '../players/workshop-player.ts'

export async function tourWorkshop({ page, child, visit }, lang, stop) {
  const maker = new WorkshopPlayer(child, lang)
  const { game, t, sharing } = maker
  const stopAt = async (name, shows) => (await expect(page.locator(shows).first()).toBeVisible(), stop(name))
  await visit({ lang, game: 'sticklets', grade: '2', guest: '' })
  await maker.start(game('start'))
  await stopAt('map-worlds', '.world')
  await maker.turnTo('mountain')
  await stopAt('map-mountain', '[data-page=mountain] .world')
  await maker.turnTo('puzzles')
  await stopAt('map-puzzles', '.daily')
  await maker.turnTo('workshop')
  await stopAt('map-workshop-empty', '.level-tile')
  await maker.beginLevel()
  await stop('editor-first')
  // A new level's name is left to chance, and the longest is the one that must fit.
  await child.press(page.locator('.level-title'))
  for (const _word of ['animal', 'place']) {
    const words = page.locator('.name-words button')
    await expect(words.first()).toBeVisible()
    const lengths = await words.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.length))
    await child.press(words.nth(lengths.indexOf(Math.max(...lengths))))
  }
  const plan = await maker.buildWallAndPond()
  await child.press(t('things'), t('locked', { name: t('cactus'), stickers: 1 }))
  await stopAt('editor-things', '.still-to-earn')
  await child.press(t('tools'))
  await stop('editor-tools')
  await child.press(t('scenery'), page.locator('.level-title'))
  await stopAt('editor-name', '.name-card')
  await child.press(t('back'), t('throwAway'))
  await stopAt('editor-throw-away', '.throw-card')
  await child.press(t('keep'), t('share'))
  await stopAt('share-win-first', '.unshared-card')
  await child.press(sharing('back'))
  await maker.tryAndWin(plan)
  await stop('own-level-won')
  await child.press(t('share'))
  const code = await maker.shownCode()
  await stop('share')
  await child.press(sharing('back'), t('done'))
  await stopAt('map-workshop', '.level-picture')
  await maker.turnTo('friends')
  await child.press(sharing('enter'))
  await maker.typeCode(`${code.slice(0, 12)}${code[12] === '0' ? '1' : '0'}`)
  await stopAt('code-mistyped', '[data-wrong]')
  await child.press(sharing('rubOut'))
  await page.keyboard.type(code.slice(12))
  await expect.poll(async () => (await maker.state()).phase).toBe('playing')
  await child.passTicks(1)
  await page.keyboard.type('hhh')
  await stop('friends-level')
  await page.keyboard.press('Escape')
  await child.press(game('map'))
  await stopAt('map-friends', '.level-picture')
  await maker.turnTo('puzzles')
  await maker.enterPuzzle(page.locator('.daily'))
  await child.passTicks(300)
  await stop('daily-puzzle')
}

/** Each at another grade, so that every kind of number is seen. */
const GRADES = ['pk', 'k', '1', '2', '3', '5', '7', '4', '8', '6', 'k', '3']
const LEVELS = Array.from(
  { length: LAST_LEVEL - FIRST_ON_THE_MOUNTAIN + 1 },
  (_, at) => FIRST_ON_THE_MOUNTAIN + at,
)

export async function tourMountain({ child, visit }, lang, stop, { mountain = LEVELS } = {}) {
  const player = new MountainPlayer(child)
  for (const level of mountain) {
    await visit({ lang, ...guestAt(GRADES[level - FIRST_ON_THE_MOUNTAIN], level), game: 'sticklets' })
    await player.start(wordsIn(lang, messages, 'start'))
    await child.passTicks(720)
    const [first, ...others] = await player.settable()
    await player.set(first, true)
    await player.passUntil(({ extension }) => extension.open !== null)
    await child.passTicks(40)
    await stop(`mountain-${level}-missed`)
    await player.set(first)
    for (const index of others.slice(0, -1)) await player.set(index)
    await child.passTicks(480)
    if (others.length > 0) await player.choose(others.at(-1))
    await child.passTicks(40)
    await stop(`mountain-${level}`)
  }
}

// What every game on the shelf must do.
import { expect } from '@playwright/test'
import { CATALOG } from '../../../src-renderer/games/catalog.ts'
import { test } from '../../driver/fixtures.ts'
import { QuestPlayer } from '../../driver/players/quest-player.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'
import { chooseGraphics } from '../../driver/tours/tour.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'
import { format } from '../../driver/words.ts'

/** For each game: how to make some progress in it, and how that shows when it is opened again. */
const VISITS = {
  'book-quest': {
    async play(child) {
      const jordan = new QuestPlayer(child, 'keys')
      await child.button('Load Save').waitFor()
      await child.stopTime()
      await child.press('Start Adventure')
      await jordan.answerClue()
      await jordan.goThroughRing()
    },
    async expectProgress({ page, child }) {
      await child.press('Load Save')
      await expect(page.locator('.pill.place')).toHaveText('Friendly Forest Trail')
    },
  },
  'number-worms': {
    async play(child) {
      const worm = new WormPlayer(child, 'tap')
      await worm.start()
      await worm.answer(1)
    },
    async expectProgress({ page, child }) {
      await child.press('Scores')
      await expect(page.getByRole('listitem').first()).toHaveText('Level 1 50')
    },
  },
  sticklets: {
    async play(child) {
      const player = new StickletsPlayer(child)
      await player.start()
      await child.press(child.page.locator('.world button').first())
      await child.passTicks(1)
      await player.placeSigns(LEVELS[0].solution)
      await player.seeItOut()
    },
    async expectProgress({ child }) {
      await child.press('Start')
      await expect(child.button('Level 1: Knock Knock, 3 stars')).toBeVisible()
    },
  },
}

for (const game of CATALOG) {
  test(`${game.id} frees what it drew, and its save comes back`, async ({ open }) => {
    expect(game.reached([])).toBe(1)
    expect(game.canRead([{ copy: 'a', data: { format: 1, save: 'damaged', settings: null } }])).toBe(false)

    const first = await open()
    const { child } = first
    await chooseGraphics(first)
    await child.makePlayer('Bo')
    const held = async () =>
      (({ geometries, textures }) => ({ geometries, textures }))(await child.snapshot())
    const before = await held()
    for (let visit = 0; visit < 2; visit++) {
      await child.press(format(game.title, 'en'))
      await VISITS[game.id].play(child)
      expect((await held()).geometries).toBeGreaterThan(before.geometries)
      await child.press('Home')
      await expect.poll(held).toEqual(before)
    }

    const again = await open()
    await again.child.press('Bo', format(game.title, 'en'))
    await VISITS[game.id].expectProgress(again)
  })
}

import { expect } from '@playwright/test'
import { at } from '../../../src-renderer/games/book-quest/rules/ground.ts'
import { test } from '../../driver/fixtures.ts'
import { questAt, QuestPlayer } from '../../driver/players/quest-player.ts'
import { chooseGraphics } from '../../driver/tours/tour.ts'

/** From the corners the most is in view. */
const LOOKOUTS = [at(0, 5), at(11, 4), at(0, -8), at(0, -20), at(-11, -54)]

for (const [graphics, budget] of [
  ['Best', 40_000],
  ['Fast', 15_000],
]) {
  test(`Book Quest stays within its drawing budget at ${graphics} quality, looking all round`, async ({
    open,
  }) => {
    // The widest view, of all the screens.
    const app = await open({ size: { width: 844, height: 390 } })
    await chooseGraphics(app, graphics)
    const jordan = new QuestPlayer(app.child, 'keys')
    const seen = []
    for (const level of [1, 2, 3, 4]) {
      await app.visit(questAt(level))
      await jordan.start()
      for (const lookout of LOOKOUTS) {
        await jordan.walkTo(lookout, { within: 2 })
        await app.page.keyboard.down('ArrowLeft')
        for (let glance = 0; glance < 15; glance++) {
          if (glance % 2) await jordan.act('throw')
          const { drawCalls, triangles, state } = await app.child.passTicks(15)
          seen.push({ level, lookout, drawCalls, triangles, card: state.card })
        }
        await app.page.keyboard.up('ArrowLeft')
      }
    }
    expect(
      seen.filter(({ card, drawCalls, triangles }) => card || drawCalls > 60 || triangles > budget),
    ).toEqual([])
    expect(Math.max(...seen.map(({ triangles }) => triangles))).toBeGreaterThan(8_000)
  })
}

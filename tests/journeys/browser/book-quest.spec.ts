import { expect } from '@playwright/test'
import { at, distance } from '../../../src-renderer/games/book-quest/rules/ground.ts'
import { RING } from '../../../src-renderer/games/book-quest/rules/plan.ts'
import { test } from '../../driver/fixtures.ts'
import { expectDrawn } from '../../driver/picture.ts'
import { questAt, QuestPlayer } from '../../driver/players/quest-player.ts'

test('a level is finished with one pointer, by tapping the ground, a bug, the clue and the ring', async ({
  open,
}) => {
  const { page, child } = await open({ query: questAt(3), hand: 'mouse' })
  const jordan = new QuestPlayer(child)
  await jordan.start()
  const [width, height] = await page.evaluate(() => [innerWidth, innerHeight])
  /** Where a point shows, for a view 80° across from 1.15 m up. */
  async function tap(spot, up) {
    await jordan.face(spot)
    const metres = distance((await jordan.pass(1)).jordan, spot)
    await child.tapAt({
      x: width / 2,
      y: height / 2 + ((1.15 - up) / metres / Math.tan(0.698)) * (width / 2),
    })
  }
  await tap(at(0, -2), 0)
  await expectDrawn(child, () => jordan.pass(120))
  await tap(at(0, -8), 0)
  const walked = await jordan.pass(120)
  expect(distance(walked.jordan, at(0, -8))).toBeLessThan(1)
  for (const hits of [1, 2]) {
    await tap((await jordan.state()).bugs[0], 0.9)
    expect((await jordan.pass(60)).bugs[0].hits).toBe(hits)
  }
  await tap(walked.clue, 1.3)
  expect(await jordan.pass(400)).toMatchObject({ card: 'clue' })
  await child.press('Next', 'Triangle')
  await jordan.ringOpens()
  await jordan.shooBugs(12)
  await tap(RING, 2.4)
  expect(await jordan.pass(500)).toMatchObject({ level: 4 })
})

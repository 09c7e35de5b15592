import { expect } from '@playwright/test'
import { guestAt, test } from '../../driver/fixtures.ts'
import { LEVELS, StickletsPlayer } from '../../driver/players/sticklets-player.ts'
import { chooseGraphics, SIZES } from '../../driver/tours/tour.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const BUDGET = { drawCalls: 30, triangles: 30_000 }

test('the longest worm, with confetti and shadow maps, stays within the drawing budget on any screen', async ({
  open,
}) => {
  const app = await open({ size: SIZES[1] })
  await chooseGraphics(app)
  const worm = new WormPlayer(app.child, 'tap')
  for (const [level, answers] of [
    [13, 21],
    [12, 7],
    [9, 7],
    [6, 7],
  ]) {
    await app.page.setViewportSize(SIZES[1])
    await app.visit(guestAt('3', level))
    await worm.start()
    await worm.answer(answers)
    for (const size of [SIZES[0], SIZES[3], { width: 2100, height: 600 }]) {
      await app.page.setViewportSize(size)
      const { drawCalls, triangles } = await app.child.passTicks(1)
      expect(drawCalls).toBeLessThanOrEqual(BUDGET.drawCalls)
      expect(triangles).toBeLessThanOrEqual(BUDGET.triangles)
      expect(triangles).toBeGreaterThan(5_000)
    }
  }
})

test('a level survives being turned from landscape to portrait', async ({ open }) => {
  const { page, child } = await open({ size: SIZES[1], query: guestAt('2', 6) })
  const worm = new WormPlayer(child, 'swipe')
  await worm.start()
  const before = await worm.answer(1)
  await page.setViewportSize(SIZES[0])
  await expect.poll(async () => (await worm.state()).turned).toBe(true)
  expect(await worm.state()).toEqual({ ...before, turned: true })
  expect(await worm.answer(2)).toMatchObject({ fed: 3, hearts: 3 })
})

test('the largest Sticklets level stays within its drawing budget, with everyone out and every tool at work', async ({
  open,
}) => {
  const { page, child } = await open({ size: SIZES[1], query: { ...guestAt('k', 24), game: 'sticklets' } })
  const player = new StickletsPlayer(child)
  await player.start()
  await page.keyboard.type('----')
  const { solution, total } = LEVELS[23]
  await player.placeSigns(solution.slice(1))
  await page.keyboard.press('f')
  await player.passUntil(({ sticklets }) => sticklets.length === total)
  await player.placeSigns(solution.slice(0, 1))
  const most = { drawCalls: 0, triangles: 0 }
  for (let now = await child.passTicks(1); now.state.phase !== 'ended'; now = await child.passTicks(10)) {
    for (const figure of ['drawCalls', 'triangles']) most[figure] = Math.max(most[figure], now[figure])
    expect(now.state.tick).toBeLessThan(12_000)
  }
  expect(await player.state()).toMatchObject({ saved: total })
  expect(most.drawCalls).toBeLessThanOrEqual(40)
  expect(most.triangles).toBeLessThanOrEqual(30_000)
})

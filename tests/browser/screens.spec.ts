import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'
import { FULL, guestAt, test } from '../driver/fixtures.ts'
import {
  chooseGraphics,
  FIGURE_SKILLS,
  SIZES,
  tourQuestions,
  tourShell,
  tourWormCards,
  tourWormLevels,
} from '../driver/tour.ts'
import { tourClassroom, tourLibrary } from '../driver/grown-ups-tour.ts'
import { layoutFaults } from '../driver/layout.ts'
import { tourQuestCards, tourQuestLevels } from '../driver/quest-tour.ts'
import { LEVELS, StickletsPlayer } from '../driver/sticklets-player.ts'
import { tourStickletsCards, tourStickletsLevels } from '../driver/sticklets-tour.ts'
import { WormPlayer } from '../driver/worm-player.ts'

const BUDGET = { drawCalls: 30, triangles: 30_000 }

const TOURS = FULL
  ? SIZES.flatMap((size) => ['en', 'es'].map((lang) => ({ size, lang })))
  : [
      { size: SIZES[0], lang: 'es' },
      { size: SIZES[1], lang: 'en' },
    ]

for (const { size, lang } of TOURS) {
  test(`every screen fits ${size.width}×${size.height} in ${lang}`, async ({ open }) => {
    const app = await open({ size })
    const faults = []
    const check = async (screen) =>
      faults.push(...(await app.page.evaluate(layoutFaults)).map((fault) => `${screen}: ${fault}`))
    await tourShell(app, lang, check)
    await tourQuestions(
      app,
      lang,
      check,
      FULL ? FIGURE_SKILLS : FIGURE_SKILLS.filter((_, index) => index % 4 === Number(lang === 'es')),
    )
    await tourWormCards(app, lang, check)
    await tourWormLevels(app, lang, check, FULL ? [2, 7, 9, 10, 11] : [7])
    await tourStickletsCards(app, lang, check)
    await tourStickletsLevels(app, lang, check, FULL ? [17, 23] : [])
    await tourQuestCards(app, lang, check)
    await tourQuestLevels(app, lang, check, FULL ? [1, 2, 3, 4] : [4])
    expect(faults).toEqual([])
  })

  test(`the grown-ups’ screens fit ${size.width}×${size.height} in ${lang}, and can be read`, async ({
    open,
  }) => {
    const app = await open({ size, setsUp: true })
    const faults = []
    const check = async (screen) =>
      faults.push(...(await app.page.evaluate(layoutFaults)).map((fault) => `${screen}: ${fault}`))
    await tourClassroom(app, lang, async (screen) => {
      await check(screen)
      if (!['settings', 'restore', 'needs', 'import-preview'].includes(screen)) return
      const { violations } = await new AxeBuilder({ page: app.page })
        .setLegacyMode()
        .include('.grown-ups')
        .withRules('color-contrast')
        .analyze()
      faults.push(...violations.flatMap(({ nodes }) => nodes.map(({ html }) => `${screen}: faint: ${html}`)))
    })
    await tourLibrary(app, lang, check)
    expect(faults).toEqual([])
  })
}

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

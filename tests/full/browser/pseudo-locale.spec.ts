// The layout checks in a language that is longer than English, and runs from right to left.
import { expect } from '@playwright/test'
import { serve } from '../../../scripts/machine/serve.ts'
import { test as base } from '../../driver/fixtures.ts'
import { tourClassroom, tourLibrary, tourWhiteboard } from '../../driver/grown-ups-tour.ts'
import { Inspector } from '../../driver/inspector.ts'
import { buildWithPseudoLocale, PSEUDO } from '../../driver/pseudo-locale.ts'
import { FIGURE_SKILLS } from '../../driver/card-tour.ts'
import { SIZES } from '../../driver/tour.ts'
import { tourGames } from '../../driver/tours.ts'

const [PHONE, , , LAPTOP] = SIZES
const lang = PSEUDO.code

const test = base.extend({
  site: async ({ files }, use) => {
    const site = await serve(0, '/', await buildWithPseudoLocale(files))
    await use(site)
    site.server.closeAllConnections()
    site.server.close()
  },
})

async function inspecting(app) {
  const inspector = await Inspector.withoutPainting(app)
  const stopsAt = (sizes) => async (screen) => {
    await expect(app.page.locator('html'), screen).toHaveAttribute('dir', 'rtl')
    for (const fixed of await app.page.locator('.logo, .keyboard, .number-pad, .pin-keys, .math').all())
      await expect(fixed, screen).toHaveCSS('direction', 'ltr')
    if (screen === 'card-worked-steps')
      await expect(app.page.locator('.worked bdi', { hasText: '=' }).first()).toHaveCSS('direction', 'ltr')
    await inspector.checkSizes(screen, sizes)
  }
  return { inspector, stopsAt }
}

test('every screen of the games can be seen and pressed in the pseudo-locale', async ({ open }) => {
  const app = await open({ size: LAPTOP })
  const { inspector, stopsAt } = await inspecting(app)
  const some = {
    figures: FIGURE_SKILLS.filter((_, at) => at % 4 === 0),
    worms: [7],
    sticklets: [17],
    quest: [4],
  }
  await tourGames(app, { lang, some }, stopsAt([PHONE]))
  expect(inspector.faults).toEqual([])
})

test('every screen of the stations can be seen and pressed in the pseudo-locale', async ({ open }) => {
  const app = await open({ size: LAPTOP, setsUp: true })
  const { inspector, stopsAt } = await inspecting(app)
  await tourClassroom(app, lang, stopsAt([PHONE]), [])
  await tourWhiteboard(app, lang, stopsAt([]))
  await tourLibrary(app, lang, stopsAt([PHONE]))
  expect(inspector.faults).toEqual([])
})

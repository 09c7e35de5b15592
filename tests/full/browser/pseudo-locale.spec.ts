// The layout checks in a pack that is longer than English, and runs from right to left.
import { expect } from '@playwright/test'
import { FIGURE_SKILLS } from '../../driver/tours/card-tour.ts'
import { test } from '../../driver/fixtures.ts'
import { Inspector } from '../../driver/inspector.ts'
import { PSEUDO, pseudoPack } from '../../driver/pseudo-locale.ts'
import { SIZES } from '../../driver/tours/tour.ts'
import { tourGames } from '../../driver/tours/tours.ts'

const [PHONE, , , LAPTOP] = SIZES

test('every screen of the games can be seen and pressed in a pack’s language', async ({ open }) => {
  const app = await open({ size: LAPTOP })
  await app.child.openGrownUps()
  await app.adult.press(['tab', 'Settings'])
  await app.adult.offerFile('Load a pack', 'pseudo.arb', await pseudoPack())
  await expect(app.page.getByText('Pseudo is ready')).toBeVisible()
  await app.child.press('Back to the games')

  const inspector = await Inspector.withoutPainting(app)
  const some = {
    figures: FIGURE_SKILLS.filter((_, at) => at % 4 === 0),
    worms: [7],
    sticklets: [17],
    quest: [4],
  }
  await tourGames(app, { lang: PSEUDO.code, some }, async (screen) => {
    await inspector.checkLanguage(screen, PSEUDO.code)
    await inspector.checkSizes(screen, [PHONE])
  })
  expect(inspector.faults).toEqual([])
})

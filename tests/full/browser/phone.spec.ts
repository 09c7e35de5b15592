import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'
import { Inspector } from '../../driver/inspector.ts'
import { chooseAccess, SIZES } from '../../driver/tours/tour.ts'

test('on a phone, in Spanish and with large text, the way into each game can be seen and pressed', async ({
  open,
}) => {
  const app = await open({ size: SIZES[0] })
  const { page, child } = app
  const inspector = new Inspector(app)
  async function checkThenPress(screen, ...targets) {
    await child.button(targets[0]).waitFor()
    await inspector.checkLayout(screen)
    await child.press(...targets)
  }
  await chooseAccess(app, ['largeText'])
  await child.press('Language', 'Español', 'Listo')
  await checkThenPress('who', 'Visitante')
  await checkThenPress('age', '8 años')
  await page.locator('main.shelf').waitFor()
  await inspector.checkWithAxe('shelf')
  await child.stopTime()
  for (const book of [0, 1, 2]) {
    await checkThenPress('shelf', page.locator('.book').nth(book))
    await checkThenPress(`start ${book}`, page.locator('.game-layer .big').first())
    if (book === 1) await checkThenPress('map', page.locator('.world button').first())
    await child.passTicks(30)
    await checkThenPress(`playing ${book}`, 'Pausa')
    if (book === 0) await inspector.checkWithAxe('paused')
    await checkThenPress(`paused ${book}`, child.button('Inicio').last())
  }
  expect(inspector.faults).toEqual([])
})

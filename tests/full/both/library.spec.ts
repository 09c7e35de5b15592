import { readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { readCode } from '#shared/picture-code.ts'
import { test } from '../../driver/fixtures.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(path.join(folder, name), { throwIfNoEntry: false })?.isFile(),
  )

/** Everything that the page's origin has stored. */
const storedByPage = (page) =>
  page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const stored = { kept: localStorage.length + sessionStorage.length }
    for (const { name } of await indexedDB.databases()) {
      const database = await settled(indexedDB.open(name))
      for (const store of database.objectStoreNames)
        for (const key of await settled(database.transaction(store).objectStore(store).getAllKeys()))
          stored[key] = await settled(database.transaction(store).objectStore(store).get(key))
      database.close()
    }
    return stored
  })

const storedInFiles = (saves) =>
  Object.fromEntries(
    filesIn(saves).map((name) => [
      name.replace('.json', '').replaceAll(path.sep, '/'),
      JSON.parse(readFileSync(path.join(saves, name), 'utf8')),
    ]),
  )

test('a library visit times out, leaves no trace but its totals, and its code reopens the levels', async ({
  open,
  host,
  dataDir,
}) => {
  const { page, child, adult } = await open({ setsUp: true, clock: true, ownBrowser: true })
  const stored = async () => ({
    ...(await storedByPage(page)),
    ...(host === 'desktop' && storedInFiles(path.join(dataDir, 'saves'))),
  })
  await adult.setUp('Library', '10 min')
  await child.button('Age 8').waitFor()
  const before = await stored()
  await child.press('Language', 'Español', 'Listo', '8 años', 'Gusanos y Números')
  const worm = new WormPlayer(child, 'tap')
  await worm.start({ button: 'Empezar', skip: 'Saltar' })
  await worm.answer(8)
  await worm.endCard()
  await child.press('Sonido')
  await child.spendUntil(page.getByRole('alert').filter({ hasText: 'Quedan 2 minutos' }))
  await child.spendUntil(page.getByRole('alert').filter({ hasText: '¡Hora de terminar!' }))
  await child.spendUntil(child.button('¡Adiós!'))
  const code = await page
    .locator('.picture-row img')
    .evaluateAll((images) => images.map(({ src }) => /([\w-]+)\.svg/.exec(src)[1]))
  expect(readCode(code)).toMatchObject({ 'number-worms': 2 })
  await child.press('¡Adiós!')

  await expect(child.button('Touch to play!')).toBeVisible()
  await expect(page.locator('body > [aria-live]')).toBeEmpty()
  await expect.poll(async () => (await stored()).visits.unfinished).toBeNull()
  const { visits, 'last-good/visits': copy, ...rest } = await stored()
  expect(rest).toEqual(before)
  expect(copy).toEqual(visits)
  const use = { visits: 1, seconds: expect.any(Number) }
  const days = Object.values(visits.totals).flatMap(Object.values)
  const apart = { visits: 0, seconds: 0, games: {} }
  expect(days).toContainEqual({ ...use, games: { 'number-worms': use } })
  expect(days).toContainEqual({ ...apart, ages: { 8: use } })
  expect(days).toContainEqual({ ...apart, hours: expect.any(Object) })
  const traces = filesIn(dataDir).filter(
    (name) =>
      !/cache/i.test(name) &&
      /"guest"|"skill"|"grade"|"focus"/.test(readFileSync(path.join(dataDir, name), 'latin1')),
  )
  expect(traces).toEqual([])

  await child.press(
    'Touch to play!',
    'Picture code',
    ...code.map((picture) => page.locator(`.picture-keys img[src$="/${picture}.svg"]`)),
  )
  await child.press('Age 5', 'Number Worms')
  await expect(page.getByRole('dialog', { name: 'Level 2' })).toBeVisible()
  await expect(child.button('Sound')).toHaveAttribute('aria-pressed', 'true')
  await child.press('Home', 'Sticklets', 'Start')
  await expect(page.locator('.world button:first-of-type:enabled')).toHaveCount(4)
  await child.press('Home')
  await adult.passGate()
  await adult.press(['radio', 'By game'])
  expect((await adult.saveFile('CSV')).toString()).toMatch(
    /^\uFEFFGame,Visits,Minutes\r\nNumber Worms,[12],1[01]\r\n/,
  )
})

test('left alone a library asks, wipes the visit and plays to itself; staff add time, and sleep takes none', async ({
  open,
}) => {
  const { page, child, adult } = await open({ setsUp: true, clock: true })
  await adult.setUp('Library', '10 min')
  await child.press('Age 6')
  const minutesLeft = (minutes) =>
    expect(page.getByRole('img', { name: `${minutes} minutes left` })).toBeVisible()
  await minutesLeft(10)
  await page.clock.fastForward('02:00:00')
  await minutesLeft(10)
  await child.spendUntil(child.button('Bye!'))
  await adult.passGate('Grown-ups: press and hold for more time')
  await minutesLeft(10)

  await page.clock.runFor(92_000)
  await child.press('I am here!')
  await page.clock.runFor(92_000)
  await child.button('I am here!').waitFor()
  await child.stopTime()
  await page.clock.runFor(20_000)
  for (const [title, won] of [
    ['Number Worms', (state) => state?.fed],
    ['Sticklets', (state) => state?.saved],
    ['Book Quest', (state) => state?.stars?.length],
  ]) {
    await expect(child.button('Touch to play!')).toContainText(title)
    await expect
      .poll(async () => won((await child.passTicks(300)).state) ?? 0, { intervals: [50] })
      .toBeGreaterThan(0)
    await page.clock.fastForward(25_000)
  }
  await expect(async () => {
    await page.clock.fastForward(25_000)
    expect(await page.locator('main[data-resting]').count()).toBe(1)
  }).toPass({ intervals: [0] })
  await expect(page.locator('canvas:visible')).toHaveCount(0)
})

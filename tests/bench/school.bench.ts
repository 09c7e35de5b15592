// Measures a station that holds a whole school's year of play.
import { expect } from '@playwright/test'
import { test } from '../driver/fixtures.ts'
import { judge, note, percentile } from './figures.ts'
import { fillWithFormat1, fillWithSchool } from './school-station.ts'

const OPENINGS = 5
const ANSWERS = 200
/** A pupil in “Who needs what next”, whether or not any is stuck. */
const LISTED = '[aria-label="Who needs what next"] .panel button'

/** From the page's call until the main process has saved both copies and read them back. */
async function timeAnswers({ page }) {
  const times = await page.evaluate(async (count) => {
    const { players } = (await window.playshelfBridge('overview', null)).value
    const told = { skill: 'times-tables', step: 1, question: '7 × 8 = ?', given: '56', right: true }
    const answer = { ...told, misconception: null, grade: '3', difficulty: 3, guess: 0.25 }
    const taken = []
    for (let each = 0; each < count; each++) {
      await window.playshelfBridge('beginVisit', { id: players[each % 5].id, password: null })
      const started = performance.now()
      const { ok, trouble } = await window.playshelfBridge('recordAnswer', {
        id: players[each % 5].id,
        answer,
      })
      if (!ok || trouble.unsaved) throw new Error('An answer was not saved')
      taken.push(performance.now() - started)
    }
    return taken
  }, ANSWERS)
  return percentile(times, 0.5)
}

/** On a fresh start: loading the area and the class, and then drawing its grid. */
async function timeGrid(open) {
  const times = []
  for (let opening = 0; opening < OPENINGS; opening++) {
    const { page, child, adult } = await open({ flags: ['--kiosk'] })
    await page.evaluate((listed) => {
      const when = (selector) =>
        new Promise((resolve) =>
          new MutationObserver(() => document.querySelector(selector) && resolve()).observe(document.body, {
            childList: true,
            subtree: true,
          }),
        )
      const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
      const now = () => performance.now()
      let lifted = 0
      addEventListener('pointerup', () => (lifted = now()), { capture: true })
      window.opened = Promise.all([
        when('.screens:not(:has(main.who))').then(now),
        when(listed).then(painted).then(now),
        when('.class-grid')
          .then(painted)
          .then(() => now() - lifted),
      ]).then(([passed, loaded, drawing]) => loaded - passed + drawing)
    }, LISTED)
    await child.openGrownUps()
    await page.locator(LISTED).first().waitFor()
    await child.press(adult.find('radio', 'Class grid'))
    times.push(await page.evaluate(() => window.opened))
  }
  return percentile(times, 0.5)
}

test('a school', async ({ open, dataDir }) => {
  test.slow()
  await fillWithSchool(open, dataDir, { pupils: 5 })
  const withFew = await timeAnswers(await open())
  const { megabytes, reading, merging } = await fillWithSchool(open, dataDir, { pupils: 500 })
  const took = `${megabytes} MB: ${reading.toFixed(1)} s to its preview, and ${merging.toFixed(1)} s to merge`
  judge('Merging a backup of 500 players', took, reading + merging, { most: 3, unit: ' s' })
  const withMany = await timeAnswers(await open())
  note(
    'Saving an answer, with 5 players and with 500',
    `${withFew.toFixed(1)} ms and ${withMany.toFixed(1)} ms`,
  )
  const grid = await timeGrid(open)
  note('Opening the grid of a class of 30', `${Math.round(grid)} ms`)
  await fillWithSchool(open, dataDir, { pupils: 500, classSize: 500 })
  const largest = await timeGrid(open)
  note('Opening the grid, with all 500 in one class', `${Math.round(largest)} ms`)
  expect(withMany / withFew).toBeLessThanOrEqual(1.5)
  expect(Math.max(grid, largest)).toBeLessThan(1000)
})

test('a migration', async ({ open, dataDir }) => {
  fillWithFormat1(dataDir, 500)
  const started = performance.now()
  const { page } = await open({ setsUp: true })
  await expect(page.getByRole('progressbar')).toBeVisible()
  await page.locator('main.screen:not(.farewell)').waitFor({ timeout: 120_000 })
  const seconds = (performance.now() - started) / 1000
  note('Starting with 500 players from format 1', `${seconds.toFixed(1)} s`)
  expect(seconds).toBeLessThan(20)
})

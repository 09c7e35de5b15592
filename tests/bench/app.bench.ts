// Measures the real desktop app on the real clock.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect } from '@playwright/test'
import { WEB_FOLDER } from '../../scripts/machine/builds.ts'
import { guestAt, test } from '../driver/fixtures.ts'
import { WormPlayer } from '../driver/worm-player.ts'
import { note, percentile } from './figures.ts'

const LAUNCHES = 5
const SECONDS = { settling: 10, measuring: 15 }

test('launch', async ({ open }) => {
  const [launches, openings] = [[], []]
  await (await open()).close()
  for (let launch = 0; launch < LAUNCHES; launch++) {
    const started = performance.now()
    const { child, close } = await open({ flags: ['--kiosk'] })
    await child.button('Guest').waitFor()
    launches.push(performance.now() - started)
    await child.press('Guest', 'Age 8', 'Number Worms')
    const pressed = performance.now()
    await child.button('Start').waitFor()
    openings.push(performance.now() - pressed)
    await close()
  }
  note(
    'Launch to “Who is playing?”, with the test driver attached',
    `${Math.round(percentile(launches, 0.5))} ms`,
  )
  note('Tap on the book to its start card', `${Math.round(percentile(openings, 0.5))} ms`)
})

/** `play` is called over and over, for as long as frames are being timed. */
async function timeFrames(game, { page, child }, play) {
  await page.evaluate(() => {
    const request = requestAnimationFrame
    window.timed = []
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        const [began, { frames }] = [performance.now(), window.playshelf.snapshot()]
        const drawing = performance.now()
        draw(now)
        const scriptMs = performance.now() - drawing
        const after = window.playshelf.snapshot()
        if (after.frames > frames)
          window.timed.push({ at: began, scriptMs, drawCalls: after.drawCalls, triangles: after.triangles })
      })
  })

  const until = performance.now() + (SECONDS.settling + SECONDS.measuring) * 1000
  while (performance.now() < until) await play()

  const timed = await page.evaluate(() => window.timed)
  const measured = timed.filter(({ at }) => at > timed[0].at + SECONDS.settling * 1000)
  const gaps = measured.slice(1).map(({ at }, index) => at - measured[index].at)
  expect(gaps.length).toBeGreaterThan(0)
  const most = (key) => Math.max(...measured.map((frame) => frame[key]))
  const percentile95 = percentile(
    measured.map(({ scriptMs }) => scriptMs),
    0.95,
  )
  note(`${game}: frames a second`, Math.round((1000 * gaps.length) / (measured.at(-1).at - measured[0].at)))
  note(`${game}: render scale that it settles on`, (await child.snapshot()).renderScale)
  note(`${game}: longest frame`, `${Math.round(Math.max(...gaps))} ms`)
  note(`${game}: script time per frame, 95th percentile`, `${percentile95.toFixed(1)} ms`)
  note(
    `${game}: draw calls and triangles, at most`,
    `${most('drawCalls')} and ${most('triangles').toLocaleString('en')}`,
  )
}

test('Number Worms', async ({ open }) => {
  const { page, child } = await open({ flags: ['--kiosk'], query: guestAt('2', 13) })
  const worm = new WormPlayer(child, 'tap')
  await child.press('Start')
  await timeFrames('Number Worms', { page, child }, async () => {
    await page.locator('.way').first().waitFor()
    const label = page.locator(`.fruit-number[data-option="${(await worm.read()).right[0].option}"]`)
    await child.press(label)
    await label.waitFor({ state: 'detached' })
  })
})

test('Sticklets', async ({ open }) => {
  const { page, child } = await open({
    flags: ['--kiosk'],
    query: { ...guestAt('2', 24), game: 'sticklets' },
  })
  await child.press('Start', 'Fast forward')
  let pans = 0
  await timeFrames('Sticklets', { page, child }, async () => {
    await child.arrow(Math.floor(pans++ / 6) % 2 ? 'left' : 'right')
    await page.waitForTimeout(600)
  })
})

test('Book Quest', async ({ open }) => {
  const { page, child } = await open({
    flags: ['--kiosk'],
    query: { ...guestAt('2', 2), game: 'book-quest' },
  })
  await child.press('Start Adventure')
  let paces = 0
  await timeFrames('Book Quest', { page, child }, async () => {
    const key = paces++ % 2 ? 's' : 'w'
    await page.keyboard.down(key)
    await page.keyboard.press('Space')
    await page.waitForTimeout(1200)
    await page.keyboard.up(key)
  })
})

test('size', () => {
  const files = readdirSync(WEB_FOLDER, { recursive: true })
    .map((name) => path.join(WEB_FOLDER, name))
    .filter((file) => statSync(file).isFile())
  const kilobytes = (chosen, size) =>
    `${Math.round(chosen.reduce((sum, file) => sum + size(readFileSync(file)).length, 0) / 1000)} KB`
  note(
    'Browser build: all script, gzipped',
    kilobytes(
      files.filter((file) => file.endsWith('.js')),
      gzipSync,
    ),
  )
  note(
    'Browser build: everything',
    kilobytes(files, (bytes) => bytes),
  )
})

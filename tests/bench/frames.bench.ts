// Each game's busiest scene on automatic quality, between two runs of the reference scene.
import { expect } from '@playwright/test'
import { startPrivateScreen } from '../../scripts/machine/private-screen.ts'
import { test } from '../driver/fixtures.ts'
import { compare, judge, note, percentile } from './figures.ts'
import { SCENES } from './games.ts'
import { HAS_YARDSTICKS, NO_YARDSTICKS, referenceRate } from './yardsticks.ts'

const SECONDS = { settling: 5, measuring: 15, tracing: 5 }
const SIZES = [
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
]

/** Runs in the page. The second callback comes after the interface has caught up with the first, so both are timed. */
function timeFrames() {
  const request = requestAnimationFrame
  const timed = []
  window.stopTiming = () => ((window.requestAnimationFrame = request), timed)
  window.requestAnimationFrame = (draw) => {
    let began = null
    const id = request((now) => {
      began = performance.now()
      draw(now)
    })
    request(() => began && timed.push({ at: began, scriptMs: performance.now() - began }))
    return id
  }
}

const gapsOf = (frames) => frames.slice(1).map(({ at }, index) => at - frames[index].at)

/** Each frame's script by the processor's own clock, which stops while the software renderer has the core. */
async function traceFrames(device, play) {
  const events = []
  device.on('Tracing.dataCollected', ({ value }) => events.push(...value))
  await device.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } })
  await play()
  await Promise.all([
    new Promise((done) => device.once('Tracing.tracingComplete', done)),
    device.send('Tracing.end'),
  ])
  return events.flatMap(({ name, tdur }) => (name === 'FireAnimationFrame' && tdur ? tdur / 1000 : []))
}

test.skip(!HAS_YARDSTICKS, NO_YARDSTICKS)

for (const size of SIZES) {
  for (const [name, scene] of Object.entries(SCENES)) {
    const { query, gather = [], start } = scene
    const what = `${name} at ${size.width}×${size.height}`
    test(what, async ({ open }) => {
      const env = { DISPLAY: await startPrivateScreen(size) }
      const before = await referenceRate(env)
      const { page, child, close } = await open({ flags: ['--kiosk'], query, env })
      await child.press(...gather)
      await child.middleOf(start)
      await page.waitForTimeout(1000)
      await page.evaluate(timeFrames)
      await child.press(start)
      let turn = 0
      async function playFor(seconds) {
        const until = performance.now() + seconds * 1000
        while (performance.now() < until) await scene.play(child, turn++)
      }
      await playFor(SECONDS.settling + SECONDS.measuring)
      const timed = await page.evaluate(() => window.stopTiming())
      const { renderScale, drawCalls, triangles } = await child.snapshot()
      const traced = await traceFrames(child.device, () => playFor(SECONDS.tracing))
      await close()

      const settled = timed.filter(({ at }) => at > timed[0].at + SECONDS.settling * 1000)
      const seconds = (settled.at(-1).at - settled[0].at) / 1000
      expect(seconds, 'it stopped playing').toBeGreaterThan(SECONDS.measuring - 1)
      const reference = (before + (await referenceRate(env))) / 2
      compare(`${what}: frames a second`, [settled.length / seconds, reference], '', { least: 0.7 })
      judge(`${what}: render scale`, renderScale.toFixed(2), renderScale, { least: 0.5 })
      const longest = Math.max(...gapsOf(timed))
      judge(`${what}: longest frame`, `${Math.round(longest)} ms`, longest, { most: 100, unit: ' ms' })
      const script = percentile(
        settled.map(({ scriptMs }) => scriptMs),
        0.95,
      )
      judge(`${what}: script, 95th percentile`, `${script.toFixed(1)} ms`, script, {
        most: 2.08,
        unit: ' ms',
      })
      const onProcessor = [0.5, 0.95].map((share) => percentile(traced, share).toFixed(1))
      note(`${what}: script in processor time, median and 95th percentile`, `${onProcessor.join(' and ')} ms`)
      note(`${what}: draw calls and triangles`, `${drawCalls} and ${triangles.toLocaleString('en')}`)
    })
  }
}

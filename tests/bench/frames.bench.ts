// Each game's busiest scene on automatic quality, between two runs of the reference scene.
import { expect } from '@playwright/test'
import { startPrivateScreen } from '../../scripts/machine/private-screen.ts'
import { test } from '../driver/fixtures.ts'
import { compare, judge, note, percentile } from './figures.ts'
import { SCENES } from './games.ts'
import { HAS_YARDSTICKS, NO_YARDSTICKS, referenceRate } from './yardsticks.ts'

const SECONDS = { settling: 5, measuring: 10, tracing: 5, tracingQuestions: 15 }
const SIZES = [
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
]

/** Runs in the page. */
function timeFrames() {
  const request = requestAnimationFrame
  const times = []
  window.stopTiming = () => ((window.requestAnimationFrame = request), times)
  window.requestAnimationFrame = (draw) => request((now) => (times.push(performance.now()), draw(now)))
}

const gapsOf = (times) => times.slice(1).map((at, index) => at - times[index])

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

const referenceRates = new Map()

/** The run after one scene is also the run before the next. */
async function referenceRateAt(size, env, afresh = false) {
  if (afresh || !referenceRates.has(size)) referenceRates.set(size, await referenceRate(env))
  return referenceRates.get(size)
}

test.skip(!HAS_YARDSTICKS, NO_YARDSTICKS)

for (const size of SIZES) {
  for (const [name, scene] of Object.entries(SCENES)) {
    const { query, gather = [], start, fed } = scene
    const what = `${name} at ${size.width}×${size.height}`
    test(what, async ({ open }) => {
      const env = { DISPLAY: await startPrivateScreen(size) }
      const before = await referenceRateAt(size, env)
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
      const fedSoFar = async () => (fed ? fed((await child.snapshot()).state) : 0)
      const fedBefore = await fedSoFar()
      const traced = await traceFrames(child.device, () =>
        playFor(SECONDS[fed ? 'tracingQuestions' : 'tracing']),
      )
      const questions = (await fedSoFar()) - fedBefore
      await close()

      const settled = timed.filter((at) => at > timed[0] + SECONDS.settling * 1000)
      const seconds = (settled.at(-1) - settled[0]) / 1000
      expect(seconds, 'it stopped playing').toBeGreaterThan(SECONDS.measuring - 1)
      const rate = settled.length / seconds
      compare(
        `${what}: frames a second`,
        [rate, (before + (await referenceRateAt(size, env, 'afresh'))) / 2],
        '',
        { least: 1.3 },
      )
      judge(`${what}: render scale`, renderScale.toFixed(2), renderScale, { least: 0.5 })
      compare(
        `${what}: longest frame, against an ordinary one`,
        [Math.max(...gapsOf(timed)), 1000 / rate],
        ' ms',
        { most: 3 },
      )
      const script = percentile(traced, 0.95)
      judge(`${what}: script, 95th percentile`, `${script.toFixed(1)} ms`, script, { most: 2, unit: ' ms' })
      const most = Math.max(...traced)
      if (fed) {
        expect(questions, 'no question was set').toBeGreaterThan(0)
        judge(
          `${what}: most script in a frame, over ${questions} new questions`,
          `${most.toFixed(1)} ms`,
          most,
          { most: 4, unit: ' ms' },
        )
      }
      note(`${what}: draw calls and triangles`, `${drawCalls} and ${triangles.toLocaleString('en')}`)
    })
  }
}

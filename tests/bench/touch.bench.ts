// How many frames pass between a touch and the first that shows it, while each game is at its busiest.
import { nextRealFrame } from '../driver/child.ts'
import { test } from '../driver/fixtures.ts'
import { judge, percentile } from './figures.ts'
import { SCENES } from './games.ts'

const TOUCHES = 9
const OPEN_FRUIT = '.fruit-number:not([data-chosen])'

/** `shown` runs in the page, and changes when the touch is answered. */
const TARGETS = {
  'Number Worms': { at: OPEN_FRUIT, shown: `document.querySelector('.fruit-number[data-chosen]')` },
  'Worm Race': {
    at: `.lane:first-child ${OPEN_FRUIT}`,
    shown: `document.querySelector('.lane:first-child .fruit-number[data-chosen]')`,
  },
  Sticklets: {
    at: '[aria-label="Fast forward"]',
    shown: `document.querySelector('[aria-label="Fast forward"]').ariaPressed`,
  },
  'Book Quest': {
    at: '.quest-pad .left',
    shown: 'window.playshelf.snapshot().state.jordan.yaw',
    on: 'pointerdown',
  },
}

/** As text, so that `shown` can be put into it. An observer looks once each frame is laid out; timers are held back after a touch. */
const countFrames = ({ shown, on = 'pointerup' }) => `
  window.answered = new Promise((resolve) => addEventListener('${on}', async ({ timeStamp }) => {
    const before = ${shown}
    for (let frames = 1; ; frames++) {
      await new Promise(requestAnimationFrame)
      await (${nextRealFrame.toString()})()
      if (${shown} !== before || frames === 30) return resolve({ frames, ms: performance.now() - timeStamp })
    }
  }, { once: true, capture: true })); null`

for (const [name, target] of Object.entries(TARGETS)) {
  test(`${name}: a touch`, async ({ open }) => {
    const { query, gather = [], start } = SCENES[name]
    const { page, child } = await open({ flags: ['--kiosk'], query })
    await child.press(...gather, start)
    const answers = []
    while (answers.length < TOUCHES) {
      await page.waitForTimeout(500)
      const at = await child.middleOf(page.locator(target.at).last())
      await page.evaluate(countFrames(target))
      await child.down(at)
      if (target.on) await page.evaluate(() => window.answered)
      await child.up()
      answers.push(await page.evaluate(() => window.answered))
    }
    const [frames, ms] = ['frames', 'ms'].map((key) =>
      percentile(
        answers.map((answer) => answer[key]),
        0.5,
      ),
    )
    judge(`${name}: touch to response`, `Frame ${frames}, ${Math.round(ms)} ms`, frames, {
      most: 2,
      unit: ' frames',
    })
  })
}

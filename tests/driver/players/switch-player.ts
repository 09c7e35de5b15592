// A child with one switch, or two. The page's clock is stopped, so the scan moves only when they wait for it.
import { expect } from '@playwright/test'
import { MOST_PRESSES, optionAt, READY, wayToBuild, wayToQuestion, workOut } from './card-reading.ts'

const STEP_MS = 1_500
const SETTLING_MS = 100

export class SwitchPlayer {
  constructor(child, switches = 1) {
    Object.assign(this, { child, page: child.page, switches })
  }

  async stopClock() {
    await this.page.clock.pauseAt(await this.page.evaluate(() => Date.now() + 10_000))
    await this.child.stopTime()
  }

  async appears(target) {
    await expect
      .poll(async () => (await this.page.clock.runFor(SETTLING_MS), target.isVisible()), { intervals: [10] })
      .toBe(true)
    await this.page.clock.runFor(SETTLING_MS)
  }

  /** Waits for the light to come to it, and presses. A group takes a press of its own. */
  async pick(...targets) {
    for (const target of targets.map((each) => this.child.button(each))) {
      await this.appears(target)
      for (let steps = 0, isDone = false; !isDone; steps++) {
        expect(steps, 'the scan never came to it').toBeLessThan(60)
        const lit = await target.evaluate(
          (element) => element.hasAttribute('data-lit') && document.querySelectorAll('[data-lit]').length,
        )
        if (lit) await this.page.keyboard.press(this.switches === 1 ? 'Space' : 'Enter')
        else if (this.switches === 1) await this.page.clock.runFor(STEP_MS)
        else await this.page.keyboard.press('Space')
        isDone = lit === 1
      }
    }
  }

  async solve(card) {
    for (let presses = 0, isSolved = false; !isSolved; presses++) {
      expect(presses, 'the card was never solved').toBeLessThan(MOST_PRESSES)
      await this.appears(this.page.locator(READY).first())
      const shown = await card.look()
      const way = wayToQuestion(shown) ?? (shown.built ? wayToBuild(shown) : optionAt(workOut(shown).right))
      await this.pick(this.page.locator(way))
      isSolved = (await card.card.getAttribute('data-stage')) === 'solved'
    }
  }

  /** And waits out the cheer. */
  async answer(card) {
    await this.solve(card)
    await this.page.clock.runFor(STEP_MS)
  }
}

/** From the first screen to a game, with the space bar alone. Holding it down starts the scan. */
export async function scanTo(open, game) {
  const { page, child } = await open({ clock: true })
  const player = new SwitchPlayer(child)
  await player.stopClock()
  await page.keyboard.down('Space')
  await page.clock.runFor(3_100)
  await page.keyboard.up('Space')
  await player.pick('Guest', 'Age 8', game)
  return { page, child, player }
}

// Plays Sticklets as a child would: by the toolbar, the question card, and taps and drags on the level.
import { expect } from '@playwright/test'
import { readLevelFiles } from '../../../build/check-levels.ts'
import { CardPlayer } from './card-player.ts'

export const LEVELS = readLevelFiles()
const MOST_SECONDS = 180

export class StickletsPlayer {
  constructor(child) {
    Object.assign(this, { child, page: child.page, card: new CardPlayer(child, (state) => state.card) })
  }

  async state() {
    return (await this.child.snapshot()).state
  }

  async passUntil(wanted, ticks = 60) {
    let { state } = await this.child.passTicks(1)
    for (let passed = 0; !wanted(state); passed += ticks) {
      expect(passed, 'the level never reached the state that was waited for').toBeLessThan(MOST_SECONDS * 60)
      ;({ state } = await this.child.passTicks(ticks))
    }
    return state
  }

  async start(button = 'Start') {
    await expect(this.child.button(button)).toBeVisible()
    await this.child.stopTime()
    await this.child.press(button)
    return this.child.passTicks(1)
  }

  tool(name) {
    return this.page.locator(`[data-tool="${name}"] .tool`)
  }

  go() {
    return this.child.press(this.page.locator('.time-row .go'))
  }

  async onScreen({ x, y }) {
    const { view } = await this.state()
    return { x: view.x + (x + 0.5) * view.scale, y: view.y + (y + 0.5) * view.scale }
  }

  async dragBetween(from, to, { lift = true } = {}) {
    await this.child.down(from)
    for (const share of [0.5, 1])
      await this.child.moveTo({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })
    if (lift) await this.child.up()
  }

  /** Pans with one finger until the place is near the middle, or as near as the level allows. */
  async panTo(spot) {
    for (let pans = 0; pans < 8; pans++) {
      const { room } = (await this.state()).view
      const middle = { x: room.left + room.width / 2, y: room.top + room.height / 2 }
      const at = await this.onScreen(spot)
      const [across, down] = [(middle.x - at.x) / room.width, (middle.y - at.y) / room.height].map((share) =>
        Math.max(-0.4, Math.min(0.4, share)),
      )
      if (Math.max(Math.abs(across), Math.abs(down)) < 0.35) return
      await this.dragBetween(middle, { x: middle.x + across * room.width, y: middle.y + down * room.height })
      await this.child.passTicks(1)
      const after = await this.onScreen(spot)
      if (Math.hypot(after.x - at.x, after.y - at.y) < 1) return
    }
  }

  async earn() {
    await this.card.answer()
    await expect(this.card.card).toBeHidden()
    await this.child.passTicks(10)
  }

  async dragTool(tool, site, options) {
    await this.panTo(site)
    await this.dragBetween(await this.child.middleOf(this.tool(tool)), await this.onScreen(site), options)
  }

  async placeSigns(plan) {
    for (const { tool, site } of plan) {
      await this.dragTool(tool, site)
      if ((await this.state()).card) await this.earn()
    }
  }

  /** Hurries the level to its end card. */
  async seeItOut() {
    await this.child.press(this.page.locator('.time-row .round').last())
    return this.passUntil(({ phase }) => phase === 'ended')
  }
}

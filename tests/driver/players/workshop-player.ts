// Builds, shares and takes in Sticklets levels with a finger.
import { expect } from '@playwright/test'
import { messages } from '../../../src-renderer/games/sticklets/messages.ts'
import { sharingMessages, workshopMessages } from '../../../src-renderer/games/sticklets/workshop/messages.ts'
import { StickletsPlayer } from './sticklets-player.ts'
import { wordsIn } from '../words.ts'

export class WorkshopPlayer extends StickletsPlayer {
  constructor(child, lang = 'en') {
    super(child)
    const [game, t, sharing] = [messages, workshopMessages, sharingMessages].map(
      (area) => (key, values) => wordsIn(lang, area, key, values),
    )
    Object.assign(this, { game, t, sharing })
  }

  async turnTo(page) {
    await this.child.press(
      this.page.locator('.map-tabs').getByRole('button', { name: this.game(page), exact: true }),
    )
  }

  async beginLevel() {
    await this.turnTo('workshop')
    await this.child.press(this.t('newLevel'))
    await expect(this.page.locator('.editor')).toBeVisible()
    await this.child.passTicks(1)
  }

  /** With the hand, if the screen is too small or the child cannot reach. */
  async #bringIntoReach(spot) {
    const hand = this.child.button(this.t('hand'))
    if (!(await hand.isVisible())) return
    const { brush } = (await this.state()).extension
    const held = this.page.locator('.editor-bar :is(.brushes, .editor-actions) [aria-pressed=true]')
    const name = await held.getAttribute('aria-label')
    await this.child.press(hand)
    await this.panTo(spot)
    await this.child.press(name)
    expect((await this.state()).extension.brush).toBe(brush)
  }

  async stroke(from, to = from) {
    await this.#bringIntoReach(from)
    await this.dragBetween(await this.onScreen(from), await this.onScreen(to))
    await this.child.passTicks(1)
  }

  /** A wall of rock, and then a pond. Gives the plan that wins it. */
  async buildWallAndPond() {
    await this.stroke({ x: 9, y: 7 }, { x: 9, y: 5 })
    await this.child.press(this.t('water'))
    await this.stroke({ x: 14, y: 8 }, { x: 16, y: 8 })
    return [
      { tool: 'dynamite', site: { x: 8, y: 7 } },
      { tool: 'bridge', site: { x: 13, y: 7 } },
    ]
  }

  async tryAndWin(plan) {
    await this.child.press(this.t('try'))
    await this.child.passTicks(1)
    await this.placeSigns(plan)
    expect(await this.seeItOut()).toMatchObject({ ending: 'won' })
  }

  async shownCode() {
    const groups = this.page.locator('.share-card .code-groups li')
    await expect(groups.first()).toBeVisible()
    return (await groups.allTextContents()).join('-')
  }

  async typeCode(code) {
    for (const sign of code.replaceAll('-', ''))
      await this.child.press(
        this.page.locator('.level-code-keys').getByRole('button', { name: sign, exact: true }),
      )
  }

  async enterPuzzle(button) {
    await this.child.press(button)
    return this.entered()
  }

  async entered() {
    await expect.poll(async () => (await this.state()).phase).toBe('playing')
    return (await this.child.passTicks(1)).state
  }
}

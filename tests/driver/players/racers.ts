// Children side by side in a Worm Race.
import { expect } from '@playwright/test'
import { solve } from '../../solver/solver.ts'
import { WormPlayer } from './worm-player.ts'

export class Racers {
  constructor(child) {
    Object.assign(this, { child, page: child.page, game: new WormPlayer(child) })
  }

  async lanes() {
    return (await this.game.state()).lanes
  }

  async start(way = 'Race') {
    await expect(this.child.button(way)).toBeVisible()
    await this.child.stopTime()
    await this.child.press(way)
    return this.game.passUntil(({ lanes }) => lanes.every(({ fruit }) => fruit.length > 0))
  }

  /** By a tap on the fruit. */
  async feed(lane, which = 'right') {
    if ((await this.lanes())[lane].deafFor > 0)
      await this.game.passUntil(({ lanes }) => lanes[lane].deafFor === 0)
    const { prompt, fruit } = (await this.lanes())[lane]
    const { id, option } = fruit.find((each) => solve(prompt).includes(each.option) === (which === 'right'))
    await this.child.press(
      this.page.locator('.lane').nth(lane).locator(`.fruit-number[data-option="${option}"]`),
    )
    return this.game.passUntil(({ lanes, phase }) => {
      const now = lanes[lane]
      return (
        phase !== 'playing' ||
        (!now.bite && now.fruit.length > 0 && now.fruit.every((each) => each.id !== id))
      )
    })
  }

  async finishWith(lane) {
    while ((await this.feed(lane)).phase === 'playing');
    return this.game.endCard()
  }
}

// Plays in Number Worms' garden with a finger.
import { expect } from '@playwright/test'
import { gardenMessages, thingNames } from '../../../src-renderer/games/number-worms/garden/messages.ts'
import { middleOf } from '../../../src-renderer/games/number-worms/garden/toy.ts'
import { messages } from '../../../src-renderer/games/number-worms/messages.ts'
import { Board } from '../../../src-renderer/games/number-worms/view/board.ts'
import { wordsIn } from '../words.ts'

export class Gardener {
  constructor(child, lang = 'en') {
    const [game, t, nameOf] = [messages, gardenMessages, thingNames].map(
      (area) => (key, values) => wordsIn(lang, area, key, values),
    )
    Object.assign(this, { child, page: child.page, game, t, nameOf })
  }

  async state() {
    return (await this.child.snapshot()).state.garden
  }

  async enter() {
    await this.child.press(this.game('garden'))
    await expect(this.page.locator('.worm-garden')).toBeVisible()
    await this.child.stopTime()
    await this.child.passTicks(2)
  }

  async touchAt(place, height = 0) {
    const board = new Board(
      (await this.state()).area,
      await this.page.evaluate(() => ({ width: innerWidth, height: innerHeight })),
    )
    await this.child.tapAt(board.pixelOf(board.ground(place), height))
    await this.child.passTicks(6)
  }

  touchSpot(spot) {
    return this.touchAt(middleOf(spot))
  }

  async spotOf(id) {
    return (await this.state()).things.find((thing) => thing.id === id).spot
  }

  async touchThing(id, height = 0) {
    await this.touchAt(middleOf(await this.spotOf(id)), height)
  }

  openBasket() {
    return this.child.press(this.page.locator('.garden-bar .blue'))
  }

  async plant(kind, spot) {
    await this.openBasket()
    await this.child.press(this.child.button(this.nameOf(kind)).first())
    await this.touchSpot(spot)
  }
}

export async function tourGarden({ child, visit }, lang, stop) {
  const gardener = new Gardener(child, lang)
  await visit({ lang, game: 'number-worms', grade: 'k', guest: '' })
  await gardener.enter()
  for (const spot of [32, 38, 21]) await gardener.touchSpot(spot)
  for (let apples = 0; apples < 6; apples++) await gardener.touchThing('appleTree')
  await child.passTicks(30)
  await stop('garden')
  await gardener.openBasket()
  await child.press(gardener.t('move'))
  await gardener.touchThing('pond')
  await child.passTicks(20)
  await stop('garden-moving')
  await child.press(gardener.t('putAway'), gardener.t('done'))
  await gardener.openBasket()
  await expect(child.button(gardener.nameOf('pond'))).toBeVisible()
  await stop('garden-basket')
}

// Plays Book Quest's seaside, snowy village and museum.
import { expect } from '@playwright/test'
import { storyMessages } from '../../../src-renderer/games/book-quest/messages.ts'
import { hasKeepsake, hidingPlacesIn } from '../../../src-renderer/games/book-quest/rules/searching.ts'
import { tripPlaceAt } from '../../../src-renderer/games/book-quest/trips/plans.ts'
import { nextMove } from './errand-moves.ts'
import { QuestPlayer } from './quest-player.ts'
import { wordsIn } from '../words.ts'

export class TripPlayer extends QuestPlayer {
  placeAt = tripPlaceAt
  tray = this.page.locator('.task-tray')
  /** How a button on the tray is pressed. */
  pressOnTray = (target) => this.child.press(target)

  async #arrive() {
    await expect.poll(async () => (await this.state()).card).toBe(null)
    return this.pass(1)
  }

  async start(button) {
    await super.start(button)
    return this.#arrive()
  }

  async setOut(tale) {
    await this.child.press(this.t('moreTrips'))
    await this.child.stopTime()
    await this.child.press(wordsIn(this.lang, storyMessages, tale))
    return this.#arrive()
  }

  async meetFriend() {
    await this.readClue()
    await this.press('next')
    await expect(this.tray).toBeVisible()
    return this.pass(1)
  }

  #buttonFor({ dial, by, coin, piece, takeBack }) {
    if (takeBack) return this.tray.locator('.task-pieces button').last()
    if (coin) return this.tray.locator(`[data-cents="${coin}"]`)
    if (dial === undefined) return this.tray.locator('.task-piece').nth(piece)
    return this.tray
      .locator('.task-stepper')
      .nth(dial)
      .locator('button')
      .nth(Number(by > 0))
  }

  /** With `isWrong`, it stops one press short, or else goes one too far. */
  async arrange(isWrong = false) {
    const moves = []
    for (let move; (move = nextMove((await this.state()).errand)); moves.push(move)) {
      expect(moves.length, 'the errand was never ready').toBeLessThan(40)
      await this.pressOnTray(this.#buttonFor(move))
    }
    if (!isWrong) return
    const { pieces, chosen } = (await this.state()).errand
    const last = moves.at(-1)
    const slip =
      last.piece === undefined
        ? last.dial === undefined
          ? last
          : { ...last, by: moves.length > 1 ? -last.by : last.by }
        : { piece: pieces.findIndex((_, place) => !chosen.includes(place)) }
    await this.pressOnTray(this.#buttonFor(slip))
  }

  async handIn() {
    await this.pressOnTray(this.tray.locator('.task-done'))
    let state = await this.pass(1)
    while (state.errand && state.errand.stage !== 'doing') state = await this.pass(15)
    return state
  }

  async finishErrand() {
    for (let rounds = 0; (await this.state()).errand; rounds++) {
      expect(rounds, 'the errand never ended').toBeLessThan(3)
      await this.arrange()
      await this.handIn()
    }
    return this.ringOpens()
  }

  async answerClue() {
    await this.meetFriend()
    return this.finishErrand()
  }

  /** A bug may cost him his last heart on the way. */
  async reach(spot, within) {
    await this.walkTo(spot, { within })
    if ((await this.state()).card !== 'breath') return
    await this.tryAgain()
    await this.reach(spot, within)
  }

  async findKeepsake() {
    const place = tripPlaceAt((await this.state()).level)
    for (const thing of hidingPlacesIn(place)) {
      if (hasKeepsake(await this.state())) return
      await this.reach(place.things[thing], 2)
      await this.face(place.things[thing])
      if (place.search !== 'light') await this.act('use')
      await this.pass(2)
    }
    expect(hasKeepsake(await this.state())).toBe(true)
  }
}

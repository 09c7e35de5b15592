// Plays Book Quest as a child would: it sees where things are, and uses only fingers, the mouse or keys.
import { expect } from '@playwright/test'
import { placeAt } from '../../../src-renderer/games/book-quest/levels/places.ts'
import { SAFETY_QUESTIONS } from '../../../src-renderer/games/book-quest/levels/questions.ts'
import { questionMessages, messages } from '../../../src-renderer/games/book-quest/messages.ts'
import { isAbout } from '../../../src-renderer/games/book-quest/rules/bugs.ts'
import { distance, turnBetween, yawTo } from '../../../src-renderer/games/book-quest/rules/ground.ts'
import { RING } from '../../../src-renderer/games/book-quest/rules/plan.ts'
import { routeTo } from '../../../src-renderer/games/book-quest/rules/routes.ts'
import { JORDAN, TICK } from '../../../src-renderer/games/book-quest/rules/tuning.ts'
import { CardPlayer } from './card-player.ts'
import { wordsIn } from '../words.ts'

export const questAt = (level, grade = '1') => ({ game: 'book-quest', level, grade, guest: '' })

/** The story's own, by level. */
export const answerIn = (lang, level) =>
  ['3', '3', ...['triangle', 'askGrownUp'].map((key) => wordsIn(lang, questionMessages, key))][level - 1]
const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  throw: 'Space',
  use: 'e',
}

export class QuestPlayer {
  /** `by` is `screen` for the pad, buttons and drags, or `keys`. */
  constructor(child, by = 'screen', lang = 'en') {
    Object.assign(this, { child, page: child.page, by, lang, story: child.page.locator('.story-box') })
    this.math = new CardPlayer(child, (state) => state.question)
  }

  placeAt = placeAt

  t(key) {
    return wordsIn(this.lang, messages, key)
  }

  async state() {
    return (await this.child.snapshot()).state
  }

  async pass(ticks) {
    return (await this.child.passTicks(ticks)).state
  }

  /** A card's main button. */
  async press(key) {
    if (this.by !== 'keys') return this.child.press(this.t(key))
    await expect(this.child.button(this.t(key))).toBeFocused()
    return this.page.keyboard.press('Enter')
  }

  async start(button = 'startAdventure') {
    await expect(this.child.button(this.t(button))).toBeVisible()
    await this.child.stopTime()
    await this.press(button)
    return this.pass(1)
  }

  act(what) {
    return this.by === 'keys' ? this.page.keyboard.press(KEYS[what]) : this.child.press(this.t(what))
  }

  async hold(arrow, ticks) {
    if (this.by === 'keys') await this.page.keyboard.down(KEYS[arrow])
    else await this.child.down(await this.child.middleOf(this.t(arrow)))
    const state = await this.pass(Math.max(1, Math.round(ticks)))
    await (this.by === 'keys' ? this.page.keyboard.up(KEYS[arrow]) : this.child.up())
    return state
  }

  async face(spot) {
    const { width, height } = await this.page.evaluate(() => ({ width: innerWidth, height: innerHeight }))
    for (let tries = 0; tries < 12; tries++) {
      const { jordan } = await this.state()
      const off = turnBetween(jordan.yaw, yawTo(jordan, spot))
      if (Math.abs(off) < 0.06) return
      if (this.by === 'keys') {
        await this.hold(off > 0 ? 'left' : 'right', Math.abs(off) / JORDAN.turning / TICK)
        continue
      }
      const pixels = Math.min(width * 0.45, (Math.abs(off) * Math.max(width, height)) / 2.6) * -Math.sign(off)
      const from = { x: width / 2, y: Math.max(height * 0.5, this.child.highestReach + 10) }
      await this.child.down(from)
      await this.child.moveTo({ ...from, x: from.x + width / 5 })
      await this.child.moveTo({ ...from, x: from.x + pixels })
      await this.child.up()
    }
  }

  /** Throws at the nearest bug until none is near. A far one may be stuck behind a tree. */
  async shooBugs(within = 9) {
    for (let throws = 0; throws < 8; throws++) {
      const { bugs, jordan, card } = await this.state()
      const [bug] = bugs.filter(isAbout).toSorted((a, b) => distance(a, jordan) - distance(b, jordan))
      if (card || !bug || distance(bug, jordan) >= within) return
      await this.face(bug)
      await this.act('throw')
      await this.pass(45)
    }
  }

  /** Stops early if a card opens or the level changes. */
  async walkTo(spot, { within = 2.5, shooing = true } = {}) {
    const { level } = await this.state()
    for (let legs = 0; legs < 80; legs++) {
      const { jordan, card, level: now } = await this.state()
      if (card || now !== level || distance(jordan, spot) <= within) return
      if (shooing) await this.shooBugs()
      if ((await this.state()).card) return
      const route = routeTo(this.placeAt(level), jordan, spot)
      const corner = route.find((each) => distance(each, jordan) > 0.9) ?? spot
      await this.face(corner)
      const metres = Math.min(5, distance(jordan, corner), distance(jordan, spot) - within + 0.2)
      await this.hold('up', metres / JORDAN.speed / TICK)
    }
    throw new Error(`Jordan never got to ${JSON.stringify(spot)}`)
  }

  /** A New Trip is random, and may cost him his last heart. The level then starts over. */
  async tryAgain() {
    await expect(this.child.button(this.t('tryAgain'))).toBeEnabled()
    await this.press('tryAgain')
    await this.pass(1)
  }

  async readClue() {
    await this.walkTo((await this.state()).clue)
    while ((await this.state()).card === 'breath') {
      await this.tryAgain()
      await this.walkTo((await this.state()).clue)
    }
    await this.act('use')
    await expect(this.page.locator('.quest-tale')).toBeVisible()
  }

  async pick(answer) {
    const option = this.child.button(answer)
    // After a miss the card takes no answer for a moment.
    await expect(option).toBeEnabled()
    if (this.by !== 'keys') return this.child.press(option)
    do await this.child.arrow('right')
    while (!(await option.evaluate((button) => button === document.activeElement)))
    return this.page.keyboard.press('Enter')
  }

  async ringOpens() {
    await expect.poll(async () => (await this.state()).isRingOpen).toBe(true)
    return this.pass(1)
  }

  async safeAnswer() {
    const asked = await this.page.locator('.question-card .words').textContent()
    const inWords = ({ words }) => wordsIn(this.lang, questionMessages, words)
    return inWords(SAFETY_QUESTIONS.find((question) => inWords(question) === asked).right)
  }

  async answerClue() {
    await this.readClue()
    await this.press('next')
    const { card, level, trip } = await this.state()
    if (card === 'math') await this.math.answer()
    else await this.pick(trip === null ? answerIn(this.lang, level) : await this.safeAnswer())
    return this.ringOpens()
  }

  async goThroughRing() {
    await this.walkTo(RING, { within: 0 })
    const state = await this.pass(1)
    if (state.card !== 'breath') return state
    await this.tryAgain()
    await this.answerClue()
    return this.goThroughRing()
  }

  /** Stands by a bug until it bumps him. */
  async getBumped() {
    const { hearts, bugs } = await this.state()
    await this.walkTo(bugs.find(isAbout), { within: 4, shooing: false })
    for (let waits = 0; waits < 60; waits++) {
      const state = await this.state()
      if (state.hearts < hearts) return state
      await this.pass(20)
    }
    throw new Error('No bug came')
  }
}

// Plays Number Worms as a child would: reads the question off the screen, and steers.
import { expect } from '@playwright/test'
import { ANTICLOCKWISE } from '#shared/direction.ts'
import { routeTo } from '../../../src-renderer/games/number-worms/rules/routes.ts'
import { solve } from '../../solver/solver.ts'

const MOST_MOVES = 200

export class WormPlayer {
  /** `way` is how they steer: `swipe`, `arrow`, `tap`, `type` or low reach's `buttons`. */
  constructor(child, way = 'swipe') {
    Object.assign(this, { child, page: child.page, way })
  }

  async state() {
    return (await this.child.snapshot()).state
  }

  async skipTeaching() {
    await this.beforeSkipping?.()
    await this.child.press(this.page.locator('.skip-lesson'))
  }

  /** A worked example that stands in the way is skipped. */
  async passUntil(wanted) {
    let { state } = await this.child.passTicks(1)
    for (let tries = 0; !wanted(state); tries++) {
      expect(tries, 'the game never reached the state that was waited for').toBeLessThan(MOST_MOVES)
      if (state.teaching) await this.skipTeaching()
      ;({ state } = await this.child.passTicks(15))
    }
    return state
  }

  /** From the start card to the level's first question, skipping its lesson unless asked. */
  async start({ button = 'Start', skip = 'Skip', lesson = false } = {}) {
    await expect(this.child.button(button)).toBeVisible()
    await this.child.stopTime()
    await this.child.press(button)
    if (!lesson && (await this.state()).lesson) await this.child.press(skip)
    return this.untilFruit()
  }

  untilFruit() {
    return this.passUntil(({ fruit, deafFor }) => fruit.length > 0 && deafFor === 0)
  }

  /** The fruit on the lawn, with its numbers, sorted into right and wrong. */
  async read() {
    const { prompt, fruit } = await this.state()
    const onLawn = fruit.map(({ option }) => ({ option, label: prompt.options[option].label.en }))
    const right = solve(prompt).flatMap((answer) => onLawn.filter(({ option }) => option === answer))
    return {
      right,
      wrong: prompt.form === 'order' ? right.slice(1) : onLawn.filter((each) => !right.includes(each)),
    }
  }

  /** Takes a direction on the lawn, which may be turned on the screen. */
  steer(direction, { turned }) {
    return this.child[this.way === 'arrow' ? 'arrow' : 'swipe'](turned ? ANTICLOCKWISE[direction] : direction)
  }

  /** One cell on, turning first if asked. */
  async step(direction) {
    const state = await this.state()
    if (direction && (direction !== state.worm.heading || state.worm.held || !state.onCourse))
      await this.steer(direction, state)
    return (await this.child.passTicks(state.ticksPerCell - state.worm.glide + 1)).state
  }

  async go({ option, label }) {
    if ((await this.state()).deafFor > 0) await this.untilFruit()
    if (this.way === 'tap')
      await this.child.press(this.page.locator(`.fruit-number[data-option="${option}"]`))
    if (this.way === 'buttons')
      await this.child.press(this.page.locator(`.fruit-buttons [data-option="${option}"]`))
    if (this.way === 'type') await this.page.keyboard.type(`${label.replace('−', '-').replace('¢', '')}\n`)
    let state = await this.state()
    const { id, cell } = state.fruit.find((fruit) => fruit.option === option)
    for (let moves = 0; state.fruit.some((fruit) => fruit.id === id) && !state.ending; moves++) {
      expect(moves, 'the worm never reached the fruit').toBeLessThan(MOST_MOVES)
      state = await this.step(
        ['swipe', 'arrow'].includes(this.way) ? routeTo(state, cell)?.[0].direction : null,
      )
    }
    return state
  }

  /** Eats one fruit, and waits for the lawn to be ready again. */
  async eat(which = 'right') {
    await this.go((await this.read())[which][0])
    return this.passUntil((state) => state.ending || (state.fruit.length > 0 && !state.bite))
  }

  async answer(count) {
    let state = await this.state()
    for (const goal = state.fed + count; state.fed < goal && !state.ending;) state = await this.eat()
    return state
  }

  endCard() {
    return this.passUntil((state) => state.phase === 'ended')
  }
}

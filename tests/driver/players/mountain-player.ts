// Plays Number Mountain by its trays, from the numbers that the machines show.
import { expect } from '@playwright/test'
import { gcd } from '#shared/learning/math/numbers.ts'
import { waysToMake } from '#shared/learning/tasks/sums.ts'
import { piecesInUse } from '../../../src-renderer/games/sticklets/rules/operating.ts'
import { LEVELS, StickletsPlayer } from './sticklets-player.ts'

export class MountainPlayer extends StickletsPlayer {
  /** `press` is how a button is pressed, if not by a finger. */
  constructor(child, press = (target) => child.press(target)) {
    super(child)
    Object.assign(this, { press, tray: child.page.locator('.task-tray') })
  }

  async start(button) {
    await super.start(button)
    await expect(this.page.locator('.machine').first()).toBeAttached()
    return this.child.passTicks(1)
  }

  async open(machine) {
    if ((await this.state()).extension.open?.machine !== machine)
      await this.press(this.page.locator(`[data-machine="${machine}"] .tool`))
    await expect(this.tray).toBeVisible()
  }

  async #stepTo(dial, wanted) {
    for (let presses = 0; ; presses++) {
      expect(presses, 'the dial never came to it').toBeLessThan(15)
      const now = (await this.state()).extension.open.setting[dial]
      if (now === wanted) return
      await this.press(
        this.tray
          .locator('.task-stepper')
          .nth(dial)
          .locator('button')
          .nth(Number(now < wanted)),
      )
    }
  }

  /** With `isWrong`, it is off by one. */
  async choose(index, isWrong = false) {
    await this.open(index)
    const state = await this.state()
    const { crowd, wants, pieces } = state.machines[index]
    const gate = state.extension.gates.find(({ sorter }) => sorter === index)
    if (gate) {
      const through = state.machines[gate.gate].crowd
      const down = gate.isDown ? through : crowd - through
      const isShare = (await this.tray.locator('.task-stepper').count()) > 1
      if (isShare && isWrong) return this.#wrongShare(down, crowd)
      if (isShare) await this.#stepTo(1, crowd / gcd(down, crowd))
      return this.#stepTo(0, isWrong ? (down > 1 ? down - 1 : 2) : isShare ? down / gcd(down, crowd) : down)
    }
    const taken = piecesInUse(state, index)
    const way = waysToMake(wants, pieces, taken)[0].slice(Number(isWrong))
    const shown = pieces.flatMap((_, place) => (taken.includes(place) ? [] : place))
    for (const [at, place] of shown.entries())
      if (way.includes(place) !== state.extension.open.setting.includes(place))
        await this.press(this.tray.locator('.task-piece').nth(at))
  }

  async #wrongShare(down, crowd) {
    const [, of] = (await this.state()).extension.open.setting
    return this.#stepTo(0, crowd / of === down ? 2 : 1)
  }

  async set(index, isWrong) {
    await this.choose(index, isWrong)
    await this.press(this.tray.locator('.task-done'))
    return this.child.passTicks(1)
  }

  async settable() {
    return (await this.state()).machines.flatMap(({ kind }, index) => (kind === 'number-gate' ? [] : index))
  }

  async win() {
    await this.placeSigns(LEVELS[(await this.state()).level - 1].solution)
    for (const index of await this.settable()) await this.set(index)
    return this.seeItOut()
  }
}

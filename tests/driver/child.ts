// A child at the screen. Everything here is real input: nothing calls into the app.
import { expect } from '@playwright/test'

const SWIPE = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }
const ARROWS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' }
/** Playwright's limit on an action does not cover DevTools calls, so a lost one would take the test's whole time. */
const LONGEST_TOUCH_MS = 120_000

/** Takes over the page's frames, so that a game moves only when the test lets time pass. */
function takeOverFrames() {
  if (window.passTime) return
  const waiting = new Map()
  let now = performance.now()
  let lastId = 1e9
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId)
  window.cancelAnimationFrame = (id) => waiting.delete(id)
  // Software rendering would spend minutes on frames that nobody sees, so only wanted ones are painted.
  let painting = true
  let takingPicture = false
  for (const name of ['clear', 'drawArrays', 'drawArraysInstanced']) {
    const paint = WebGL2RenderingContext.prototype[name]
    WebGL2RenderingContext.prototype[name] = function (...args) {
      if (painting || takingPicture) paint.apply(this, args)
    }
  }
  // Scenery that is drawn only once comes just after the canvas is resized.
  const width = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'width')
  Object.defineProperty(HTMLCanvasElement.prototype, 'width', {
    ...width,
    set(value) {
      painting = true
      width.set.call(this, value)
    },
  })
  // Or, for a view that has come to rest, into a buffer of its own. That takes a few frames.
  let tookPicture = false
  const bindFramebuffer = Reflect.get(WebGL2RenderingContext.prototype, 'bindFramebuffer')
  WebGL2RenderingContext.prototype.bindFramebuffer = function (target, buffer) {
    if (buffer && !this.getContextAttributes().antialias) tookPicture = takingPicture = true
    else takingPicture = false
    bindFramebuffer.call(this, target, buffer)
  }
  let lastDrawn = []
  function takeDue() {
    const due = [...waiting.values()]
    waiting.clear()
    if (due.length > 0) lastDrawn = due
    return due
  }
  window.repaint = () => {
    painting = true
    tookPicture = false
    for (const callback of waiting.size > 0 ? takeDue() : lastDrawn) callback(now)
    // A game that has just opened draws on its second frame.
    let isUnfinished = tookPicture || window.playshelf.snapshot().drawCalls === 0
    while (isUnfinished) {
      tookPicture = false
      for (const callback of takeDue()) callback(now)
      isUnfinished = tookPicture
    }
  }
  window.passTime = (ms) => {
    painting = false
    now += ms
    for (const callback of takeDue()) callback(now)
  }
}

/** An observer's first report comes with the browser's own next frame, whatever the page's clock says. */
export const nextRealFrame = () =>
  new Promise((resolve) =>
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement),
  )

export class Child {
  /** `hand` is how they press things: `touch` or `mouse`. */
  static async at(page, hand = 'touch') {
    return Object.assign(new Child(), {
      page,
      hand,
      highestReach: -Infinity,
      fingers: new Map(),
      device: await page.context().newCDPSession(page),
    })
  }

  speedUpAnimations(playbackRate) {
    return this.device.send('Animation.setPlaybackRate', { playbackRate })
  }

  snapshot() {
    return this.page.evaluate(() => window.playshelf.snapshot())
  }

  button(name) {
    return typeof name === 'string' ? this.page.getByRole('button', { name, exact: true }) : name
  }

  async middleOf(target) {
    const element = this.button(target).filter({ visible: true })
    const { x, y, width, height } = await element.evaluate((found) => {
      // Cards spring into place, and a child waits for that too.
      for (const animation of document.getAnimations()) {
        if (animation.animationName === 'pop') animation.finish()
      }
      return found.getBoundingClientRect().toJSON()
    })
    return { x: x + width / 2, y: y + height / 2 }
  }

  async #touch(type, touchPoints) {
    let timer
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, LONGEST_TOUCH_MS, new Error(`The browser never acknowledged a ${type}`))
      this.device.send('Input.dispatchTouchEvent', { type, touchPoints }).then(resolve, reject)
    }).finally(() => clearTimeout(timer))
    this.isMoveWaiting = type === 'touchMove'
  }

  async fingerDown(id, { x, y }) {
    expect(y, 'the child cannot reach so high').toBeGreaterThanOrEqual(this.highestReach)
    const type = this.fingers.has(id) ? 'touchMove' : 'touchStart'
    this.fingers.set(id, { id, x, y })
    await this.#touch(type, [...this.fingers.values()])
  }

  async fingerUp(id) {
    const finger = this.fingers.get(id)
    this.fingers.delete(id)
    await this.#touch('touchEnd', [finger])
  }

  async down(at) {
    if (this.hand === 'touch') return this.fingerDown(0, at)
    await this.page.mouse.move(at.x, at.y)
    return this.page.mouse.down()
  }

  moveTo(at) {
    return this.hand === 'touch' ? this.fingerDown(0, at) : this.page.mouse.move(at.x, at.y)
  }

  up() {
    return this.hand === 'touch' ? this.fingerUp(0) : this.page.mouse.up()
  }

  cancelFingers() {
    this.fingers.clear()
    return this.#touch('touchCancel', [])
  }

  async tapAt(at) {
    await this.down(at)
    await this.up()
  }

  /** Presses each in turn. A target is a button's name, or a locator. */
  async press(...targets) {
    for (const target of targets) await this.tapAt(await this.middleOf(target))
  }

  async swipe(direction, { lift = true } = {}) {
    const from = await this.page.evaluate(() => ({
      x: innerWidth / 2,
      y: innerHeight / 2,
      far: Math.min(innerWidth, innerHeight) / 6,
    }))
    await this.down(from)
    await this.moveTo({
      x: from.x + SWIPE[direction][0] * from.far,
      y: from.y + SWIPE[direction][1] * from.far,
    })
    if (lift) await this.up()
  }

  arrow(direction) {
    return this.page.keyboard.press(ARROWS[direction])
  }

  async holdUntil(target, appears) {
    await this.down(await this.middleOf(target))
    await expect(appears).toBeVisible()
    await this.up()
  }

  async openGrownUps(name = 'Grown-ups: press and hold') {
    await this.holdUntil(name, this.page.locator('main.grown-ups [role=tab]').first())
  }

  async makePlayer(name, { age = 8, focus = 'Adding' } = {}) {
    await this.press('New player', this.page.locator('.pictures .choices button').first())
    await this.press(...Array.from(name.toUpperCase()), 'Next', `Age ${age}`)
    await this.press('Change grade and focus', `Age ${age}`, focus)
    await expect(this.page.locator('main.shelf')).toBeVisible()
  }

  /** On the page's installed clock, so many seconds go by with a finger now and then on nothing. */
  async spend(seconds) {
    for (let left = seconds; left > 0; left -= 60) {
      await this.tapAt({ x: 1, y: 1 })
      await this.page.clock.runFor(Math.min(left, 60) * 1000)
    }
  }

  async spendUntil(appears) {
    for (let steps = 0; !(await appears.isVisible()); steps++) {
      expect(steps, 'an hour went by').toBeLessThan(720)
      await (steps % 12 === 0 ? this.spend(5) : this.page.clock.runFor(5_000))
    }
  }

  /** A card's main button is in the middle, and big enough for any finger. */
  async expectCentred(name) {
    const { x } = await this.middleOf(name)
    expect(Math.abs(x - (await this.page.evaluate(() => innerWidth)) / 2)).toBeLessThan(2)
    expect((await this.button(name).boundingBox()).height).toBeGreaterThanOrEqual(60)
  }

  card(name) {
    return this.page.getByRole('dialog', { name })
  }

  paint() {
    return this.page.evaluate(() => window.repaint?.())
  }

  stopTime() {
    return this.page.evaluate(takeOverFrames)
  }

  /** Lets so many sixtieths of a second go by, in frames of up to a quarter of a second. */
  async passTicks(ticks) {
    // A finger's move reaches the page only with a frame.
    if (this.isMoveWaiting) await this.page.evaluate(nextRealFrame)
    this.isMoveWaiting = false
    return this.page.evaluate(async (count) => {
      window.passTime(0)
      for (let left = count; left > 0; left -= 15) window.passTime((Math.min(left, 15) * 1000) / 60)
      // Not a timer, since a test may have stopped the page's clock.
      const { port1, port2 } = new MessageChannel()
      await new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)))
      port1.close()
      return window.playshelf.snapshot()
    }, ticks)
  }
}

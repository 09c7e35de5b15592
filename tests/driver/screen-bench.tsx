// The whole page, from its entry point, over a real station in memory. Time passes only when a test lets it.
import { configure, fireEvent, screen } from '@testing-library/preact'
import { options, render } from 'preact'
import { expect, onTestFinished, vi } from 'vitest'
import * as outside from '#shared/station/outside.ts'
import * as trouble from '#shared/station/trouble.ts'
import { fakeRenderer, standInForLayout } from './dom-stand-ins.ts'
import { memoryStation } from './memory-station.ts'

export const PIN = '2468'
const HOLD = 'Grown-ups: press and hold'
const STEP_MS = 50
const MOST_STEPS = 200

// No style sheet is loaded, so asking the styles what is hidden would only cost time.
configure({ defaultHidden: true, getElementError: (message) => new Error(message.split('\n')[0]) })
options.requestAnimationFrame = queueMicrotask
standInForLayout()

async function settle(ms = 0) {
  await vi.advanceTimersByTimeAsync(ms)
  await vi.dynamicImportSettled()
  await vi.advanceTimersByTimeAsync(0)
}

/** Lets the page's time go by until the check neither throws nor gives nothing, and gives its result. */
export async function until(check) {
  for (let steps = 0; ; steps++) {
    try {
      const result = check()
      if (result !== null && result !== false) return result
      throw new Error(`This never held: ${String(check)}`)
    } catch (error) {
      if (steps === MOST_STEPS) throw error
    }
    await settle(STEP_MS)
  }
}

/** For one component by itself, until the test ends. */
export function emptyPage() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const page = document.body.appendChild(document.createElement('main'))
  onTestFinished(() => {
    render(null, page)
    page.remove()
    vi.useRealTimers()
  })
  return page
}

const isInFront = (element) => !element.closest('[inert], [hidden], [aria-hidden="true"]')

/** Those that no dialog covers. */
export const all = (role, name) => screen.queryAllByRole(role, { name }).filter(isInFront)

/** Waits for exactly one. */
export const find = (role, name) =>
  until(() => {
    const found = all(role, name)
    expect(found, `${role} ${name ?? ''} in: ${document.body.textContent.slice(0, 400)}`).toHaveLength(1)
    return found[0]
  })

export const select = (selector) => until(() => document.querySelector(selector))
export const textsOf = (selector) => Array.from(document.querySelectorAll(selector), (it) => it.textContent)
export const shows = (text) => until(() => expect(document.body.textContent).toMatch(text))
export const snapshot = () => window.playshelf.snapshot()

const elementOf = (target) =>
  typeof target === 'string' || target instanceof RegExp
    ? find('button', target)
    : Array.isArray(target)
      ? find(...target)
      : target

const FINGER = { pointerId: 1, button: 0 }

/** Presses each in turn. A target is a button's name, a role and a name, or an element. */
export async function press(...targets) {
  for (const target of targets) {
    await until(() => !document.querySelector('main.grown-ups[aria-busy="true"]'))
    const element = await elementOf(target)
    await until(() => !element.matches(':disabled'))
    // What floats over a game is placed by its own style, and the game goes by where a finger lands.
    const [x, y] = [element.style.left, element.style.top].map((at) => parseFloat(at) || 0)
    const landing = { ...FINGER, clientX: element.getBoundingClientRect().left + x, clientY: y }
    fireEvent.pointerDown(element, landing)
    fireEvent.pointerUp(element, landing)
    await settle()
  }
}

export const pressText = async (text) => press(await until(() => screen.getByText(text)))

export async function hold(name = HOLD) {
  const element = await elementOf(name)
  fireEvent.pointerDown(element, FINGER)
  await settle(2_000)
  fireEvent.pointerUp(element, FINGER)
}

/** Each is a key's name, such as `a` or `Enter`. */
export async function pressKeys(...keys) {
  for (const key of keys) {
    const event = { key, code: /^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key }
    fireEvent.keyDown(document.activeElement, event)
    fireEvent.keyUp(document.activeElement, event)
    await settle()
  }
}

/** So many seconds go by, with nobody there. */
export const wait = (seconds) => settle(seconds * 1000)

/** So many seconds go by, with a finger now and then on nothing. */
export async function spend(seconds) {
  for (let left = seconds; left > 0; left -= 60) {
    fireEvent.pointerMove(document.body, { pointerId: 9 })
    await wait(Math.min(left, 60))
  }
}

export async function spendUntil(text) {
  for (let steps = 0; !document.body.textContent.includes(text); steps++) {
    expect(steps, `an hour went by without “${text}”`).toBeLessThan(720)
    await spend(5)
  }
}

const frames = { waiting: new Map(), lastId: 0, now: 0 }

/** Lets so many sixtieths of a second go by in a game, in frames of up to a quarter of a second. */
export async function passTicks(ticks) {
  const frame = (ms) => {
    const due = [...frames.waiting.values()]
    frames.waiting.clear()
    frames.now += ms
    for (const callback of due) callback(frames.now)
  }
  frame(0)
  for (let left = ticks; left > 0; left -= 15) frame((Math.min(left, 15) * 1000) / 60)
  await settle()
  return snapshot()
}

export async function enter(digits) {
  await press(...Array.from(digits.replaceAll(' ', '')))
  await press(await select('.pin-keys .green'))
}

/** Gives the recovery code. */
export async function choosePin(pin = PIN) {
  await enter(pin)
  await enter(pin)
  const code = (await select('.recovery-code')).textContent
  await press(await select('.recovery-code ~ button'))
  return code
}

export async function setUp(mode, ...answers) {
  await press(mode, 'English', ...answers)
  return choosePin()
}

export async function passGate(button = HOLD) {
  await hold(button)
  await enter(PIN)
}

export async function makePlayer(name, { age = 8, focus = 'Adding' } = {}) {
  await press('New player')
  await press(await select('.pictures .choices button'))
  await pressKeys(...Array.from(name.toLowerCase()))
  await press('Next', `Age ${age}`, 'Change grade and focus', `Age ${age}`, focus)
  await select('main.shelf')
}

/** Presses the button that asks for a file, and gives it this one. */
export const offerFile = (button, name, contents) => offerFiles(button, [new File([contents], name)])

export async function offerFiles(button, files) {
  const asked = vi.spyOn(HTMLInputElement.prototype, 'click').mockImplementation(() => {})
  await press(button)
  const [input] = asked.mock.contexts
  asked.mockRestore()
  Object.defineProperty(input, 'files', { value: files, configurable: true })
  fireEvent(input, new Event('change', { bubbles: true }))
  await settle()
}

let closeRunning = null

/** Notes what the page leaves on the window, so that the next one starts clean. */
function startPage() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] })
  vi.stubGlobal(
    'requestAnimationFrame',
    (callback) => frames.waiting.set(++frames.lastId, callback) && frames.lastId,
  )
  vi.stubGlobal('cancelAnimationFrame', (id) => frames.waiting.delete(id))
  Object.defineProperty(window, 'playshelf', { configurable: true, value: null })
  const listening = [globalThis, document].map((target) => [target, vi.spyOn(target, 'addEventListener')])
  const observing = vi.spyOn(MutationObserver.prototype, 'observe')
  const errors = vi.spyOn(console, 'error')
  return () => {
    render(null, document.body)
    for (const [target, spy] of listening)
      for (const call of spy.mock.calls) target.removeEventListener(...call)
    for (const observer of observing.mock.contexts) observer.disconnect()
    const faults = errors.mock.calls.flat()
    for (const spy of [observing, errors, ...listening.map(([, each]) => each)]) spy.mockRestore()
    for (const name of document.documentElement.getAttributeNames())
      document.documentElement.removeAttribute(name)
    frames.waiting.clear()
    vi.useRealTimers()
    return faults
  }
}

/**
 * Opens the app, and gives its station. A fault in the page fails the test.
 * Given a `station`, it is a restart on the same data. `host` overrides parts of the desktop's.
 * A first start is answered with Just play, unless the test `setsUp` the station itself.
 */
export async function openApp({
  station: given,
  query = {},
  hash = '',
  host = {},
  setsUp,
  hasWebGl = true,
  expectErrors,
} = {}) {
  closeRunning?.()
  const stopPage = startPage()
  const close = () => {
    closeRunning = null
    const faults = stopPage()
    if (!expectErrors) expect(faults).toEqual([])
  }
  closeRunning = close
  onTestFinished(() => {
    closeRunning?.()
    // The page's modules hold this file's mocks, and the next file in the worker would make its station of them.
    vi.resetModules()
  })

  const station = given ?? memoryStation()
  await station.restart()
  history.replaceState(null, '', `?${new URLSearchParams(query)}${hash}`)
  vi.resetModules()
  // The station is older than the reset, and must know the classes of the parts that it loads later.
  vi.doMock('#shared/station/outside.ts', () => outside)
  vi.doMock('#shared/station/trouble.ts', () => trouble)
  vi.doMock('../../src-renderer/hosts/desktop.ts', () => ({
    desktopHost: () => ({ kind: 'desktop', transport: station.call, subscribe: station.subscribe, ...host }),
  }))
  vi.doMock('#engine/drawing/renderer.ts', () => ({
    openRenderer: () => (hasWebGl ? { renderer: fakeRenderer(), inSoftware: false } : null),
  }))
  await import('../../src-renderer/index.tsx')
  await select('main')
  if (!setsUp && snapshot().screen === 'set-up') await press(await select('main.set-up .big'))
  return station
}

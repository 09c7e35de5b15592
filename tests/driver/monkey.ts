// Seeded random fingers and keys, and a child who finds the way home after them, in whatever language is showing.
import { expect } from '@playwright/test'
import { LANGUAGES } from '#shared/text/language.ts'
import { readLocale } from '../../build/check-locales.ts'

const KEYS =
  'Escape Enter Space Tab Backspace ArrowUp ArrowDown ArrowLeft ArrowRight w a s d e p 1 2 7 - / . F5 F11 F12 Control+w Control+r Control+q Alt+ArrowLeft'.split(
    ' ',
  )
const MESSAGES = LANGUAGES.flatMap((code) => [...readLocale('locales', code)])
const inAnyLanguage = (...keys) =>
  new Set(MESSAGES.flatMap(([id, text]) => (keys.includes(id.split('/')[2]) ? text : [])))
/** In order of preference. */
const WAYS_HOME = [
  inAnyLanguage('ok', 'done', 'cancel', 'close'),
  inAnyLanguage('home', 'changePlayer'),
  inAnyLanguage('back', 'pause'),
]

/** Runs in the page. The buttons that a finger would land on. */
function pressable() {
  return [...document.querySelectorAll('button:enabled')].flatMap((button) => {
    const box = button.getBoundingClientRect()
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2]
    const name = (button.ariaLabel ?? button.textContent).trim()
    return button.contains(document.elementFromPoint(x, y)) ? [{ x, y, name }] : []
  })
}

/** The button that has this key's message for its name. */
export const buttonFor = (page, key) =>
  [...inAnyLanguage(key)]
    .map((name) => page.getByRole('button', { name, exact: true }))
    .reduce((any, other) => any.or(other))

export async function flail(child, random) {
  const { page, fingers } = child
  const anywhere = () => ({ x: random.int(0, 1279), y: random.int(0, 799) })
  const [finger, roll] = [random.int(1, 4), random.int(0, 99)]
  if (roll < 35) {
    // Without a taste for buttons it would seldom get far, and with one for Home it would seldom stay.
    const buttons = (await page.evaluate(pressable)).filter(({ name }) => !WAYS_HOME[1].has(name))
    const { x, y } = buttons[random.int(0, Math.max(0, buttons.length - 1))] ?? anywhere()
    await child.tapAt({ x, y })
  } else if (roll < 60) await child.fingerDown(finger, anywhere())
  else if (roll < 78) await (fingers.has(finger) && child.fingerUp(finger))
  else if (roll < 80) await (fingers.size > 0 && child.cancelFingers())
  else await page.keyboard.press(KEYS[random.int(0, KEYS.length - 1)])
}

export async function goHome(child) {
  const { page } = child
  if (child.fingers.size > 0) await child.cancelFingers()
  await expect(async () => {
    const buttons = await page.evaluate(pressable)
    const way = WAYS_HOME.map((names) => buttons.find(({ name }) => names.has(name))).find(Boolean)
    if (way) await child.tapAt(way)
    const isHome = await page.locator('.screens:not([inert]) main.who').isVisible()
    expect(isHome, `no way home among: ${buttons.map(({ name }) => name).join(', ')}`).toBe(true)
  }).toPass({ intervals: [50], timeout: 60_000 })
}

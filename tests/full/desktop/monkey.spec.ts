// Seeded random fingers and keys, on the real clock. Now and then a child walks up and has to find the way home.
import { expect } from '@playwright/test'
import { createRandom } from '#shared/random.ts'
import { LANGUAGES } from '#shared/text/language.ts'
import { readLocale } from '../../../build/check-locales.ts'
import { FULL } from '../../driver/amounts.ts'
import { test } from '../../driver/fixtures.ts'
import { isFullScreen, logOf, pinHash, withSettings } from '../../driver/machine.ts'

const SEED = Number(process.env.PLAYSHELF_SEED ?? 1)
const SECONDS = FULL ? 600 : 20
const KEYS =
  'Escape Enter Space Tab Backspace ArrowUp ArrowDown ArrowLeft ArrowRight w a s d e p 1 2 7 - / . F5 F11 F12 Control+w Control+r Control+q Alt+ArrowLeft'.split(
    ' ',
  )
const GAMES = ['number-worms', 'sticklets', 'book-quest']
const inAnyLanguage = (...keys) =>
  new Set(
    LANGUAGES.flatMap((code) =>
      [...readLocale('locales', code)].flatMap(([id, text]) => (keys.includes(id.split('/')[2]) ? text : [])),
    ),
  )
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

async function flail(child, random) {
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

async function goHome(child) {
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

test(`${SECONDS} seconds of random input never leave the kiosk, throw or lose the way home`, async ({
  open,
  files,
  dataDir,
}) => {
  const settings = { mode: 'home', kiosk: true, unlockAll: true, pinHash: await pinHash() }
  const { app, page, child } = await open({ env: withSettings(files, settings) })
  const [random, seen, until] = [createRandom(SEED), {}, performance.now() + SECONDS * 1000]
  for (let round = 0; round <= GAMES.length || performance.now() < until; round++) {
    if (round % 4 < GAMES.length) {
      await child.press(page.getByRole('button', { name: /^(Guest|Visitante)$/ }))
      await child.press(
        page.getByRole('button', { name: /^(Age|Edad|\d+ años)/ }).nth(random.int(0, 9)),
        page.locator('.book').nth(round % 4),
      )
    }
    for (let moves = FULL ? random.int(50, 500) : 60; moves > 0; moves--) {
      await flail(child, random)
      const { screen, game } = await child.snapshot()
      seen[game ?? screen] = (seen[game ?? screen] ?? 0) + 1
    }
    expect(await isFullScreen(app)).toBe(true)
    await goHome(child)
  }
  expect(Object.keys(seen)).toEqual(expect.arrayContaining(GAMES))
  expect(seen).not.toHaveProperty('grown-ups')
  expect(logOf(dataDir)).not.toMatch(/fault|page gone/)
  if (FULL) console.log(seen)
})

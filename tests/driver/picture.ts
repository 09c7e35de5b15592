// What a game has really put on the screen, read back from a screenshot of its canvases alone.
import { expect } from '@playwright/test'

const SAMPLE = { width: 320, height: 200 }

/**
 * Least shares of the picture, in the level that each game's journey plays. `fills` is for its scenery, and `arrives`
 * for a colour that comes where it was not: the worm, a Sticklet's limbs, the arch that Jordan walks up to.
 */
const LEAST_SHARES = {
  'number-worms': { fills: { green: 0.4, orange: 0.03 }, arrives: { pink: 0.003 } },
  sticklets: { fills: { blue: 0.2, green: 0.05, orange: 0.15, purple: 0.003 }, arrives: { dark: 0.0001 } },
  'book-quest': { fills: { blue: 0.2, green: 0.08, orange: 0.1 }, arrives: { pink: 0.005 } },
}
const MOST_DARK = 0.05

/** Each family of colour begins at this hue. */
const HUES = [
  ['red', 0],
  ['orange', 15],
  ['yellow', 45],
  ['green', 70],
  ['blue', 170],
  ['purple', 260],
  ['pink', 310],
  ['red', 350],
]

function familyOf([red, green, blue]) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)]
  if (most < 50) return 'dark'
  if (most - least < 25) return 'grey'
  const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI
  return HUES.findLast(([, from]) => (hue + 360) % 360 >= from)[0]
}

/** By a rule, so that it also holds for the picture of a resting view, which may join the page meanwhile. */
function showOnlyCanvases(isOn) {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync('* { visibility: hidden !important } canvas { visibility: visible !important }')
  document.adoptedStyleSheets = isOn ? [sheet] : []
}

async function decode({ base64, width, height }) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]))
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  context.drawImage(image, 0, 0, width, height)
  return context.getImageData(0, 0, width, height).data.join()
}

/** The page's time must be stopped. */
async function pixelsOf(child) {
  const { page } = child
  await page.evaluate(showOnlyCanvases, true)
  await child.paint()
  const shot = await page.screenshot({ type: 'jpeg', quality: 90, caret: 'initial' })
  await page.evaluate(showOnlyCanvases, false)
  const bytes = (await page.evaluate(decode, { base64: shot.toString('base64'), ...SAMPLE })).split(',')
  return Array.from({ length: bytes.length / 4 }, (_, at) => bytes.slice(at * 4, at * 4 + 3).map(Number))
}

/** The game's scenery is there in its own colours, and the picture follows the game as `play` moves it on. */
export async function expectDrawn(child, play) {
  const { game } = await child.snapshot()
  const before = (await pixelsOf(child)).map(familyOf)
  await play()
  const after = (await pixelsOf(child)).map(familyOf)
  const shareOf = (counts) => after.filter(counts).length / after.length
  const { fills, arrives } = LEAST_SHARES[game]
  for (const [family, least] of Object.entries(fills)) {
    const share = shareOf((each) => each === family)
    expect(share, `${family} in ${game}`).toBeGreaterThan(least)
  }
  for (const [family, least] of Object.entries(arrives)) {
    const share = shareOf((each, at) => each === family && before[at] !== family)
    expect(share, `${family} that has moved in ${game}`).toBeGreaterThan(least)
  }
  expect(shareOf((each) => each === 'dark')).toBeLessThan(MOST_DARK)
}

import { rmSync } from 'node:fs'
import path from 'node:path'
import { tourCoursework, tourHome } from '../driver/tours/coursework-tour.ts'
import { test } from '../driver/fixtures.ts'
import { chooseAccess, chooseGraphics, SIZES } from '../driver/tours/tour.ts'
import { nameOf, tourGames, tourMore, tourStations } from '../driver/tours/tours.ts'

const A_FEW = {
  figures: ['long-and-short', 'more-and-fewer', 'two-step-stories'],
  worms: [7],
  sticklets: [17],
  quest: [2],
  mountain: [28, 31],
  trips: [5, 10],
}
const SETS = [
  ...SIZES.map((size) => ({ size, lang: 'en' })),
  ...[SIZES[0], SIZES[3]].map((size) => ({ size, lang: 'es' })),
  ...['ar', 'zh', 'fr', 'pt'].flatMap((lang) =>
    [SIZES[0], SIZES[3]].map((size) => ({ size, lang, some: A_FEW })),
  ),
  { size: SIZES[3], lang: 'en', access: ['lowReach'], some: A_FEW },
  {
    size: SIZES[3],
    lang: 'es',
    access: ['largeText', 'highContrast', 'leftHanded', 'captions'],
    some: A_FEW,
  },
  { size: SIZES[0], lang: 'es', access: ['largeText'], some: A_FEW },
]

/** The same questions and effects each time, so that two runs can be compared picture by picture. */
function fixChance() {
  let state = 1
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  crypto.getRandomValues = (array) => array.fill(7)
}

function camera({ page, child }, name) {
  const folder = path.join('shots', name)
  rmSync(folder, { recursive: true, force: true })
  let count = 0
  return async (screen) => {
    await child.paint()
    await page.evaluate(async () => {
      const passing = ['sticker-cheer', 'bubble', 'time-warning']
      for (const animation of document.getAnimations())
        if (animation.effect.getTiming().iterations === 1 && !passing.includes(animation.animationName))
          animation.finish()
        else if (animation.effect.getTiming().iterations === Infinity)
          Object.assign(animation, { playbackRate: 0, currentTime: 0 })
      await document.fonts.ready
      await Promise.allSettled([...document.images].map((image) => image.decode()))
    })
    await page.screenshot({ path: path.join(folder, `${String(++count).padStart(3, '0')}-${screen}.png`) })
  }
}

for (const set of SETS) {
  const name = nameOf(set)
  test(`${name}-games`, async ({ open }) => {
    const app = await open({ size: set.size })
    await app.page.addInitScript(fixChance)
    await chooseGraphics(app)
    await tourGames(app, set, camera(app, `${name}-games`))
  })

  for (const [part, tour] of Object.entries(tourMore))
    test(`${name}-${part}`, async ({ open }) => {
      const app = await open({ size: set.size })
      await chooseAccess(app, set.access ?? [])
      await tour(app, set.lang, camera(app, `${name}-${part}`), set.some)
    })

  test(`${name}-stations`, async ({ open }) => {
    const app = await open({ size: set.size, setsUp: true })
    await app.page.addInitScript(fixChance)
    await tourStations(app, set, camera(app, `${name}-stations`))
  })

  for (const [part, tour] of Object.entries({ coursework: tourCoursework, home: tourHome }))
    test(`${name}-${part}`, async ({ open }) => {
      const app = await open({ size: set.size, setsUp: true })
      await tour(app, set.lang, camera(app, `${name}-${part}`), set.access)
    })
}

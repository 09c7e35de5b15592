import { rmSync } from 'node:fs'
import path from 'node:path'
import { test } from '../driver/fixtures.ts'
import { tourClassroom, tourLibrary } from '../driver/grown-ups-tour.ts'
import { tourQuestCards, tourQuestLevels } from '../driver/quest-tour.ts'
import { tourStickletsCards, tourStickletsLevels } from '../driver/sticklets-tour.ts'
import {
  chooseGraphics,
  SIZES,
  tourQuestions,
  tourShell,
  tourWormCards,
  tourWormLevels,
} from '../driver/tour.ts'

const SETS = [
  ...SIZES.map((size) => ({ size, lang: 'en' })),
  ...[SIZES[0], SIZES[3]].map((size) => ({ size, lang: 'es' })),
]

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
      await document.fonts.ready
      await Promise.allSettled([...document.images].map((image) => image.decode()))
    })
    await page.screenshot({ path: path.join(folder, `${String(++count).padStart(3, '0')}-${screen}.png`) })
  }
}

for (const { size, lang } of SETS) {
  const name = `${size.width}x${size.height}-${lang}`
  test(`${name}-games`, async ({ open }) => {
    const app = await open({ size })
    const photograph = camera(app, `${name}-games`)
    await chooseGraphics(app)
    await tourShell(app, lang, photograph)
    await tourQuestions(app, lang, photograph)
    await tourWormCards(app, lang, photograph)
    await tourWormLevels(app, lang, photograph)
    await tourStickletsCards(app, lang, photograph)
    await tourStickletsLevels(app, lang, photograph)
    await tourQuestCards(app, lang, photograph)
    await tourQuestLevels(app, lang, photograph)
  })

  test(`${name}-grown-ups`, async ({ open }) => {
    const app = await open({ size, setsUp: true })
    const photograph = camera(app, `${name}-grown-ups`)
    await tourClassroom(app, lang, photograph)
    await tourLibrary(app, lang, photograph)
  })
}

import { rmSync } from 'node:fs'
import path from 'node:path'
import { test } from '../driver/fixtures.ts'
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

for (const { size, lang } of SETS) {
  const name = `${size.width}x${size.height}-${lang}`
  test(name, async ({ open }) => {
    const folder = path.join('shots', name)
    rmSync(folder, { recursive: true, force: true })
    const app = await open({ size })
    let count = 0
    async function photograph(screen) {
      await app.child.paint()
      await app.page.evaluate(async () => {
        for (const animation of document.getAnimations())
          if (
            animation.effect.getTiming().iterations === 1 &&
            !['sticker-cheer', 'bubble'].includes(animation.animationName)
          )
            animation.finish()
        await document.fonts.ready
        await Promise.allSettled([...document.images].map((image) => image.decode()))
      })
      await app.page.screenshot({
        path: path.join(folder, `${String(++count).padStart(3, '0')}-${screen}.png`),
      })
    }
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
}

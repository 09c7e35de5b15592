// From each mishap until the child's game is back on screen.
import { expect } from '@playwright/test'
import { guestAt, test } from '../driver/fixtures.ts'
import { childOfRunningApp, crashGpu, crashPage, hangPage, loseContext } from '../driver/mishaps.ts'
import { note } from './figures.ts'

const MISHAPS = {
  'Page crash': [crashPage, true],
  'Page hang': [hangPage, true],
  'GPU process crash': [crashGpu, false],
  'Lost WebGL context': [(_, page) => loseContext(page), false],
}

for (const [name, [mishap, reloads]] of Object.entries(MISHAPS)) {
  test(name, async ({ open, dataDir }) => {
    const times = []
    for (const game of ['number-worms', 'sticklets', 'book-quest']) {
      const { app, page, child } = await open({
        flags: ['--kiosk'],
        query: { ...guestAt('2', 2), game },
        env: { PLAYSHELF_HANG_SECONDS: '' },
      })
      await child.press(page.getByRole('button', { name: /^Start/ }))
      await page.waitForFunction(() => window.playshelf.snapshot().frames > 30)
      const began = performance.now()
      await mishap(app, page)
      if (reloads)
        await (
          await childOfRunningApp(dataDir)
        ).page.waitForFunction(() => window.playshelf?.snapshot().frames > 0)
      times.push(performance.now() - began)
    }
    note(name, times.map((ms) => `${(ms / 1000).toFixed(1)} s`).join(' | '))
    expect(Math.max(...times)).toBeLessThan(5_000)
  })
}

// Opens the app on either host. The same tests run on both.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { test as base, expect } from '@playwright/test'
import { serve } from '../../scripts/machine/serve.ts'
import { Adult } from './adult.ts'
import { Child } from './child.ts'
import { launchSharedBrowser, newPrivateProfile, openDesktop, openOwnBrowser, openTab } from './hosts.ts'

/** Not the root, so that every test shows that the build works under any path. */
const BASE_PATH = '/library/games/'

/** Painting every frame of a spring or a slide in software would be most of a test's work. */
const ANIMATION_SPEED = 20

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function newFolder({}, use) {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-'))
  await use(folder)
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

export const test = base.extend({
  host: ['browser', { option: true }],
  /** For pictures and measurements: animations run at their own pace, and a browser is the test's own. */
  asShipped: [false, { option: true }],

  sharedBrowser: [
    // oxlint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const launched = []
      await use(async () => (launched[0] ??= await launchSharedBrowser()))
      await launched[0]?.close()
    },
    { scope: 'worker' },
  ],

  dataDir: newFolder,
  /** For what the app writes elsewhere: exports, and the entry that starts it at login. */
  files: newFolder,

  // oxlint-disable-next-line no-empty-pattern -- As above.
  site: async ({}, use) => {
    const site = await serve(0, BASE_PATH)
    await use(site)
    site.server.closeAllConnections()
    site.server.close()
  },

  /**
   * Opens the app; a second call restarts it on the same data. A fault in the page fails the test.
   * A first start is answered with Just play, unless the test `setsUp` the station itself.
   * With `clock`, the test can move the page's clock on. With `ownBrowser`, a restart is the whole browser's.
   */
  open: async ({ host, asShipped, sharedBrowser, dataDir, files, site }, use) => {
    test.skip(
      host === 'desktop' && !process.env.PLAYSHELF_ELECTRON,
      process.env.PLAYSHELF_NO_DESKTOP ?? 'run them with npm test',
    )
    const faults = []
    let running = null
    let profile = null
    async function start(options) {
      if (host === 'desktop') return openDesktop({ dataDir, files, ...options })
      if (asShipped || options.ownBrowser) return openOwnBrowser({ dataDir, ...options }, site.address)
      profile ??= await newPrivateProfile(await sharedBrowser())
      return openTab(profile, options, site.address)
    }
    await use(async (options = {}) => {
      // A browser's station is in the page, which a test can close sooner after a press than anyone could.
      await running?.untilSaved?.()
      await running?.close()
      running = await start(options)
      const { page } = running
      page.on('pageerror', (error) => faults.push(error.stack))
      page.on(
        'console',
        (message) => message.type() === 'error' && !options.expectErrors && faults.push(message.text()),
      )
      const child = await Child.at(page, options.hand)
      async function arrive() {
        if (!asShipped) await child.speedUpAnimations(ANIMATION_SPEED)
        await expect(page.locator('main')).toBeVisible()
        if (options.setsUp || (await child.snapshot()).screen !== 'set-up') return
        await child.press(page.locator('main.set-up .big'))
        await expect(page.locator('main.who')).toBeVisible()
      }
      if (options.clock) {
        // The page's timers are started as it loads.
        await page.waitForLoadState()
        await page.clock.install()
        await page.reload()
      }
      await arrive()
      const visit = (asked) => running.load(asked).then(arrive)
      return { ...running, child, visit, adult: new Adult({ ...running, child, files }) }
    })
    await running?.close()
    await profile?.close()
    expect(faults).toEqual([])
  },
})

export const guestAt = (grade, level = 1) => ({ game: 'number-worms', level, grade, guest: '' })

// Opens the app on either host. The same tests run on both.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { _electron, chromium, test as base, expect } from '@playwright/test'
import { QUIET_BROWSER_FLAGS } from '../../scripts/machine/browser.ts'
import { sandboxFlags } from '../../scripts/machine/programs.ts'
import { serve } from '../../scripts/machine/serve.ts'
import { Adult } from './adult.ts'
import { Child } from './child.ts'

export const FULL = Boolean(process.env.PLAYSHELF_FULL)

/** Not the root, so that every test shows that the build works under any path. */
const BASE_PATH = '/library/games/'

async function openDesktop({ dataDir, files, query = {}, flags = [], env = {} }) {
  const shortcut = Object.entries(query).flatMap(([key, value]) =>
    value === '' ? [`--${key}`] : [`--${key}`, String(value)],
  )
  const app = await _electron.launch({
    executablePath: process.env.PLAYSHELF_ELECTRON,
    args: ['.', ...sandboxFlags, '--data-dir', dataDir, ...shortcut, ...flags],
    // Tests make the page do minutes of work at once, which is no hang.
    env: {
      ...process.env,
      LANGUAGE: 'en_US',
      LANG: 'en_US.UTF-8',
      XDG_CONFIG_HOME: files,
      XDG_CACHE_HOME: files,
      PLAYSHELF_HANG_SECONDS: '90',
      ...env,
    },
  })
  const process_ = app.process()
  return {
    app,
    page: await app.firstWindow(),
    close: async () => {
      if (process_.exitCode === null && process_.signalCode === null) await app.close()
    },
  }
}

async function openBrowser({ dataDir, query = {}, size = { width: 1280, height: 800 } }, address) {
  const context = await chromium.launchPersistentContext(dataDir, {
    executablePath: process.env.PLAYSHELF_BROWSER,
    args: QUIET_BROWSER_FLAGS,
    viewport: size,
    hasTouch: true,
    locale: 'en-US',
  })
  const [page] = context.pages()
  const load = (asked = {}) => page.goto(`${address}?${new URLSearchParams(asked)}`)
  await load(query)
  return { page, load, close: () => context.close() }
}

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function newFolder({}, use) {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-'))
  await use(folder)
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

export const test = base.extend({
  host: ['browser', { option: true }],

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
   * With `clock`, the test can move the page's clock on.
   */
  open: async ({ host, dataDir, files, site }, use) => {
    test.skip(
      host === 'desktop' && !process.env.PLAYSHELF_ELECTRON,
      process.env.PLAYSHELF_NO_DESKTOP ?? 'run them with npm test',
    )
    const faults = []
    let running = null
    await use(async (options = {}) => {
      await running?.close()
      running = await (host === 'desktop' ? openDesktop : openBrowser)(
        { dataDir, files, ...options },
        site.address,
      )
      const { page } = running
      page.on('pageerror', (error) => faults.push(error.stack))
      page.on(
        'console',
        (message) => message.type() === 'error' && !options.expectErrors && faults.push(message.text()),
      )
      const child = await Child.at(page, options.hand)
      async function arrive() {
        await expect(page.locator('main')).toBeVisible()
        if (options.setsUp || (await child.snapshot()).screen !== 'set-up') return
        await child.press(page.locator('main.set-up > .big'))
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
    expect(faults).toEqual([])
  },
})

export const guestAt = (grade, level = 1) => ({ game: 'number-worms', level, grade, guest: '' })

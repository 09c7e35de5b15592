// Starts the app on either host. Each gives its page, and a way to close it.
import { once } from 'node:events'
import { _electron, chromium } from '@playwright/test'
import { QUIET_BROWSER_FLAGS } from '../../scripts/machine/browser.ts'
import { sandboxFlags } from '../../scripts/machine/programs.ts'

const BOARD = { width: 1280, height: 800 }

export async function openDesktop({
  dataDir,
  files,
  query = {},
  flags = [],
  env = {},
  program = process.env.PLAYSHELF_ELECTRON,
}) {
  const shortcut = Object.entries(query).flatMap(([key, value]) =>
    value === '' ? [`--${key}`] : [`--${key}`, String(value)],
  )
  const app = await _electron.launch({
    executablePath: program,
    args: ['.', ...sandboxFlags, '--data-dir', dataDir, ...shortcut, ...flags],
    // Tests make the page do minutes of work at once, which is no hang.
    env: {
      ...process.env,
      LANGUAGE: 'en_US',
      LANG: 'en_US.UTF-8',
      XDG_CONFIG_HOME: files,
      XDG_CACHE_HOME: files,
      PLAYSHELF_HANG_SECONDS: '90',
      PLAYSHELF_HUB_HOST: '127.0.0.1',
      PLAYSHELF_HUB_PORT: '0',
      ...env,
    },
  })
  // On Windows this is a cmd.exe, which waits for the app but does not take it along when it is killed.
  const launcher = app.process()
  const [page, pid] = await Promise.all([app.firstWindow(), app.evaluate(() => process.pid)])
  return {
    app,
    page,
    pid,
    /** Gives the exit code and signal. */
    async kill(signal = 'SIGKILL') {
      const exited = once(launcher, 'exit')
      process.kill(pid, signal)
      return exited
    },
    async close() {
      if (launcher.exitCode === null && launcher.signalCode === null) await app.close()
    },
  }
}

const launchOptions = () => ({ executablePath: process.env.PLAYSHELF_BROWSER, args: QUIET_BROWSER_FLAGS })
const DEVICE = { hasTouch: true, locale: 'en-US' }

/** Runs in the page. Our transaction waits for the station's, which begins its next as soon as one ends. */
async function untilStorageRests() {
  let isBusy = false
  IDBDatabase.prototype.transaction = new Proxy(Reflect.get(IDBDatabase.prototype, 'transaction'), {
    apply: (...call) => ((isBusy = true), Reflect.apply(...call)),
  })
  for (const { name } of await indexedDB.databases()) {
    const opening = indexedDB.open(name)
    await new Promise((done) => opening.addEventListener('success', done))
    const database = opening.result
    do {
      const ours = database.transaction([...database.objectStoreNames], 'readwrite')
      isBusy = false
      await new Promise((done) => ours.addEventListener('complete', done))
    } while (isBusy)
    database.close()
  }
}

async function loadIn(page, address, query) {
  const load = (asked = {}) => page.goto(`${address}?${new URLSearchParams(asked)}`)
  await load(query)
  return { page, load, untilSaved: async () => page.isClosed() || page.evaluate(untilStorageRests) }
}

/** A browser of its own, whose profile is on disk and whose service worker runs. */
export async function openOwnBrowser({ dataDir, query, size = BOARD }, address) {
  const context = await chromium.launchPersistentContext(dataDir, {
    ...launchOptions(),
    ...DEVICE,
    viewport: size,
  })
  return { ...(await loadIn(context.pages()[0], address, query)), close: () => context.close() }
}

export const launchSharedBrowser = () => chromium.launch(launchOptions())

/** Filling the service worker's cache takes longer than most tests do. */
export const newPrivateProfile = (browser) => browser.newContext({ ...DEVICE, serviceWorkers: 'block' })

export async function openTab(profile, { query, size = BOARD }, address) {
  const page = await profile.newPage()
  await page.setViewportSize(size)
  return { ...(await loadIn(page, address, query)), close: () => page.close() }
}

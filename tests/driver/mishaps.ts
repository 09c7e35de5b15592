// What goes wrong with a kiosk, brought about on purpose.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { chromium } from '@playwright/test'
import { Child } from './child.ts'

const killProcess = (app, wanted) =>
  app.evaluate(({ app: running, BrowserWindow }, type) => {
    const pid =
      type === 'page'
        ? BrowserWindow.fromId(1).webContents.getOSProcessId()
        : running.getAppMetrics().find((each) => each.type === type).pid
    process.kill(pid, 'SIGKILL')
  }, wanted)

/** Resolves once the next page has loaded. */
async function untilReloaded(app, mishap) {
  await app.evaluate(({ BrowserWindow }) => {
    const page = BrowserWindow.fromId(1).webContents
    globalThis.reloaded = new Promise((resolve) => page.once('did-finish-load', () => resolve()))
  })
  await mishap()
  await app.evaluate(() => globalThis.reloaded)
}

export const crashPage = (app) => untilReloaded(app, () => killProcess(app, 'page'))

export const hangPage = (app) =>
  untilReloaded(app, () =>
    app.evaluate(({ BrowserWindow }) => {
      BrowserWindow.fromId(1)
        .webContents.executeJavaScript('for (;;);')
        .catch(() => {})
    }),
  )

/** Resolves once the game has been drawn on a working context again. */
async function untilRedrawn(page, mishap) {
  await page.evaluate(() => {
    window.lost = new Promise((resolve) =>
      addEventListener('webglcontextlost', () => resolve(window.playshelf.snapshot().frames), true),
    )
  })
  await mishap()
  const frames = await page.evaluate(() => window.lost)
  await page.waitForFunction(
    (before) =>
      !document.querySelector('main canvas[data-engine]').getContext('webgl2').isContextLost() &&
      window.playshelf.snapshot().frames > before,
    frames,
  )
}

export const crashGpu = (app, page) => untilRedrawn(page, () => killProcess(app, 'GPU'))

export const loseContext = (page) =>
  untilRedrawn(page, () =>
    page
      .locator('main canvas[data-engine]')
      .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()),
  )

/** For a page that the driver did not open, or gave up when it crashed. */
export async function childOfRunningApp(dataDir) {
  const [port] = readFileSync(path.join(dataDir, 'DevToolsActivePort'), 'utf8').split('\n')
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true })
  return Child.at(browser.contexts()[0].pages()[0])
}

/** From now on each write stops short after `bytes` and says nothing, or with none fails as a full disk does. */
export const fillDisk = (app, bytes) =>
  app.evaluate((_electron, room) => {
    // Below `node:fs`, whose functions the store's writer has already taken hold of.
    const system = process.binding('fs')
    const { writeString } = system
    system.writeString = (file, text, ...rest) => {
      if (room === 0) throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
      return writeString(file, text.slice(0, room), ...rest)
    }
  }, bytes)

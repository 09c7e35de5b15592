import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { test } from '../driver/fixtures.ts'

const logOf = (dataDir) => readFileSync(path.join(dataDir, 'logs', 'playshelf.log'), 'utf8')

const windowOf = (app) =>
  app.evaluate(({ BrowserWindow, Menu }) => {
    const [window] = BrowserWindow.getAllWindows()
    const { webContents } = window
    return {
      fullscreen: window.isFullScreen(),
      zoom: webContents.getZoomLevel(),
      devTools: webContents.isDevToolsOpened(),
      menu: Menu.getApplicationMenu() !== null && process.platform !== 'darwin',
    }
  })

/** Through the X server and the window manager, as a keyboard's keys go. */
async function pressRealKeys(app, ...chords) {
  await expect
    .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFocused()))
    .toBe(true)
  execFileSync('xdotool', ['key', ...chords])
}

/** The first key from xdotool changes the keymap, and the window manager misses chords while it catches up. */
async function closeWithKeysUntil(app, heard) {
  await expect.poll(async () => heard() || (await pressRealKeys(app, 'alt+F4'), false)).toBe(true)
}

test.describe('with real keys', () => {
  test.skip(process.platform !== 'linux', 'xdotool is for Linux')

  test('close, quit, reload, zoom and devtools keys leave the kiosk running', async ({ open, dataDir }) => {
    const { app, page, child } = await open({ flags: ['--kiosk'] })
    await child.press('New player', 'Fox')
    await closeWithKeysUntil(app, () => logOf(dataDir).includes('kiosk refused to close'))
    await pressRealKeys(
      app,
      'a',
      'alt+F4',
      'ctrl+q',
      'ctrl+w',
      'ctrl+r',
      'F5',
      'ctrl+plus',
      'ctrl+minus',
      'ctrl+minus',
      'F11',
      'F12',
      'ctrl+shift+i',
      'b',
    )
    await expect(page.getByRole('textbox')).toHaveText('Ab')
    expect(await windowOf(app)).toEqual({ fullscreen: true, zoom: 0, devTools: false, menu: false })
    expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 800])
  })

  test('a station that nobody has set up is an ordinary window, which Alt+F4 closes', async ({ open }) => {
    const { app } = await open()
    expect((await windowOf(app)).fullscreen).toBe(false)
    await Promise.all([app.waitForEvent('close'), pressRealKeys(app, 'alt+F4')])
  })

  test('the kiosk gives way when the system ends it', async ({ open }) => {
    const { app } = await open({ flags: ['--kiosk'] })
    const exited = once(app.process(), 'exit')
    app.process().kill('SIGTERM')
    expect(await exited).toEqual([0, null])
  })
})

test('the kiosk never blocks a shutdown', async ({ open, dataDir }) => {
  const { app } = await open({ flags: ['--kiosk'] })
  await Promise.all([
    app.waitForEvent('close'),
    app.evaluate(({ powerMonitor }) => void setTimeout(() => powerMonitor.emit('shutdown'))),
  ])
  expect(logOf(dataDir)).toContain('kiosk released for shutdown')
})

test('a grown-up turns the kiosk on, and leaving it then takes a long press and the PIN', async ({
  open,
}) => {
  const first = await open()
  await first.child.openGrownUps()
  await first.child.press('Set a PIN', ...Array.from('2468'), 'OK', ...Array.from('2468'), 'OK')
  await expect(first.page.getByText('A PIN guards this area.')).toBeVisible()
  await first.child.press(first.page.getByRole('switch', { name: 'Kiosk mode' }))
  await expect.poll(async () => (await windowOf(first.app)).fullscreen).toBe(true)

  expect((await windowOf((await open({ flags: ['--windowed'] })).app)).fullscreen).toBe(false)

  const { app, page, child } = await open()
  await expect.poll(async () => (await windowOf(app)).fullscreen).toBe(true)
  expect(await page.evaluate(() => window.playshelfBridge('leave', null))).toMatchObject({
    refusal: 'locked',
  })
  await child.openGrownUps()
  await child.press(...Array.from('1111'), 'OK')
  await expect(page.getByText('That is not the PIN.')).toBeVisible()
  await child.press(...Array.from('2468'), 'OK')
  const closed = app.waitForEvent('close')
  // The app may be gone before the lifted finger is acknowledged.
  await child.press('Leave Playshelf').catch(() => {})
  await closed
})

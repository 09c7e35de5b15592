import { expect } from '@playwright/test'
import { test } from '../../driver/fixtures.ts'

test('the page is shut in, and has software WebGL switched on by the app itself', async ({ open, site }) => {
  const { app, page } = await open({ expectErrors: true })
  expect(
    await app.evaluate(({ app: { commandLine } }) => [
      commandLine.hasSwitch('enable-unsafe-swiftshader'),
      process.argv.includes('--enable-unsafe-swiftshader'),
    ]),
  ).toEqual([true, false])
  // The browser build's policy lets it reach a class's server. Here the main process does that.
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    'content',
    /^default-src 'self'(?:; [a-z-]+ 'none')+$/,
  )
  let requests = 0
  site.server.on('request', () => requests++)
  expect(
    await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  })
  const tried = await page.evaluate(async (address) => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.injected = true' })
    document.body.append(script)
    return {
      node: typeof require,
      injected: 'injected' in window,
      opened: window.open(address),
      fetched: await fetch(address, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
      permission: await Notification.requestPermission(),
      malformed: (await window.playshelfBridge('createPlayer', { name: 5 })).refusal,
      unknown: (await window.playshelfBridge('constructor', null)).refusal,
      oversized: (await window.playshelfBridge('createPlayer', { name: 'x'.repeat(1e6) })).refusal,
    }
  }, site.address)
  expect(tried).toEqual({
    node: 'undefined',
    injected: false,
    opened: null,
    fetched: false,
    permission: 'denied',
    malformed: 'malformed',
    unknown: 'malformed',
    oversized: 'too-large',
  })
  const paths = [
    'index.html',
    '../preload/index.cjs',
    '..%2f..%2fsrc-renderer%2findex.html',
    '..\\..\\src-renderer\\index.html',
  ]
  expect(
    await app.evaluate(
      ({ net }, names) =>
        Promise.all(names.map(async (name) => (await net.fetch(`app://playshelf/${name}`)).status)),
      paths,
    ),
  ).toEqual([200, 404, 404, 404])

  const navigation = app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const prevented = new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    )
    return webContents.executeJavaScript('location.href = "./pictures/fox.svg"').then(() => prevented)
  })
  expect(await navigation).toBe(true)
  expect(requests).toBe(0)
})

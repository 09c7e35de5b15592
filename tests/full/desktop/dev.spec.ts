// `npm run dev` on the desktop, and that a real build has none of its allowances.
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { chromium, expect } from '@playwright/test'
import { expectEditsToShow, refusalsOfInlineCode, test } from '../../driver/dev-copy.ts'
import { call } from '../../driver/machine.ts'

/** The page of the run's `count`th Electron. */
async function pageOf(run, count) {
  const sockets = () => run.said.match(/(?<=DevTools listening on )\S+(?=\s)/g) ?? []
  await expect.poll(() => sockets().length).toBe(count)
  const [context] = (await chromium.connectOverCDP(sockets().at(-1), { noDefaults: true })).contexts()
  const page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await expect(page.locator('main')).toBeVisible()
  return page
}

test('dev shows edits in a locked-down window, and restarts for main and preload', async ({ dev, files }) => {
  test.skip(!process.env.PLAYSHELF_ELECTRON, process.env.PLAYSHELF_NO_DESKTOP ?? 'run them with npm test')
  test.skip(process.platform === 'win32', 'a signal there ends the script and leaves Electron running')
  const run = dev.start(['--port', '0', '--lang', 'es', '--remote-debugging-port=0'], { PLAYSHELF_HOST: '' })
  const page = await pageOf(run, 1)
  await expectEditsToShow(page, dev)

  // The page is still at the only address that the gateway answers, and can go nowhere else.
  const [server] = /http:\/\/127\.0\.0\.1:\d+/.exec(run.said)
  await page.evaluate((address) => {
    window.isSamePage = true
    location.assign(address)
    location.assign('/icons/icon.svg')
  }, server)
  expect(await page.evaluate((address) => window.open(address), server)).toBeNull()
  expect(await refusalsOfInlineCode(page)).toEqual(['script-src-elem', 'style-src-elem'])
  await call(page, 'unlock', { pin: null })
  const { settings } = (await call(page, 'overview')).value
  expect(await call(page, 'changeSettings', { ...settings, startAtLogin: true })).toMatchObject({ ok: true })
  expect(await page.evaluate(() => [location.href, window.isSamePage])).toEqual([
    'app://playshelf/?lang=es',
    true,
  ])

  // A fault is named, and the app that works stays open.
  dev.edit('src-preload/index.ts', (text) => `${text}\ncontextBridge.exposeInMainWorld('edited', 'preload'`)
  await expect.poll(() => run.said).toContain('src-preload/index.ts')
  expect(page.isClosed()).toBe(false)
  dev.edit('src-preload/index.ts', (text) => `${text})`)
  expect(await (await pageOf(run, 2)).evaluate(() => window.edited)).toBe('preload')
  dev.edit('src-main/kiosk/window.ts', (text) => `${text}\nconsole.log('Edited main', __dirname)`)
  const last = await pageOf(run, 3)
  const [appFolder] = /(?<=Edited main ).+/.exec(run.said)

  expect(readdirSync(path.join(dev.project, 'dist', 'dev', 'data', 'saves'))).not.toEqual([])
  for (const real of ['Playshelf', 'autostart', 'project/out'])
    expect(existsSync(path.join(files, real)), real).toBe(false)
  run.script.kill('SIGINT')
  await run.ended
  await expect.poll(() => last.isClosed()).toBe(true)
  expect(existsSync(appFolder)).toBe(false)
})

test('no variable makes a real build load from a server', async ({ open }) => {
  const asked = []
  const server = createServer((request, response) => response.end(String(asked.push(request.url))))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const address = `http://127.0.0.1:${server.address().port}`
  const names = ['ELECTRON_RENDERER_URL', 'VITE_DEV_SERVER_URL', 'BUILT_IN_DEV_SERVER', 'DEV_SERVER']
  const env = { ...Object.fromEntries(names.map((name) => [name, address])), NODE_ENV: 'development' }
  const { page } = await open({ env })
  expect(page.url()).toBe('app://playshelf/')
  expect(asked).toEqual([])
  server.close()

  // Whatever a variable might be called, the code that would follow it is not there.
  expect(readFileSync('out/main/index.cjs', 'utf8')).not.toMatch(/fromDevServer|BUILT_IN_DEV_SERVER/)
  const policyIn = (file) => /default-src[^"]*/.exec(readFileSync(file, 'utf8'))[0].replaceAll('&#39;', "'")
  expect(policyIn('out/renderer/index.html')).toBe(policyIn('src-renderer/index.html'))
})

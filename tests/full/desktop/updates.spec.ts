// The real electron-updater, against a feed on loopback. The "AppImage" is a script that says it has run.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import { expect } from '@playwright/test'
import manifest from '../../../package.json' with { type: 'json' }
import { guestAt, test as base } from '../../driver/fixtures.ts'
import { call, logOf, withSettings } from '../../driver/machine.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const [OLD, NEW] = ['#!/bin/sh\n', `#!/bin/sh\ntouch "$0.ran"\n${'#\n'.repeat(100_000)}`]
const sha512 = (text) => createHash('sha512').update(text).digest('base64')

const test = base.extend({
  feed: async ({ files }, use) => {
    const feed = {
      version: '99.0.0',
      fault: null,
      requests: [],
      installed: path.join(files, 'playshelf.AppImage'),
    }
    feed.server = createServer((request, response) => {
      feed.requests.push(request)
      if (feed.fault === 'missing') return void response.writeHead(404).end()
      const file = {
        url: 'playshelf.AppImage',
        sha512: sha512(feed.fault === 'hash' ? OLD : NEW),
        size: NEW.length,
      }
      // JSON is also YAML.
      if (request.url.includes('.yml'))
        return void response.end(JSON.stringify({ version: feed.version, files: [file] }))
      response.writeHead(200, { 'content-length': NEW.length })
      if (feed.fault === 'cut') response.write(NEW.slice(0, 50_000), () => response.destroy())
      else response.end(NEW)
    })
    feed.stop = () => feed.server.close().closeAllConnections()
    await once(feed.server.listen(0, '127.0.0.1'), 'listening')
    writeFileSync(feed.installed, OLD)
    const updates = `http://127.0.0.1:${feed.server.address().port}/`
    feed.env = { ...withSettings(files, { updates }), APPIMAGE: feed.installed }
    await use(feed)
    feed.stop()
  },
})

test.skip(process.platform !== 'linux', 'it stands a script in for an AppImage')

async function statusOf(page) {
  await call(page, 'unlock', { pin: null })
  const { value } = await call(page, 'updateStatus')
  await call(page, 'lock')
  return value
}

test('a newer version is downloaded, held while a child is there, and installed once nobody is', async ({
  open,
  feed,
  dataDir,
}) => {
  const { app, page, child } = await open({ env: feed.env, flags: ['--kiosk'], clock: true })
  await child.press('Guest', 'Age 8')
  await expect.poll(() => statusOf(page)).toMatchObject({ stage: 'ready', offered: '99.0.0' })
  await page.clock.runFor(300_000)
  await call(page, 'rest')
  await child.press('Change player')
  await child.spend(50)
  await child.spend(50)
  await call(page, 'overview')
  expect(logOf(dataDir)).not.toContain('installing')

  const closed = app.waitForEvent('close')
  await page.clock.runFor(61_000).catch(() => {})
  await closed
  await expect.poll(() => existsSync(`${feed.installed}.ran`)).toBe(true)
  expect(readFileSync(feed.installed, 'utf8')).toBe(NEW)
  expect(new Set(feed.requests.map(({ headers }) => headers['x-user-staging-id']))).toEqual(
    new Set(['00000000-0000-0000-0000-000000000000']),
  )
})

test('a shutdown installs nothing, and Install Now does', async ({ open, feed }) => {
  const first = await open({ env: feed.env })
  await expect.poll(() => statusOf(first.page)).toMatchObject({ stage: 'ready' })
  await first.kill('SIGTERM')
  expect(readFileSync(feed.installed, 'utf8')).toBe(OLD)

  const { app, page, child, adult } = await open({ env: feed.env })
  await child.openGrownUps()
  await adult.press(['tab', 'Settings'])
  await expect(page.getByText(`Version ${manifest.version}`)).toBeVisible()
  await expect(page.getByText('Version 99.0.0 is ready')).toBeVisible()
  const closed = app.waitForEvent('close')
  await adult.press('Install Now').catch(() => {})
  await closed
  expect(readFileSync(feed.installed, 'utf8')).toBe(NEW)
})

test('an older version, a wrong hash, a cut download, a 404 and a dead server each leave it playing', async ({
  open,
  feed,
  dataDir,
}) => {
  feed.version = '0.0.1'
  const { page, child, adult } = await open({ env: feed.env, query: guestAt('2', 3) })
  const worm = new WormPlayer(child, 'tap')
  await worm.start()
  await expect.poll(() => statusOf(page)).toMatchObject({ stage: 'current', problem: null })
  expect(feed.requests).toHaveLength(1)

  feed.version = '99.0.0'
  const problems = { hash: 'damaged', cut: 'unreachable', missing: 'not-found', dead: 'unreachable' }
  for (const [index, [fault, problem]] of Object.entries(problems).entries()) {
    feed.fault = fault
    if (fault === 'dead') feed.stop()
    await call(page, 'unlock', { pin: null })
    await call(page, 'checkForUpdate')
    await expect.poll(() => statusOf(page), fault).toMatchObject({ stage: 'unchecked', problem })
    expect((await worm.answer(1)).fed).toBe(index + 1)
  }
  await child.press('Home', 'Change player', page.locator('main.set-up .big'))
  await child.openGrownUps()
  await adult.press(['tab', 'Settings'], 'Check Now')
  await expect(page.getByText('The update server could not be reached')).toBeVisible()
  expect(readFileSync(feed.installed, 'utf8')).toBe(OLD)
  expect(logOf(dataDir)).not.toContain('fault')
})

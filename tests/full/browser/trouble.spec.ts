import { readFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from '@playwright/test'
import { WEB_FOLDER } from '../../../scripts/machine/builds.ts'
import { guestAt, test } from '../../driver/fixtures.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

async function answersOne(child) {
  const worm = new WormPlayer(child, 'tap')
  await worm.start()
  expect((await worm.answer(1)).fed).toBe(1)
}

test('with storage full, play goes on and the save is made once there is room', async ({ open, site }) => {
  const { page, child } = await open()
  await child.makePlayer('Ada')
  await page.evaluate(() => {
    const put = Reflect.get(IDBObjectStore.prototype, 'put')
    window.makeRoom = () => (IDBObjectStore.prototype.put = put)
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await child.press('Change grade and focus', 'Age 10', 'Adding')
  await expect(page.getByRole('alert')).toContainText('the disk is full')
  await child.press('Number Worms')
  await answersOne(child)
  await page.evaluate(() => void window.makeRoom())
  await expect(page.getByText('the disk is full')).toBeHidden()
  await page.goto(site.address)
  await child.press('Ada')
  await expect(page.locator('main.shelf')).toContainText('Grade 5')
})

test('with storage refused and no audio device, it says so and plays', async ({ open }) => {
  const { page, child } = await open()
  await page.addInitScript(() => {
    function refuse() {
      throw new DOMException('', 'SecurityError')
    }
    IDBFactory.prototype.open = refuse
    window.AudioContext = refuse
  })
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('cannot be read just now')
  await child.press('OK', 'Guest', 'Age 8', 'Number Worms')
  await answersOne(child)
})

test('with no WebGL it says so', async ({ open }) => {
  const { page, child } = await open()
  await page.evaluate(() => void (HTMLCanvasElement.prototype.getContext = () => null))
  await child.press('Guest', 'Age 8', 'Sticklets')
  await expect(page.getByRole('alert')).toContainText('WebGL 2 is missing or turned off')
  await expect(page.locator('main.shelf')).toBeVisible()
})

test('an error in one game leaves the shelf and the others working', async ({ open }) => {
  const { page, child } = await open({ query: { ...guestAt('2'), game: 'book-quest' }, expectErrors: true })
  await child.press('Start Adventure')
  await page.evaluate(() => {
    const drawArrays = Reflect.get(WebGL2RenderingContext.prototype, 'drawArrays')
    WebGL2RenderingContext.prototype.drawArrays = () => {
      WebGL2RenderingContext.prototype.drawArrays = drawArrays
      throw new Error('on purpose')
    }
  })
  await expect(page.getByRole('alert')).toContainText('That game had to stop')
  await child.press('OK', 'Number Worms')
  await answersOne(child)
})

test('a new version waits for the visit to end', async ({ open, site }) => {
  const { page, child } = await open({ clock: true, ownBrowser: true })
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
  await child.press('Guest', 'Age 8', 'Number Worms')
  const [serve] = site.server.listeners('request')
  site.server.removeAllListeners('request').on('request', (request, response) => {
    if (!request.url.endsWith('sw.js')) return serve(request, response)
    response.writeHead(200, { 'content-type': 'text/javascript' })
    response.end(`${readFileSync(path.join(WEB_FOLDER, 'sw.js'), 'utf8')}\n// Another version.`)
  })
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update()
  })
  await expect.poll(isWaiting).toBe(true)
  await page.clock.runFor(300_000)
  await child.press('Home', 'Change player')
  expect(await isWaiting()).toBe(true)
  await Promise.all([page.waitForEvent('load'), page.clock.runFor(61_000)])
  await expect(child.button('Guest')).toBeVisible()
  expect(await isWaiting()).toBe(false)
})

// The browser build as a hub serves it: over plain http, where a browser withholds much. Nothing leaves loopback.
import { pbkdf2Sync } from 'node:crypto'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { chromium, expect } from '@playwright/test'
import { QUIET_BROWSER_FLAGS } from '../../../scripts/machine/browser.ts'
import { Adult, PIN } from '../../driver/adult.ts'
import { Child } from '../../driver/child.ts'
import { test } from '../../driver/fixtures.ts'
import { withSharedClass } from '../../driver/class-on-a-hub.ts'

const NAME = 'classroom.test'
const UP_TO_DATE = 'Up to date. Check the connection'

async function withBrowser(options, use) {
  const browser = await chromium.launch({
    executablePath: process.env.PLAYSHELF_BROWSER,
    args: [...QUIET_BROWSER_FLAGS, `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
    ...options,
  })
  const faults = []
  try {
    const profile = await browser.newContext({ hasTouch: true, locale: 'en-US' })
    profile.on('weberror', (fault) => faults.push(fault.error().stack))
    await use(await Child.at(await profile.newPage()))
  } finally {
    await browser.close()
  }
  expect(faults).toEqual([])
}

const storedIn = (page, name) =>
  page.evaluate(async (key) => {
    const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)))
    const database = await done(indexedDB.open('playshelf'))
    return done(database.transaction('documents').objectStore('documents').get(key))
  }, name)

test('a page served over plain http joins by a typed code, keeps a PIN, gives way to a second tab, and plays with the hub off', () =>
  withSharedClass(({ hub, code, shared }) =>
    withBrowser({}, async (child) => {
      const { page } = child
      const address = `http://${NAME}:${hub.port}/`
      const asked = []
      page.on('request', (each) => asked.push(each.url()))
      await page.goto(address)
      await expect(page.getByRole('heading', { name: 'Type the class code' })).toBeVisible()
      expect(await page.evaluate(() => [isSecureContext, 'subtle' in crypto])).toEqual([false, false])
      const isOwnFile = (url) =>
        url.startsWith(address) && /\.(?:js|css|svg|png|woff2|webmanifest)$/.test(url)
      expect(asked.filter((url) => !isOwnFile(url))).toEqual([address])

      await child.press(...code.replaceAll('-', ''))
      await expect(child.button(UP_TO_DATE)).toBeVisible()
      expect((await shared()).devices).toHaveLength(1)

      const adult = new Adult({ page, child })
      await child.openGrownUps()
      await adult.press(['tab', 'Settings'], page.locator('.needs-pin button'))
      await adult.choosePin()
      const { salt, rounds, hash } = (await storedIn(page, 'station')).pin
      expect(hash).toBe(pbkdf2Sync(PIN, salt, rounds, 32, 'sha256').toString('hex'))

      const other = await Child.at(await page.context().newPage())
      const files = (await (await fetch(`${hub.ownAddress}/files.txt`)).text()).split('\n')
      const lastFile = other.page.waitForResponse(address + files.at(-1))
      await other.page.goto(address)
      await expect(page.getByRole('heading', { name: 'Playshelf is open in another tab' })).toBeVisible()
      await (await lastFile).finished()

      await hub.stop()
      await expect(other.button('Not connected. Check the connection')).toBeVisible()
      await other.press('Ada')
      await expect(other.button('Number Worms')).toBeVisible()
      const missing = await other.page.evaluate(async () => {
        await Promise.allSettled([...document.images].map((image) => image.decode()))
        return [...document.images].filter((image) => !image.naturalWidth).map(({ src }) => src)
      })
      expect(missing).toEqual([])
      await other.press('Number Worms')
      await expect(other.page.getByRole('dialog', { name: 'Level 1' })).toBeVisible()
    }),
  ))

test('a page from elsewhere joins by a link, which leaves its address', ({ open, site }) =>
  withSharedClass(async ({ hub, code }) => {
    const { page, child } = await open({ setsUp: true })
    await page.goto(`${site.address}#join=${code}&at=${hub.ownAddress}`)
    await expect(child.button('Ada')).toBeVisible()
    expect(page.url()).toBe(site.address)
    // Or it would log the hub's going as an error.
    await page.close()
  }))

test('a page follows its hub to a new number, and then to its name, in the same seat', async () => {
  const hosts = ['192.168.7.7', '192.168.7.9', 'teacher.local']
  const answering = new Set(hosts.slice(0, 2))
  await withSharedClass(
    async ({ hub, code, shared }) => {
      // The browser sends everything to this proxy, which stands in for the classroom's network.
      const network = createServer((asked, reply) => {
        const { hostname, pathname, search } = new URL(asked.url)
        if (!answering.has(hostname)) return void reply.destroy()
        const { method, headers } = asked
        const onward = request(hub.ownAddress + pathname + search, { method, headers }, (answer) =>
          answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
        )
        asked.pipe(onward.on('error', () => reply.destroy()))
      })
      await once(network.listen(0, '127.0.0.1'), 'listening')
      const [first, second, name] = hosts.map((host) => `http://${host}:${hub.port}/`)
      await withBrowser({ proxy: { server: `127.0.0.1:${network.address().port}` } }, async (child) => {
        const isJoinedAt = async (address) => {
          await expect(child.page).toHaveURL(address)
          for (const button of ['Ada', UP_TO_DATE]) await expect(child.button(button)).toBeVisible()
        }
        // By then it has the code with which to move, and has tried the name.
        const isKept = child.page.waitForResponse(/files\.txt$/)
        await child.page.goto(`${first}#join=${code}`)
        await isJoinedAt(first)
        await isKept

        answering.delete(hosts[0])
        network.closeAllConnections()
        await isJoinedAt(second)

        answering.add(hosts[2])
        await child.page.reload()
        await isJoinedAt(name)
        await child.page.reload()
        await isJoinedAt(name)
        expect((await shared()).devices).toHaveLength(1)
      }).finally(() => network.close().closeAllConnections())
    },
    { hosts },
  )
})

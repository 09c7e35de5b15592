import { chromium, expect } from '@playwright/test'
import decodeQR from 'qr/decode.js'
import { QUIET_BROWSER_FLAGS } from '../../../scripts/machine/browser.ts'
import { CardPlayer } from '../../driver/players/card-player.ts'
import { Child } from '../../driver/child.ts'
import { test as base } from '../../driver/fixtures.ts'
import { WorkshopPlayer } from '../../driver/players/workshop-player.ts'
import { WormPlayer } from '../../driver/players/worm-player.ts'

const LIST = 'Last,First,Grade\nLovelace,Ada,3\nOkri,Ben,3'
/** A browser trusts 127.0.0.1 as it never would a teacher's laptop, so the pupils reach the hub by a name. */
const HUB_NAME = 'teacher.test'
const ONLY_LOOPBACK = `--host-resolver-rules=MAP ${HUB_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`

const test = base.extend({
  /** Opens an address in a browser profile of its own. A fault in its page fails the test. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  openDevice: async ({}, use) => {
    const faults = []
    const browser = await chromium.launch({
      executablePath: process.env.PLAYSHELF_BROWSER,
      args: [...QUIET_BROWSER_FLAGS, '--no-proxy-server', ONLY_LOOPBACK],
    })
    await use(async (address, viewport) => {
      const page = await browser.newPage({ hasTouch: true, locale: 'en-US', viewport })
      page.on('pageerror', (error) => faults.push(error.stack))
      page.on('console', (message) => {
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          faults.push(message.text())
      })
      await page.goto(address.replace('127.0.0.1', HUB_NAME))
      expect(await page.evaluate(() => isSecureContext)).toBe(false)
      const child = await Child.at(page)
      await child.speedUpAnimations(20)
      return child
    })
    await browser.close()
    expect(faults).toEqual([])
  },
})

/** What a camera would read, pointed at this part of the screen. */
async function scan(target) {
  const base64 = (await target.screenshot({ animations: 'disabled' })).toString('base64')
  const { data, ...size } = await target.page().evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]))
    const { width, height } = image
    const context = new OffscreenCanvas(width, height).getContext('2d')
    context.drawImage(image, 0, 0)
    return { width, height, data: context.getImageData(0, 0, width, height).data.join() }
  }, base64)
  return decodeQR({ ...size, data: Uint8Array.from(data.split(','), Number) })
}

const connectionOf = ({ page }) => page.locator('.link-chip')

test('a teacher and two browser pupils link, and share work, answers, a pause and stars, online or not', async ({
  open,
  openDevice,
}) => {
  const { page, adult: teacher } = await open({ setsUp: true })
  const tileOf = (name) => page.locator('.pupil-tile', { hasText: name })
  const rightToday = (count) => expect(page.locator('.live-foot')).toContainText(`· ${count} right today`)
  await teacher.setUp('Classroom')
  await teacher.press(['tab', 'Classes'], 'Import a list')
  await teacher.offerFile('Choose a file', 'class.csv', LIST)
  await teacher.press('Add 2 pupils', 'Share this class')

  const [laptop, tablet] = await test.step('one device types the code, and one scans it', async () => {
    const address = await page.locator('.invitation-address').textContent()
    const code = await page.locator('.invitation-code').textContent()
    const typing = await openDevice(`http://${address}`, { width: 1024, height: 640 })
    await typing.press(...Array.from(code.replaceAll('-', '')))
    const scanning = await openDevice(await scan(page.locator('.invitation-qr')), { width: 600, height: 900 })
    for (const device of [typing, scanning]) await expect(connectionOf(device)).toHaveText('Up to date')
    await expect(page.getByRole('dialog')).toContainText('2 devices have joined')
    return [typing, scanning]
  })

  await test.step('an assignment reaches both', async () => {
    await laptop.press('Ada L.')
    await tablet.press('Ben O.')
    await teacher.press('Close', ['tab', 'Live'])
    for (const name of ['Ada', 'Ben']) await expect(tileOf(name)).toContainText('At the shelf')
    await teacher.press(page.locator('.live-tools .opener'), ['checkbox', 'the 7 times table'], 'Done')
    for (const device of [laptop, tablet])
      await expect(device.page.locator('.today')).toContainText('the 7 times table')
  })

  const worm = new WormPlayer(laptop, 'tap')
  await test.step('a miss shows live', async () => {
    await laptop.press('Number Worms')
    await worm.start()
    const [{ label }] = (await worm.read()).wrong
    await worm.eat('wrong')
    await expect(tileOf('Ada').getByRole('img')).toHaveAccessibleName('Wrong')
    await expect(tileOf('Ada')).toContainText(/Number Worms.*Times tables/)
    await teacher.press(tileOf('Ada'))
    await expect(page.locator('.last-answers')).toContainText(`Gave ${label}`)
    await teacher.press('Close')
  })

  await test.step('“Eyes on me” covers both', async () => {
    const book = await tablet.middleOf('Sticklets')
    await teacher.press('Eyes on me')
    for (const device of [laptop, tablet]) await expect(device.card('Eyes on me!')).toBeVisible()
    await tablet.tapAt(book)
    await laptop.page.keyboard.press('Escape')
    await teacher.press('Eyes on me')
    await expect(tablet.card('Eyes on me!')).toBeHidden()
    expect((await tablet.snapshot()).screen).toBe('shelf')
    await laptop.press(laptop.card('Paused').locator('.big'))
  })

  const before = await test.step('a pupil changes device, and keeps her stars', async () => {
    await worm.answer(Infinity)
    // Only first tries count, and one was a miss.
    const right = (await worm.endCard()).fed - 1
    await expect(laptop.page.locator('.outcome .stars')).toHaveAccessibleName('2 stars')
    await rightToday(right)
    await laptop.press('Home', 'Change player')
    await tablet.press('Change player', 'Ada L.', 'Number Worms')
    await expect(tablet.card('Level 2')).toBeVisible()
    await tablet.press('Levels')
    await expect(tablet.card('Levels').locator('.stars').first()).toHaveAccessibleName('2 stars')
    return right
  })

  await test.step('a pupil plays offline, and catches up unasked', async () => {
    await laptop.page.context().setOffline(true)
    await laptop.press('Ben O.', laptop.page.locator('.today'))
    const card = new CardPlayer(laptop)
    for (let answers = 0; answers < 3; answers++) await card.answer()
    await card.look()
    await laptop.press(laptop.page.locator('.close-card'), 'Change player')
    await expect(connectionOf(laptop)).toHaveText('Not connected')
    await rightToday(before)

    await laptop.page.context().setOffline(false)
    await rightToday(before + 3)
    await expect(connectionOf(laptop)).toHaveText('Up to date')
  })

  await test.step('a pupil’s level reaches a classmate once the teacher has approved it', async () => {
    const [ben, ada] = [laptop, tablet].map((device) => new WorkshopPlayer(device))
    await laptop.press('Ben O.', 'Sticklets')
    await ben.start()
    await ben.beginLevel()
    const plan = await ben.buildWallAndPond()
    await ben.tryAndWin(plan)
    await laptop.press(ben.t('share'), ben.sharing('offer'))
    await tablet.press('Back', 'Home', 'Sticklets')
    await ada.start()
    await ada.turnTo('friends')
    await teacher.press(['tab', 'Classes'], 'Class shelf')
    await expect(page.locator('.class-shelf li')).toContainText('Ben Okri')
    const tile = tablet.page.getByRole('button', { name: /by Ben/ })
    await expect(tile).toBeHidden()
    await teacher.press(page.locator('.class-shelf .green'))
    await expect(laptop.page.locator('.share-card')).toContainText(ben.sharing('shelved'))
    await ada.enterPuzzle(tile)
    await ada.placeSigns(plan)
    expect(await ada.seeItOut()).toMatchObject({ ending: 'won' })
  })
})

// Random input on the real clock, at a kiosk that has joined a class. Each round starts from one of the places below.
import { expect } from '@playwright/test'
import { withoutAnswers } from '#shared/learning/model/record.ts'
import { createRandom } from '#shared/random.ts'
import { PIN } from '../../driver/adult.ts'
import { amount, FULL } from '../../driver/amounts.ts'
import { test } from '../../driver/fixtures.ts'
import { shareWith, until, untilUpToDate, withPrograms } from '../../driver/hosts-apart/programs.ts'
import { call, isFullScreen, logOf, pinHash, withSettings } from '../../driver/machine.ts'
import { buttonFor, flail, goHome } from '../../driver/monkey.ts'

const SEED = Number(process.env.PLAYSHELF_SEED ?? 1)
const SECONDS = amount({ quick: 20, full: 180, endurance: 7_200 })
const PUPILS = ['k', '2', '4', '7'].map((grade, at) => ({
  name: ['Ada', 'Ben', 'Cy', 'Di'][at],
  familyName: '',
  grade,
  className: 'Room 1',
}))

const book = (page, at) => page.locator('.book').nth(at)
/** What is pressed to get from the shelf to each. */
const PLACES = {
  'number-worms': (page) => [book(page, 0)],
  sticklets: (page) => [book(page, 1)],
  'book-quest': (page) => [book(page, 2)],
  editor: (page) => [
    book(page, 1),
    page.locator('.sticklets-start .big'),
    buttonFor(page, 'workshop'),
    page.locator('.level-tile').first(),
  ],
  garden: (page) => [book(page, 0), buttonFor(page, 'garden')],
  models: (page) => [page.locator('.to-stickers'), page.locator('.sticker-place').first()],
  books: (page) => [page.locator('.to-books')],
  shelf: () => [],
}

/** Runs in the page. */
function placeNow() {
  const parts = { editor: '.editor', models: '.manipulative' }
  const { screen, game } = window.playshelf.snapshot()
  return Object.keys(parts).find((part) => document.querySelector(parts[part])) ?? game ?? screen
}

async function joined(teacher, page) {
  const device = { name: 'kiosk', call: async (...asked) => (await call(page, ...asked)).value }
  await teacher.asAdult('enrol', { pupils: PUPILS, evenIfHere: false })
  const { players } = await teacher.call('register')
  await teacher.call('changeSettings', { ...(await teacher.call('overview')).settings, unlockAll: true })
  await call(page, 'unlock', { pin: PIN })
  await shareWith(teacher, [device], { classId: players[0].classId })
  await call(page, 'lock')
  return { device, ids: players.map(({ id }) => id) }
}

test(`${SECONDS} seconds of random input never leave the kiosk, throw or lose the way home`, async ({
  open,
  files,
  dataDir,
}) => {
  test.setTimeout((SECONDS + 600) * 1000)
  await withPrograms(async (start) => {
    const teacher = start('teacher')
    const settings = { mode: 'home', kiosk: true, pinHash: await pinHash() }
    const { app, page, child } = await open({ env: withSettings(files, settings) })
    const { device, ids } = await joined(teacher, page)
    const [random, seen, end] = [createRandom(SEED), {}, performance.now() + SECONDS * 1000]
    const places = Object.values(PLACES)
    for (let round = 0; round < places.length || performance.now() < end; round++) {
      await child.press(random.pick(PUPILS).name, ...places[round % places.length](page))
      for (let moves = FULL ? random.int(50, 400) : 40; moves > 0; moves--) {
        await flail(child, random)
        const place = await page.evaluate(placeNow)
        seen[place] = (seen[place] ?? 0) + 1
      }
      expect(await isFullScreen(app)).toBe(true)
      await goHome(child)
    }
    expect(Object.keys(seen)).toEqual(
      expect.arrayContaining(['number-worms', 'sticklets', 'book-quest', 'editor', 'models', 'books']),
    )
    expect(seen).not.toHaveProperty('grown-ups')

    await untilUpToDate(device)
    for (const id of ids) {
      const { learning } = (await device.call('beginVisit', { id, password: null })).player
      await until(async () =>
        expect(withoutAnswers((await teacher.asAdult('loadPlayer', { id })).learning)).toEqual(learning),
      )
    }
    expect([logOf(dataDir), ...teacher.lines].join('\n')).not.toMatch(/fault|page gone/)
    if (FULL) console.log(seen)
  })
})

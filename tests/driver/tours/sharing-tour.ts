// Visits the teacher's screens of a shared class, through a real hub on loopback, with real stations for devices.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect } from '@playwright/test'
import { setUpLink } from '#shared/sync/codes.ts'
import { prepareClass } from '#shared/sync/protocol/prepare.ts'
import { startHub } from '../../../src-main/hub/hub.ts'
import { createNetwork } from '../../../src-main/network.ts'
import { CATALOG } from '../../../src-renderer/games/catalog.ts'
import { areaMessages } from '../../../src-renderer/grown-ups/area/messages.ts'
import {
  goalMessages,
  liveMessages,
  shareMessages,
} from '../../../src-renderer/grown-ups/link/share/messages.ts'
import { memoryStation } from '../memory-station.ts'
import { format, wordsIn } from '../words.ts'

const SECRET = '0123456789abcdef'.repeat(2)
/** Each seats many pupils at once, as a whiteboard does, since joining is slow. */
const DEVICES = [
  { name: 'CART-A-LAPTOP-07', game: 'number-worms', pupils: [0, 14] },
  { name: 'Chromebook', game: 'book-quest', pupils: [14, 24] },
  { name: 'iPad', game: 'sticklets', pupils: [24, 26], idleSeconds: 190 },
]
const ASKED = [
  { skill: 'times-tables', question: '7 × 8 = ?', expected: '56', wrong: '54', misconception: null },
  { skill: 'add-within-1000', question: '478 + 256 = ?', expected: '734', wrong: '624', misconception: null },
  {
    skill: 'subtract-within-1000',
    question: '523 − 187 = ?',
    expected: '336',
    wrong: '464',
    misconception: 'smaller-from-larger',
  },
]
const RUNS = ['11101', '1', '00100', '11111011', '', '0111', '110']

function answersOf(at) {
  const { wrong, misconception, ...asked } = ASKED[at % ASKED.length]
  const isGuesser = at === 5
  return Array.from(isGuesser ? '00000000' : RUNS[at % RUNS.length], (mark) => ({
    ...asked,
    ...(mark === '1'
      ? { right: true, given: asked.expected, misconception: null }
      : { right: false, given: wrong, misconception }),
    step: 1,
    grade: '3',
    difficulty: 3,
    guess: 0.25,
    seconds: isGuesser ? 0.5 : 6,
  }))
}

async function startSchool() {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-hub-'))
  const hub = await startHub({ folder, port: 0, host: '127.0.0.1' })
  const real = createNetwork()
  const server = { address: hub.ownAddress, secret: SECRET, seats: DEVICES.length }
  await prepareClass(real, { ...server, admin: hub.admin })
  let isOver = false

  async function join(code, { name, game, pupils: [from, to], idleSeconds = 0 }) {
    const network = {
      ...real,
      deviceName: () => name,
      lookFor: async () => [],
      send: (request) => (isOver ? { reply: new Promise(() => {}), cancel() {} } : real.send(request)),
    }
    const device = memoryStation({
      network,
      now: Date.now,
      zoneMinutes: () => new Date().getTimezoneOffset(),
    })
    await device.restart()
    async function call(...asked) {
      const reply = await device.call(...asked)
      expect(reply, asked[0]).toMatchObject({ ok: true })
      return reply.value
    }
    expect(await call('joinClass', { text: code, server: null })).toBeNull()
    await expect.poll(async () => (await call('overview')).players.length).toBeGreaterThan(to)
    const ids = (await call('overview')).players
      .map(({ id }) => id)
      .sort()
      .slice(from, to)
    await call('unlock', { pin: null })
    await call('beginClass', { ids })
    await call('keepPlace', { game, guest: null, reopened: {} })
    for (const [at, id] of ids.entries())
      for (const answer of answersOf(from + at)) await call('recordAnswer', { id, answer })
    await call('noteIdle', { seconds: idleSeconds })
  }

  return {
    link: setUpLink({ ...server, app: hub.ownAddress }),
    join,
    async stop() {
      isOver = true
      await hub.stop()
      rmSync(folder, { recursive: true })
    },
  }
}

/** It starts and ends in the grown-ups' area, with a whole class in hand that is not shared. */
export async function tourSharing({ page, adult }, lang, stop) {
  const [area, share, live, goal] = [areaMessages, shareMessages, liveMessages, goalMessages].map(
    (messages) => (key, values) => wordsIn(lang, messages, key, values),
  )
  const stopAfter = async (name, ...targets) => {
    await adult.press(...targets)
    await stop(name)
  }
  const school = await startSchool()
  try {
    await stopAfter('share-set-up', ['tab', area('classes')], share('shareClass'))
    await page.evaluate((link) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', link)
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }))
    }, school.link)
    const code = await page.locator('.invitation-code').textContent()
    for (const device of DEVICES) await school.join(code, device)
    await expect(page.locator('.invitation-devices li')).toHaveCount(DEVICES.length)
    await stop('share-code')
    await stopAfter('share-options', share('more'), page.locator('.device-list .tick').first())
    await adult.press(area('close'), area('close'), ['tab', area('live')])
    await expect(page.locator('.pupil-tile:not([data-state="away"])')).toHaveCount(DEVICES.at(-1).pupils[1])
    await stop('live')
    await stopAfter('live-answers', page.locator('.pupil-tile').first())
    await stopAfter('live-game', area('close'), live('openGame'))
    await stopAfter('live-paused', format(CATALOG[1].title, lang), live('eyesOnMe'))
    await stopAfter('projector', live('eyesOnMe'), live('projector'))
    await stopAfter('projector-leaving', goal('leave'))
    await adult.press(goal('showNames'), share('devices'), share('more'), share('stop'), share('stop'))
    await expect(adult.find('tab', area('live'))).toBeHidden()
  } finally {
    await school.stop()
  }
}

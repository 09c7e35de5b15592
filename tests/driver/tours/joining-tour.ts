// Joins a class on a real hub, visits what a joined device shows, and leaves it again.
import { expect } from '@playwright/test'
import { writeCode } from '#shared/sync/codes.ts'
import { areaMessages } from '../../../src-renderer/grown-ups/area/messages.ts'
import {
  connectionMessages,
  joinedMessages,
  joinMessages,
} from '../../../src-renderer/grown-ups/link/join/messages.ts'
import { messages as gateMessages } from '../../../src-renderer/grown-ups/messages.ts'
import { withSharedClass } from '../class-on-a-hub.ts'
import { wordsIn } from '../words.ts'

const NO_ADDRESS = writeCode('https://school.example', new Uint8Array([16, 32, 48, 64, 80, 96]))

/** Starts and ends on a station that has not been set up. */
export function tourJoining({ page, child, adult, visit: load }, lang, stop) {
  const [area, connection, joined, join, gate] = [
    areaMessages,
    connectionMessages,
    joinedMessages,
    joinMessages,
    gateMessages,
  ].map((messages) => (key) => wordsIn(lang, messages, key))
  const stopAt = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible()
    await stop(name)
  }
  return withSharedClass(async ({ hub, code, shared, call }) => {
    const typed = code.replaceAll('-', '')
    const hubsReplies = `${hub.ownAddress}/**`
    await load({ lang })
    await child.press(gate('joinClass'))
    await stopAt('join', '.code-boxes')
    await page.keyboard.type(`${NO_ADDRESS}school.example`)
    await stopAt('join-address', '.typed-address')
    await child.press(join('back'), join('back'), gate('joinClass'), ...typed.slice(0, 2))
    await page.keyboard.type('7'.repeat(typed.length - 2))
    await stopAt('join-mistyped', '.join-note[role="alert"]')

    await child.press(join('back'), gate('joinClass'), ...typed)
    await stopAt('joined', '.link-chip [data-state="up-to-date"]')
    const { id } = await shared()
    const pause = (isPaused) => call('orderClass', { id, orders: { isPaused, game: null } })
    await child.press('Ben')
    await pause(true)
    await stopAt('eyes-on-me', '.class-pause')
    await pause(false)
    await call('deletePlayer', { id: (await call('register')).players.find(({ name }) => name === 'Ben').id })
    await stopAt('list-changed', '.list-changed')
    await child.press(page.locator('.list-changed button'), page.locator('.link-chip button'))
    await stopAt('connection', '.connection-check [aria-busy="false"]')

    // As a Wi-Fi's sign-in page would.
    await page.route(hubsReplies, (route) =>
      route.fulfill({ body: 'Sign in', headers: { 'access-control-allow-origin': '*' } }),
    )
    await child.press(connection('check'))
    await stopAt('connection-lost', '.likeliest')
    await child.press(connection('close'))
    await stopAt('not-connected', '.link-chip [data-state="out-of-reach"]')
    await page.unrouteAll()

    await page.evaluate((hash) => (location.hash = hash), `join=${code}&at=${hub.ownAddress}`)
    await stopAt('join-by-link', '.journey')
    await child.press(join('notNow'))
    await child.holdUntil(gate('hold'), page.locator('main.grown-ups'))
    await adult.press(['tab', area('classes')])
    await stop('joined-class')
    await adult.press(['tab', area('settings')])
    await stop('joined-settings')
    await adult.press(joined('leave'))
    await stop('leave-class')
    await adult.press(joined('leave'), joined('type'))
    await stopAt('join-from-settings', '.code-boxes')
    await adult.press(join('back'), area('toGames'))
    await expect(page.locator('main.set-up')).toBeVisible()
  })
}

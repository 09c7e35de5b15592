// `fetch` is stood in for throughout, so nothing is sent.
import { afterEach, expect, test, vi } from 'vitest'
import { outcomeOf } from '#shared/sync/network.ts'
import { LIMITS } from '#shared/sync/protocol/rules.ts'
import { deviceName } from './device-name.ts'
import { lookFor, send } from './requests.ts'
import { webNetwork } from './web-network.ts'

const HUB = 'http://192.168.1.20:7420'
const asking = (url = HUB) => ({ url, method: 'GET', headers: {}, timeoutMs: 4_000 })
const refused = () => Promise.reject(new TypeError('Failed to fetch'))
const silent = (_, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

function browser(fetch, { page = 'http://192.168.1.20:7420', onLine = true, permission = null } = {}) {
  const query = async () => (permission ? { state: permission } : refused())
  vi.stubGlobal('location', new URL(page))
  vi.stubGlobal('navigator', { onLine, permissions: { query } })
  const asked = vi.fn(fetch)
  vi.stubGlobal('fetch', asked)
  return asked
}

afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

const SECURE = 'https://games.example'
test.each([
  ['is refused at once', 'hub-off', refused, {}],
  [
    'fails after three seconds',
    'isolated',
    () => new Promise((go) => setTimeout(go, 3_000)).then(refused),
    {},
  ],
  ['gets nothing back', 'firewall', silent, {}],
  ['has no network', 'offline', refused, { onLine: false }],
  ['is mixed content', 'permission', refused, { page: SECURE }],
  ['was denied the local network', 'permission', refused, { page: SECURE, permission: 'denied' }],
  ['waits on the prompt', 'permission', silent, { page: SECURE, permission: 'prompt' }],
  ['was granted the local network', 'hub-off', refused, { page: SECURE, permission: 'granted' }],
  ['is from a hub’s own page, which needs no grant', 'hub-off', refused, { permission: 'denied' }],
  [
    'is answered at too great a length',
    'too-large',
    async () => new Response(new Uint8Array(LIMITS.replyBytes + 1)),
    {},
  ],
])('a request that %s fails with %s', async (_, cause, fetch, around) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  browser(fetch, around)
  const outcome = outcomeOf(send(asking()))
  if (cause !== 'too-large') await vi.advanceTimersByTimeAsync(4_000)
  expect(await outcome).toBe(cause)
})

test('a request gives any status with its text, follows no redirect, and can be called off', async () => {
  const replies = [async () => new Response('{"é":1}', { status: 401 }), silent]
  const asked = browser((...request) => replies.shift()(...request))
  const network = webNetwork(() => true)
  expect(await network.send(asking()).reply).toEqual({ status: 401, text: '{"é":1}' })
  expect(asked.mock.calls[0][1]).toMatchObject({ credentials: 'omit', redirect: 'manual' })
  const exchange = network.send(asking())
  await vi.waitFor(() => expect(asked).toHaveBeenCalledTimes(2), { interval: 1 })
  exchange.cancel()
  expect(await outcomeOf(exchange.reply)).toBe('offline')
})

test('a tab that has lost the station sends nothing more', async () => {
  const asked = browser(async () => new Response('{}'))
  webNetwork(() => false).send(asking(`${HUB}/lost`))
  await webNetwork(() => true).send(asking(`${HUB}/kept`)).reply
  expect(asked.mock.calls.map(([url]) => url.pathname)).toEqual(['/kept'])
})

test('a hub is looked for among its old neighbours, a few at a time, and known by its id', async () => {
  const hubs = { '192.168.1.21': 'a stranger’s', '192.168.1.90': 'ours' }
  const busy = { now: 0, most: 0 }
  const asked = browser(async ({ hostname }) => {
    busy.most = Math.max(busy.most, ++busy.now)
    await Promise.resolve()
    busy.now--
    return hubs[hostname] ? Response.json({ uuid: hubs[hostname] }) : refused()
  })
  expect(await lookFor('ours', HUB)).toEqual(['http://192.168.1.90:7420'])
  expect(busy.most).toBe(12)
  expect(asked.mock.calls.length).toBeLessThan(200)

  asked.mockClear()
  expect(await lookFor('gone', HUB)).toEqual([])
  const tried = new Set(asked.mock.calls.map(([url]) => url.origin))
  expect([tried.size, tried.has(HUB)]).toEqual([253, false])
  expect([...tried].filter((origin) => !/^http:\/\/192\.168\.1\.\d+:7420$/.test(origin))).toEqual([])
})

test.each([
  'http://203.0.113.5:7420',
  'http://172.32.0.5:7420',
  'http://127.0.0.1:7420',
  'http://teacher.local:7420',
  'https://10.0.0.5',
])('nothing is looked for around %s', async (address) => {
  const asked = browser(refused)
  expect([await lookFor('ours', address), asked.mock.calls]).toEqual([[], []])
})

test.each([
  ['Chromebook', 'Mozilla/5.0 (X11; CrOS x86_64 14541.0.0)', 0],
  ['iPad', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 5],
  ['Mac', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 0],
  ['Android', 'Mozilla/5.0 (Linux; Android 10; K)', 5],
])('the teacher’s list calls it %s', (name, userAgent, maxTouchPoints) => {
  expect(deviceName({ userAgent, maxTouchPoints })).toBe(name)
})

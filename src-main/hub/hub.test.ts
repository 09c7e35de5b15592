// What the hub promises beyond the contract that it shares with CouchDB: its limits, and its manners with strangers.
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import path from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { welcomeAt } from '#shared/sync/protocol/database.ts'
import { LIMITS, PROTOCOL } from '#shared/sync/protocol/rules.ts'
import {
  basic,
  latestSeq,
  network,
  newClass,
  rawRequest,
  testFolder,
  testHub,
} from '../../tests/driver/class-server.ts'
import { addressesOf } from './addresses.ts'
import { broadcastAddresses } from './discovery.ts'
import { HUB_LIMITS } from './limits.ts'

const errorsOf = async (writing) => (await writing).map(({ error }) => error ?? 'ok')
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, at) => act(at)))
const statusesOf = async (count, ask) =>
  (await times(count, ask)).map(({ status }) => status).sort((one, other) => one - other)

async function hubWithAClass(limits = {}) {
  const hub = await testHub({ limits })
  return { hub, ours: await newClass(hub) }
}

/** `heard` is all that the hub said before it hung up. */
function bareConnection(hub, text = '') {
  const socket = connect(hub.port, '127.0.0.1').on('error', () => {})
  let said = ''
  socket.on('data', (more) => (said += more)).write(text)
  onTestFinished(() => void socket.destroy())
  return { socket, heard: new Promise((resolve) => socket.once('close', () => resolve(said))) }
}

const headOf = (ours, who, length) =>
  [
    `POST /${ours.name}/_bulk_docs HTTP/1.1`,
    'host: hub',
    `authorization: ${basic(ours.login(who))}`,
    'content-type: application/json',
    length === null ? 'transfer-encoding: chunked' : `content-length: ${length}`,
    '\r\n',
  ].join('\r\n')

describe('its front door', () => {
  test('gives a browser the app, and a station the welcome', async () => {
    const outer = testFolder()
    const webFolder = path.join(outer, 'web')
    mkdirSync(path.join(webFolder, 'assets'), { recursive: true })
    for (const file of ['web/index.html', 'web/assets/a.js', 'secret.js'])
      writeFileSync(path.join(outer, file), file)
    const hub = await testHub({ webFolder })
    const welcome = { couchdb: 'Welcome', uuid: hub.id, playshelf: { protocol: PROTOCOL } }
    expect(await welcomeAt(network, hub.address)).toEqual(welcome)
    const page = await fetch(`${hub.address}/?guest`, { headers: { accept: 'text/html,*/*' } })
    expect([await page.text(), page.headers.get('cache-control')]).toEqual(['web/index.html', 'no-cache'])
    const script = await fetch(`${hub.address}/assets/a.js`)
    expect([await script.text(), script.headers.get('content-type')]).toEqual([
      'web/assets/a.js',
      'text/javascript; charset=utf-8',
    ])
    const again = await fetch(script.url, { headers: { 'if-none-match': script.headers.get('etag') } })
    expect(again.status).toBe(304)
    for (const route of [
      '/../secret.js',
      '/assets/../../secret.js',
      '/%2e%2e/secret.js',
      '/hub.json',
      '/%',
    ]) {
      const { heard } = bareConnection(hub, `GET ${route} HTTP/1.1\r\nhost: hub\r\nconnection: close\r\n\r\n`)
      expect(await heard, route).toMatch(/^HTTP\/1.1 404/)
    }
  })

  test('allows a public page to reach the local network', async () => {
    const headers = { 'access-control-request-private-network': 'true' }
    const reply = await fetch((await testHub()).address, { method: 'OPTIONS', headers })
    expect(reply.headers.get('access-control-allow-private-network')).toBe('true')
  })

  test('says so when its port or its folder is taken', async () => {
    const { port, folder } = await testHub()
    await expect(testHub({ port })).rejects.toMatchObject({ why: 'cannot-listen' })
    await expect(testHub({ folder })).rejects.toThrow('Another hub is using')
  })

  test('answers a search for itself', async () => {
    const hub = await testHub()
    expect(await network.lookFor(hub.id, `http://localhost:${hub.port}`)).toEqual([hub.address])
  })

  test('lists private addresses first, virtual ones last, and then its name', () => {
    const one = (address, more) => [{ address, family: 'IPv4', netmask: '255.255.255.0', mac: '', ...more }]
    const adapters = {
      docker0: one('172.17.0.1'),
      lo: one('127.0.0.1', { internal: true }),
      eth0: one('203.0.113.9'),
      'Wi-Fi': [...one('fe80::1', { family: 'IPv6' }), ...one('192.168.1.20')],
    }
    const hosts = ['192.168.1.20', '203.0.113.9', '172.17.0.1', 'room-4.local']
    expect(addressesOf('0.0.0.0', 7, adapters, 'Room-4')).toEqual(hosts.map((host) => `http://${host}:7`))
    expect(addressesOf('127.0.0.1', 7, adapters, 'Room-4')).toEqual(['http://127.0.0.1:7'])
    expect(broadcastAddresses(one('10.4.17.9', { netmask: '255.255.252.0' }))).toEqual(['10.4.19.255'])
  })
})

describe('its limits', () => {
  const slow = (burst) => ({ perSecond: 0, burst })

  test('a device that floods is slowed, and its class is not', async () => {
    const { ours } = await hubWithAClass({ rates: { ...HUB_LIMITS.rates, device: slow(3) } })
    expect(await statusesOf(5, () => ours.raw(1, 'GET', ''))).toEqual([200, 200, 429, 429, 429])
    await expect(ours.as(1).write([{ _id: 'device@1' }])).rejects.toMatchObject({ why: 'busy' })
    expect(await ours.as(2).read(['device@1'])).toEqual([])
  })

  test('strangers and wrong passwords are slowed, and a right one from the same address is not', async () => {
    const { hub, ours } = await hubWithAClass({
      rates: { ...HUB_LIMITS.rates, anonymous: slow(1), failed: slow(2) },
    })
    const login = { ...ours.login(1), password: 'guess' }
    expect(await statusesOf(3, () => rawRequest(`${hub.address}/${ours.name}`, { login }))).toEqual([
      401, 401, 429,
    ])
    expect(await statusesOf(2, () => rawRequest(hub.address))).toEqual([200, 429])
    expect((await ours.raw(1, 'GET', '')).status).toBe(200)
  })

  test('a login holds only so many polls, and one that is removed loses them', async () => {
    const { ours } = await hubWithAClass({ requestsAtOnce: { ...HUB_LIMITS.requestsAtOnce, device: 2 } })
    const route = `/_changes?feed=longpoll&since=${await latestSeq(ours.teacher)}`
    const polls = [1, 2, 3].map(() => ours.raw(1, 'GET', route))
    expect((await Promise.race(polls)).status).toBe(429)
    await ours.admit([2])
    expect(await statusesOf(3, (at) => polls[at])).toEqual([403, 403, 429])
  })

  test('requests queued on a connection that is cut are not held against the caller', async () => {
    const { hub, ours } = await hubWithAClass({ requestsAtOnce: { ...HUB_LIMITS.requestsAtOnce, device: 2 } })
    const poll = `GET /${ours.name}/_changes?feed=longpoll&since=now HTTP/1.1\r\nhost: hub\r\nauthorization: ${basic(ours.login(1))}\r\n\r\n`
    const { socket } = bareConnection(hub, poll.repeat(4))
    await vi.waitFor(async () => expect((await ours.raw(1, 'GET', '')).status).toBe(429))
    socket.destroy()
    await vi.waitFor(async () => expect((await ours.raw(1, 'GET', '')).status).toBe(200))
    const route = '/_changes?feed=longpoll&since=now&timeout=30'
    expect(await statusesOf(2, () => ours.raw(1, 'GET', route))).toEqual([200, 200])
  })

  test('a body that is too long is refused before it is sent, or as it comes', async () => {
    const { hub, ours } = await hubWithAClass()
    expect(await bareConnection(hub, headOf(ours, 1, 1e9)).heard).toMatch(/^HTTP\/1.1 413/)
    const chunk = `10000\r\n${' '.repeat(0x10000)}\r\n`
    expect(await bareConnection(hub, headOf(ours, 'door', null) + chunk).heard).toMatch(/^HTTP\/1.1 413/)
    const box = 'x'.repeat(LIMITS.requestBytes)
    await expect(ours.as(1).write([{ _id: 'a@1', box }])).rejects.toMatchObject({ why: 'too-large' })
    const many = Array.from({ length: LIMITS.documentsInAWrite + 1 }, (_, at) => ({ _id: `${at}@1` }))
    await expect(ours.as(1).write(many)).rejects.toMatchObject({ why: 'too-large' })
    expect((await ours.raw(1, 'GET', '')).body.doc_count).toBe(1)
  })

  test('will not make a reply longer than a station takes', async () => {
    const { ours } = await hubWithAClass()
    await ours.as(1).write([{ _id: 'a@1', box: 'x'.repeat(100_000) }])
    const keys = Array(LIMITS.idsInARead).fill('a@1')
    expect((await ours.raw(1, 'POST', '/_all_docs?include_docs=true', { keys })).status).toBe(413)
  })

  test('hangs up on silence, and on slow headers and bodies', async () => {
    const hub = await testHub()
    const ours = await newClass(hub)
    await hub.stop()
    const hasty = await testHub({ folder: hub.folder, limits: { headersMs: 60, requestMs: 120 } })
    const texts = ['', 'GET / HTTP/1.1\r\nhost:', `${headOf(ours, 1, 100)}{"docs":[`]
    const heard = await Promise.all(texts.map((text) => bareConnection(hasty, text).heard))
    for (const said of heard) expect(said).toMatch(/^$|^HTTP\/1.1 408/)
  })

  test('turns away connections past its limit, and takes one when another goes', async () => {
    const hub = await testHub({ limits: { connections: { inAll: 9, fromAnAddress: 1 } } })
    const { socket } = bareConnection(hub, 'GET / HTTP/1.1\r\nhost: hub\r\n\r\n')
    await once(socket, 'data')
    expect(await bareConnection(hub, 'GET / HTTP/1.1\r\nhost: hub\r\n\r\n').heard).toBe('')
    socket.destroy()
    await vi.waitFor(async () => expect((await rawRequest(hub.address)).status).toBe(200))
  })

  test('a full login or class takes no more, but can always make room', async () => {
    const stored = {
      ...HUB_LIMITS.stored,
      device: { bytes: 15_000, documents: 3 },
      inAClass: { bytes: 25_000, documents: 99 },
    }
    const { ours } = await hubWithAClass({ stored })
    const large = (_id) => ({ _id, box: 'x'.repeat(10_000) })
    const [{ rev }, second] = await ours.as(1).write([large('a@1'), large('b@1')])
    expect(second.error).toBe('forbidden')
    expect(await errorsOf(ours.as(1).write(['c@1', 'd@1', 'e@1'].map((_id) => ({ _id }))))).toEqual([
      'ok',
      'ok',
      'forbidden',
    ])
    expect(await errorsOf(ours.teacher.write([large('class'), large('orders')]))).toEqual(['ok', 'ok'])
    expect(await errorsOf(ours.as(2).write([large('a@2')]))).toEqual(['forbidden'])
    expect(await errorsOf(ours.as(1).write([{ _id: 'a@1', _rev: rev, _deleted: true }]))).toEqual(['ok'])
  })
})

describe('bad input', () => {
  test('of two writes of one revision at once, one is kept', async () => {
    const { ours } = await hubWithAClass()
    const outcomes = await times(8, (n) => ours.as(1).write([{ _id: 'a@1', n }]))
    const kept = outcomes.flatMap(([{ rev }], n) => (rev ? { rev, doc: { n } } : []))
    expect(kept).toHaveLength(1)
    expect(await ours.teacher.read(['a@1'])).toMatchObject(kept)
  })

  test('keeps a field called __proto__, and refuses endless nesting and forced revisions', async () => {
    const { ours } = await hubWithAClass()
    const write = (body) => ours.raw(1, 'POST', '/_bulk_docs', body)
    await write('{"docs":[{"_id":"a@1","in":{"__proto__":{"x":1}}}]}')
    expect(JSON.stringify(await ours.teacher.read(['a@1']))).toContain('"in":{"__proto__":{"x":1}}')
    expect(
      (await write(`{"docs":[{"_id":"b@1","x":${'['.repeat(50_000)}${']'.repeat(50_000)}}]}`)).status,
    ).toBe(400)
    expect((await write({ new_edits: false, docs: [{ _id: 'b@1', _rev: '9-a' }] })).status).toBe(400)
  })

  test('whatever a device, the door or a stranger sends, only that device’s own documents change', async () => {
    const { hub, ours } = await hubWithAClass()
    const [{ rev }] = await ours.teacher.write([{ _id: 'class' }])
    const since = await latestSeq(ours.teacher)
    const orJunk = (...likely) =>
      fc.oneof({ arbitrary: fc.constantFrom(...likely), weight: 6 }, fc.jsonValue({ maxDepth: 1 }))
    const doc = fc.record(
      {
        _id: orJunk('class', '_security', '_design/x@1', '_local/x@1', 'a@1', 'a@2', '__proto__', ''),
        _rev: orJunk(rev),
        _deleted: orJunk(true),
      },
      { requiredKeys: ['_id'] },
    )
    const write = fc.constant(['POST', '/_bulk_docs'])
    const anyRequest = fc.tuple(
      fc.constantFrom('POST', 'PUT', 'GET', 'DELETE'),
      fc.constantFrom(
        '',
        '/class',
        '/_security',
        '/_all_docs',
        '/_all_docs?limit=-1',
        '/_changes?filter=_doc_ids',
        '/_changes?since=%',
      ),
    )
    const body = fc.oneof(
      {
        arbitrary: fc.record({
          docs: fc.array(fc.oneof(doc, fc.record({ _id: fc.constantFrom('a@1', 'a@2') })), { maxLength: 2 }),
        }),
        weight: 3,
      },
      fc.json(),
      fc.string(),
    )
    const request = fc.tuple(fc.constantFrom(1, 1, 'door', null), fc.oneof(write, anyRequest), body)
    await fc.assert(
      fc.asyncProperty(
        fc.array(request, { minLength: 3, maxLength: 6 }),
        fc.uint8Array(),
        async (requests, noise) => {
          for (const [who, [method, route], sent] of requests) {
            const hasBody = method === 'POST' || method === 'PUT'
            expect((await ours.raw(who, method, route, hasBody ? sent : undefined)).status).toBeLessThan(500)
          }
          const { socket, heard } = bareConnection(hub, noise)
          socket.end()
          expect(await heard).toMatch(/^$|^HTTP\/1.1 400/)
        },
      ),
    )
    const { rows } = await ours.as(2).changes({ since, waitMs: 0, withDocs: false }).reply
    expect(rows.map(({ id }) => id)).toEqual(['a@1'])
    expect((await ours.raw(3, 'GET', '')).status).toBe(403)
  })
})

// What stations rely on from a server. The same tests run against the hub and against CouchDB.
import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { expect, test, vi } from 'vitest'
import { Database, welcomeAt } from '#shared/sync/protocol/database.ts'
import { prepareClass } from '#shared/sync/protocol/prepare.ts'
import { LIMITS } from '#shared/sync/protocol/rules.ts'
import { latestSeq, network, newClass, rawRequest } from './class-server.ts'

/** The origin that a CouchDB under test must allow. */
export const APP_ORIGIN = 'https://playshelf.test'

const LONG_MS = 30_000
const newId = () => randomBytes(16).toString('hex')
const idsOf = (rows) => rows.map(({ id }) => id)
const errorsOf = async (writing) => (await writing).map(({ error }) => error ?? 'ok')
const refusal = (why) => expect.objectContaining({ why })

/** In a cluster, listings and changes come from one copy, which may be a moment behind a write. */
const soon = (check) => vi.waitFor(check, { timeout: LONG_MS })

async function put(database, doc) {
  const [outcome] = await database.write([doc])
  expect(outcome).toEqual({ id: doc._id, rev: expect.stringMatching(/^\d+-/) })
  return outcome.rev
}

function accessContract(server) {
  test('welcomes anyone, with the same id each time', async () => {
    const [one, other] = [
      await welcomeAt(network, server().address),
      await welcomeAt(network, server().address),
    ]
    expect(one.uuid).toMatch(/^[\da-f]{32}$/)
    expect(other).toEqual(one)
  })

  test('lets in only the members of a class', async () => {
    const [ours, theirs] = [await newClass(server()), await newClass(server())]
    const callers = {
      nobody: [null, 401, 'unauthorized'],
      'a wrong password': [{ ...ours.login(1), password: 'wrong' }, 401, 'unauthorized'],
      'an unknown name': [ours.login(99), 401, 'unauthorized'],
      'a seat not given out': [ours.login(3), 403, 'forbidden'],
      'another class’s device': [theirs.login(1), 403, 'forbidden'],
      'another class’s teacher': [theirs.login('teacher'), 403, 'forbidden'],
    }
    const requests = [
      { method: 'GET', route: '' },
      { method: 'GET', route: '/_all_docs' },
      { method: 'POST', route: '/_changes', body: {} },
      { method: 'POST', route: '/_bulk_docs', body: { docs: [{ _id: 'device@1' }] } },
    ]
    for (const [who, [login, status, error]] of Object.entries(callers)) {
      for (const { method, route, body } of requests) {
        const reply = await rawRequest(`${server().address}/${ours.name}${route}`, { method, login, body })
        expect(reply, `${who}: ${method} ${route}`).toMatchObject({ status, body: { error } })
      }
    }
    expect(await ours.as(1).read(['device@1'])).toEqual([])
    expect(await ours.raw(1, 'GET', '')).toMatchObject({
      status: 200,
      body: { db_name: ours.name, doc_count: expect.any(Number), update_seq: expect.any(String) },
    })
  })

  test('only the teacher sets the members, and a removed device is out at once', async () => {
    const ours = await newClass(server())
    await expect(ours.as(1).setMembers([ours.login(1).name], [])).rejects.toThrow()
    await expect(ours.as(null).read(['class'])).rejects.toEqual(refusal('removed'))
    await ours.admit([2, 3])
    await expect(ours.as(1).read(['class'])).rejects.toEqual(refusal('removed'))
    expect(await ours.as(3).read(['class'])).toEqual([])
  })

  test('only the administrator makes databases, and lists or adds logins', async () => {
    const { address, admin } = server()
    const ours = await newClass(server())
    const [login, fresh] = [ours.login('teacher'), `${address}/playshelf-${newId()}`]
    expect((await rawRequest(fresh, { method: 'PUT', login })).status).toBe(401)
    expect(await rawRequest(fresh, { login })).toMatchObject({ status: 404, body: { error: 'not_found' } })
    expect((await rawRequest(`${address}/${ours.name}`, { method: 'PUT', login: admin })).status).toBe(412)
    const users = new Database(network, address, '_users', login)
    await expect(users.startingWith('org')).rejects.toEqual(refusal('removed'))
    const user = { _id: 'org.couchdb.user:x', type: 'user', name: 'x', password: 'x', roles: [] }
    await expect(users.write([user])).rejects.toEqual(refusal('removed'))
    await expect(prepareClass(network, { address, admin: login, secret: newId(), seats: 1 })).rejects.toEqual(
      refusal('removed'),
    )
  })

  test('preparing again adds seats, and keeps the members and the documents', async () => {
    const ours = await newClass(server())
    await put(ours.teacher, { _id: 'class' })
    await prepareClass(network, { ...server(), secret: ours.secret, seats: 4 })
    expect(idsOf(await ours.as(1).read(['class']))).toEqual(['class'])
    await ours.admit([4])
    expect(idsOf(await ours.as(4).read(['class']))).toEqual(['class'])
  })

  test('answers a browser’s preflight, and lets it read a refusal', async () => {
    const url = `${server().address}/${(await newClass(server())).name}/_bulk_docs`
    const asked = {
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization,content-type',
    }
    const preflight = await fetch(url, { method: 'OPTIONS', headers: { origin: APP_ORIGIN, ...asked } })
    expect(preflight.status).toBe(204)
    expect(preflight.headers.get('access-control-allow-headers')).toMatch(/authorization.*content-type/i)
    expect(preflight.headers.get('access-control-allow-methods')).toContain('POST')
    const headers = { origin: APP_ORIGIN, accept: 'application/json', 'content-type': 'application/json' }
    const refused = await fetch(url, { method: 'POST', headers, body: '{"docs":[]}' })
    // With that header a browser would show its own login box.
    expect([refused.status, refused.headers.get('www-authenticate')]).toEqual([401, null])
    for (const reply of [preflight, refused])
      expect([APP_ORIGIN, '*']).toContain(reply.headers.get('access-control-allow-origin'))
  })
}

function rulesContract(server) {
  test('a device writes only its own documents', async () => {
    const ours = await newClass(server())
    const [classRev, otherRev] = [
      await put(ours.teacher, { _id: 'class' }),
      await put(ours.as(2), { _id: 'child:a@2' }),
    ]
    const docs = [
      { _id: 'child:a@1' },
      { _id: 'class', _rev: classRev, paused: true },
      { _id: 'orders' },
      { _id: 'child:a@2', _rev: otherRev, _deleted: true },
      { _id: 'child:a@11' },
      { _id: `join:${newId()}` },
      { _id: `${'x'.repeat(LIMITS.idLength)}@1` },
    ]
    expect(await errorsOf(ours.as(1).write(docs))).toEqual(['ok', ...docs.slice(1).map(() => 'forbidden')])
    expect(await errorsOf(ours.as(1).write([{ _id: '_design/mine@1' }]))).not.toEqual(['ok'])
    expect((await ours.teacher.read(['class', 'orders', 'child:a@2'])).map(({ rev }) => rev)).toEqual([
      classRev,
      otherRev,
    ])
    await put(ours.teacher, { _id: 'child:a@2', _rev: otherRev, _deleted: true })
  })

  test('the door may only ask to join, and cannot change what was asked', async () => {
    const ours = await newClass(server())
    const [door, _id] = [ours.as('door'), `join:${newId()}`]
    const _rev = await put(door, { _id })
    for (const doc of [
      { _id, _rev },
      { _id, _rev, _deleted: true },
      { _id: 'join:1' },
      { _id: 'device@door' },
    ])
      expect(await errorsOf(door.write([doc])), JSON.stringify(doc)).toEqual(['forbidden'])
    await put(ours.teacher, { _id, _rev, _deleted: true })
    await put(door, { _id })
  })

  test('refuses a document that is too large for its writer', async () => {
    const ours = await newClass(server())
    for (const [who, kind, _id] of [
      ['door', 'door', `join:${newId()}`],
      [1, 'device', 'device@1'],
      ['teacher', 'teacher', 'class'],
    ]) {
      const sized = (length) => [{ _id, box: 'x'.repeat(length) }]
      expect(await errorsOf(ours.as(who).write(sized(LIMITS.document[kind])))).toEqual(['forbidden'])
      expect(await errorsOf(ours.as(who).write(sized(LIMITS.document[kind] - 200)))).toEqual(['ok'])
    }
  })

  test('anyone reads an invitation, and only the teacher who owns it writes it', async () => {
    const [ours, theirs] = [await newClass(server()), await newClass(server())]
    const [_id, owner, stranger] = [newId(), ours.login('teacher').name, theirs.login('teacher').name]
    const _rev = await put(ours.invitations('teacher'), { _id, owner, box: 'sealed' })
    expect(await ours.invitations(null).read([_id])).toMatchObject([{ doc: { box: 'sealed' } }])
    const attempts = [
      [ours.invitations(null), { _id: newId(), owner: null }],
      [ours.invitations(1), { _id: newId(), owner: ours.login(1).name }],
      [theirs.invitations('teacher'), { _id, _rev, owner: stranger }],
      [theirs.invitations('teacher'), { _id, _rev, _deleted: true }],
      [theirs.invitations('teacher'), { _id: newId(), owner }],
      [ours.invitations('teacher'), { _id, _rev, owner, box: 'x'.repeat(LIMITS.document.invitation) }],
    ]
    for (const [database, doc] of attempts)
      expect(await errorsOf(database.write([doc]))).toEqual(['forbidden'])
    await expect(ours.invitations('teacher').setMembers([], [owner])).rejects.toThrow()
    await put(ours.invitations('teacher'), { _id, _rev, _deleted: true })
    expect(await ours.invitations(null).read([_id])).toMatchObject([{ isDeleted: true, doc: null }])
  })
}

function documentsContract(server) {
  test('keeps ids and fields that it does not know, untouched', async () => {
    const { teacher } = await newClass(server())
    const doc = {
      _id: 'newer:ñ/ "x"?#%',
      format: 99,
      constructor: 1,
      deep: { _kept: [null, 1.5, '✓\n\t\u2028😀'] },
    }
    const _rev = await put(teacher, doc)
    expect(await teacher.read([doc._id])).toMatchObject([{ id: doc._id, rev: _rev }])
    await soon(async () => expect(idsOf(await teacher.startingWith('newer:ñ/'))).toEqual([doc._id]))
    const { body } = await rawRequest(`${server().address}/${teacher.name}/_all_docs?include_docs=true`, {
      method: 'POST',
      login: server().admin,
      body: { keys: [doc._id] },
    })
    expect(body.rows[0].doc).toEqual({ ...doc, _rev })
  })

  test('a stale, missing or replayed revision is a conflict for that document alone', async () => {
    const { teacher } = await newClass(server())
    const first = await put(teacher, { _id: 'a', n: 1 })
    const second = await put(teacher, { _id: 'a', _rev: first, n: 2 })
    for (const doc of [
      { _rev: first, n: 2 },
      { _rev: first, n: 3 },
      { n: 1 },
      { _rev: first, _deleted: true },
    ])
      expect(await errorsOf(teacher.write([{ _id: 'a', ...doc }, { _id: newId() }]))).toEqual([
        'conflict',
        'ok',
      ])
    expect(await teacher.read(['a'])).toEqual([
      { id: 'a', rev: second, isDeleted: false, doc: { _id: 'a', _rev: second, n: 2 } },
    ])
  })

  test('a revision of a document that the server never had is a conflict', async () => {
    const { teacher } = await newClass(server())
    expect(await errorsOf(teacher.write([{ _id: 'a', _rev: `3-${newId()}` }]))).toEqual(['conflict'])
    expect(await teacher.read(['a'])).toEqual([])
  })

  test('a deleted document leaves a mark, and is made again with no revision', async () => {
    const { teacher } = await newClass(server())
    const first = await put(teacher, { _id: 'child:a', box: 'old' })
    const gone = await put(teacher, { _id: 'child:a', _rev: first, _deleted: true })
    const mark = { id: 'child:a', rev: gone, isDeleted: true, doc: null }
    expect(await teacher.read(['child:a'])).toEqual([mark])
    await soon(async () => {
      const { rows } = await teacher.changes({ since: '0', waitMs: 0, withDocs: true, ids: ['child:a'] })
        .reply
      expect([rows, await teacher.startingWith('child:')]).toEqual([[mark], []])
    })
    for (const doc of [{ _rev: first }, { _rev: gone }])
      expect(await errorsOf(teacher.write([{ _id: 'child:a', ...doc }])), JSON.stringify(doc)).toEqual([
        'conflict',
      ])
    expect(await put(teacher, { _id: 'child:a', box: 'new' })).toMatch(/^3-/)
    expect(await teacher.read(['child:a'])).toMatchObject([{ isDeleted: false, doc: { box: 'new' } }])
  })

  test('reads by id in the order asked, and by prefix in the order of ids', async () => {
    const { teacher } = await newClass(server())
    await teacher.write(
      ['child:b@2', 'child:a', 'child:b', 'child:b@10', 'child:c', 'class'].map((_id) => ({ _id })),
    )
    expect(idsOf(await teacher.read(['class', 'never', 'child:a']))).toEqual(['class', 'child:a'])
    expect(await teacher.read([])).toEqual([])
    const listed = ['child:b', 'child:b@10', 'child:b@2'].map((id) => ({ id, doc: null }))
    await soon(async () => expect(await teacher.startingWith('child:b', false)).toMatchObject(listed))
  })

  test('a malformed request is refused whole, and changes nothing', async () => {
    const ours = await newClass(server())
    const good = { _id: 'device@1' }
    const bodies = ['{"docs": [', '[]', {}, { docs: 1 }, { docs: [good, 7] }, { docs: [good, { _id: 7 }] }]
    const docs = [{ _id: '_x@1' }, { _id: 'a@1', _rev: 'x' }, { _id: 'a@1', _odd: 1 }]
    for (const body of [...bodies, ...docs.map((doc) => ({ docs: [good, doc] }))])
      expect((await ours.raw(1, 'POST', '/_bulk_docs', body)).status, JSON.stringify(body)).toBe(400)
    const asText = { 'content-type': 'text/plain' }
    expect((await ours.raw(1, 'POST', '/_bulk_docs', { docs: [good] }, asText)).status).toBe(415)
    expect((await ours.raw(1, 'POST', '/_changes?filter=_doc_ids', {})).status).toBe(400)
    expect((await ours.raw(1, 'GET', '/_all_docs?startkey=unquoted')).status).toBe(400)
    expect(await ours.teacher.read(['device@1', 'a@1'])).toEqual([])
  })
}

function changesContract(server) {
  test('gives the latest version of each changed document, a page at a time', async () => {
    const { teacher } = await newClass(server())
    let since = await latestSeq(teacher)
    const written = await teacher.write(['a', 'b', 'c', 'd', 'e'].map((_id) => ({ _id, n: 1 })))
    await put(teacher, { _id: 'a', _rev: written[0].rev, n: 2 })
    const seen = {}
    const latest = { a: 2, b: 1, c: 1, d: 1, e: 1 }
    while (!isDeepStrictEqual(seen, latest)) {
      const page = await teacher.changes({ since, waitMs: LONG_MS, withDocs: true, limit: 2 }).reply
      expect([1, 2], `after ${JSON.stringify(seen)}`).toContain(page.rows.length)
      for (const { id, doc } of page.rows) if (!id.startsWith('_')) seen[id] = doc.n
      since = page.since
    }
  })

  test('a poll ends with the write that it follows, and not with another', async () => {
    const ours = await newClass(server())
    const since = await latestSeq(ours.teacher)
    const device = ours.as(1).changes({ since, waitMs: LONG_MS, withDocs: true, ids: ['class', 'orders'] })
    const teacher = ours.teacher.changes({ since, waitMs: LONG_MS, withDocs: false, ids: ['device@2'] })
    const rev = await put(ours.as(2), { _id: 'device@2' })
    expect((await teacher.reply).rows).toContainEqual({ id: 'device@2', rev, isDeleted: false, doc: null })
    await put(ours.teacher, { _id: 'orders', paused: true })
    expect((await device.reply).rows).toMatchObject([{ id: 'orders', doc: { paused: true } }])
  })

  test('a poll with no news ends empty, and nothing is missed after it', async () => {
    const { teacher } = await newClass(server())
    const follow = (since, waitMs) =>
      teacher.changes({ since, waitMs, withDocs: false, ids: ['class'] }).reply
    const quiet = await follow('0', 50)
    expect(quiet.rows).toEqual([])
    await put(teacher, { _id: 'class' })
    expect(idsOf((await follow(quiet.since, LONG_MS)).rows)).toEqual(['class'])
  })

  test('a since from another database skips nothing', async () => {
    const [ours, theirs] = [await newClass(server()), await newClass(server())]
    await theirs.teacher.write(['a', 'b', 'c', 'd'].map((_id) => ({ _id })))
    await ours.teacher.write(['v', 'w', 'x', 'y', 'z'].map((_id) => ({ _id })))
    const since = await latestSeq(theirs.teacher)
    await soon(async () => {
      const { rows } = await ours.teacher.changes({ since, waitMs: 0, withDocs: false }).reply
      expect(idsOf(rows)).toEqual(expect.arrayContaining(['v', 'w', 'x', 'y', 'z']))
    })
  })

  test('a since from another kind of server skips nothing', async () => {
    const { teacher } = await newClass(server())
    await put(teacher, { _id: 'class' })
    for (const since of ['9-0123456789abcdef', 'nonsense']) {
      const { rows } = await teacher.changes({ since, waitMs: LONG_MS, withDocs: false, ids: ['class'] })
        .reply
      expect(idsOf(rows)).toEqual(['class'])
    }
  })
}

/** `server` gives `{ address, admin }`, once the tests are running. */
export function serverContract(server) {
  for (const contract of [accessContract, rulesContract, documentsContract, changesContract]) contract(server)
}

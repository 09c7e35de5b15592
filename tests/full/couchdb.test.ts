import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { readSetUp } from '#shared/sync/codes.ts'
import { latestSeq, network, newClass, rawRequest, reachClass } from '../driver/class-server.ts'
import { startCouch, whyNoCouch } from '../driver/couchdb.ts'
import { answerAt, shareWith, until, withPrograms } from '../driver/hosts-apart/programs.ts'
import { playshelf } from '../driver/playshelf-command.ts'
import { APP_ORIGIN, serverContract } from '../driver/server-contract.ts'

const INSTALL_MS = 600_000
const SETTLING = { timeout: 60_000, interval: 200 }

const reason = whyNoCouch()
if (reason) console.warn(`CouchDB's tests cannot run: ${reason}.`)

describe.skipIf(reason && !process.env.PLAYSHELF_NO_SKIPS).each([1, 3])('CouchDB on %i nodes', (nodes) => {
  let couch
  const server = () => ({ address: couch.addresses[0], admin: couch.admin })
  const prepare = (...flags) =>
    playshelf(['prepare-class', couch.addresses[0], '--seats=2', ...flags], {
      PLAYSHELF_ADMIN: `admin:${couch.admin.password}`,
    })
  const config = (at, key, body) =>
    rawRequest(`${couch.addresses[at]}/_node/_local/_config/${key}`, {
      method: body ? 'PUT' : 'GET',
      login: couch.admin,
      body,
    })

  // The contract's test of CORS rests on what the command turns on here.
  let prepared
  beforeAll(async () => {
    couch = await startCouch({ nodes, settings: { cors: { origins: 'https://other.test' } } })
    prepared = await prepare('--app', `${APP_ORIGIN}/play/`)
  }, INSTALL_MS)
  afterAll(() => couch?.stop())

  test('prepare-class gives a working link, and adds to the origins of every node', async () => {
    expect(prepared.status, prepared.stderr).toBe(0)
    const { address, secret, app } = readSetUp(prepared.stdout)
    expect([address, app]).toEqual([couch.addresses[0], `${APP_ORIGIN}/play`])
    expect(await reachClass(address, secret).teacher.write([{ _id: 'class' }])).toMatchObject([
      { rev: expect.any(String) },
    ])
    for (let at = 0; at < nodes; at++)
      expect((await config(at, 'cors/origins')).body).toBe(`https://other.test,${APP_ORIGIN}`)
  })

  describe('with all running', () => {
    // A write is acknowledged once two of three copies have it, and for a moment the third would accept a stale one.
    // The contract tries stale writes at once, so here each write waits for every copy.
    beforeAll(() => {
      const send = network.send.bind(network)
      const spy = vi.spyOn(network, 'send')
      spy.mockImplementation((request) =>
        send({ ...request, url: request.url.replace(/_bulk_docs$/, `$&?w=${nodes}`) }),
      )
      return () => spy.mockRestore()
    })
    serverContract(server)
  })

  if (nodes === 1) {
    test('real stations link through it, and a device hears of work both at rest and in use', () =>
      withPrograms(async (start) => {
        const [teacher, device] = ['teacher', 'device'].map((name) => start(name, {}))
        const pupils = [{ name: 'Ada', familyName: '', grade: '3', className: 'Room 1' }]
        await teacher.asAdult('enrol', { pupils, evenIfHere: false })
        const [{ id, classId }] = (await teacher.asAdult('register')).players
        await shareWith(teacher, [device], { classId, setUp: (await prepare()).stdout.trim() })
        async function assign(skill) {
          const assignment = { skills: [skill] }
          await teacher.asAdult('putClass', { id: classId, name: 'Room 1', assignment })
          return assignment
        }
        const first = await assign('times-tables')
        await until(async () =>
          expect((await device.asAdult('register')).classes[0].assignment).toEqual(first),
        )
        await device.call('beginVisit', { id, password: null })
        const second = await assign('division-facts')
        await until(async () =>
          expect((await device.call('visitNow', { id })).terms.assignment).toEqual(second),
        )
        await device.call('recordAnswer', { id, answer: answerAt(0, false) })
        await device.call('endVisit')
        await until(async () =>
          expect((await teacher.asAdult('loadPlayer', { id })).learning.recent).toHaveLength(1),
        )
      }))

    test('prepare-class names require_valid_user', async () => {
      await config(0, 'chttpd/require_valid_user', '"true"')
      expect(await prepare()).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining('require_valid_user'),
      })
    })
    return
  }

  test('no write is lost or missed when the node in use stops in the middle', async () => {
    const { secret, teacher } = await newClass(server())
    const [, stopping, staying] = couch.addresses.map((address) => reachClass(address, secret))
    await vi.waitFor(
      () => Promise.all([stopping, staying].map((node) => node.as(1).read(['class']))),
      SETTLING,
    )
    let [since, node] = [await latestSeq(stopping.teacher), stopping]
    const [acknowledged, seen] = [new Map(), new Map()]
    async function follow() {
      const page = await node.teacher.changes({ since, waitMs: 1_000, withDocs: true }).reply
      for (const { id, rev } of page.rows) if (id.endsWith('@1')) seen.set(id, rev)
      since = page.since
    }
    for (let n = 0; n < 40; n++) {
      if (n === 20) {
        const cut = node.teacher.changes({ since, waitMs: 30_000, withDocs: false, ids: ['none'] }).reply
        await Promise.all([expect(cut).rejects.toMatchObject({ why: 'hub-off' }), couch.stopNode(1)])
        node = staying
      }
      const _id = `child:${n % 8}@1`
      const [{ rev, error }] = await node.as(1).write([{ _id, _rev: acknowledged.get(_id), n }])
      expect(error).toBeUndefined()
      acknowledged.set(_id, rev)
      if (n % 3 === 0) await follow()
    }
    await vi.waitFor(async () => {
      await follow()
      expect(seen).toEqual(acknowledged)
    }, SETTLING)
    expect(new Map((await teacher.startingWith('child:')).map(({ id, rev }) => [id, rev]))).toEqual(
      acknowledged,
    )
  })

  describe('with one stopped', () => serverContract(server))
})

// A class on a hub or on CouchDB, reached as a station reaches it, or by raw requests.
import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { Database } from '#shared/sync/protocol/database.ts'
import { databaseOf, loginOf } from '#shared/sync/protocol/logins.ts'
import { prepareClass } from '#shared/sync/protocol/prepare.ts'
import { INVITATIONS } from '#shared/sync/protocol/rules.ts'
import { startHub } from '../../src-main/hub/hub.ts'
import { createNetwork } from '../../src-main/network.ts'

export const network = createNetwork()

export const basic = ({ name, password }) => `Basic ${btoa(`${name}:${password}`)}`

/** A body that is text is sent as it is. */
export async function rawRequest(url, { method = 'GET', login, body, headers } = {}) {
  const { status, text } = await network.send({
    url,
    method,
    headers: {
      accept: 'application/json',
      'content-type': 'application/json',
      ...(login && { authorization: basic(login) }),
      ...headers,
    },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
    timeoutMs: 30_000,
  }).reply
  return { status, body: JSON.parse(text) }
}

/** `who` is `teacher`, `door`, a seat, or null for nobody. */
export function reachClass(address, secret) {
  const name = databaseOf(secret)
  const login = (who) => (who === null ? null : loginOf(secret, who))
  const as = (who) => new Database(network, address, name, login(who))
  return {
    secret,
    name,
    login,
    as,
    teacher: as('teacher'),
    invitations: (who) => new Database(network, address, INVITATIONS, login(who)),
    raw: (who, method, route, body, headers) =>
      rawRequest(`${address}/${name}${route}`, { method, login: login(who), body, headers }),
    admit: (members) =>
      as('teacher').setMembers(
        [login('teacher').name],
        members.map((who) => login(who).name),
      ),
  }
}

/** With seats 1 and 2 and the door let in, and seat 3 left out. */
export async function newClass({ address, admin }, secret = randomBytes(16).toString('hex')) {
  await prepareClass(network, { address, admin, secret, seats: 3 })
  const made = reachClass(address, secret)
  await made.admit(['door', 1, 2])
  return made
}

/** Its seq as things stand, to follow it from. */
export const latestSeq = async (database) =>
  (await database.changes({ since: '0', waitMs: 0, withDocs: false }).reply).since

export function testFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'playshelf-hub-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** On loopback, until the test ends. Any fault of its own fails the test. */
export async function testHub({ folder = testFolder(), ...options } = {}) {
  const faults = []
  const hub = await startHub({
    folder,
    port: 0,
    host: '127.0.0.1',
    fault: (error) => faults.push(error),
    ...options,
  })
  onTestFinished(async () => {
    await hub.stop()
    if (faults.length > 0) throw faults[0]
  })
  return { ...hub, folder, address: hub.ownAddress }
}

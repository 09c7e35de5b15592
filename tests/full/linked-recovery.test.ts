// Folders that are wiped, put back or copied, and what a device should never have written.
import { expect, test } from 'vitest'
import { DAY_MS } from '#shared/documents/days.ts'
import { Database } from '#shared/sync/protocol/database.ts'
import { loginOf } from '#shared/sync/protocol/logins.ts'
import { prepareClass } from '#shared/sync/protocol/prepare.ts'
import { CHILD, IDS } from '#shared/sync/sealed/contents.ts'
import { openEnvelope } from '#shared/sync/sealed/envelopes.ts'
import { createNetwork } from '../../src-main/network.ts'
import { linkedSchool } from '../driver/linked-stations.ts'

const network = createNetwork()
const WORK = { focus: 'fractions' }

/** Gives a way to put the station's files back as they are now. */
function snapshotOf(station) {
  const kept = structuredClone(station.documents)
  return async (onto = station) => {
    onto.kill()
    onto.documents.clear()
    for (const [name, data] of structuredClone(kept)) onto.documents.set(name, data)
    await onto.restart()
  }
}

async function roomWith(...names) {
  const school = linkedSchool()
  const room = await school.room(...names)
  const { secret } = room.teacher.link('taught')
  const { ownAddress } = await school.hub.start()
  const as = (who) => new Database(network, ownAddress, room.id, loginOf(secret, who))
  const ids = async () => (await as('teacher').startingWith('', false)).map(({ id }) => id)
  async function play(device, child) {
    await device.signIn(child)
    await device.answer(child, true)
    await device.value('endVisit')
    await school.until(async () => expect((await device.status()).waiting).toBe(0), 500)
  }
  const counted = (child, asked) =>
    school.until(async () => expect(await room.teacher.asked(child)).toBe(asked), 2_000)
  /** The teacher's copy has taken the place of the news. */
  const folded = (child) =>
    school.until(
      async () => expect((await ids()).filter((id) => id.includes(child))).toEqual([IDS.child(child)]),
      20_000,
    )
  await folded(room.ada)
  return { ...school, ...room, secret, as, play, counted, folded }
}

test('a teacher’s folder that is put back finds its answers and its key again on the server', async () => {
  const { teacher, devices, id, ada, play, counted, folded, until } = await roomWith('one', 'lost')
  const [one] = devices
  const putBack = snapshotOf(teacher)
  await teacher.asAdult('removeDevices', { id, seats: [2] })
  await until(() => expect(one.link('joined').keys).toHaveLength(2))
  await play(one, ada)
  await counted(ada, 1)
  await folded(ada)
  one.cut()
  await putBack()
  await counted(ada, 1)
})

test('a teacher’s folder that is put back with its hub agrees on a key and the class again', async () => {
  const { teacher, devices, id, classId, hub, ada, play, counted, until } = await roomWith('one', 'lost')
  const [one] = devices
  const [putBack, putHubBack] = [snapshotOf(teacher), hub.snapshot()]
  await teacher.asAdult('removeDevices', { id, seats: [2] })
  await teacher.asAdult('putClass', { id: classId, name: 'Room 1', assignment: WORK })
  await until(async () => expect((await one.signIn(ada)).terms.assignment).toEqual(WORK))
  await play(one, ada)
  teacher.kill()
  await putHubBack()
  await putBack()
  await counted(ada, 1)
  await until(async () => expect((await one.signIn(ada)).terms.assignment).toBeNull(), 1_000)
})

test('a server that is put back under a running teacher is filled again, and its news is heard', async () => {
  const { teacher, devices, id, hub, ada, as, play, counted, folded, until } = await roomWith('one')
  const putHubBack = hub.snapshot()
  await play(devices[0], ada)
  await counted(ada, 1)
  await folded(ada)
  await putHubBack()
  await hub.start()
  await until(async () => {
    const [{ doc }] = await as('teacher').read([IDS.child(ada)])
    const { value } = openEnvelope({ database: id, keys: teacher.link('taught').keys }, doc, CHILD)
    expect(JSON.stringify(value)).toContain('times-tables')
  }, 20_000)
  await play(devices[0], ada)
  await counted(ada, 2)
})

test('a wiped hub is sent again what the teacher had not taken, whatever her clock once said', async () => {
  const { teacher, devices, classId, hub, secret, ada, play, counted, until } = await roomWith('one')
  const [one] = devices
  teacher.clockError = 900 * DAY_MS
  await teacher.asAdult('putClass', { id: classId, name: 'Room 9', assignment: null })
  await until(async () => expect((await one.status()).name).toBe('Room 9'))
  await until(async () => expect((await teacher.shared()).state).toBe('up-to-date'))
  teacher.clockError = 0
  teacher.kill()
  await play(one, ada)
  one.kill()
  await hub.wipe()
  const { ownAddress: address, admin } = await hub.start()
  await prepareClass(network, { address, admin, secret, seats: 2 })
  await Promise.all([teacher.restart(), one.restart()])
  await teacher.asAdult('putClass', { id: classId, name: 'Room 1', assignment: null })
  await until(async () => expect((await one.status()).name).toBe('Room 1'), 1_000)
  await counted(ada, 1)
})

test('a device cannot use up the seats by naming a document as the teacher would', async () => {
  const { teacher, as, join, until } = await roomWith('one')
  const [{ rev }] = await as(1).write([{ _id: `${IDS.keys(90)}@1` }])
  await until(() => expect(teacher.wire.some(({ reply }) => reply.includes(rev))).toBe(true))
  await join(teacher, 'two')
  expect((await teacher.shared()).devices.map(({ seat }) => seat)).toEqual([1, 2])
})

test('a child whom the server has no room for holds up nobody else', async () => {
  const { teacher, devices, ada, ben, counted, folded, until } = await roomWith('one')
  const [one] = devices
  const tooLarge = (doc) => (doc._id.includes(ada) ? { ...doc, more: 'x'.repeat(2e6) } : doc)
  async function bothPlay() {
    for (const child of [ada, ben]) {
      await one.signIn(child)
      await one.answer(child, true)
    }
    await one.value('endVisit')
  }
  one.alter = tooLarge
  await bothPlay()
  await counted(ben, 1)
  await until(async () => expect(await one.status()).toMatchObject({ cause: 'too-large', waiting: 1 }))

  ;[one.alter, teacher.alter] = [null, tooLarge]
  await bothPlay()
  await Promise.all([counted(ada, 2), counted(ben, 2)])
  await folded(ben)
  expect((await teacher.shared()).cause).toBeNull()
})

test('a device that was killed while it took in the class list takes it in again at once', async () => {
  const { devices, ada, ben, until } = await roomWith('one')
  const [one] = devices
  one.kill()
  for (const name of one.documents.keys()) if (name.includes('players/')) one.documents.delete(name)
  Object.assign(one.link('joined'), { version: 0, roster: {} })
  await one.restart()
  await until(async () => expect((await one.status()).state).toBe('up-to-date'))
  expect([await one.asked(ada), await one.asked(ben)]).toEqual([0, 0])
})

test('copies of one disk share a seat, lose no answer, and do not knock each other off', async () => {
  const { station, devices, ada, counted, until } = await roomWith('one')
  const copyOnto = snapshotOf(devices[0])
  const copies = await Promise.all(['a', 'b', 'c', 'd'].map((name) => station(name)))
  await Promise.all(copies.map(copyOnto))
  for (const copy of copies) await copy.signIn(ada)
  for (const copy of copies) await copy.answer(ada, true)
  await counted(ada, copies.length)
  for (const copy of copies) {
    await until(async () => expect(await copy.asked(ada)).toBe(copies.length), 2_000)
    const greetings = copy.wire.filter(({ url }) => new URL(url).pathname === '/')
    expect(greetings).toHaveLength(1)
  }
})

test('a device that was left on all night looks for the hub as soon as a child signs in', async () => {
  const { teacher, devices, hub, ada, until, skip } = await roomWith('one')
  const [one] = devices
  teacher.kill()
  await hub.stop()
  await until(() => expect(one.searches).toBeGreaterThan(7), 30 * 60_000)
  const { searches } = one
  await until(() => expect(one.searches).toBeGreaterThan(searches), 30_000)
  hub.port = 0
  await teacher.restart()
  await hub.start()
  await one.signIn(ada)
  skip(30_000)
  await until(async () => expect((await one.status()).state).toBe('up-to-date'), 100)
})

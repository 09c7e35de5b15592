import { expect, test } from 'vitest'
import { contentsOf } from '#shared/sync/children.ts'
import { Database } from '#shared/sync/protocol/database.ts'
import { loginOf } from '#shared/sync/protocol/logins.ts'
import { CHILD, CLASS, IDS, ORDERS } from '#shared/sync/sealed/contents.ts'
import { enclose, openEnvelope } from '#shared/sync/sealed/envelopes.ts'
import { TIMINGS } from '#shared/sync/timings.ts'
import { createNetwork } from '../src-main/network.ts'
import { linkedSchool } from './driver/linked-stations.ts'

const network = createNetwork()
const WORK = { focus: 'fractions' }

/** What someone has who holds a device. */
function heldBy(device, login) {
  const link = device.link('joined')
  return {
    ...link,
    database: new Database(network, link.addresses[0], link.id, login ?? link.login),
    keyring: { database: link.id, keys: link.keys },
  }
}

async function overwrite(database, doc) {
  const [before] = await database.read([doc._id])
  return (await database.write([{ ...doc, _rev: before?.rev }]))[0]
}

test('neither the network nor the hub’s disk has a name, an answer, a code or a key', async () => {
  const { room, until, hub, codeOf } = linkedSchool()
  const { teacher, devices, ada } = await room('the-laptop')
  await devices[0].signIn(ada)
  await devices[0].answer(ada, false)
  await until(async () => expect(await teacher.asked(ada)).toBe(1), 2_000)
  const seen = JSON.stringify([teacher.wire, devices[0].wire]) + hub.stored()
  const { keys, pairKey } = devices[0].link('joined')
  const code = (await codeOf(teacher)).replaceAll('-', '')
  expect(seen).toContain(`child:${ada}@1`)
  for (const secret of ['Lovelace', 'Room 1', '7 × 8', 'times-tables', 'the-laptop', code, pairKey, ...keys])
    expect(seen).not.toContain(secret)
})

test('a device refuses to change the class, and the hub refuses it too', async () => {
  const { room } = linkedSchool()
  const { teacher, devices, classId, ada, cy } = await room('one')
  const [one] = devices
  const { profile, grownUpChoices } = await one.asAdult('loadPlayer', { id: ada })
  for (const [call, input] of [
    ['putClass', { id: classId, name: 'Room 1', assignment: WORK }],
    ['editPlayer', { id: ada, profile, grownUpChoices: { ...grownUpChoices, assignment: WORK } }],
    ['deletePlayer', { id: ada }],
    ['deleteClass', { classId, withPupils: true }],
    ['setRotation', { game: 'sticklets', assignment: WORK, minutes: 5, waiting: [ada] }],
  ])
    expect(await one.call(call, input), call).toMatchObject({ refusal: 'set-by-teacher' })

  const { database, addresses, login } = heldBy(one)
  for (const _id of [IDS.class, IDS.orders, IDS.child(ada), IDS.news(ada, 2)])
    expect(await overwrite(database, { _id })).toMatchObject({ error: 'forbidden' })
  const { grownUpChoices: theirs } = await teacher.asAdult('loadPlayer', { id: cy })
  expect(await teacher.value('shareClass', { classId: theirs.classId, setUp: null })).toBeNull()
  const other = new Database(network, addresses[0], (await teacher.value('sharing')).shared[1].id, login)
  await expect(other.read([IDS.class])).rejects.toMatchObject({ why: 'removed' })
})

test('a device’s news can change what a child chooses, and nothing of the teacher’s', async () => {
  const { room, until } = linkedSchool()
  const { teacher, devices, classId, ada, ben } = await room('one')
  const { database, keyring, seat } = heldBy(devices[0])
  const { details, access } = devices[0].documents.get(`players/${ada}`)
  const wishes = { name: 'Boss', assignment: WORK, classId: null, grade: '8', muted: true }
  const stamps = Object.fromEntries(Object.keys(wishes).map((field) => [field, 1_800_100_000_000]))
  const player = {
    id: ada,
    aliases: [ben],
    access,
    activities: {},
    details: { values: { ...details.values, ...wishes }, stamps },
  }
  const contents = contentsOf({ station: { highScores: [] } }, player)
  await database.write(
    [crypto.randomUUID(), ada].map((id) => enclose(network, keyring, IDS.news(id, seat), CHILD, contents)),
  )
  await until(async () => expect((await teacher.asAdult('loadPlayer', { id: ada })).profile.muted).toBe(true))
  expect(await teacher.value('loadPlayer', { id: ada })).toMatchObject({
    aliases: [],
    profile: { name: 'Ada', grade: '3' },
    grownUpChoices: { assignment: null, classId },
  })
  expect((await teacher.value('register')).players).toHaveLength(3)
})

test('with the teacher’s login and a pupil’s key, forged, replayed and tampered documents change nothing', async () => {
  const { room, until } = linkedSchool()
  const { teacher, devices, classId, ada } = await room('one')
  const [one] = devices
  const { database, keyring, signer } = heldBy(one, loginOf(teacher.link('taught').secret, 'teacher'))
  const [{ doc: old }] = await database.read([IDS.class])
  await teacher.asAdult('putClass', { id: classId, name: 'Room 1', assignment: WORK })
  await until(async () => expect((await one.signIn(ada)).terms.assignment).toEqual(WORK))

  teacher.cut()
  const forged = {
    ...openEnvelope(keyring, old, CLASS, signer).value,
    version: 9e12,
    deletions: { [ada]: 1 },
  }
  const pause = { version: 9e12, at: 0, orders: { isPaused: true, game: null } }
  const sign = () => '0'.repeat(128)
  for (const doc of [
    enclose(network, keyring, IDS.orders, ORDERS, pause, sign),
    enclose(network, keyring, IDS.class, CLASS, forged, sign),
    old,
    { ...old, sealed: `${old.sealed.slice(0, 60)}AAAA${old.sealed.slice(64)}` },
  ]) {
    const { rev } = await overwrite(database, doc)
    // It asks again only once it has dealt with what it heard.
    await until(() => expect(one.wire.findIndex(({ reply }) => reply.includes(rev))).toBeGreaterThan(-1))
    await until(() => expect(one.wire.findLast(({ url }) => url.includes('_changes')).reply).toBe(''))
    expect((await one.value('visitNow', { id: ada })).terms.assignment).toEqual(WORK)
    expect((await one.value('linkStatus')).orders.isPaused).toBe(false)
  }

  teacher.mend()
  await until(
    async () =>
      expect(openEnvelope(keyring, (await database.read([IDS.class]))[0].doc, CLASS, signer).kind).toBe(
        'good',
      ),
    2_000,
  )
})

test('a removed device is shut out, cannot open what is new, and cannot use its code again', async () => {
  const { room, until, codeOf } = linkedSchool()
  const { teacher, devices, id, classId, ada } = await room('lost', 'away')
  const [lost, away] = devices
  const code = await codeOf(teacher)
  away.cut()
  await away.signIn(ada)
  await away.answer(ada, true)
  await teacher.asAdult('removeDevices', { id, seats: [1] })
  await teacher.asAdult('putClass', { id: classId, name: 'Room 1', assignment: WORK })
  await until(async () => expect((await lost.value('checkConnection')).joined[0].cause).toBe('removed'))
  away.mend()
  await until(
    async () => expect((await away.value('visitNow', { id: ada })).terms.assignment).toEqual(WORK),
    1_000,
  )
  await until(async () => expect(await teacher.asked(ada)).toBe(1), 1_000)

  expect((await lost.signIn(ada)).terms.assignment).toBeNull()
  const { keyring, signer } = heldBy(lost)
  const [{ doc }] = await heldBy(away).database.read([IDS.class])
  expect(openEnvelope(keyring, doc, CLASS, signer).kind).toBe('locked')
  expect(openEnvelope(keyring, { ...doc, key: 0 }, CLASS, signer).kind).toBe('damaged')
  expect(await lost.value('joinClass', { text: code, server: null })).toBe('code-closed')

  await lost.answer(ada, true)
  await teacher.asAdult('invite', { id, kind: 'short', isOpen: true })
  expect(await lost.value('joinClass', { text: await codeOf(teacher), server: null })).toBeNull()
  await until(async () => expect(await teacher.asked(ada), 'found again, with its work').toBe(2), 1_000)
  expect((await teacher.shared()).devices.map(({ seat }) => seat)).toEqual([2, 3])
})

test('joining names what is wrong, needs the PIN where there is one, and takes one seat however often', async () => {
  const { room, station, until, codeOf, skip } = linkedSchool()
  const { teacher, devices } = await room('one')
  const code = await codeOf(teacher)
  const join = (device, text) => device.value('joinClass', { text, server: null })
  expect(await join(devices[0], code.toLowerCase())).toBeNull()
  expect((await teacher.shared()).devices).toHaveLength(1)
  expect(await join(teacher, code)).toBe('already-used')

  const other = await station('other')
  expect(await join(other, code.slice(0, -2))).toBe('mistyped')
  skip(TIMINGS.shortInvitation)
  await until(() => expect(teacher.link('taught')).toMatchObject({ short: null, toWithdraw: [] }))
  expect(await join(other, code)).toBe('code-closed')
  await other.asAdult('setPin', { pin: '1234' })
  await other.value('lock')
  await expect(join(other, code)).rejects.toThrow('locked')
})

test('a document of a newer format is kept untouched, and each end says who needs the update', async () => {
  const { room, until } = linkedSchool()
  const { teacher, devices, ada } = await room('newer', 'older')
  const [newer, older] = devices
  newer.kill()
  const { database, seat } = heldBy(newer)
  const doc = { _id: IDS.news(ada, seat), format: 99, whatever: { comes: 'next' } }
  const [{ rev }] = await database.write([doc])
  await older.signIn(ada)
  await older.answer(ada, true)
  await older.value('endVisit')
  await until(async () => expect(await teacher.asked(ada)).toBe(1))
  await until(async () => expect(await database.startingWith(IDS.child(ada))).toHaveLength(2), 20_000)
  expect((await database.read([doc._id]))[0].doc).toEqual({ ...doc, _rev: rev })
  expect((await teacher.shared()).devices.map(({ isNewer }) => isNewer)).toEqual([true, false])
  expect((await older.status()).cause).toBe('too-old')
})

import { expect, test } from 'vitest'
import { DAY_MS } from '#shared/documents/days.ts'
import { USUAL_CHOICES } from '#shared/documents/player.ts'
import { settingsFor } from '#shared/station/settings.ts'
import { TIMINGS } from '#shared/sync/timings.ts'
import { linkedSchool } from './driver/linked-stations.ts'

const WORK = { skills: ['times-tables'], tables: [6, 7] }
const STARS = { format: 2, save: { stars: { first: 3 } }, settings: {} }

test('a station that is not linked sends nothing and starts no hub', async () => {
  const school = linkedSchool()
  const alone = await school.station('alone', { hosts: true })
  const { id } = await alone.value('createPlayer', {
    name: 'Ada',
    picture: 'fox',
    grade: '3',
    ...USUAL_CHOICES,
  })
  await alone.signIn(id)
  await alone.answer(id, true)
  expect(await alone.value('checkConnection')).toMatchObject({ joined: [], joining: null })
  expect(await alone.asAdult('sharing')).toEqual({ canHost: true, shared: [] })
  expect([alone.wire, school.hub.running]).toEqual([[], null])
})

test('work goes out, a miss shows live, and a pupil finds their stars and choices at another device', async () => {
  const { room, until } = linkedSchool()
  const { teacher, devices, id, classId, ada, ben } = await room('one', 'two')
  const [one, two] = devices
  expect(await one.names()).toEqual(['Ada L.', 'Ben O.'])
  expect(await one.value('overview')).toMatchObject({
    isLinked: true,
    settings: { mode: 'classroom', kiosk: false },
  })

  const { player } = await one.signIn(ada)
  await teacher.asAdult('putClass', { id: classId, name: 'Room 1', assignment: WORK })
  await until(async () => expect((await one.value('visitNow', { id: ada })).terms.assignment).toEqual(WORK))

  await one.value('keepPlace', { game: 'sticklets', guest: null, reopened: {} })
  await one.answer(ada, true, false, false, false, false)
  await until(async () => {
    const { tiles } = await teacher.asAdult('liveView', { id })
    expect(tiles).toMatchObject([
      {
        card: { id: ada },
        rightToday: 1,
        sitting: { device: 'one', game: 'sticklets', stuckOn: 'times-tables' },
      },
      { card: { id: ben }, sitting: null },
    ])
    expect(tiles[0].sitting.answers.map(({ given }) => given)).toEqual(['56', '54', '54', '54', '54'])
  })

  await one.value('saveGame', { id: ada, game: 'sticklets', data: STARS })
  await one.value('changeProfile', { id: ada, profile: { ...player.profile, language: 'es' } })
  await one.value('endVisit')
  await until(async () => expect([await teacher.asked(ada), (await one.status()).waiting]).toEqual([5, 0]))
  await two.signIn(ada)
  await until(async () => {
    const now = await two.value('visitNow', { id: ada })
    expect(now.player).toMatchObject({ profile: { language: 'es' }, games: { sticklets: [{ data: STARS }] } })
  })
  expect(two.changes).toContainEqual(expect.objectContaining({ players: [ada], isFromElsewhere: true }))
  expect(JSON.stringify([one.wire, two.wire]), 'neither asked for a child who never sat there').not.toContain(
    `child:${ben}`,
  )
})

test('a device plays on with no hub, is restarted, and catches up unasked at the hub’s new address', async () => {
  const { room, until, hub } = linkedSchool()
  const { teacher, devices, ada } = await room('one')
  const [one] = devices
  teacher.kill()
  await hub.stop()
  await one.signIn(ada)
  await one.answer(ada, true, true, false)
  await one.restart()
  await until(async () =>
    expect(await one.status()).toMatchObject({ state: 'out-of-reach', cause: 'hub-off', waiting: 1 }),
  )

  hub.port = 0
  await teacher.restart()
  await until(async () => expect(await teacher.asked(ada)).toBe(3), 2_000)
  await until(async () =>
    expect(await one.status()).toMatchObject({
      state: 'up-to-date',
      waiting: 0,
      address: `http://127.0.0.1:${hub.port}`,
    }),
  )
})

test('one child on two devices with wrong clocks is counted once everywhere, and the hub is left with one copy', async () => {
  const { room, until, join, hub, skip } = linkedSchool()
  const { teacher, ada } = await room()
  const devices = [
    await join(teacher, 'early', { clockError: -3_000 * DAY_MS }),
    await join(teacher, 'late', { clockError: 900 * DAY_MS }),
  ]
  for (const device of devices) await device.signIn(ada)
  for (const round of [0, 1, 2]) {
    devices[0][round === 1 ? 'cut' : 'mend']()
    for (const device of devices) await device.answer(ada, true, false)
    skip(TIMINGS.news)
  }
  const recordAt = async (station) => (await station.asAdult('loadPlayer', { id: ada })).learning
  await until(async () => {
    expect(await teacher.asked(ada)).toBe(12)
    for (const device of devices) expect(await recordAt(device)).toEqual(await recordAt(teacher))
  }, 4_000)
  for (const device of devices) await device.value('endVisit')
  const { ownAddress, admin } = await hub.start()
  await until(async () => {
    const headers = { authorization: `Basic ${btoa(`${admin.name}:${admin.password}`)}` }
    const { rows } = await (
      await fetch(`${ownAddress}/${teacher.link('taught').id}/_all_docs`, { headers })
    ).json()
    expect(rows.map((row) => row.id).filter((id) => id.includes(ada))).toEqual([`child:${ada}`])
  }, 20_000)
  expect(await teacher.asked(ada)).toBe(12)
})

test('a pause reaches a device, outlasts the gate, and lapses when the teacher’s laptop goes away', async () => {
  const { room, until, skip } = linkedSchool()
  const { teacher, devices, id } = await room('one')
  const [one] = devices
  const isPaused = async () => (await one.value('linkStatus')).orders.isPaused
  await teacher.asAdult('invite', { id, kind: 'standing', isOpen: true })
  await teacher.value('liveView', { id })
  skip(10 * 60_000)
  expect((await teacher.value('sharing')).shared).toMatchObject([{ id, standingLink: null }])
  expect(await teacher.call('register')).toMatchObject({ refusal: 'locked' })
  await teacher.value('orderClass', { id, orders: { isPaused: true, game: null } })
  await until(async () => expect(await isPaused()).toBe(true))

  teacher.cut()
  skip(TIMINGS.orders.lease)
  await until(async () => expect(await isPaused()).toBe(false))
  await one.restart()
  await until(async () => expect((await one.status()).state).toBe('up-to-date'))
  expect(await isPaused(), 'an old order that is found waiting').toBe(false)

  teacher.mend()
  await until(async () => expect(await isPaused()).toBe(true), 1_000)
  await teacher.value('lock')
  await until(async () => expect(await isPaused()).toBe(false))
})

test('a deleted child leaves every device and the hub, and a stale device cannot bring them back', async () => {
  const { room, until, hub } = linkedSchool()
  const { teacher, devices, ada, ben } = await room('one', 'stale')
  const [one, stale] = devices
  stale.cut()
  await stale.signIn(ada)
  await stale.answer(ada, true)
  await until(() => expect(hub.stored()).toContain(`child:${ada}`))
  const copy = teacher.wire
    .flatMap(({ body }) => JSON.parse(body ?? '{}').docs ?? [])
    .find(({ _id }) => _id === `child:${ada}`)
  expect(hub.stored()).toContain(copy.sealed)
  await teacher.asAdult('deletePlayer', { id: ada })
  await until(async () => expect(await one.names()).toEqual(['Ben O.']))
  await until(() => expect(hub.stored()).not.toContain(copy.sealed))

  stale.mend()
  await until(
    async () => expect(await stale.status()).toMatchObject({ state: 'up-to-date', waiting: 0 }),
    1_000,
  )
  for (const station of [teacher, one, stale])
    expect(JSON.stringify([...station.documents])).not.toContain('Lovelace')
  expect(await stale.asked(ben)).toBe(0)
})

test('a child who is moved to another class hands in their work, and then leaves the device', async () => {
  const { room, until } = linkedSchool()
  const { teacher, devices, ada, cy } = await room('one')
  const [one] = devices
  one.cut()
  await one.signIn(ada)
  await one.answer(ada, true, true)
  await one.value('endVisit')
  const [{ profile, grownUpChoices }, other] = [
    await teacher.asAdult('loadPlayer', { id: ada }),
    await teacher.asAdult('loadPlayer', { id: cy }),
  ]
  await teacher.value('editPlayer', {
    id: ada,
    profile,
    grownUpChoices: { ...grownUpChoices, classId: other.grownUpChoices.classId },
  })
  one.mend()
  await until(
    async () => expect([await one.names(), await teacher.asked(ada)]).toEqual([['Ben O.'], 2]),
    1_000,
  )
})

test('a library’s stations join by IT’s file, and share new players and counts of visits', async () => {
  const { station, until } = linkedSchool()
  const desk = await station('desk', { hosts: true })
  const { settings } = await desk.value('overview')
  await desk.asAdult('changeSettings', { ...settingsFor('library', settings), players: 'anyone' })
  expect(await desk.value('shareClass', { classId: null, setUp: null })).toBeNull()
  await desk.value('invite', { id: (await desk.shared()).id, kind: 'standing', isOpen: true })
  const policy = { policy: { join: (await desk.shared()).standingLink }, mistakes: [] }
  const [east, west] = [await station('east', { policy }), await station('west', { policy })]
  for (const each of [east, west])
    await until(async () => expect((await each.value('overview')).settings.mode).toBe('library'), 200)

  const { id } = await east.value('createPlayer', {
    name: 'Dee',
    picture: 'fox',
    grade: '2',
    ...USUAL_CHOICES,
  })
  await east.signIn(id)
  await east.answer(id, true)
  await east.value('endVisit')
  await until(async () => expect(await west.names()).toEqual(['Dee']))
  await west.signIn(id)
  await until(async () => expect(await west.asked(id)).toBe(1), 1_000)
  await west.value('endVisit')
  await until(async () => {
    const days = Object.values(await desk.asAdult('visitTotals')).flatMap(Object.values)
    // Ages and hours are counted apart, and add no visit.
    expect(days.map(({ visits }) => visits).filter(Boolean)).toEqual([1, 1])
  }, 1_000)
  await expect(east.asAdult('leaveClass', { id: (await east.status()).id })).rejects.toThrow('set-by-policy')
})

test('a teacher who stops sharing keeps the last work, and a device that leaves keeps nothing', async () => {
  const { room, until, hub } = linkedSchool()
  const { teacher, devices, id, ada } = await room('one')
  const [one] = devices
  await one.signIn(ada)
  await one.answer(ada, true)
  await one.value('endVisit')
  await until(async () => expect((await one.status()).waiting).toBe(0))
  expect(await teacher.asAdult('stopSharing', { id, anyway: false })).toBeNull()
  expect([await teacher.asked(ada), hub.running]).toEqual([1, null])
  expect(hub.stored()).not.toContain('sealed')

  await one.asAdult('leaveClass', { id })
  expect(await one.value('overview')).toMatchObject({ players: [], classes: [], settings: { mode: null } })
  expect(JSON.stringify([...one.documents])).not.toMatch(/Lovelace|pairKey/)
})

test('a teacher’s lost file for a child comes back from the hub', async () => {
  const { room, until, hub } = linkedSchool()
  const { teacher, ada } = await room()
  await until(() => expect(hub.stored()).toContain(`child:${ada}`))
  teacher.kill()
  for (const name of teacher.documents.keys()) if (name.includes(ada)) teacher.documents.delete(name)
  await teacher.restart()
  await until(
    async () => expect((await teacher.asAdult('loadPlayer', { id: ada })).profile.name).toBe('Ada'),
    1_000,
  )
})

test('only the teacher puts a level on the class’s shelf, and it leaves with its maker', async () => {
  const { room, until } = linkedSchool()
  const { teacher, devices, classId, ada, ben } = await room('one')
  const [device] = devices
  const entry = { game: 'sticklets', code: 'ABC123', maker: ada, isShown: true }
  const shelf = (shown) =>
    until(async () => expect((await device.value('visitNow', { id: ben })).terms.shelf).toEqual(shown))
  await device.signIn(ben)
  expect(await device.call('shelve', { classId, entry })).toMatchObject({ ok: false })
  await teacher.asAdult('shelve', { classId, entry: { ...entry, code: 'NOT0K', isShown: false } })
  await teacher.asAdult('shelve', { classId, entry })
  await shelf([{ game: 'sticklets', code: 'ABC123', makerName: expect.stringMatching(/^Ada/) }])
  await teacher.asAdult('deletePlayer', { id: ada })
  await shelf([])
})

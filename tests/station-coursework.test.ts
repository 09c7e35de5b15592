// A teacher's lists and checks, and a library's month: on one station, through backups, and over a link.
import { expect, test } from 'vitest'
import { itemId } from '#shared/coursework/item-ids.ts'
import { dayAt, monthOf } from '#shared/documents/days.ts'
import { monthIn } from '#shared/reports/library-month.ts'
import { itemsMissed, progressOf } from '#shared/reports/work-done.ts'
import { answerAt } from './driver/hosts-apart/programs.ts'
import { linkedSchool } from './driver/linked-stations.ts'
import { memoryStation } from './driver/memory-station.ts'

const ITEMS = ['Paris', 'Rome'].map((answer) => ({
  question: `Where is ${answer}?`,
  answer,
  wrong: [],
  hint: '',
}))
const LIST = { id: null, name: 'Cities', language: 'en', items: ITEMS }
const CHECK = {
  series: null,
  name: 'Tables',
  pupils: null,
  minutes: null,
  subject: { skills: ['times-tables'] },
  seed: 1,
  asked: [
    ['7 × 8 = ?', '56'],
    ['6 × 6 = ?', '36'],
  ],
}

async function stationWith(count, ports) {
  const station = memoryStation(ports)
  await station.restart()
  station.asAdult = async (name, input) => {
    await station.call('unlock', { pin: null })
    const { ok, value, refusal } = await station.call(name, input)
    return ok ? value : refusal
  }
  const pupils = Array.from({ length: count }, (_, at) => ({
    name: `P${at}`,
    familyName: '',
    grade: '3',
    className: 'Room',
  }))
  await station.asAdult('enrol', { pupils, evenIfHere: false })
  const { players } = await station.asAdult('register')
  return { station, players, ids: players.map(({ id }) => id), classId: players[0]?.classId }
}

const termsOf = async (station, id) => (await station.asAdult('beginVisit', { id, password: null })).terms
const assign = (station, id, assignment, name = 'Room') =>
  station.asAdult('putClass', { id, name, assignment })
const answerItem = (station, id, set, at, right) =>
  station.asAdult('recordAnswer', {
    id,
    answer: { ...answerAt(0, right), skill: itemId(set, ITEMS[at]), difficulty: null },
  })
const answerCheck = (station, id, check, at, right) =>
  station.asAdult('answerCheck', {
    id,
    check,
    answer: { at, given: '1', right },
    seconds: 5,
    hadExtraTime: false,
    isTimeUp: false,
  })

async function restore(into, from, settings = false) {
  await from.asAdult('backUp', { classId: null, fileName: 'all.json' })
  await into.asAdult('previewBackup', { text: from.saved })
  await into.asAdult('restoreBackup', { matches: {}, broughtBack: [], settings })
}

test('36 pupils each get a picture of their own', async () => {
  const { players } = await stationWith(36)
  expect(new Set(players.map(({ picture }) => picture)).size).toBe(36)
})

test('a list is reported by pupil and by item, and a deleted one is asked no more', async () => {
  const { station, ids, classId } = await stationWith(3)
  const { id: set } = await station.asAdult('putSet', LIST)
  await assign(station, classId, { sets: [set] })
  for (const [id, marks] of [
    [ids[0], [true, true]],
    [ids[1], [true, false]],
  ]) {
    expect((await termsOf(station, id)).sets).toEqual([{ ...LIST, id: set }])
    for (const [at, right] of marks.entries()) await answerItem(station, id, set, at, right)
  }
  await station.restart()
  const [pupils, { sets }] = [
    await station.asAdult('summarize', { ids }),
    await station.asAdult('coursework'),
  ]
  expect(pupils.map((pupil) => progressOf(pupil, sets).stage)).toEqual(['finished', 'underWay', 'notBegun'])
  expect(itemsMissed(sets[0], pupils)[0]).toMatchObject({
    item: ITEMS[1],
    tried: 2,
    missedBy: [{ name: 'P1' }],
  })

  await station.asAdult('deleteCoursework', { id: set })
  await station.asAdult('deleteCoursework', { id: ids[0] })
  expect((await termsOf(station, ids[0])).assignment).toBeNull()
})

test('work on skills is counted from when it was set', async () => {
  const { station, ids, classId } = await stationWith(1)
  const work = async () => (await station.asAdult('summarize', { ids }))[0].work
  await termsOf(station, ids[0])
  for (const skill of ['times-tables', 'division-facts']) {
    await assign(station, classId, { skills: [skill] })
    expect(await work()).toMatchObject({ asked: 0 })
    for (const right of [true, false, true])
      await station.asAdult('recordAnswer', { id: ids[0], answer: answerAt(0, right) })
    await assign(station, classId, { skills: [skill] }, 'Renamed')
    expect(await work()).toMatchObject({ asked: 3, right: 2 })
  }
})

test('lists past the limit are refused, and nothing changes', async () => {
  const { station } = await stationWith(0)
  const items = Array.from({ length: 300 }, (_, at) => ({
    question: `${at}`.padEnd(300, '?'),
    answer: 'a'.repeat(100),
    wrong: [],
    hint: 'h'.repeat(200),
  }))
  const outcomes = []
  for (let lists = 0; lists < 6; lists++) outcomes.push(await station.asAdult('putSet', { ...LIST, items }))
  expect([outcomes.at(-1), (await station.asAdult('coursework')).sets.length]).toEqual(['coursework-full', 5])
})

test('a check is taken once, by those it is for, goes on after a restart, and is closed by its repeat', async () => {
  const {
    station,
    ids: [ada, ben, cy],
    classId,
  } = await stationWith(3)
  const { id: check } = await station.asAdult('addCheck', { ...CHECK, classId, pupils: [ada, ben] })
  expect((await termsOf(station, cy)).check).toBeUndefined()
  await answerCheck(station, cy, check, 0, true)
  expect(await answerCheck(station, ada, check, 0, true)).toBe('not-signed-in')

  await termsOf(station, ada)
  for (const right of [false, true]) await answerCheck(station, ada, check, 0, right)
  await station.restart()
  expect((await termsOf(station, ada)).check).toMatchObject({
    id: check,
    answered: 1,
    seconds: 5,
    pupils: null,
  })
  for (const at of [1, 2]) await answerCheck(station, ada, check, at, true)
  expect((await termsOf(station, ada)).check).toBeUndefined()
  const [own, other] = await station.asAdult('summarize', { ids: [ada, cy] })
  expect([own.checks, other.checks, own.standings]).toMatchObject([
    [
      {
        isDone: true,
        answers: [
          ['1', false],
          ['1', true],
        ],
      },
    ],
    [],
    {},
  ])

  const { id: repeat } = await station.asAdult('addCheck', { ...CHECK, classId, series: check })
  expect((await termsOf(station, ben)).check).toMatchObject({ id: repeat, series: check })
})

test('backups carry lists, checks, goals and their deletion, in any order', async () => {
  const [
    {
      station: a,
      ids: [ada],
      classId,
    },
    { station: b },
  ] = [await stationWith(1), await stationWith(0)]
  const [kept, gone] = [await a.asAdult('putSet', LIST), await a.asAdult('putSet', LIST)]
  const { id: check } = await a.asAdult('addCheck', { ...CHECK, classId })
  const goals = { [check]: { score: 2, day: 21_000 } }
  await a.asAdult('setGoals', { id: ada, goals })
  await restore(b, a)
  await termsOf(b, ada)
  await answerCheck(b, ada, check, 0, true)
  await b.asAdult('putSet', { ...LIST, ...kept, name: 'Capitals' })
  await a.asAdult('putSet', { ...LIST, ...kept, items: ITEMS.slice(1) })
  await a.asAdult('deleteCoursework', gone)
  for (const [into, from] of [
    [a, b],
    [b, a],
    [a, b],
  ])
    await restore(into, from)
  for (const station of [a, b]) {
    expect(await station.asAdult('coursework')).toMatchObject({
      sets: [{ name: 'Capitals', items: ITEMS.slice(1) }],
      checks: [{ id: check }],
    })
    expect(await station.asAdult('loadPlayer', { id: ada })).toMatchObject({
      grownUpChoices: { goals },
      checks: [{ answers: [['1', true]] }],
    })
  }
})

test('over a link, a device gets only what its class is set, and a check’s answers show live', async () => {
  const { room, until } = linkedSchool()
  const {
    teacher,
    devices: [device],
    id,
    classId,
    ada,
  } = await room('laptop')
  const { id: set } = await teacher.asAdult('putSet', LIST)
  await teacher.asAdult('putSet', { ...LIST, name: 'Next week’s' })
  await assign(teacher, classId, { sets: [set] }, 'Room 1')
  const { id: check } = await teacher.asAdult('addCheck', { ...CHECK, classId })
  await until(async () =>
    expect(await termsOf(device, ada)).toMatchObject({ sets: [{ id: set }], check: { id: check } }),
  )
  expect((await device.asAdult('coursework')).sets).toHaveLength(1)
  for (const call of [
    ['putSet', LIST],
    ['addCheck', { ...CHECK, classId }],
    ['openCheck', { id: check, isOpen: false }],
    ['deleteCoursework', { id: set }],
    ['setGoals', { id: ada, goals: {} }],
  ])
    await expect(device.asAdult(...call)).rejects.toThrow('set-by-teacher')

  await answerCheck(device, ada, check, 0, false)
  await answerItem(device, ada, set, 0, true)
  await until(async () => {
    const { tiles } = await teacher.asAdult('liveView', { id })
    expect(tiles[0].sitting.answers[0]).toMatchObject({
      skill: 'quick-check',
      question: '7 × 8 = ?',
      right: false,
    })
    expect(await teacher.asAdult('summarize', { ids: [ada] })).toMatchObject([
      { checks: [{ answers: [['1', false]] }], work: { asked: 1, right: 1 } },
    ])
  }, 500)

  await teacher.asAdult('openCheck', { id: check, isOpen: false })
  await until(async () => expect((await device.asAdult('coursework')).checks).toEqual([]))
  await device.asAdult('leaveClass', { id })
  expect(await device.asAdult('coursework')).toEqual({ sets: [], checks: [] })
})

test('a library counts by place, age and hour, and keeps no age beside a day or an hour', async () => {
  const now = Date.UTC(2027, 2, 9, 20, 30)
  const [main, other] = await Promise.all(
    [
      ['Central', 'Corner'],
      ['Riverside', 'Desk'],
    ].map(async ([branch, stationName]) => {
      const { station } = await stationWith(0, { now: () => now, zoneMinutes: () => 300 })
      const { settings } = await station.asAdult('overview')
      await station.asAdult('changeSettings', { ...settings, mode: 'library', branch, stationName })
      for (const grade of ['pk', 'k', '4']) {
        await station.call('beginVisit', { id: null, password: null, grade })
        await station.call('passTime', { seconds: 60, game: 'sticklets' })
        await station.call('endVisit')
      }
      return station
    }),
  )
  for (const again of [false, true]) await restore(main, other, again)
  const totals = await main.asAdult('visitTotals')
  const month = monthIn(totals, monthOf(dayAt(now, 300)))
  const uses = [
    month.all,
    month.atBranch('Central'),
    month.atStation('Riverside', 'Desk'),
    month.ofAge(4),
    month.ofAge(8),
    month.atHour(15),
  ]
  expect(uses).toEqual([6, 3, 3, 4, 2, 6].map((visits) => ({ visits, seconds: 60 * visits })))
  for (const days of Object.values(totals).filter((each) => JSON.stringify(each).includes('ages')))
    expect(days).toEqual({
      [monthOf(dayAt(now, 300))]: { visits: 0, seconds: 0, games: {}, ages: expect.anything() },
    })
  expect((await main.asAdult('overview')).settings).toMatchObject({
    branch: 'Central',
    stationName: 'Corner',
  })
})

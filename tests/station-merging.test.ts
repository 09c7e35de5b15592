// One child on several stations.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DAY_MS, dayAt, weekOf } from '#shared/documents/days.ts'
import { readSaves } from '#shared/documents/game-save.ts'
import { standingOf, summaryOf } from '#shared/reports/standings.ts'
import { SAVE_RULES, starsOn, withStars } from '../src-renderer/games/sticklets/save.ts'
import { FULL } from './driver/amounts.ts'
import { answer, backUp, copyOf, pass, restore } from './driver/merging.ts'
import { ANSWER, MAYA, quickStation } from './driver/station-bench.ts'

const times = (count, right) => Array.from({ length: count }, () => right)
const load = (station, id) => station.asAdult('loadPlayer', { id })
const standing = async (station, id) =>
  standingOf(summaryOf(await load(station, id)), { id: ANSWER.skill, grade: '3' })
const classNames = async (station) => (await station.asAdult('register')).classes.map(({ name }) => name)
const sticklets = ({ games }) => readSaves(SAVE_RULES, games.sticklets)

async function twoLaptops() {
  const [a, b] = [await quickStation(), await quickStation()]
  const [id] = await a.enrol(['Ada Okafor'])
  await pass(a, b)
  const swap = async () => {
    const fromB = await backUp(b)
    await pass(a, b)
    await restore(a, fromB)
  }
  return { a, b, id, swap }
}

async function win(station, id, level, stars) {
  const { player } = await station.value('beginVisit', { id, password: null })
  const { format, save, settings, merged } = sticklets(player)
  const data = { format, settings, save: withStars(save, level, stars) }
  await station.value('saveGame', { id, game: 'sticklets', data, merged })
}

test('seven old right answers on one laptop and six recent misses on another need help', async () => {
  const { a, b, id, swap } = await twoLaptops()
  await answer(a, id, times(7, true))
  b.now += 20 * DAY_MS
  await answer(b, id, times(6, false))
  a.now = b.now
  await swap()
  for (const station of [a, b])
    expect(await standing(station, id)).toMatchObject({ status: 'needs-help', asked: 13, right: 7 })
})

const BOTH_WAYS = [
  ['there and back', async (a, b) => (await pass(a, b), pass(b, a))],
  ['back and there', async (a, b) => (await pass(b, a), pass(a, b))],
]

describe.each(BOTH_WAYS)('with a wrong clock, passed %s', (_, exchange) => {
  test.each([
    [0, -3],
    [3, 0],
    [0, -365],
    [365, 0],
    [3_650, 0],
  ])('a correction stands, with one laptop %i days out and the other %i', async (aOut, bOut) => {
    const { a, b, id } = await twoLaptops()
    await a.edit(id, { profile: { name: 'Mya' } })
    await pass(a, b)
    for (const station of [a, b]) station.now += 7 * DAY_MS
    ;[a.clockError, b.clockError] = [aOut * DAY_MS, bOut * DAY_MS]
    for (const name of ['May', 'Maya']) await a.edit(id, { profile: { name } })
    await exchange(a, b)
    for (const station of [a, b]) expect((await load(station, id)).profile.name).toBe('Maya')
  })

  test.each([
    [365, 0],
    [0, -3],
    [0, -365],
  ])('recent misses need help, after right answers %i days out and a merge %i', async (then, atMerge) => {
    const { a, b, id } = await twoLaptops()
    a.clockError = then * DAY_MS
    await answer(a, id, times(7, true))
    b.now = a.now += 30 * DAY_MS
    await answer(b, id, times(6, false))
    a.clockError = atMerge * DAY_MS
    await exchange(a, b)
    for (const station of [a, b])
      expect(await standing(station, id)).toMatchObject({ status: 'needs-help', asked: 13 })
  })
})

test('a child who is brought back from before they were matched stays back', async () => {
  const [a, b] = [await quickStation(), await quickStation()]
  const [[id], [twin]] = [await a.enrol(['Maya Levi']), await b.enrol(['Maya Levi'])]
  await answer(a, id, times(2, true))
  const unmatched = await backUp(a)
  await pass(a, b)
  await pass(b, a)
  await answer(b, twin, times(3, true))
  await a.asAdult('deletePlayer', { id })
  await restore(a, unmatched, { broughtBack: [id] })
  expect((await pass(b, a)).leaving.pupils).toEqual([])
  await pass(a, b)
  await b.restart()
  expect([(await standing(a, id)).asked, (await standing(b, twin)).asked]).toEqual([5, 5])
})

test('two records of one child from one morning add up', async () => {
  const [a, b] = [await quickStation(), await quickStation()]
  const [[one, other], [id]] = [await a.enrol(['Maya Levi', 'Mya Levi']), await b.enrol(['Maya Levi'])]
  await answer(a, one, times(2, true))
  await answer(a, other, times(3, true))
  await pass(a, b, { matches: { [one]: id, [other]: id } })
  expect((await standing(b, id)).asked).toBe(5)
})

test('a child’s own choices and a teacher’s later edit both stand', async () => {
  const { a, b, id, swap } = await twoLaptops()
  const choose = async (station, chosen) => {
    const { profile } = await load(station, id)
    await station.asChild('changeProfile', { id, profile: { ...profile, ...chosen } })
  }
  await choose(a, { language: 'es', access: { largeText: true } })
  b.now += 60_000
  await choose(b, { access: { captions: true } })
  await b.edit(id, { profile: { name: 'Adaeze' }, thinkingTime: true })
  await swap()
  for (const station of [a, b])
    expect(await load(station, id)).toMatchObject({
      profile: { name: 'Adaeze', language: 'es', access: { largeText: true, captions: true } },
      grownUpChoices: { thinkingTime: true },
    })
})

test('a child who was enrolled twice keeps their picture here, and the language that they chose there', async () => {
  const [a, b] = [await quickStation(), await quickStation()]
  const { id } = await a.value('createPlayer', { ...MAYA, picture: 'cat-face' })
  const twin = await b.value('createPlayer', { ...MAYA, picture: 'owl', language: 'es' })
  await pass(b, a, { matches: { [twin.id]: id } })
  await pass(a, b)
  for (const player of [await load(a, id), await load(b, twin.id)])
    expect(player.profile).toMatchObject({ picture: 'cat-face', language: 'es' })
})

test('stars merge level by level, and the next save takes the place of both copies', async () => {
  const { a, b, id, swap } = await twoLaptops()
  for (const level of [1, 2]) await win(a, id, level, 3)
  for (const level of [1, 2, 3, 4]) await win(b, id, level, 1)
  await swap()
  const { save } = sticklets(await load(a, id))
  expect([1, 2, 3, 4].map((level) => starsOn(save, level))).toEqual([3, 3, 1, 1])
  await win(a, id, 5, 2)
  await swap()
  expect((await load(b, id)).games.sticklets).toHaveLength(1)
  expect(SAVE_RULES.stars(sticklets(await load(b, id)).save)).toBe(10)
})

test('a save that the game cannot read is never written over', async () => {
  const { a, id } = await twoLaptops()
  const newer = { format: 99, save: { stars: 'many' }, settings: {} }
  await a.asChild('saveGame', { id, game: 'sticklets', data: newer })
  await a.restart()
  await win(a, id, 1, 2)
  expect((await load(a, id)).games.sticklets.map(({ data }) => data)).toMatchObject([newer, { format: 3 }])
})

test('an older backup does not bring back a deleted class, unless a pupil of it is brought back', async () => {
  const { a, id } = await twoLaptops()
  const older = await backUp(a)
  await a.value('deleteClass', { classId: (await a.value('register')).classes[0].id, withPupils: false })
  await restore(a, older)
  expect([await classNames(a), (await load(a, id)).grownUpChoices.classId]).toEqual([[], null])
  await a.value('deletePlayer', { id })
  await restore(a, older, { broughtBack: [id] })
  expect(await classNames(a)).toEqual(['Room 1'])
})

test('a deletion travels, is named in the preview, and can be refused there for good', async () => {
  const { a, b, id } = await twoLaptops()
  const c = await copyOf(b)
  await a.asAdult('deleteClass', { classId: (await a.asAdult('register')).classes[0].id, withPupils: true })
  expect(await backUp(a)).not.toMatch(/Okafor|Room 1/i)
  const { leaving } = await pass(a, b)
  expect(leaving).toMatchObject({ pupils: [{ name: 'Ada' }], classes: [{ name: 'Room 1' }] })
  expect(await b.everythingStored()).not.toMatch(/Okafor|Room 1/i)

  await pass(a, c, { broughtBack: [id, leaving.classes[0].id] })
  await pass(b, c)
  await pass(c, a)
  for (const station of [a, c])
    expect((await load(station, id)).grownUpChoices.classId).toBe(leaving.classes[0].id)
})

test('two stations made from one disk image add up, visits too', async () => {
  const a = await quickStation()
  await a.set({ mode: 'library' })
  const [id] = await a.enrol(['Ada'])
  await answer(a, id, times(3, true))
  const b = await copyOf(a)
  await answer(a, id, times(2, true))
  await answer(b, id, times(4, false))
  await pass(b, a)
  expect(await standing(a, id)).toMatchObject({ asked: 9, right: 5 })
  const days = Object.values(await a.value('visitTotals')).flatMap(Object.values)
  expect(days.reduce((all, { visits }) => all + visits, 0)).toBe(3)
})

test('two children here who turn out to be one are kept as one, with the answers of both', async () => {
  const [a, b, c] = [await quickStation(), await quickStation(), await quickStation()]
  for (const station of [a, b]) await answer(station, (await station.enrol(['Ada Okafor']))[0], [true])
  for (const station of [a, b]) await pass(station, c, { matches: {} })
  await pass(b, a)
  await pass(a, c)
  await c.restart()
  const { players } = await c.asAdult('register')
  expect(players).toHaveLength(1)
  expect((await standing(c, players[0].id)).asked).toBe(2)
})

test('the time over an answer, its fact and each week’s status are kept, and stay bounded', async () => {
  const { a, id } = await twoLaptops()
  const firstWeek = weekOf(dayAt(a.now, 0))
  await answer(a, id, [true, ...times(5, false)], { fact: '7 × 8', seconds: 4.5, timed: true })
  a.now += 7 * DAY_MS
  await answer(a, id, times(4, true), { fact: '7 × 8', seconds: 2, timed: true })
  const { learning, weeks } = await load(a, id)
  expect(learning.recent[0]).toMatchObject({ fact: '7 × 8', seconds: 4.5 })
  expect(learning.facts).toEqual({ '7 × 8': times(4, { right: true, seconds: 2 }) })
  expect(weeks[ANSWER.skill]).toEqual([
    [firstWeek, 'needs-help'],
    [firstWeek + 7, 'learning'],
  ])

  const sizeAfter = async (count) => {
    for (let week = 0; week < count; week++) {
      a.now += 7 * DAY_MS
      await answer(a, id, times(6, week % 2 === 1), { fact: '7 × 8', seconds: 2 })
    }
    const { activities } = (await a.storage.read(`players/${id}`)).data
    return JSON.stringify(Object.values(activities).map((activity) => ({ ...activity, days: 0 }))).length
  }
  expect((await sizeAfter(20)) * 1.02).toBeGreaterThan(await sizeAfter(20))
})

test('the page hears of each change, whoever made it', async () => {
  const { a, b, id } = await twoLaptops()
  const heard = []
  a.subscribe((change) => heard.push(change))
  await a.value('overview')
  await answer(a, id, [true])
  await b.edit(id, { profile: { name: 'Adaeze' } })
  await pass(b, a)
  expect(heard).toEqual([
    { isRegister: false, players: [id] },
    { isRegister: true, players: [id] },
  ])
})

test('the page hears how far a large merge has got', async () => {
  const [ours, theirs] = [await quickStation(), await quickStation()]
  await theirs.enrol(Array.from({ length: 60 }, (_, pupil) => `Pupil${pupil}`))
  const heard = []
  ours.subscribe(({ saving }) => saving && heard.push(saving.done / saving.all))
  await pass(theirs, ours)
  expect(heard).toEqual([expect.closeTo(0.4, 1), expect.closeTo(0.8, 1)])
})

const at = fc.nat(2)
const child = fc.nat(1)
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constant('answer'),
      at,
      child,
      skill: fc.constantFrom('area', 'times-tables'),
      rights: fc.oneof(fc.array(fc.boolean(), { minLength: 1, maxLength: 6 }), fc.constant(times(8, true))),
    }),
  },
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('pass'), at, from: at, isOld: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: fc.record({ kind: fc.constant('win'), at, child, level: fc.nat(3), stars: fc.nat(2) }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ kind: fc.constantFrom('rename', 'regrade', 'renameClass'), at, child }),
  },
  fc.record({ kind: fc.constant('clock'), at, days: fc.constantFrom(-4_500, -300, -1, 0, 2, 100, 3_650) }),
  fc.record({ kind: fc.constantFrom('restart', 'delete', 'deleteClass', 'image'), at }),
)

/** Ada and Ben play anywhere, and Cy is there to be deleted. Gives what should have come of it. */
async function live(steps) {
  const first = await quickStation()
  const ids = await first.enrol(['Ada', 'Ben', 'Cy'])
  const stations = [first, await copyOf(first), await copyOf(first)]
  const backups = [await backUp(first)]
  const due = {
    asked: [0, 0],
    right: [0, 0],
    stars: [{}, {}],
    stickers: [new Set(), new Set()],
    gone: new Set(),
  }
  for (const [count, { kind, at: where, child: who, ...how }] of steps.entries()) {
    const [station, id] = [stations[where], ids[who]]
    const [room] = (await station.asAdult('register')).classes
    for (const each of stations) each.now = Math.max(...stations.map(({ now }) => now)) + 1
    if (kind === 'answer') {
      await answer(station, id, how.rights, {
        skill: how.skill,
        step: 3,
        fact: '7 × 8',
        question: `${count}?`,
      })
      due.asked[who] += how.rights.length
      due.right[who] += how.rights.filter(Boolean).length
      if ((await load(station, id)).learning.skills[how.skill].masteredAt !== null)
        due.stickers[who].add(how.skill)
    } else if (kind === 'pass') {
      backups.push(await backUp(stations[how.from]))
      await restore(station, backups.at(how.isOld ? count % backups.length : -1))
    } else if (kind === 'win') {
      await win(station, id, how.level + 1, how.stars + 1)
      due.stars[who][how.level] = Math.max(due.stars[who][how.level] ?? 0, how.stars + 1)
    } else if (kind === 'rename') await station.edit(id, { profile: { name: `Name ${count}` } })
    else if (kind === 'regrade') await station.edit(id, { profile: { grade: String((count % 8) + 1) } })
    else if (kind === 'renameClass' && room)
      await station.value('putClass', { ...room, name: `Room ${count}` })
    else if (kind === 'deleteClass' && room)
      await station.value('deleteClass', { classId: room.id, withPupils: false })
    else if (kind === 'delete') await station.value('deletePlayer', { id: ids[2] })
    else if (kind === 'clock') station.clockError = how.days * DAY_MS
    else if (kind === 'restart') await station.restart()
    else if (kind === 'image') {
      // What the old one held goes on in a backup, and the new one starts as a copy of its neighbour.
      backups.push(await backUp(station))
      stations[where] = await copyOf(stations[(where + 1) % 3])
    }
    due.gone.add(kind)
  }
  for (const station of stations) backups.push(await backUp(station))
  return { stations, ids, backups, due }
}

async function shownBy(station) {
  const { classes, players } = await station.asAdult('register')
  const shown = []
  for (const id of players.map((listing) => listing.id).sort()) {
    const player = await load(station, id)
    shown.push({ ...player, games: sticklets(player).save })
  }
  return { classes, players: shown }
}

test('any edits, deletions, wrong clocks and merge orders give the same everywhere, and lose nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 24, size: 'max' }), async (steps) => {
      const { stations, ids, backups, due } = await live(steps)
      const [one, other] = [await quickStation(), await quickStation()]
      // With no believable date they make no edits of their own, so the order is all that differs.
      for (const station of [one, other]) station.now = 0
      for (const text of backups) await restore(one, text)
      for (const text of [...backups.toReversed(), ...backups.slice(-2)]) await restore(other, text)
      expect(await shownBy(other)).toEqual(await shownBy(one))

      for (const station of stations) await pass(one, station)
      for (const station of stations) await pass(station, one)
      for (const station of stations) await pass(one, station)
      const shown = await shownBy(one)
      for (const station of stations) expect(await shownBy(station)).toEqual(shown)

      // An edit made in sight of all the others stands, whatever each clock says.
      await stations[0].edit(ids[0], { profile: { name: 'Last' } })
      await pass(stations[1], stations[0])
      await pass(stations[0], stations[2])
      await restore(stations[2], backups[steps.length % backups.length])
      for (const station of [stations[0], stations[2]])
        expect((await load(station, ids[0])).profile.name).toBe('Last')

      expect(shown.players).toHaveLength(due.gone.has('delete') ? 2 : 3)
      expect(shown.classes).toHaveLength(due.gone.has('deleteClass') ? 0 : 1)
      for (const who of [0, 1]) {
        const { learning, days, games } = shown.players.find(({ id }) => id === ids[who])
        const sum = (rows, part) => Object.values(rows).reduce((all, row) => all + row[part], 0)
        expect([sum(learning.tallies, 'asked'), sum(learning.tallies, 'right'), sum(days, 0)]).toEqual([
          due.asked[who],
          due.right[who],
          due.asked[who],
        ])
        expect(learning.recent).toHaveLength(Math.min(50, due.asked[who]))
        for (const [level, stars] of Object.entries(due.stars[who]))
          expect(starsOn(games, Number(level) + 1)).toBe(stars)
        for (const skill of due.stickers[who]) expect(learning.skills[skill].masteredAt).not.toBeNull()
      }
    }),
    { numRuns: FULL ? 300 : 12 },
  )
})

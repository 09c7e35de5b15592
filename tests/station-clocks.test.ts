// A station whose clock is wrong, or is moved.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { RECENT_ANSWERS } from '#shared/learning/model/record.ts'
import { DAY_MS, DAYS_KEPT, withPlay } from '#shared/documents/days.ts'
import { UNUSED_DAYS } from '#shared/station/settings.ts'
import { DAY_IN_USE_SECONDS } from '#shared/station/players/unused-players.ts'
import { NO_USE, withUse } from '#shared/station/visits/visits-file.ts'
import { ANSWER, HOSTS, MAYA, quickStation } from './driver/station-bench.ts'

const TEN_YEARS = 3_650
const DEAD_BATTERY = Date.UTC(2015, 0, 1)

function startAhead(station, days) {
  station.clockError = days * DAY_MS
  return station.restart()
}

const startIn2015 = (station) => startAhead(station, (DEAD_BATTERY - station.now) / DAY_MS)

/** Plays for as long as is wanted and allowed, and gives the seconds. */
async function play(station, id, wanted = Infinity) {
  station.now += 60_000
  const { terms } = await station.value('beginVisit', { id, password: null })
  const seconds = Math.min(wanted, terms.secondsLeft ?? Infinity)
  for (let left = seconds; left > 0; left -= 60) await station.value('passTime', { seconds: 60, game: null })
  await station.value('endVisit')
  return seconds
}

describe('a daily limit', () => {
  async function limited(open = quickStation) {
    const station = await open()
    const { id } = await station.value('createPlayer', MAYA)
    await station.edit(id, { dailyMinutes: 1 })
    const playAhead = (days) => startAhead(station, days).then(() => play(station, id))
    const playTomorrow = () => ((station.now += DAY_MS), playAhead(0))
    return { station, id, playAhead, playTomorrow }
  }

  test.each(HOSTS)('does not give borrowed time again when its date comes, over %s', async (_, open) => {
    const { playAhead, playTomorrow } = await limited(open)
    expect([await playAhead(1), await playAhead(2), await playAhead(0)]).toEqual([60, 60, 0])
    expect([await playTomorrow(), await playTomorrow(), await playTomorrow()]).toEqual([0, 0, 60])
  })

  test('is back the day after a clock that was years ahead is put right', async () => {
    const { playAhead, playTomorrow } = await limited()
    expect([await playAhead(TEN_YEARS), await playAhead(0), await playTomorrow()]).toEqual([60, 0, 60])
  })

  test('owes nothing once a grown-up has changed it', async () => {
    const { station, id, playAhead, playTomorrow } = await limited()
    for (const days of [1, 2, 0]) await playAhead(days)
    await station.edit(id, { thinkingTime: true })
    expect(await playTomorrow()).toBe(0)
    await station.edit(id, { dailyMinutes: 2 })
    expect(await playTomorrow()).toBe(120)
  })

  test('starts again each morning with a dead battery, but not when only the app does', async () => {
    const { station, id } = await limited()
    for (let morning = 0; morning < 3; morning++) {
      await startIn2015(station)
      expect(await play(station, id)).toBe(60)
      expect(await play(station, id)).toBe(0)
      await station.restart()
      expect(await play(station, id)).toBe(0)
    }
  })
})

describe('erasing unused players', () => {
  async function library() {
    const station = await quickStation()
    await station.set({ eraseUnused: true })
    const { id } = await station.value('createPlayer', MAYA)
    await station.value('createPlayer', { ...MAYA, name: 'Zuzu' })
    const names = async () => (await station.value('overview')).players.map(({ name }) => name)
    async function useFor(days) {
      for (let day = 0; day < days; day++) {
        station.now += DAY_MS
        await play(station, null, DAY_IN_USE_SECONDS)
      }
    }
    return { station, id, names, useFor }
  }

  test('a player is erased after 90 days on which only others played, but not by a wrong date', async () => {
    const { station, id, names, useFor } = await library()
    await useFor(UNUSED_DAYS - 1)
    expect(await names()).toEqual(['Maya', 'Zuzu'])
    await play(station, id, 0)
    await useFor(1)
    expect(await names()).toEqual(['Maya'])
    expect(await station.everythingStored()).not.toContain('Zuzu')
    for (const days of [TEN_YEARS, 0]) await startAhead(station, days).then(() => useFor(1))
    expect(await names()).toEqual(['Maya'])
  })

  test('a clock that flips between 2015 and today erases nobody early', async () => {
    const { station, names } = await library()
    for (let day = 1; day < UNUSED_DAYS; day++) {
      station.now += DAY_MS
      for (const error of [-12 * 365, 0]) {
        await startAhead(station, error)
        await play(station, null, DAY_IN_USE_SECONDS)
        expect(await names()).toHaveLength(2)
      }
    }
  })

  test('no run of dates erases a player who has one day left, while nobody plays', async () => {
    const { station, names, useFor } = await library()
    await useFor(UNUSED_DAYS - 1)
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: -5_000, max: 5_000 }), { maxLength: 4 }),
        async (errors) => {
          for (const days of errors) {
            await startAhead(station, days)
            await play(station, null, 0)
            expect(await names()).toHaveLength(2)
          }
        },
      ),
    )
  })

  test('a count that was taken from the clock alone starts again', async () => {
    const { station, id, names, useFor } = await library()
    const { data } = await station.storage.read('station')
    await station.storage.write('station', { ...data, unused: { on: 20_000, days: { [id]: 89 } } })
    await station.restart()
    await useFor(1)
    expect(await names()).toHaveLength(2)
  })
})

test('today is recorded even when later dates fill the history, and costs it one day', () => {
  const full = (count, value) => ({
    here: Object.fromEntries(Array.from({ length: count }, (_, day) => [30_000 + day, value])),
  })
  const diary = withPlay(full(DAYS_KEPT.player, [1, 1, 1]).here, 20_000, [2, 1, 9])
  expect([diary[20_000], Object.keys(diary).length]).toEqual([[2, 1, 9], DAYS_KEPT.player])
  const visit = { visits: 1, seconds: 9 }
  const totals = withUse(full(DAYS_KEPT.visits, NO_USE), 'here', 20_000, { ...visit, games: {} }).here
  expect([totals[20_000], Object.keys(totals).length]).toEqual([{ ...visit, games: {} }, DAYS_KEPT.visits])
})

describe('a backup made with the clock ten years ahead', () => {
  const backUp = (station) =>
    station.asAdult('backUp', { classId: null, fileName: 'backup.json' }).then(() => station.saved)

  async function restore(station, text) {
    await station.asAdult('previewBackup', { text })
    await station.value('restoreBackup', { matches: {}, broughtBack: [], settings: false })
  }

  /** Renames the child and their class, and answers with the same word. */
  async function work(station, id, name, answers) {
    await station.edit(id, { profile: { name } })
    await station.value('putClass', { ...(await station.value('register')).classes[0], name })
    for (let count = 0; count < answers; count++) {
      station.now += 1_000
      await station.asChild('recordAnswer', { id, answer: { ...ANSWER, given: name } })
    }
  }

  async function latest(station, id) {
    const { profile, learning } = await station.asAdult('loadPlayer', { id })
    const [room] = (await station.value('register')).classes
    expect(learning.recent).toHaveLength(RECENT_ANSWERS)
    return [profile.name, room.name, learning.recent.at(-1).given]
  }

  async function twoStations() {
    const [wrong, other] = [await quickStation(), await quickStation()]
    const [id] = await wrong.enrol(['Ada'])
    await restore(other, await backUp(wrong))
    await startAhead(wrong, TEN_YEARS)
    await work(wrong, id, 'Early', RECENT_ANSWERS)
    const text = await backUp(wrong)
    await startAhead(wrong, 0)
    return { wrong, other, id, text }
  }

  test('overrides no later edit or answer, which keep their true date and travel on', async () => {
    const { wrong, other, id, text } = await twoStations()
    await work(wrong, id, 'Later', 2)
    await wrong.asAdult('promoteClass', { classId: (await wrong.asAdult('register')).classes[0].id })
    await restore(wrong, text)
    await restore(other, text)
    expect(await latest(other, id)).toEqual(['Early', 'Early', 'Early'])
    await restore(other, await backUp(wrong))
    for (const station of [wrong, other]) {
      expect(await latest(station, id)).toEqual(['Later', 'Later', 'Later'])
      const { profile, learning } = await station.value('loadPlayer', { id })
      expect([profile.grade, learning.recent.at(-1).at]).toEqual(['4', wrong.now])
    }
  })

  test('overrides nothing on a station that had never seen it, however often it is restored', async () => {
    const { other, id, text } = await twoStations()
    await work(other, id, 'Later', 2)
    for (let count = 0; count < 2; count++) {
      await restore(other, text)
      expect(await latest(other, id)).toEqual(['Later', 'Later', 'Later'])
    }
  })
})

import { describe, expect, test } from 'vitest'
import { DAY_MS } from '#shared/documents/days.ts'
import { DEFAULT_SETTINGS, settingsFor } from '#shared/station/settings.ts'
import { backUp, restore } from './driver/merging.ts'
import { HOSTS, MAYA } from './driver/station-bench.ts'

const GUEST = { id: null, password: null }
const termsOf = async (station, id = null) =>
  (await station.value('beginVisit', { id, password: null })).terms
const secondsLeft = async (station, id) => (await termsOf(station, id)).secondsLeft

async function play(station, minutes, game = 'sticklets') {
  for (let minute = 0; minute < minutes; minute++) {
    station.now += 60_000
    await station.value('passTime', { seconds: 60, game })
  }
}

describe.each(HOSTS)('visits, over %s', (_, open) => {
  async function library(more = {}) {
    const station = await open()
    await station.set({ ...settingsFor('library', DEFAULT_SETTINGS), ...more })
    return station
  }

  async function homeWithLimit() {
    const station = await open()
    const { id } = await station.value('createPlayer', MAYA)
    await station.edit(id, { dailyMinutes: 30 })
    await termsOf(station, id)
    await play(station, 10)
    await station.value('endVisit')
    return { station, id }
  }

  test('a restart in the middle of a visit neither grants nor steals time', async () => {
    const station = await library()
    expect(await secondsLeft(station)).toBe(1200)
    await play(station, 5)
    station.now += 120_000
    await station.restart()
    expect(await secondsLeft(station)).toBe(900)
    await station.value('endVisit')
    expect(await secondsLeft(station)).toBe(1200)
  })

  test('staff add time from now, even once it has run over', async () => {
    const station = await library({ visitMinutes: 5 })
    await termsOf(station)
    await play(station, 6)
    expect(await station.asAdult('extendVisit', { minutes: 10 })).toBe(600)
  })

  test('a library keeps totals by day and game, the month’s by hour, and nothing else', async () => {
    const station = await library()
    for (const game of ['sticklets', 'number-worms']) {
      await termsOf(station)
      await play(station, 2, game)
      await play(station, 1)
      await station.value('endVisit')
    }
    const { totals, ...rest } = (await station.storage.read('visits')).data
    expect(rest).toEqual({ format: 2, unfinished: null })
    const counts = Object.values(totals).flatMap(Object.values)
    expect(counts.sort((a, b) => b.visits - a.visits)).toEqual([
      {
        visits: 2,
        seconds: 360,
        games: { sticklets: { visits: 2, seconds: 240 }, 'number-worms': { visits: 1, seconds: 120 } },
      },
      { visits: 0, seconds: 0, games: {}, hours: { 8: { visits: 2, seconds: 360 } } },
    ])
    expect(await station.call('createPlayer', MAYA)).toMatchObject({ refusal: 'not-offered' })
  })

  test('a daily limit outlasts a restart and a changed clock, and starts again the next day', async () => {
    const { station, id } = await homeWithLimit()
    station.clockError = 3 * DAY_MS
    expect(await secondsLeft(station, id)).toBe(1200)
    station.clockError = -3 * DAY_MS
    await station.restart()
    expect(await secondsLeft(station, id)).toBe(1200)
    await play(station, 5)
    station.clockError = 0
    await station.restart()
    expect(await secondsLeft(station, id)).toBe(900)
    station.now += DAY_MS
    expect(await secondsLeft(station, id)).toBe(1800)
  })

  test('the time used today outlasts a merge of more players than are held in memory', async () => {
    const { station, id } = await homeWithLimit()
    await station.enrol(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'])
    await restore(station, await backUp(station))
    expect((await termsOf(station, id)).secondsLeft).toBe(1200)
  })

  test('while a daily limit is set, each guest and new player needs a grown-up', async () => {
    const { station } = await homeWithLimit()
    for (const [call, input] of [
      ['beginVisit', GUEST],
      ['createPlayer', MAYA],
    ]) {
      await station.asAdult('admit')
      expect(await station.call(call, input)).toMatchObject({ ok: true })
      expect(await station.call(call, input)).toMatchObject({ refusal: 'needs-grown-up' })
    }
  })

  test('a race in someone else’s visit uses up a child’s own daily limit', async () => {
    const { station, id } = await homeWithLimit()
    await station.asAdult('admit')
    await termsOf(station)
    expect((await station.value('joinVisit', { id, password: null })).terms.secondsLeft).toBe(1200)
    for (let minute = 0; minute < 20; minute++)
      await station.value('passTime', { seconds: 60, game: null, companion: id })
    expect(await station.call('joinVisit', { id, password: null })).toMatchObject({ refusal: 'no-time-left' })
  })

  test('a rotation’s skill comes before a pupil’s, and theirs before the class’s', async () => {
    const station = await open()
    const [ada, ben, cleo] = await station.enrol(['Ada', 'Ben', 'Cleo'])
    const [room] = (await station.value('register')).classes
    await station.value('putClass', { ...room, assignment: { skills: ['times-tables'] } })
    await station.edit(ben, { assignment: { skills: ['area'] }, thinkingTime: true })
    expect(await termsOf(station, ada)).toMatchObject({ assignment: { skills: ['times-tables'] } })
    expect(await termsOf(station, ben)).toMatchObject({
      assignment: { skills: ['area'] },
      thinkingTime: true,
    })

    const turn = { game: 'sticklets', assignment: { skills: ['perimeter'] } }
    await station.asAdult('setRotation', { ...turn, minutes: 5, waiting: [ada, ben, cleo] })
    await station.value('callNext', { later: true })
    expect(await termsOf(station, ben)).toMatchObject({ ...turn, secondsLeft: 300 })
    await station.value('endVisit')
    await station.restart()
    expect((await station.value('overview')).rotation.waiting).toEqual([cleo, ada])
  })

  test('a picture password is checked by the station', async () => {
    const station = await open()
    const [id] = await station.enrol(['Ada'])
    await station.set({ picturePasswords: true })
    const { password } = (await station.value('loadPlayer', { id })).grownUpChoices
    await termsOf(station)
    for (const [call, wrong] of [
      ['beginVisit', null],
      ['beginVisit', password.toReversed()],
      ['joinVisit', null],
    ])
      expect(await station.call(call, { id, password: wrong })).toMatchObject({
        refusal: 'wrong-password',
      })
    expect(await station.call('beginVisit', { id, password })).toMatchObject({ ok: true })
  })
})

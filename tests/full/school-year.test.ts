// A linked class of 30 plays every school day, on real files and a real hub, at whichever device is free.
import { readdirSync, statSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { DAY_MS } from '#shared/documents/days.ts'
import { createRandom } from '#shared/random.ts'
import { createFileStorage } from '../../src-main/file-storage.ts'
import { amount } from '../driver/amounts.ts'
import { linkedSchool } from '../driver/linked-stations.ts'
import { learnerAt, nameAt } from '../driver/school.ts'
import { newFolder } from '../driver/station-bench.ts'

const DAYS = amount({ full: 3, endurance: 180 })
const [PUPILS, DEVICES, ANSWERS_A_DAY, KINDS_OF_LEARNER] = [30, 3, 12, 6]
/** In kilobytes, on any day up to the last. The time is printed beside its bound, and fails nothing. */
const BOUNDS = { teacher: 12_000, device: 12_000, hub: 12_000, aPupilsDay: 150, reportMs: 1_000 }

const kilobytesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => statSync(path.join(folder, name), { throwIfNoEntry: false }))
    .reduce((sum, file) => sum + (file?.isFile() ? file.size / 1000 : 0), 0)

/** Of the bodies that a station has sent and been sent since this was last asked. */
const trafficOf = ({ wire }) =>
  wire.splice(0).reduce((sum, { body = '', reply }) => sum + (body.length + reply.length) / 1000, 0)

test(`${DAYS} school days keep files and traffic within bounds`, { timeout: DAYS * 120_000 }, async () => {
  const [school, random, folders] = [linkedSchool(), createRandom(1), new Map()]
  const overFiles = (name) => ({ storage: createFileStorage(folders.set(name, newFolder()).get(name)) })
  const names = Array.from({ length: DEVICES }, (_, at) => `device${at}`)
  const { teacher, devices, classId } = await school.roomOver(overFiles, ...names)
  const pupils = Array.from({ length: PUPILS - 2 }, (_, at) => ({
    ...nameAt(at + 2),
    grade: '3',
    className: 'Room 1',
  }))
  await teacher.asAdult('enrol', { pupils, evenIfHere: false })
  const { players } = await teacher.value('register')
  const ids = players.filter((player) => player.classId === classId).map(({ id }) => id)
  for (const device of devices)
    await school.until(async () => expect(await device.names()).toHaveLength(PUPILS), 500)
  const learners = Array.from({ length: KINDS_OF_LEARNER }, (_, seed) => learnerAt(seed))
  const stations = [teacher, ...devices]

  for (let day = 1; day <= DAYS; day++) {
    school.skip((day % 5 === 1 ? 3 : 1) * DAY_MS)
    for (const station of stations) await station.restart()
    const work = learners.map((learner) => learner.answer(ANSWERS_A_DAY, school.now()))
    for (const [at, id] of ids.entries()) {
      const device = random.pick(devices)
      await device.signIn(id)
      for (const { answer } of work[at % work.length]) await device.value('recordAnswer', { id, answer })
      await device.value('endVisit')
    }
    for (const device of devices)
      await school.until(async () => expect((await device.status()).waiting).toBe(0), 500)
    await school.until(async () => {
      for (const id of ids) {
        const { tallies } = (await teacher.asAdult('loadPlayer', { id })).learning
        expect(Object.values(tallies).reduce((sum, { asked }) => sum + asked, 0)).toBe(day * ANSWERS_A_DAY)
      }
    }, 30_000)

    const began = performance.now()
    expect(await teacher.asAdult('summarize', { ids })).toHaveLength(PUPILS)
    const reportMs = performance.now() - began
    const figures = {
      teacher: kilobytesIn(folders.get('teacher')),
      device: Math.max(...names.map((name) => kilobytesIn(folders.get(name)))),
      hub: kilobytesIn(school.hub.folder),
      aPupilsDay: stations.reduce((sum, station) => sum + trafficOf(station), 0) / PUPILS,
    }
    if (day % 20 === 0 || day === DAYS)
      console.log(
        `Day ${day}:`,
        Object.entries({ ...figures, reportMs })
          .map(([what, figure]) => `${what} ${Math.round(figure)} of ${BOUNDS[what]}`)
          .join(', '),
      )
    for (const [what, figure] of Object.entries(figures)) expect.soft(figure, what).toBeLessThan(BOUNDS[what])
  }
})

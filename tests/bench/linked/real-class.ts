// A class of real stations whose children have a term behind them.
import { randomBytes } from 'node:crypto'
import { setTimeout as pause } from 'node:timers/promises'
import { setUpLink } from '#shared/sync/codes.ts'
import { prepareClass } from '#shared/sync/protocol/prepare.ts'
import { createNetwork } from '../../../src-main/network.ts'
import { answerAt, shareWith, until, untilUpToDate, withPrograms } from '../../driver/hosts-apart/programs.ts'
import { schoolBackup } from '../../driver/school.ts'

const TERM = { pupils: 30, days: 90, answersADay: 12, histories: 1 }
/** How much faster than the clock a day is played. Every wait and poll of the stations is shortened alike. */
const SPEED = 30
export const ANSWER_MS = 10_000

/** Playing a term takes a while. */
let backup = null

export async function enrolWithHistory(teacher) {
  await teacher.asAdult('previewBackup', { text: await (backup ??= schoolBackup(TERM)) })
  await teacher.asAdult('restoreBackup', { matches: {}, broughtBack: [], settings: false })
  const { players } = await teacher.asAdult('register')
  return { players, classId: players[0].classId }
}

export async function preparedOn({ address, admin }, seats) {
  const secret = randomBytes(16).toString('hex')
  await prepareClass(createNetwork(), { address, admin, secret, seats })
  return { secret, setUp: setUpLink({ address, secret, seats, app: null }) }
}

/** Waits until the station has the child's history from the server. */
export async function signIn(device, id) {
  await device.call('beginVisit', { id, password: null })
  await device.call('keepPlace', { game: 'number-worms', guest: null, reopened: {} })
  await until(async () => {
    const { learning } = await device.asAdult('loadPlayer', { id })
    if (Object.keys(learning.tallies).length === 0) throw new Error(`${device.name} has no history yet`)
  })
}

/** On a timetable, so that a slow answer does not put off the next. */
export async function every(ms, count, act) {
  const began = performance.now()
  for (let at = 0; at < count; at++) {
    await pause(Math.max(0, began + at * ms - performance.now()))
    await act(at)
  }
}

/** What one real station and its teacher send and are sent, and how large their documents are. */
export const realDay = (server, { playMinutes, restMinutes }) =>
  withPrograms(async (start) => {
    const stations = ['device', 'teacher'].map((name) => start(name, { speed: SPEED }))
    const [device, teacher] = stations
    const { players, classId } = await enrolWithHistory(teacher)
    const [{ id }] = players
    await shareWith(teacher, [device], { classId, setUp: (await preparedOn(server, 1)).setUp })
    await until(async () => {
      const { written } = await teacher.call('traffic')
      const copies = new Set(written.flatMap((doc) => (doc.id.startsWith('child:') ? doc.id : [])))
      if (copies.size < players.length) throw new Error('The teacher is still sending the class')
    })
    const traffic = () => Promise.all(stations.map((station) => station.call('traffic')))
    const joined = await traffic()
    await signIn(device, id)
    const signedIn = await traffic()
    await every(ANSWER_MS / SPEED, (playMinutes * 60_000) / ANSWER_MS, async (at) => {
      await device.call('recordAnswer', { id, answer: answerAt(at, at % 5 > 0) })
      await device.call('passTime', { seconds: ANSWER_MS / 1000, game: 'number-worms' })
    })
    await device.call('endVisit')
    // The last exchange belongs to the play.
    await untilUpToDate(device)
    await pause(ANSWER_MS / SPEED)
    const played = await traffic()
    await pause((restMinutes * 60_000) / SPEED)
    const rested = await traffic()

    const between = (before, after, at = 0) => ({
      bytes: after[at].bytes - before[at].bytes,
      requests: after[at].requests - before[at].requests,
    })
    function meanSize(pattern) {
      const docs = rested.flatMap(({ written }) => written).filter((doc) => pattern.test(doc.id))
      return Math.round(docs.reduce((sum, { size }) => sum + size, 0) / docs.length)
    }
    return {
      start: { bytes: signedIn[0].bytes, requests: signedIn[0].requests },
      play: between(signedIn, played),
      rest: between(played, rested),
      teacher: between(joined, played, 1),
      sizes: {
        list: meanSize(/^class$/),
        presence: meanSize(/^device@/),
        news: meanSize(/^child:.*@/),
        copy: meanSize(/^child:[^@]*$/),
      },
    }
  })

// A class plays on while all that can go wrong does. Each answer has a mark of its own, so that it can be counted after.
import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import { DAY_MS } from '#shared/documents/days.ts'
import { createRandom } from '#shared/random.ts'
import { withRoomNetwork } from './namespaces.ts'
import { answerAt, Killed, shareWith, until, untilUpToDate, withPrograms } from './programs.ts'

const KILLS_EACH = 10
const LOSS_PERCENT = 10
/** Of the four devices. */
const CLOCK_ERRORS = [0, 900 * DAY_MS, -3_000 * DAY_MS, -7 * 60_000]
const PUPILS = ['Ada', 'Ben', 'Cy'].map((name) => ({ name, familyName: '', grade: '3', className: 'Room 1' }))
const WORK = { skills: ['times-tables'], tables: [6, 7] }

const unlessKilled = (error) => assert.ok(error instanceof Killed, error)

/** `answers` gets each that is begun. */
async function keepAnswering(device, children, random, answers, signal) {
  while (!signal.aborted)
    try {
      const id = children[random.int(0, children.length - 1)]
      await device.call('beginVisit', { id, password: null })
      for (let left = random.int(3, 30); left > 0 && !signal.aborted; left--) {
        const { pid } = device
        const answer = { id, mark: `mark-${answers.length}`, isAcknowledged: false }
        answers.push(answer)
        await device.call('recordAnswer', { id, answer: answerAt(answers.length, false, answer.mark) })
        answer.isAcknowledged = true
        await pause(random.int(0, 300))
        if (device.pid !== pid) break
      }
    } catch (error) {
      unlessKilled(error)
      await pause(50)
    }
}

/** Some kills fall while it starts, some in the middle of an answer's save, and the rest anywhere. */
async function keepKilling(program, random, counts, signal) {
  for (let left = KILLS_EACH; left > 0; left--) {
    if (random.int(0, 4) > 0) {
      await program.call('overview')
      await pause(random.int(0, program.name === 'teacher' ? 5_000 : 4_000))
    }
    await pause(random.int(0, 500))
    await program.kill()
    if (signal.aborted) return
    counts.kills++
    program.start()
  }
}

async function keepCutting(hosts, random, counts, signal) {
  while (!signal.aborted) {
    const host = hosts[random.int(0, hosts.length - 1)]
    host.cut()
    counts.partitions++
    await pause(random.int(500, 4_000))
    host.mend()
    await pause(random.int(0, 1_500))
  }
}

const learningAt = async (station, id) => (await station.asAdult('loadPlayer', { id })).learning

async function countAt(teacher, children, answers) {
  const tallies = new Map()
  for (const id of children) tallies.set(id, (await learningAt(teacher, id)).tallies['times-tables'])
  const times = ({ id, mark }) => tallies.get(id)?.misconceptions[mark] ?? 0
  const kept = answers.filter((answer) => times(answer) > 0).length
  return {
    lost: answers.filter((answer) => answer.isAcknowledged && times(answer) === 0).length,
    doubled: [...tallies.values()].reduce((sum, tally) => sum + (tally?.asked ?? 0), 0) - kept,
  }
}

async function play({ host, losePackets }, start, seed) {
  const names = ['teacher', ...CLOCK_ERRORS.map((_, at) => `device${at + 1}`)]
  const hosts = names.map((name, at) => host(name, at + 1))
  const programs = names.map((name, at) =>
    start(name, { inside: hosts[at].inside, clockError: CLOCK_ERRORS[at - 1] }),
  )
  const [teacher, ...devices] = programs
  await teacher.asAdult('enrol', { pupils: PUPILS, evenIfHere: false })
  const { players } = await teacher.call('register')
  const [children, { classId }] = [players.map(({ id }) => id), players[0]]
  await shareWith(teacher, devices, { classId })

  const [answers, counts] = [[], { kills: 0, partitions: 0 }]
  const [playing, cutting] = [new AbortController(), new AbortController()]
  let streams = 0
  const chance = () => createRandom(seed * 100 + streams++)
  const stopLosing = losePackets(LOSS_PERCENT)
  // The first child is at two devices all the while, and the other two devices change hands.
  const answering = devices.map((device, at) =>
    keepAnswering(device, at < 2 ? children.slice(0, 1) : children, chance(), answers, playing.signal),
  )
  const cuts = keepCutting(hosts, chance(), counts, cutting.signal)
  const killing = programs.map((program) => keepKilling(program, chance(), counts, playing.signal))
  async function thenMove() {
    await Promise.all(killing)
    cutting.abort()
    await cuts
    await teacher.call('overview')
    const moved = hosts[0].moveTo(200)
    await teacher.asAdult('putClass', { id: classId, name: 'Room 1', assignment: WORK })
    for (const device of devices)
      await until(async () =>
        assert.match((await device.call('linkStatus')).joined[0].address, RegExp(moved)),
      )
    playing.abort()
  }
  const all = [thenMove(), ...answering]
  try {
    await Promise.all(all)
  } finally {
    for (const each of [playing, cutting]) each.abort()
    await Promise.allSettled([...all, ...killing, cuts])
  }
  const packetsLost = stopLosing()

  // Nobody asks the devices to send. If that never ends, the counts say how far it fell short.
  for (const device of devices) await untilUpToDate(device)
  await until(async () => assert.equal((await countAt(teacher, children, answers)).lost, 0), 30_000).catch(
    () => {},
  )
  const disagreements = []
  for (const id of children) {
    for (const device of devices) await device.call('beginVisit', { id, password: null })
    await until(async () => {
      const learning = await learningAt(teacher, id)
      for (const device of devices) {
        assert.deepEqual(await learningAt(device, id), learning)
        assert.deepEqual((await device.call('visitNow', { id })).terms.assignment, WORK)
      }
    }, 60_000).catch((error) => disagreements.push(error.message))
  }
  const acknowledged = answers.filter(({ isAcknowledged }) => isAcknowledged).length
  return {
    ...counts,
    packetsLost,
    acknowledged,
    cutShort: answers.length - acknowledged,
    ...(await countAt(teacher, children, answers)),
    disagreements,
    faults: programs.flatMap(({ name, lines }) =>
      lines.filter((line) => line.includes('fault')).map((line) => `${name}: ${line}`),
    ),
  }
}

export const badDay = (seed) =>
  withRoomNetwork((network) => withPrograms((start) => play(network, start, seed)))

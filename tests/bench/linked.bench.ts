// Measures linked classes: the live view's delay, a hub's memory, a district on CouchDB, and a day when all goes wrong.
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from '@playwright/test'
import { startCouch, whyNoCouch } from '../driver/couchdb.ts'
import { test } from '../driver/fixtures.ts'
import { badDay } from '../driver/hosts-apart/bad-day.ts'
import { whyNoNamespaces } from '../driver/hosts-apart/namespaces.ts'
import { withPrograms } from '../driver/hosts-apart/programs.ts'
import { judge, note, percentile, rounded } from './figures.ts'
import { POLL_MS, withLightClasses } from './linked/light-classes.ts'
import { liveDelays } from './linked/live-delay.ts'
import { megabytesOf, useOf } from './linked/processes.ts'
import { ANSWER_MS, realDay } from './linked/real-class.ts'

/** `PLAYSHELF_BENCH_SMALL=1` only shows that the measures work. */
const SIZES = process.env.PLAYSHELF_BENCH_SMALL
  ? {
      stations: 3,
      answers: 9,
      hubClasses: 1,
      classes: 4,
      size: 3,
      playMinutes: 3,
      restMinutes: 1,
      ms: 12_000,
    }
  : {
      stations: 30,
      answers: 15,
      hubClasses: 8,
      classes: 40,
      size: 25,
      playMinutes: 15,
      restMinutes: 10,
      ms: POLL_MS,
    }
const DAY = { playMinutes: 30, restMinutes: 390 }
const DISTRICT = 100_000

const spread = (delays) =>
  `${[0.5, 0.95, 1].map((share) => Math.round(percentile(delays, share))).join(', ')} ms, of ${delays.length}`
const kilobytes = (bytes) => `${rounded(bytes / 1e3)} KB`

async function withCouch(work) {
  test.skip(whyNoCouch() !== null, whyNoCouch())
  const couch = await startCouch()
  try {
    return await work({ address: couch.addresses[0], admin: couch.admin, pid: couch.pids()[0] })
  } finally {
    await couch.stop()
  }
}

function judgeLive(where, delays) {
  const what = `${SIZES.stations} stations to the teacher's screen, ${where}: median, 95th percentile, longest`
  judge(what, spread(delays), percentile(delays, 0.95), { most: 1_000, unit: ' ms' })
}

test('the live view on the hub', async ({ open }) => {
  judgeLive('on the hub', await liveDelays(open, null, SIZES))
})

test('the live view on CouchDB', async ({ open }) => {
  judgeLive('on CouchDB', await withCouch((couch) => liveDelays(open, couch, SIZES)))
})

test('a hub’s memory', async () => {
  test.skip(process.platform !== 'linux', 'it reads /proc')
  await withPrograms(async (start) => {
    const sample = start('sample', { isHub: true })
    const { sizes } = await realDay(await sample.call('address'), { playMinutes: 2, restMinutes: 0 })
    const hub = start('hub', { isHub: true })
    const server = await hub.call('address')
    const alone = megabytesOf(hub.pid, 'VmRSS')
    const { hubClasses: classes, size, ms } = SIZES
    await withLightClasses(server, { classes, size, sizes }, async ({ play, tally }) => {
      play(classes, 2_000)
      await pause(ms)
      const most = megabytesOf(hub.pid, 'VmHWM')
      const figure = `${rounded(most)} MB against ${rounded(alone)} MB: ${rounded(most - alone)} MB more`
      judge(`A hub's peak memory with ${classes * size} devices`, figure, most - alone, {
        most: 100,
        unit: ' MB',
      })
      note('Their delay: median, 95th percentile, longest', spread(tally.delays))
      expect(tally.failures).toBe(0)
    })
  })
})

test('a district on CouchDB', async () => {
  test.skip(process.platform !== 'linux', 'it reads /proc')
  await withCouch(async (couch) => {
    const { start, play, rest, teacher, sizes } = await realDay(couch, SIZES)
    const [plays, rests] = ['playMinutes', 'restMinutes'].map((part) => DAY[part] / SIZES[part])
    const perDay = (field) => [start[field], play[field] * plays, rest[field] * rests]
    const [bytes, requests] = [perDay('bytes'), perDay('requests')]
    const total = (parts) => parts.reduce((sum, part) => sum + part)
    note(`Documents: ${Object.keys(sizes).join(', ')}`, Object.values(sizes).map(kilobytes).join(', '))
    note(
      'A station’s day: start, play, rest',
      `${bytes.map(kilobytes).join(' + ')} = ${kilobytes(total(bytes))}`,
    )
    note('Its requests', `${requests.map(Math.round).join(' + ')} = ${Math.round(total(requests))}`)
    note('The teacher’s, for each pupil’s play', kilobytes(teacher.bytes * plays))

    const { classes, size, ms } = SIZES
    const before = useOf(couch.pid)
    await withLightClasses(couch, { classes, size, sizes, isCouch: true }, async (district) => {
      const { tally } = district
      async function measure(what, forMs) {
        Object.assign(tally, { delays: [], requests: 0 })
        const began = useOf(couch.pid)
        await pause(forMs)
        const { seconds, megabytes } = useOf(couch.pid)
        const [cores, rate] = [seconds - began.seconds, tally.requests].map((each) => (each * 1000) / forMs)
        const more = megabytes - before.megabytes
        note(what, `${rounded(rate)} requests a second, ${rounded(cores)} cores, ${rounded(more)} MB more`)
        return { cores, rate, more }
      }
      await measure(`${classes * size} stations in ${classes} classes, at rest`, ms)
      district.play(classes / 4, ANSWER_MS)
      // Each child's first exchange reads their history.
      await pause(ANSWER_MS)
      const busy = await measure('With a quarter of the classes playing', ms)
      note('Their delay: median, 95th percentile, longest', spread(tally.delays))
      const times = DISTRICT / (classes * size)
      note(
        'The same for 100,000',
        `${rounded(busy.rate * times)} requests a second, ${rounded(busy.cores * times)} cores, ${rounded((busy.more * times) / 1e3)} GB of memory`,
        `${rounded(((total(bytes) + teacher.bytes * plays) * DISTRICT) / 1e9)} GB a day, ${rounded((sizes.copy * DISTRICT) / 1e9)} GB stored`,
      )
      expect(tally.failures).toBe(0)
    })
  })
})

test('a bad day', async () => {
  test.skip(whyNoNamespaces() !== null, whyNoNamespaces())
  const day = await badDay(2)
  note('Kills, partitions, packets dropped', [day.kills, day.partitions, day.packetsLost].join(', '))
  note('Answers acknowledged, and cut short by a kill', `${day.acknowledged}, ${day.cutShort}`)
  note(
    'Lost, counted twice, children on whom stations disagree',
    `${day.lost}, ${day.doubled}, ${day.disagreements.length}`,
  )
  expect(day).toMatchObject({ lost: 0, doubled: 0, disagreements: [], faults: [] })
})

// Stations that make a real one's requests, at its times and sizes, with random text in place of what is sealed.
import { randomBytes, randomUUID } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { run } from '#shared/learning/math/numbers.ts'
import { createRandom } from '#shared/random.ts'
import { causeOf } from '#shared/sync/network.ts'
import { Database } from '#shared/sync/protocol/database.ts'
import { databaseOf, loginOf } from '#shared/sync/protocol/logins.ts'
import { Revisions } from '#shared/sync/revisions.ts'
import { IDS } from '#shared/sync/sealed/contents.ts'
import { TIMINGS } from '#shared/sync/timings.ts'
import { createNetwork } from '../../../src-main/network.ts'
import { preparedOn } from './real-class.ts'

export const POLL_MS = TIMINGS.poll.waiting

/** `work` is given `play(classes, answerMs)`, which sets so many going, and `tally`, which it may empty. */
export async function withLightClasses(server, { classes, size, sizes, isCouch = false }, work) {
  const [ending, random, rooms] = [new AbortController(), createRandom(1), []]
  const loops: Promise<void>[] = []
  const { signal } = ending
  setMaxListeners(0, signal)
  const tally = { delays: [], requests: 0, failures: 0 }
  const pause = (ms) => sleep(Math.max(0, ms), null, { signal }).catch(() => {})
  const docOf = (_id, length) => ({
    _id,
    format: 1,
    key: 0,
    sealed: randomBytes(Math.round(length * 0.75)).toString('base64'),
  })

  /** Each begins at a moment of its own, as stations do. `act` is told when it was due. */
  function repeat(ms, act, spreadMs = ms) {
    async function loop() {
      let due = performance.now() + random.int(0, spreadMs)
      for (await pause(due - performance.now()); !signal.aborted; await pause(due - performance.now())) {
        await act(due).catch((error) => {
          if (!causeOf(error)) throw error
          if (!signal.aborted) tally.failures++
          return pause(1_000)
        })
        due += ms
      }
    }
    loops.push(loop())
  }

  function databaseFor(secret, who) {
    const real = createNetwork()
    function send(request) {
      tally.requests++
      const exchange = real.send(request)
      signal.addEventListener('abort', exchange.cancel)
      const reply = exchange.reply.finally(() => signal.removeEventListener('abort', exchange.cancel))
      return { ...exchange, reply }
    }
    return new Database({ send }, server.address, databaseOf(secret), loginOf(secret, who))
  }

  function follow(database, nextPoll, hear, spreadMs) {
    let since = '0'
    async function poll() {
      const reply = await database.changes({
        since,
        waitMs: POLL_MS,
        withDocs: true,
        limit: 25,
        ...(await nextPoll()),
      }).reply
      since = reply.since
      reply.rows.forEach(hear)
    }
    repeat(0, poll, spreadMs)
  }

  async function openRoom() {
    const { secret } = await preparedOn(server, size)
    const [teacher, revisions] = [databaseFor(secret, 'teacher'), new Revisions()]
    const seats = run(1, size).map((seat) => ({ seat, child: randomUUID() }))
    const names = ['teacher', ...run(1, size)].map((who) => loginOf(secret, who).name)
    await teacher.setMembers(names.slice(0, 1), names)
    await revisions.write(teacher, [
      docOf(IDS.class, sizes.list),
      ...seats.map(({ child }) => docOf(IDS.child(child), sizes.copy)),
    ])
    return { secret, teacher, revisions, seats }
  }

  function connect({ secret, teacher, revisions, seats }) {
    function hear(row) {
      if (revisions.note(row) && row.doc?.answeredAt)
        tally.delays.push(performance.now() - row.doc.answeredAt)
    }
    follow(teacher, async () => ({}), hear, 0)
    return seats.map(({ seat, child }) => {
      const [database, own, read] = [databaseFor(secret, seat), new Revisions(), new Revisions()]
      const tell = (more) =>
        own.overwrite(database, [{ ...docOf(IDS.presence(seat), sizes.presence), ...more }])
      async function exchange() {
        const listed = await database.startingWith(IDS.child(child), false)
        const wanted = listed.filter((row) => read.note(row)).map(({ id }) => id)
        if (wanted.length > 0) await database.read(wanted)
        if (!listed.some(({ id }) => id === IDS.news(child, seat))) read.drop(IDS.news(child, seat))
        await read.write(database, [docOf(IDS.news(child, seat), sizes.news)])
      }
      async function fold() {
        await revisions.overwrite(teacher, [docOf(IDS.child(child), sizes.copy)])
        await revisions.erase(teacher, [IDS.news(child, seat)])
      }
      let isPlaying = false
      const ids = [IDS.keys(seat), IDS.class, IDS.orders]
      async function nextPoll() {
        if (!isCouch) return { ids }
        if (!isPlaying) return { ids: [...ids, IDS.presence(seat)], longestMs: TIMINGS.presence.resting }
        await pause(TIMINGS.poll.gap)
        return { ids, waitMs: 0 }
      }
      follow(database, nextPoll, () => {}, POLL_MS)
      repeat(TIMINGS.presence.resting, async () => isPlaying || tell())
      return (answerMs) => {
        isPlaying = true
        repeat(answerMs, (answeredAt) => tell({ answeredAt }))
        repeat(TIMINGS.news, exchange)
        repeat(TIMINGS.copy, fold)
      }
    })
  }

  try {
    while (rooms.length < classes) rooms.push(await openRoom())
    const resting = rooms.map(connect)
    const play = (count, answerMs) => {
      for (const begin of resting.splice(0, count).flat()) begin(answerMs)
    }
    // By then every station has begun to follow.
    await pause(POLL_MS)
    return await work({ play, tally })
  } finally {
    ending.abort()
    await Promise.all(loops)
  }
}

// Real stations and a real hub on loopback. The stations' time can be moved on, and each one's network cut.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { LinkError } from '#shared/sync/network.ts'
import { startHub } from '../../src-main/hub/hub.ts'
import { createNetwork } from '../../src-main/network.ts'
import { memoryStation } from './memory-station.ts'

const NOON = 1_800_014_400_000
/** A new one each time, since one that was shared would keep every dead station in memory. */
const never = () => new Promise(() => {})

const answerOf = (right, more = {}) => ({
  skill: 'times-tables',
  step: 1,
  question: '7 × 8 = ?',
  given: right ? '56' : '54',
  expected: '56',
  right,
  misconception: null,
  grade: '3',
  difficulty: 3,
  guess: 0.25,
  seconds: 6,
  ...more,
})

function sharedClock() {
  const [timers, began] = [new Set(), performance.now()]
  let skipped = 0
  const now = () => NOON + skipped + Math.round(performance.now() - began)
  function arm(timer) {
    clearTimeout(timer.id)
    timer.id = setTimeout(() => timers.delete(timer) && timer.act(), Math.max(0, timer.at - now())).unref()
  }
  return {
    now,
    after(ms, act) {
      const timer = { at: now() + ms, act }
      timers.add(timer)
      arm(timer)
      return () => timers.delete(timer)
    },
    skip(ms) {
      skipped += ms
      timers.forEach(arm)
    },
  }
}

/** Everything in it ends with the test. */
export function linkedSchool() {
  const clock = sharedClock()
  const root = mkdtempSync(path.join(tmpdir(), 'playshelf-hub-'))
  const [folder, spare] = ['hub', 'spare'].map((name) => path.join(root, name))
  const stations = []
  const hub = {
    folder,
    port: 0,
    running: null,
    start: async () => {
      const started = await (hub.running ??= startHub({ folder, port: hub.port, host: '127.0.0.1' }))
      hub.port = started.port
      return started
    },
    async stop() {
      const { running } = hub
      hub.running = null
      await running?.then((started) => started.stop())
    },
    async wipe() {
      await hub.stop()
      rmSync(folder, { recursive: true })
    },
    /** Gives a way to stop it, and put its folder back as it is now. */
    snapshot() {
      cpSync(folder, spare, { recursive: true })
      return async () => {
        await hub.wipe()
        cpSync(spare, folder, { recursive: true })
      }
    },
    stored: () =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .flatMap((entry) =>
          entry.isFile() ? readFileSync(path.join(entry.parentPath, entry.name), 'utf8') : [],
        )
        .join('\n'),
  }
  onTestFinished(async () => {
    for (const each of stations) each.kill()
    await hub.stop()
    rmSync(root, { recursive: true })
    expect(stations.flatMap(({ log }) => log.filter((line) => line.includes('fault')))).toEqual([])
  })

  /** `wire` is all that it has sent and been sent. `alter` changes each document that it writes. */
  async function station(name, { hosts = false, clockError = 0, openStorage, ...more } = {}) {
    const ports = { now: () => clock.now() + bench.clockError, steadyNow: clock.now, ...more }
    const bench = Object.assign(memoryStation(ports), {
      name,
      wire: [],
      changes: [],
      isCut: false,
      clockError,
      searches: 0,
    })
    const [real, open] = [createNetwork(), bench.restart]
    let run = { isDead: true, exchanges: new Set() }
    const networkFor = (own) => ({
      ...real,
      deviceName: () => name,
      after: (ms, act) => clock.after(ms, () => own.isDead || act()),
      lookFor: async () => (bench.searches++, hub.running ? [`http://127.0.0.1:${hub.port}`] : []),
      ...(hosts && { hub: { start: hub.start, stop: () => hub.stop() } }),
      send(request) {
        if (own.isDead) return { reply: never(), cancel() {} }
        if (bench.isCut) return { reply: Promise.reject(new LinkError('isolated')), cancel() {} }
        const docs = bench.alter && JSON.parse(request.body ?? '{}').docs?.map(bench.alter)
        const sent = docs ? { ...request, body: JSON.stringify({ docs }) } : request
        const [exchange, heard] = [real.send(sent), { ...request, reply: '' }]
        own.exchanges.add(exchange)
        bench.wire.push(heard)
        const reply = exchange.reply
          .then((answer) => ((heard.reply = answer.text), answer))
          .finally(() => (own.isDead ? never() : own.exchanges.delete(exchange)))
        return { ...exchange, reply }
      },
    })
    const hangUp = () => run.exchanges.forEach((exchange) => exchange.cancel())
    bench.kill = () => ((run.isDead = true), hangUp())
    bench.cut = () => ((bench.isCut = true), hangUp())
    bench.mend = () => (bench.isCut = false)
    bench.restart = async () => {
      bench.kill()
      run = { isDead: false, exchanges: new Set() }
      ports.network = networkFor(run)
      if (openStorage) ports.storage = await openStorage()
      await open()
      bench.subscribe((change) => bench.changes.push(change))
    }
    bench.value = async (call, input) => {
      const reply = await bench.call(call, input)
      if (!reply.ok) throw new Error(`${call} was refused: ${reply.refusal}`)
      return reply.value
    }
    bench.asAdult = async (call, input) => (
      await bench.call('unlock', { pin: null }),
      bench.value(call, input)
    )
    bench.signIn = (id) => bench.value('beginVisit', { id, password: null })
    bench.answer = async (id, ...rights) => {
      for (const right of rights) await bench.value('recordAnswer', { id, answer: answerOf(right) })
    }
    bench.asked = async (id) =>
      (await bench.asAdult('loadPlayer', { id })).learning.tallies['times-tables']?.asked ?? 0
    bench.names = async () => (await bench.value('overview')).players.map((card) => card.name).sort()
    bench.status = async () => (await bench.value('linkStatus')).joined[0]
    bench.shared = async () => (await bench.asAdult('sharing')).shared[0]
    bench.link = (kind) => bench.documents.get('links')[kind][0]
    stations.push(bench)
    await bench.restart()
    return bench
  }

  /** Retries until it does not throw. `stepMs` of the stations' time pass between tries. */
  const until = (check, stepMs = 0) =>
    vi.waitFor(
      async () => {
        try {
          return await check()
        } finally {
          clock.skip(stepMs)
        }
      },
      { timeout: 60_000, interval: 10 },
    )

  const codeOf = (teacher) => until(async () => (await teacher.shared()).invitation.code)

  async function join(teacher, name, options) {
    const device = await station(name, options)
    expect(await device.value('joinClass', { text: await codeOf(teacher), server: null })).toBeNull()
    await until(async () => expect((await device.status()).state).toBe('up-to-date'))
    return device
  }

  /** A teacher who shares Room 1, with Ada and Ben in it and Cy in another class, and devices of these names. */
  async function roomOver(optionsFor, ...names) {
    const teacher = await station('teacher', { hosts: true, ...optionsFor('teacher') })
    const pupils = ['Ada Lovelace', 'Ben Okri', 'Cy Twombly'].map((whole, at) => {
      const [name, familyName] = whole.split(' ')
      return { name, familyName, grade: '3', className: at < 2 ? 'Room 1' : 'Room 2' }
    })
    await teacher.asAdult('enrol', { pupils, evenIfHere: false })
    const { players } = await teacher.value('register')
    const [{ id: ada, classId }, { id: ben }, { id: cy }] = players
    expect(await teacher.value('shareClass', { classId, setUp: null })).toBeNull()
    const devices = []
    for (const name of names) devices.push(await join(teacher, name, optionsFor(name)))
    return { teacher, devices, id: (await teacher.shared()).id, classId, ada, ben, cy }
  }

  const room = (...names) => roomOver(() => ({}), ...names)

  return { hub, now: clock.now, skip: (ms) => clock.skip(ms), station, until, codeOf, join, room, roomOver }
}

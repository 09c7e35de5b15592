// The page on a device that has joined a class. Its station is real, and the test stands in for the link.
import { NO_ORDERS } from '#shared/sync/link-calls.ts'
import { memoryStation } from './memory-station.ts'
import { openApp, wait } from './screen-bench.tsx'

async function asAdult(station, name, input) {
  await station.call('unlock', { pin: null })
  const reply = await station.call(name, input)
  if (!reply.ok) throw new Error(`${name} was refused: ${reply.refusal}`)
  return reply.value
}

/** Ada, Ben and Cy are in Room 1. Without `isLinked` it is the teacher's own station. */
export async function openLinkedApp({ isLinked = true, settings = {} } = {}) {
  const station = memoryStation()
  await station.restart()
  const pupils = ['Ada', 'Ben', 'Cy'].map((name) => ({
    name,
    familyName: '',
    grade: '3',
    className: 'Room 1',
  }))
  await asAdult(station, 'enrol', { pupils, evenIfHere: false })
  const usual = (await asAdult(station, 'overview')).settings
  await asAdult(station, 'changeSettings', { ...usual, mode: 'classroom', ...settings })
  const { players } = await asAdult(station, 'register')
  const [{ id: ada, classId }, { id: ben }, { id: cy }] = players

  const listeners = []
  const link = { orders: NO_ORDERS, isQuiet: false, held: Promise.resolve(), calls: [] }
  const announce = async (change) => {
    for (const listener of listeners) listener({ isRegister: false, players: [], ...change })
    await wait(0)
  }
  const host = {
    subscribe(listener) {
      listeners.push(listener)
      station.subscribe((change) => link.isQuiet || listener(change))
    },
    async transport(name, input) {
      link.calls.push([name, input])
      const reply = await station.call(name, input)
      if (name === 'visitNow') await link.held
      const more = { overview: { isLinked }, linkStatus: { orders: link.orders } }[name]
      return more ? { ...reply, value: { ...reply.value, ...more } } : reply
    },
  }
  await openApp({ station, host })
  await wait(0)

  return {
    ada,
    ben,
    cy,
    classId,
    asAdult: (name, input) => asAdult(station, name, input),
    sent: (wanted) => link.calls.flatMap(([name, input]) => (name === wanted ? [input] : [])),
    order: (orders) => {
      link.orders = { ...NO_ORDERS, ...orders }
      return announce({ isLink: true })
    },
    /** Replies to `visitNow` stay on their way until what it gives is called. */
    holdReplies: () => {
      let release
      link.held = new Promise((resolve) => (release = resolve))
      return () => (release(), wait(0))
    },
    /** `play` is given calls for the child at another device, and what it does there arrives here. */
    elsewhere: async (id, play) => {
      const other = memoryStation()
      for (const [name, data] of station.documents) other.documents.set(name, structuredClone(data))
      await other.restart()
      const { player } = await asAdult(other, 'beginVisit', { id, password: null })
      await play((name, input) => asAdult(other, name, { id, ...input }), player)
      await asAdult(other, 'backUp', { classId, fileName: 'class.json' })
      link.isQuiet = true
      await asAdult(station, 'previewBackup', { text: other.saved })
      await asAdult(station, 'restoreBackup', { matches: {}, broughtBack: [], settings: false })
      link.isQuiet = false
      await announce({ players: [id], isFromElsewhere: true })
    },
  }
}

// The real station over storage that never waits, so that a screen's test can own the clock.
import { createHash, randomUUID } from 'node:crypto'
import { openStation } from '#shared/station/station.ts'
import { noUpdates } from '#shared/updates.ts'

const NOON = 1_800_014_400_000

export const QUICK_SECRETS = {
  randomId: randomUUID,
  slowHash: async (text, salt) => createHash('sha256').update(salt).update(text).digest('hex'),
}

function memoryStorage(documents) {
  return {
    read: async (name) =>
      documents.has(name)
        ? { kind: 'found', data: structuredClone(documents.get(name)) }
        : { kind: 'missing' },
    write: async (name, data) => void documents.set(name, JSON.parse(JSON.stringify(data))),
    async move(name, newName) {
      documents.set(newName, documents.get(name))
      documents.delete(name)
    },
    remove: async (name) => void documents.delete(name),
    list: async (folder) =>
      [...documents.keys()]
        .flatMap((name) => (name.startsWith(`${folder}/`) ? [name.slice(folder.length + 1)] : []))
        .filter((name) => !name.includes('/')),
    explain: (error) => error.failure ?? 'unknown',
  }
}

/** `ports` replace its own. `documents` is what is stored, and `saved` the last file that a grown-up saved. */
export function memoryStation(ports = {}) {
  const documents = new Map()
  const bench = { documents, storage: memoryStorage(documents), saved: null, log: [], lastNow: NOON }
  bench.restart = async () => {
    const offset = bench.lastNow - performance.now()
    const now = () => (bench.lastNow = Math.round(offset + performance.now()))
    const station = await openStation({
      storage: bench.storage,
      secrets: QUICK_SECRETS,
      now,
      steadyNow: now,
      zoneMinutes: () => 0,
      saveFile: async (_, text) => ((bench.saved = text), 'done'),
      print: async () => 'done',
      readClipboard: async () => '',
      log: (line) => bench.log.push(line),
      updater: { status: () => noUpdates('1.0.0'), rest() {} },
      describeHost: async () => ({ log: bench.log }),
      settingsChanged() {},
      leave() {},
      ...ports,
    })
    bench.subscribe = station.subscribe
    bench.call = (name, input = null) => station.call(name, input)
  }
  return bench
}

// The station's documents as electron-store files. Checking and keeping copies is the station's job.
import { readFileSync } from 'node:fs'
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises'
import path from 'node:path'
import * as v from 'valibot'
import type { Storage } from '#shared/station/ports.ts'
import type { SaveFailure } from '#shared/station/trouble.ts'

const EXTENSION = '.json'
/** Far above any file that we write. Reading a larger one would stall the app. */
const MAX_FILE_BYTES = 16 * 1024 * 1024

const FAILURES: Readonly<Record<string, SaveFailure>> = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EFBIG: 'disk-full',
  EACCES: 'not-allowed',
  EPERM: 'not-allowed',
  EROFS: 'not-allowed',
}

const codeOf = (error: unknown) => (v.is(v.object({ code: v.string() }), error) ? error.code : null)

export const explainFailure = (error: unknown): SaveFailure => FAILURES[codeOf(error) ?? ''] ?? 'unknown'

function unlessAbsent<Fallback>(fallback: Fallback): (error: unknown) => Fallback {
  return (error) => {
    if (codeOf(error) === 'ENOENT') return fallback
    throw error
  }
}

// Notepad adds a byte order mark, which is no damage.
const deserialize = (text: string) => v.parse(v.looseObject({}), JSON.parse(text.replace(/^\uFEFF/, '')))

/** A write that a power cut ended leaves its temporary file, which would outlast the child that it is about. */
export async function sweepUnfinishedWrites(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const place = path.join(folder, entry.name)
    if (entry.isDirectory()) await sweepUnfinishedWrites(place)
    else if (entry.name.includes(`${EXTENSION}.tmp-`)) await rm(place).catch(() => {})
  }
}

export function createFileStorage(root: string): Storage {
  const fileOf = (name: string) => path.join(root, name + EXTENSION)
  const texts = new WeakMap<object, string>()
  async function storeOf(name: string, text: string) {
    // Most of the main process's code is this library's, and starting needs none of it.
    const { default: Store } = await import('electron-store')
    return new Store({
      cwd: path.dirname(fileOf(name)),
      name: path.basename(name),
      accessPropertiesByDotNotation: false,
      configFileMode: 0o600,
      // Every write is of a whole document, so what the file held need not be parsed, copied and compared.
      deserialize: () => ({}),
      serialize: () => text,
    })
  }

  return {
    async read(name, expected) {
      const file = await stat(fileOf(name)).catch(unlessAbsent(null))
      if (!file) return { kind: 'missing' }
      if (file.size > MAX_FILE_BYTES) return { kind: 'garbled' }
      // A store would parse the file twice and compare it deeply, which a class's worth of files makes slow.
      const text = readFileSync(fileOf(name), 'utf8')
      if (expected && texts.get(expected) === text) return { kind: 'found', data: expected }
      try {
        const data = deserialize(text)
        texts.set(data, text)
        return { kind: 'found', data }
      } catch {
        return { kind: 'garbled' }
      }
    },
    async write(name, data) {
      // A player's file is rewritten at every answer, and laying it out for reading would double it.
      const text = texts.get(data) ?? JSON.stringify(data, null, name.includes('players') ? '' : '\t')
      texts.set(data, text)
      const file = await storeOf(name, text)
      // The text is ready, and the store would only search the data for keys of its own.
      file.store = {}
    },
    async move(name, newName) {
      await mkdir(path.dirname(fileOf(newName)), { recursive: true })
      await rename(fileOf(name), fileOf(newName))
    },
    remove: (name) => rm(fileOf(name), { force: true }),
    async list(folder) {
      const files = await readdir(path.join(root, folder)).catch(unlessAbsent([]))
      return files.filter((file) => file.endsWith(EXTENSION)).map((file) => path.basename(file, EXTENSION))
    },
    explain: explainFailure,
  }
}

// The station's documents in IndexedDB, under the names that they have as files on the desktop.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import type { Storage } from '#shared/station/ports.ts'
import type { SaveFailure } from '#shared/station/trouble.ts'

interface Schema extends DBSchema {
  documents: { key: string; value: unknown }
}

const FAILURES: Readonly<Record<string, SaveFailure>> = {
  QuotaExceededError: 'disk-full',
  SecurityError: 'not-allowed',
  InvalidStateError: 'not-allowed',
  VersionError: 'newer-version',
}

export function createIndexedStorage(databaseName: string): Storage & { clear(): Promise<void> } {
  let connection: IDBPDatabase<Schema> | null = null

  /** Safari drops the connections of tabs in the background, so any failure is followed by a new one. */
  async function withDatabase<Result>(
    use: (database: IDBPDatabase<Schema>) => Promise<Result>,
  ): Promise<Result> {
    try {
      connection ??= await openDB<Schema>(databaseName, 1, {
        upgrade: (database) => database.createObjectStore('documents'),
      })
      return await use(connection)
    } catch (error) {
      connection?.close()
      connection = null
      throw error
    }
  }

  const change = (edit: (documents: ReturnType<typeof writing>['store']) => Promise<unknown>) =>
    withDatabase(async (database) => {
      const transaction = writing(database)
      await Promise.all([edit(transaction.store), transaction.done])
    })

  return {
    async read(name) {
      const data = await withDatabase((database) => database.get('documents', name))
      return data === undefined ? { kind: 'missing' } : { kind: 'found', data }
    },
    write: (name, data) => change((documents) => documents.put(data, name)),
    move: (name, newName) =>
      change(async (documents) => {
        await documents.put(await documents.get(name), newName)
        await documents.delete(name)
      }),
    remove: (name) => change((documents) => documents.delete(name)),
    clear: () => change((documents) => documents.clear()),
    async list(folder) {
      const names = await withDatabase((database) =>
        database.getAllKeys('documents', IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`)),
      )
      return names.map((name) => name.slice(folder.length + 1)).filter((name) => !name.includes('/'))
    },
    explain: (error) => (error instanceof DOMException ? FAILURES[error.name] : undefined) ?? 'unknown',
  }
}

const writing = (database: IDBPDatabase<Schema>) =>
  database.transaction('documents', 'readwrite', { durability: 'strict' })

// What the hub keeps: who it is, and a file for each database.
import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:net'
import path from 'node:path'
import * as v from 'valibot'
import { syncFolder } from './journal.ts'
import { Store } from './store.ts'

export const IDENTITY_FILE = 'hub.json'
export const USERS = '_users'
const EXTENSION = '.journal'
/** Node does not name this flag of macOS. */
const O_EXLOCK = 0x20

const IdentitySchema = v.object({
  uuid: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  admin: v.object({ name: v.string(), password: v.pipe(v.string(), v.minLength(16)) }),
})
type Identity = v.InferOutput<typeof IdentitySchema>

/** Narrower than CouchDB's, since each is also a file's name. */
export const isDatabaseName = (name: string) => name === USERS || /^playshelf-[a-z\d-]{1,60}$/.test(name)

function identityIn(folder: string): Identity {
  const file = path.join(folder, IDENTITY_FILE)
  if (!fs.existsSync(file)) {
    const secret = () => randomBytes(16).toString('hex')
    const identity: Identity = { uuid: secret(), admin: { name: 'admin', password: secret() } }
    const handle = fs.openSync(`${file}.new`, 'w', 0o600)
    try {
      fs.writeFileSync(handle, `${JSON.stringify(identity, null, '\t')}\n`)
      fs.fsyncSync(handle)
    } finally {
      fs.closeSync(handle)
    }
    fs.renameSync(`${file}.new`, file)
    syncFolder(folder)
  }
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), IdentitySchema), fs.readFileSync(file, 'utf8'))
  if (!read.success) throw new Error(`${file} is damaged. Restore it, or remove it to have a new one made.`)
  return read.output
}

/** Two hubs in one folder would ruin it. The system lets go of these locks however the program ends. */
async function lock(folder: string): Promise<() => void> {
  try {
    if (process.platform === 'darwin') {
      const { O_CREAT, O_RDWR, O_NONBLOCK } = fs.constants
      const handle = fs.openSync(path.join(folder, 'lock'), O_CREAT | O_RDWR | O_NONBLOCK | O_EXLOCK)
      return () => fs.closeSync(handle)
    }
    const name = `playshelf-hub-${createHash('sha256').update(fs.realpathSync(folder)).digest('hex')}`
    const holder = createServer((socket) => socket.destroy()).unref()
    // Versions of Node pad a shorter name differently.
    holder.listen(process.platform === 'win32' ? `\\\\?\\pipe\\${name}` : `\0${name}`.padEnd(108, '-'))
    await once(holder, 'listening')
    return () => holder.close()
  } catch (error) {
    throw /EADDRINUSE|EAGAIN/.test(String(error)) ? new Error(`Another hub is using ${folder}`) : error
  }
}

export async function openFolder(folder: string, fault: (error: unknown) => void) {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  const unlock = await lock(folder)
  const stores = new Map<string, Store>()
  const create = (name: string) =>
    void stores.set(name, new Store(path.join(folder, name + EXTENSION), fault))
  function close(): void {
    for (const store of stores.values()) store.close()
    stores.clear()
    unlock()
  }
  try {
    const names = fs.readdirSync(folder).filter((file) => file.endsWith(EXTENSION))
    for (const name of names.map((file) => path.basename(file, EXTENSION)).filter(isDatabaseName))
      create(name)
    return { ...identityIn(folder), store: (name: string) => stores.get(name), create, close }
  } catch (error) {
    close()
    throw error
  }
}
export type Folder = Awaited<ReturnType<typeof openFolder>>

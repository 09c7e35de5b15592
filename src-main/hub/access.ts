// Who is asking, and which databases they may use.
import { createHash, timingSafeEqual } from 'node:crypto'
import * as v from 'valibot'
import type { Writer } from '#shared/sync/protocol/rules.ts'
import { Refusal } from './exchange.ts'
import { USERS, type Folder } from './storage/folder.ts'
import type { Kind } from './limits.ts'
import { SECURITY_ID, type Store } from './storage/store.ts'

export const USER_PREFIX = 'org.couchdb.user:'
const ADMIN_ROLE = '_admin'

const NamesSchema = v.optional(v.pipe(v.array(v.string()), v.maxLength(10_000)), [])
const GroupSchema = v.optional(v.object({ names: NamesSchema, roles: NamesSchema }), {})
export const SecuritySchema = v.object({ admins: GroupSchema, members: GroupSchema })
type Security = v.InferOutput<typeof SecuritySchema>
const UserSchema = v.object({ roles: v.array(v.string()), password_sha256: v.string() })

const ADMINS_ONLY = { names: [], roles: [ADMIN_ROLE] }
/** Every request needs it, and a large class's is long. */
const securities = new WeakMap<object, Security>()

/** A password here is 128 random bits, which no speed of guessing finds. */
export const hashOf = (name: string, password: string) =>
  createHash('sha256').update(`${name}:${password}`).digest('hex')

const isSame = (one: string, other: string) =>
  one.length === other.length && timingSafeEqual(Buffer.from(one), Buffer.from(other))

export const isServerAdmin = ({ roles }: Writer) => roles.includes(ADMIN_ROLE)

export function kindOf(caller: Writer): Kind {
  if (caller.name === null) return 'anonymous'
  if (isServerAdmin(caller) || caller.name.endsWith('-teacher')) return 'teacher'
  return caller.name.endsWith('-door') ? 'door' : 'device'
}

/** Null if the name or the password is wrong. */
export function callerOf(authorization: string | undefined, folder: Folder): Writer | null {
  if (authorization === undefined) return { name: null, roles: [] }
  const login = Buffer.from(/^Basic (.*)$/i.exec(authorization)?.[1] ?? '', 'base64').toString()
  const [, name = '', password = ''] = /^([^:]*):(.*)$/s.exec(login) ?? []
  const given = hashOf(name, password)
  if (name === folder.admin.name)
    return isSame(given, hashOf(name, folder.admin.password)) ? { name, roles: [ADMIN_ROLE] } : null
  const users = folder.store(USERS)
  const entry = users?.entry(USER_PREFIX + name)
  if (!users || !entry) return null
  const user: unknown = JSON.parse(users.json(entry))
  return v.is(UserSchema, user) && isSame(given, user.password_sha256) ? { name, roles: user.roles } : null
}

function securityOf(store: Store): Security {
  const entry = store.entry(SECURITY_ID)
  if (!entry) return { admins: ADMINS_ONLY, members: ADMINS_ONLY }
  const security = securities.get(entry) ?? v.parse(SecuritySchema, JSON.parse(store.json(entry)))
  securities.set(entry, security)
  return security
}

const isIn = ({ names, roles }: Security['admins'], caller: Writer) =>
  (caller.name !== null && names.includes(caller.name)) || caller.roles.some((role) => roles.includes(role))

export const isAdminOf = (store: Store, caller: Writer) =>
  isServerAdmin(caller) || isIn(securityOf(store).admins, caller)

export const notAllowed = ({ name }: Writer) =>
  name === null
    ? new Refusal(401, 'unauthorized', 'You are not authorized to access this db.')
    : new Refusal(403, 'forbidden', 'You are not allowed to access this db.')

export function checkMember(store: Store, caller: Writer): void {
  const { members } = securityOf(store)
  const isPublic = members.names.length === 0 && members.roles.length === 0
  if (!isPublic && !isIn(members, caller) && !isAdminOf(store, caller)) throw notAllowed(caller)
}

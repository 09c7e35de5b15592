// `_bulk_docs`: each document is judged alone, by the rules that CouchDB is given as a design document.
import { randomBytes } from 'node:crypto'
import * as v from 'valibot'
import {
  INVITATIONS,
  LIMITS,
  refusalInClass,
  refusalOfInvitation,
  type Writer,
} from '#shared/sync/protocol/rules.ts'
import { hashOf, isAdminOf, isServerAdmin, kindOf, USER_PREFIX } from './access.ts'
import { badRequest, checked, Refusal, replyOf, type Reply } from './exchange.ts'
import { USERS } from './storage/folder.ts'
import type { HubLimits } from './limits.ts'
import type { Draft, Store, Usage } from './storage/store.ts'

const DESIGN_PREFIX = '_design/'
const OWN_FIELDS = ['_id', '_rev', '_deleted']
/** Far from where writing it out again would overflow the stack. */
const MOST_DEPTH = 100

const WrittenSchema = v.looseObject({
  _id: v.pipe(v.string(), v.nonEmpty()),
  _rev: v.optional(v.pipe(v.string(), v.regex(/^\d{1,15}-\w{1,64}$/))),
  _deleted: v.optional(v.boolean()),
})
type Written = v.InferOutput<typeof WrittenSchema>
const BodySchema = v.object({ docs: v.array(v.unknown()), new_edits: v.optional(v.literal(true)) })
const NewUserSchema = v.object({
  type: v.literal('user'),
  name: v.string(),
  password: v.string(),
  roles: v.array(v.pipe(v.string(), v.regex(/^[^_]/))),
})

/** It is checked where it lies, since a schema's copy would drop a field such as `constructor`. */
function readWritten(doc: unknown): Written {
  if (!v.is(WrittenSchema, doc)) throw badRequest('A document must be an object, with a valid _id and _rev')
  if (doc._id.startsWith('_') && !doc._id.startsWith(DESIGN_PREFIX))
    throw new Refusal(400, 'illegal_docid', 'Only reserved document ids may start with underscore.')
  if (Object.keys(doc).some((field) => field.startsWith('_') && !OWN_FIELDS.includes(field)))
    throw new Refusal(400, 'doc_validation', 'Bad special document member')
  if (isDeeperThan(MOST_DEPTH, doc)) throw badRequest('The document is nested too deeply')
  return doc
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)))

interface Writing {
  database: string
  store: Store
  caller: Writer
  limits: HubLimits
}

function refusalOf(doc: Written, before: (() => string) | null, { database, store, caller }: Writing) {
  if (doc._id.startsWith(DESIGN_PREFIX) && !isAdminOf(store, caller))
    return 'You are not a db or server admin.'
  if (database === USERS) {
    const isUser = doc._deleted || (v.is(NewUserSchema, doc) && doc._id === USER_PREFIX + doc.name)
    return isUser && isServerAdmin(caller) ? null : 'That is not a user'
  }
  if (database !== INVITATIONS) return refusalInClass(doc, before === null, caller)
  return refusalOfInvitation(doc, before && v.parse(WrittenSchema, JSON.parse(before())), caller)
}

/** A deletion, or a document made smaller, always has room. */
function hasRoom(more: Usage, draft: Draft, { caller, limits: { stored } }: Writing): boolean {
  const kind = kindOf(caller)
  const fits = (used: Usage, most: Usage) =>
    (more.bytes <= 0 || used.bytes + more.bytes <= most.bytes) &&
    (more.documents === 0 || used.documents < most.documents)
  if (kind === 'anonymous' || !fits(draft.usage(caller.name ?? ''), stored[kind])) return false
  return kind === 'teacher' || fits(draft.usage(), stored.inAClass)
}

function keptOf(doc: Written, database: string): object {
  if (doc._deleted) return { _id: doc._id, _deleted: true }
  if (database !== USERS || !v.is(NewUserSchema, doc)) return { ...doc, _deleted: undefined }
  return { ...doc, password: undefined, password_sha256: hashOf(doc.name, doc.password) }
}

function writeOne(doc: Written, draft: Draft, writing: Writing) {
  const { _id: id, _deleted: isDeleted = false } = doc
  const latest = draft.latest(id)
  const before = latest?.isDeleted ? undefined : latest
  const conflict = { id, error: 'conflict', reason: 'Document update conflict.' }
  if (doc._rev !== before?.rev) return conflict
  const reason = refusalOf(doc, before ? () => before.json() : null, writing)
  if (reason) return { id, error: 'forbidden', reason }
  if (isDeleted && latest?.isDeleted) return conflict

  const rev = `${Number.parseInt(latest?.rev ?? '0') + 1}-${randomBytes(16).toString('hex')}`
  const json = JSON.stringify({ ...keptOf(doc, writing.database), _rev: rev })
  const more = {
    bytes: isDeleted ? 0 : json.length - (before?.json().length ?? 0),
    documents: latest ? 0 : 1,
  }
  if (!hasRoom(more, draft, writing))
    return { id, error: 'forbidden', reason: 'The hub has no room for more' }
  draft.put({ id, rev, isDeleted, writer: writing.caller.name ?? '', json })
  return { ok: true, id, rev }
}

export async function writeDocuments(body: unknown, writing: Writing): Promise<Reply> {
  const { docs } = checked(BodySchema, body)
  if (docs.length > LIMITS.documentsInAWrite) throw new Refusal(413, 'too_large', 'Too many documents')
  const written = docs.map(readWritten)
  return replyOf(
    201,
    await writing.store.change((draft) => written.map((doc) => writeOne(doc, draft, writing))),
  )
}

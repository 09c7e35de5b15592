// `_all_docs` and `_changes`.
import * as v from 'valibot'
import { LIMITS } from '#shared/sync/protocol/rules.ts'
import { badRequest, checked, Refusal, type Reply } from './exchange.ts'
import { SECURITY_ID, type Entry, type Store } from './storage/store.ts'

/** More than a row takes, apart from its document. */
const ROW_BYTES = 500

const CountSchema = v.pipe(v.string(), v.regex(/^\d{1,15}$/), v.transform(Number))
const FlagSchema = v.pipe(
  v.optional(v.picklist(['true', 'false']), 'false'),
  v.transform((flag) => flag === 'true'),
)
const KeySchema = v.optional(v.pipe(v.string(), v.parseJson(), v.string()))
const IdsSchema = v.optional(v.pipe(v.array(v.string()), v.maxLength(LIMITS.idsInARead)))
const ListingSchema = v.object({
  include_docs: FlagSchema,
  startkey: KeySchema,
  endkey: KeySchema,
  limit: v.optional(CountSchema),
})
const FeedSchema = v.object({
  include_docs: FlagSchema,
  since: v.optional(v.string(), '0'),
  feed: v.optional(v.picklist(['normal', 'longpoll'])),
  filter: v.optional(v.literal('_doc_ids')),
  timeout: v.optional(CountSchema),
  limit: v.optional(CountSchema),
})

const entryOf = (store: Store, id: string) => (id === SECURITY_ID ? undefined : store.entry(id))

/** How many of them one reply can hold. */
function countThatFit(entries: readonly (Entry | undefined)[], withDocs: boolean): number {
  let bytes = 0
  const first = entries.findIndex((entry) => {
    bytes += ROW_BYTES + (withDocs && entry ? entry.place.bytes : 0)
    return bytes > LIMITS.replyBytes
  })
  return first < 0 ? entries.length : first
}

/** A stored document goes out as the text that it is kept in. */
const rowWith = (fields: object, doc: string | false) =>
  doc === false ? JSON.stringify(fields) : `${JSON.stringify(fields).slice(0, -1)},"doc":${doc}}`

function* listOf(start: string, ids: readonly string[], rowOf: (id: string) => string, end: string) {
  yield `${start}[`
  for (const [at, id] of ids.entries()) yield (at > 0 ? ',' : '') + rowOf(id)
  yield `]${end}`
}

export function listDocuments(store: Store, query: unknown, body: unknown): Reply {
  const { include_docs: withDocs, startkey = '', endkey, limit } = checked(ListingSchema, query)
  const inRange = () =>
    store
      .listed()
      .flatMap(({ id, isDeleted }) => (!isDeleted && id >= startkey && id <= (endkey ?? id) ? id : []))
      .sort()
  const ids = (checked(v.object({ keys: IdsSchema }), body).keys ?? inRange()).slice(0, limit)
  const entries = ids.map((id) => entryOf(store, id))
  if (countThatFit(entries, withDocs) < ids.length) throw new Refusal(413, 'too_large', 'Ask for fewer')

  function rowOf(id: string): string {
    const entry = entryOf(store, id)
    if (!entry) return JSON.stringify({ key: id, error: 'not_found' })
    const value = { rev: entry.rev, ...(entry.isDeleted && { deleted: true }) }
    return rowWith({ id, key: id, value }, withDocs && (entry.isDeleted ? 'null' : store.json(entry)))
  }
  return { status: 200, pieces: listOf('{"rows":', ids, rowOf, '}') }
}

interface Poll {
  signal: AbortSignal
  /** Throws if the caller has been removed while it waited. */
  checkAgain(): void
}

/** Resolves when `isOver`, which is asked only after a change that concerns these ids. */
function waitFor(store: Store, ids: string[] | null, ms: number, poll: Poll, isOver: () => boolean) {
  return new Promise<void>((resolve) => {
    const timer = setTimeout(finish, ms)
    const unwatch = store.watch(ids, () => {
      try {
        poll.checkAgain()
        if (!isOver()) return
      } catch {
        // The caller finds the same when it checks.
      }
      finish()
    })
    poll.signal.addEventListener('abort', finish)
    function finish(): void {
      clearTimeout(timer)
      unwatch()
      poll.signal.removeEventListener('abort', finish)
      resolve()
    }
  })
}

export async function listChanges(store: Store, query: unknown, body: unknown, poll: Poll): Promise<Reply> {
  const { include_docs: withDocs, feed, filter, timeout, limit, ...given } = checked(FeedSchema, query)
  const named = checked(v.object({ doc_ids: IdsSchema }), body).doc_ids
  if (filter && !named) throw badRequest('`doc_ids` filter parameter is not a list of doc ids.')
  const ids = filter ? [...new Set(named)] : null
  const since = store.readSeq(given.since)
  const changed = () =>
    (ids?.flatMap((id) => entryOf(store, id) ?? []) ?? store.listed())
      .filter(({ seq }) => seq > since)
      .sort((one, other) => one.seq - other.seq)

  if (feed === 'longpoll' && changed().length === 0 && !poll.signal.aborted) {
    const waitMs = Math.min(timeout ?? Infinity, LIMITS.longestPollMs)
    await waitFor(store, ids, waitMs, poll, () => changed().length > 0)
    poll.checkAgain()
  }

  const all = changed()
  const sent = all.slice(0, Math.min(Math.max(limit ?? Infinity, 1), countThatFit(all, withDocs)))
  const pending = all.length - sent.length
  const lastSeq = store.writeSeq(pending > 0 ? (sent.at(-1)?.seq ?? since) : store.seq)
  // One that changes while the reply is on its way goes out as it then is, and again in the next reply.
  function rowOf(id: string): string {
    const entry = store.entry(id)
    if (!entry) throw new Error('A document has vanished')
    const row = { seq: store.writeSeq(entry.seq), id, changes: [{ rev: entry.rev }] }
    return rowWith({ ...row, ...(entry.isDeleted && { deleted: true }) }, withDocs && store.json(entry))
  }
  const end = `,"last_seq":"${lastSeq}","pending":${pending}}`
  const sentIds = sent.map(({ id }) => id)
  return { status: 200, pieces: listOf('{"results":', sentIds, rowOf, end) }
}

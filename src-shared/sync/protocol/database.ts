// All of CouchDB's HTTP API that a station uses. The hub implements the same.
import { base64, utf8 } from '@scure/base'
import * as v from 'valibot'
import { LinkError, type Cause, type Login, type Network, type Request } from '../network.ts'

const TIMEOUT_MS = { welcome: 4_000, usual: 15_000 }

const StoredSchema = v.looseObject({ _id: v.string(), _rev: v.string() })
export type Stored = v.InferOutput<typeof StoredSchema>
export interface Writing {
  _id: string
  _rev?: string | undefined
  [field: string]: unknown
}

/** A document as it stands. `doc` is null if it is deleted, or was not asked for. */
export interface Row {
  id: string
  rev: string
  isDeleted: boolean
  doc: Stored | null
}

const WelcomeSchema = v.object({
  couchdb: v.literal('Welcome'),
  uuid: v.optional(v.string(), ''),
  /** Only a hub has it. */
  playshelf: v.optional(v.object({ protocol: v.number() })),
})
const RowsSchema = v.object({
  rows: v.array(
    v.object({
      id: v.optional(v.string()),
      value: v.optional(v.object({ rev: v.string(), deleted: v.optional(v.boolean(), false) })),
      doc: v.nullish(StoredSchema, null),
    }),
  ),
})
const ChangesSchema = v.object({
  results: v.array(
    v.object({
      id: v.string(),
      changes: v.tuple([v.object({ rev: v.string() })]),
      deleted: v.optional(v.boolean(), false),
      doc: v.nullish(StoredSchema, null),
    }),
  ),
  last_seq: v.string(),
})
const BadRequestSchema = v.object({ error: v.literal('bad_request') })
const OutcomesSchema = v.array(
  v.object({ id: v.string(), rev: v.optional(v.string()), error: v.optional(v.string()) }),
)

/** 404 is a class whose database has gone. */
const CAUSES: Record<number, Cause> = { 401: 'removed', 403: 'removed', 404: 'removed', 413: 'too-large' }

const query = (values: Record<string, string | number | boolean | undefined>) =>
  Object.entries(values)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${encodeURIComponent(value)}`))
    .join('&')

function read<Value>(schema: v.GenericSchema<unknown, Value>, text: string): Value {
  const reply = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text)
  if (!reply.success) throw new LinkError('not-a-hub')
  return reply.output
}

export async function welcomeAt(network: Network, address: string) {
  const request = { url: `${address}/`, headers: { accept: 'application/json' } }
  const { text } = await network.send({ ...request, method: 'GET', timeoutMs: TIMEOUT_MS.welcome }).reply
  return read(WelcomeSchema, text)
}

/** Each call rejects with a `LinkError`. */
export class Database {
  constructor(
    private readonly network: Network,
    /** The server's, with no slash at the end. */
    private readonly address: string,
    readonly name: string,
    private readonly login: Login | null,
  ) {}

  /** For the server's administrator. One that is already there is left as it is. */
  async create(): Promise<void> {
    await this.#ask(v.unknown(), 'PUT', '', undefined, { alsoFine: 412 }).reply
  }

  /** For the server's administrator or the database's. With no members, anyone may read it. */
  async setMembers(admins: readonly string[], members: readonly string[]): Promise<void> {
    const security = { admins: { names: admins, roles: [] }, members: { names: members, roles: [] } }
    await this.#ask(v.unknown(), 'PUT', '/_security', security).reply
  }

  /** Each has a new `rev`, or an `error`: `conflict` for a stale `_rev`, or `forbidden`. */
  write(docs: readonly Writing[]) {
    return this.#ask(OutcomesSchema, 'POST', '/_bulk_docs', { docs }).reply
  }

  /** Those that have never been written are left out. */
  read(ids: readonly string[], withDocs = true): Promise<Row[]> {
    return this.#rows('POST', { include_docs: withDocs }, { keys: ids })
  }

  /** Those whose ids start so, without the deleted. */
  startingWith(prefix: string, withDocs = true): Promise<Row[]> {
    const [startkey, endkey] = [JSON.stringify(prefix), JSON.stringify(`${prefix}~`)]
    return this.#rows('GET', { include_docs: withDocs, startkey, endkey })
  }

  /** Waits up to `waitMs` for there to be any. Rows may be repeated or, on a cluster, a moment old. `since` means nothing but to the server. */
  changes(wanted: {
    since: string
    waitMs: number
    /** On CouchDB, each write to another document starts the wait again. It is given up on a little after this. */
    longestMs?: number
    withDocs: boolean
    ids?: readonly string[] | undefined
    limit?: number
  }) {
    const { since, waitMs, longestMs = waitMs, withDocs, ids, limit } = wanted
    const options = query({
      limit,
      include_docs: withDocs,
      ...(waitMs > 0 && { feed: 'longpoll', timeout: waitMs }),
      ...(ids && { filter: '_doc_ids' }),
    })
    const ask = <Value>(schema: v.GenericSchema<unknown, Value>, from: string, alsoFine: number) =>
      this.#ask(
        schema,
        'POST',
        `/_changes?${options}&${query({ since: from })}`,
        { doc_ids: ids },
        { waitMs: longestMs, alsoFine },
      )
    const first = ask(v.union([ChangesSchema, BadRequestSchema]), since, 400)
    let { cancel } = first
    const answered = first.reply.then((reply) => {
      if (!('error' in reply)) return reply
      // CouchDB refuses a `since` that another kind of server gave, where the hub starts again.
      const again = ask(ChangesSchema, '0', 200)
      cancel = again.cancel
      return again.reply
    })
    return {
      cancel: () => cancel(),
      reply: answered.then(({ results, last_seq }) => ({
        since: last_seq,
        rows: results.map(({ id, changes: [{ rev }], deleted, doc }): Row => ({
          id,
          rev,
          isDeleted: deleted,
          doc: deleted ? null : doc,
        })),
      })),
    }
  }

  async #rows(method: 'GET' | 'POST', options: Parameters<typeof query>[0], body?: object): Promise<Row[]> {
    const { rows } = await this.#ask(RowsSchema, method, `/_all_docs?${query(options)}`, body).reply
    return rows.flatMap(({ id, value, doc }) =>
      id && value ? [{ id, rev: value.rev, isDeleted: value.deleted, doc }] : [],
    )
  }

  #ask<Value>(
    schema: v.GenericSchema<unknown, Value>,
    method: Request['method'],
    path: string,
    body: object | undefined,
    { waitMs = 0, alsoFine = 200 } = {},
  ) {
    const { login } = this
    const exchange = this.network.send({
      url: `${this.address}/${this.name}${path}`,
      method,
      headers: {
        accept: 'application/json',
        ...(body && { 'content-type': 'application/json' }),
        ...(login && {
          authorization: `Basic ${base64.encode(utf8.decode(`${login.name}:${login.password}`))}`,
        }),
      },
      body: body && JSON.stringify(body),
      timeoutMs: TIMEOUT_MS.usual + waitMs,
    })
    return {
      cancel: () => exchange.cancel(),
      reply: exchange.reply.then(({ status, text }) => {
        if ((status >= 200 && status < 300) || status === alsoFine) return read(schema, text)
        throw new LinkError(CAUSES[status] ?? (status === 429 || status >= 500 ? 'busy' : 'not-a-hub'))
      }),
    }
  }
}

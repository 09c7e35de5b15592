// Takes each request to the part of CouchDB's API that answers it. A body is read only once its sender is let in.
import type { IncomingMessage, ServerResponse } from 'node:http'
import { LIMITS, PROTOCOL, type Writer } from '#shared/sync/protocol/rules.ts'
import {
  callerOf,
  checkMember,
  isAdminOf,
  isServerAdmin,
  kindOf,
  notAllowed,
  SecuritySchema,
} from './access.ts'
import { Allowances } from './allowances.ts'
import { checked, lengthOf, readJson, Refusal, replyOf, send, whenClosed, type Reply } from './exchange.ts'
import { isDatabaseName, USERS, type Folder } from './storage/folder.ts'
import type { HubLimits } from './limits.ts'
import { listChanges, listDocuments } from './reading.ts'
import { SECURITY_ID, type Store } from './storage/store.ts'
import type { WebFiles } from './web-files.ts'
import { writeDocuments } from './writing.ts'

/** Any page may ask: a login is sent by hand and never by the browser itself, so a stranger's page has none. */
const PREFLIGHT = {
  'access-control-allow-methods': 'GET, PUT, POST',
  'access-control-allow-headers': 'accept, authorization, content-type',
  'access-control-allow-private-network': 'true',
  'access-control-max-age': '7200',
}
/** A refused body up to this long is let run out, so that its sender can read why. */
const MOST_DISCARDED_BYTES = 2 * LIMITS.requestBytes

interface Asking {
  method: string
  route: string
  query: Record<string, string>
  caller: Writer
  signal: AbortSignal
  body(): Promise<unknown>
}

const wrongLogin = () => new Refusal(401, 'unauthorized', 'Name or password is incorrect.')

export class Api {
  readonly #allowances: Allowances

  constructor(
    private readonly folder: Folder,
    private readonly web: WebFiles,
    private readonly limits: HubLimits,
    private readonly fault: (error: unknown) => void,
  ) {
    this.#allowances = new Allowances(limits)
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const signal = whenClosed(request, response)
    response.setHeader('access-control-allow-origin', '*')
    response.setHeader('x-content-type-options', 'nosniff')
    if ((lengthOf(request) ?? Infinity) > MOST_DISCARDED_BYTES) response.setHeader('connection', 'close')
    try {
      await this.#admit(request, response, signal)
    } catch (error) {
      // A hub that is stopping closes its files a moment before its sockets say that they have closed.
      if (signal.aborted || request.socket.destroyed) return
      if (!(error instanceof Refusal)) this.fault(error)
      if (response.headersSent) return void response.destroy()
      const refusal =
        error instanceof Refusal ? error : new Refusal(500, 'failed', 'The hub could not do that')
      await send(response, replyOf(refusal.status, { error: refusal.error, reason: refusal.message }), signal)
    }
  }

  async #admit(request: IncomingMessage, response: ServerResponse, signal: AbortSignal): Promise<void> {
    const allowances = this.#allowances
    const { method = '', url = '', socket } = request
    const [, route = '', search] = /^([^?]*)(.*)$/s.exec(url) ?? []
    const address = `@${socket.remoteAddress}`
    const file = this.web.find(request, route)
    if (file || method === 'OPTIONS') {
      allowances.spend('pages', address)
      if (file) allowances.spendBytes('pages', address, this.web.send(file, request, response))
      else response.writeHead(204, PREFLIGHT).end()
      return
    }

    // Wrong logins never lock out a right one from the same address.
    const caller = callerOf(request.headers.authorization, this.folder)
    if (!caller) {
      allowances.spend('failed', address)
      throw wrongLogin()
    }
    const [kind, who] = [kindOf(caller), caller.name ?? address]
    const mostBytes = this.limits.bodyBytes[kind]
    async function body(): Promise<unknown> {
      if (method === 'GET') return {}
      const arrived = allowances.expect(kind, who, lengthOf(request) ?? mostBytes)
      return readJson(request, mostBytes).finally(arrived)
    }
    signal.addEventListener('abort', allowances.open(kind, who))
    const query = Object.fromEntries(new URLSearchParams(search))
    const reply = await this.#route({ method, route, query, caller, signal, body })
    allowances.spendBytes(kind, who, await send(response, reply, signal))
  }

  async #route(asking: Asking): Promise<Reply> {
    const { method, route, caller } = asking
    if (route === '/' && method === 'GET')
      return replyOf(200, { couchdb: 'Welcome', uuid: this.folder.uuid, playshelf: { protocol: PROTOCOL } })
    const [, database = '', part = ''] = /^\/([^/]*)\/?(.*)$/s.exec(route) ?? []
    if (method === 'PUT' && part === '') return this.#create(database, caller)
    const store = this.folder.store(database)
    if (!store) throw new Refusal(404, 'not_found', 'Database does not exist.')
    if (database === USERS && !isServerAdmin(caller)) throw notAllowed(caller)
    const checkAgain = () => checkMember(store, caller)
    checkAgain()
    // A device may be removed while its body is on the way.
    const body = () => asking.body().finally(checkAgain)

    switch (`${method} ${part}`) {
      case 'GET ':
        return describe(database, store)
      case 'GET _all_docs':
      case 'POST _all_docs':
        return listDocuments(store, asking.query, await body())
      case 'GET _changes':
      case 'POST _changes':
        return listChanges(store, asking.query, await body(), { signal: asking.signal, checkAgain })
      case 'POST _bulk_docs':
        return writeDocuments(await body(), { database, store, caller, limits: this.limits })
      case 'PUT _security':
        if (!isAdminOf(store, caller)) throw notAllowed(caller)
        return setSecurity(store, await body())
      default:
        throw new Refusal(404, 'not_found', 'The hub has only the part of the API that stations use')
    }
  }

  #create(database: string, caller: Writer): Reply {
    if (!isServerAdmin(caller)) throw new Refusal(401, 'unauthorized', 'You are not a server admin.')
    if (!isDatabaseName(database)) throw new Refusal(400, 'illegal_database_name', 'That name is not allowed')
    if (this.folder.store(database)) throw new Refusal(412, 'file_exists', 'The database already exists.')
    this.folder.create(database)
    return replyOf(201, { ok: true })
  }
}

function describe(database: string, store: Store): Reply {
  const entries = store.listed()
  const deleted = entries.filter(({ isDeleted }) => isDeleted).length
  return replyOf(200, {
    db_name: database,
    doc_count: entries.length - deleted,
    doc_del_count: deleted,
    update_seq: store.writeSeq(store.seq),
  })
}

async function setSecurity(store: Store, body: unknown): Promise<Reply> {
  const json = JSON.stringify(checked(SecuritySchema, body))
  await store.change((draft) => draft.put({ id: SECURITY_ID, rev: '', isDeleted: false, writer: '', json }))
  return replyOf(200, { ok: true })
}

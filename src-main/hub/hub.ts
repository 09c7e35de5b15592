// The class hub. Its disk work is synchronous, so beside a game it runs in a thread of its own (hub-thread.ts).
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { Socket } from 'node:net'
import { LinkError, type RunningHub } from '#shared/sync/network.ts'
import { LIMITS } from '#shared/sync/protocol/rules.ts'
import { addressAt, addressesOf, isEverywhere } from './addresses.ts'
import { Tally } from './allowances.ts'
import { Api } from './api.ts'
import { answerSearches } from './discovery.ts'
import { openFolder } from './storage/folder.ts'
import { HUB_LIMITS, type HubLimits } from './limits.ts'
import { WebFiles } from './web-files.ts'

export interface HubOptions {
  folder: string
  /** 0 takes any free one. */
  port: number
  /** `0.0.0.0` is every interface. */
  host: string
  /** The browser build. */
  webFolder?: string | undefined
  limits?: Partial<HubLimits>
  /** Told of what goes wrong on this computer, such as a full disk. Callers' mistakes are not faults. */
  fault?: (error: unknown) => void
}

export type StartedHub = RunningHub & { port: number; stop(): Promise<void> }

const MOST_HEADER_BYTES = 8_192

function limitConnections(server: Server, { connections, headersMs, idleMs }: HubLimits): void {
  const open = new Tally()
  server.keepAliveTimeout = idleMs
  server.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress ?? ''
    const isFull = open.total >= connections.inAll && address !== socket.localAddress
    if (isFull || open.of(address) >= connections.fromAnAddress) return void socket.destroy()
    socket.once('close', open.add(address))
    // Some versions of Node wait for ever on a connection that sends nothing.
    socket.setTimeout(headersMs)
  })
  // Also ends a reply that nobody reads.
  server.on('request', ({ socket }) => socket.setTimeout(LIMITS.longestPollMs + idleMs))
}

/** Rejects with a `LinkError` if the port cannot be had, and with the system's error as its `cause`. */
export async function startHub(options: HubOptions): Promise<StartedHub> {
  const { host, fault = console.error } = options
  const limits = { ...HUB_LIMITS, ...options.limits }
  const web = new WebFiles(options.webFolder)
  const folder = await openFolder(options.folder, fault)
  const api = new Api(folder, web, limits, fault)
  const server = createServer(
    {
      maxHeaderSize: MOST_HEADER_BYTES,
      requestTimeout: limits.requestMs,
      headersTimeout: limits.headersMs,
      connectionsCheckingInterval: limits.headersMs / 4,
    },
    (request, response) => void api.answer(request, response).catch(fault),
  )
  limitConnections(server, limits)
  try {
    await once(server.listen(options.port, host), 'listening')
  } catch (cause) {
    folder.close()
    throw Object.assign(new LinkError('cannot-listen'), { cause })
  }
  server.on('error', fault)
  const bound = server.address()
  const port = typeof bound === 'object' && bound ? bound.port : options.port
  const stopAnswering = await answerSearches(folder.uuid, host, port, fault)

  async function stop(): Promise<void> {
    const closed = once(server.close(), 'close')
    server.closeAllConnections()
    await Promise.all([closed, stopAnswering()])
    folder.close()
  }
  let stopping: Promise<void> | undefined
  return {
    id: folder.uuid,
    admin: folder.admin,
    port,
    ownAddress: addressAt(isEverywhere(host) ? '127.0.0.1' : host, port),
    addresses: () => addressesOf(host, port),
    stop: () => (stopping ??= stop()),
  }
}

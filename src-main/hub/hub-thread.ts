// The desktop app's hub, in a thread of its own: input to a game passes through the main thread, which must stay free.
import { Worker } from 'node:worker_threads'
import * as v from 'valibot'
import { LinkError, type Network, type RunningHub } from '#shared/sync/network.ts'
import { addressesOf, hubFolderIn, listeningPlace } from './addresses.ts'

/** A small nursery keeps the thread's memory down. Past the other, the thread ends and the app does not. */
const HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 512 }
const RESTART_MS = 1_000
const MOST_RESTART_MS = 60_000

const NewsSchema = v.variant('kind', [
  v.object({
    kind: v.literal('started'),
    id: v.string(),
    ownAddress: v.string(),
    port: v.number(),
    admin: v.object({ name: v.string(), password: v.string() }),
  }),
  /** Only a code, as the log takes no path. */
  v.object({ kind: v.literal('fault'), code: v.string() }),
])
export type News = v.InferOutput<typeof NewsSchema>

/** Nothing starts until it is asked for. */
export function hubInAThread(
  workerFile: string,
  { dataFolder, webFolder }: { dataFolder: string; webFolder: string },
  log: (line: string) => void,
): NonNullable<Network['hub']> {
  const { host, port: wantedPort } = listeningPlace()
  let current: { worker: Worker; ended: Promise<void>; hub: RunningHub } | null = null
  let isWanted = false
  /** Starts and stops take turns, so that a new thread never meets the old one's port or lock. */
  let turn: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(act: () => Promise<Result>): Promise<Result> {
    const result = turn.then(act)
    turn = result.catch(() => {})
    return result
  }

  function startAgain(port: number, afterMs: number): void {
    async function again(): Promise<void> {
      if (isWanted) await start(port).catch(() => startAgain(port, Math.min(2 * afterMs, MOST_RESTART_MS)))
    }
    setTimeout(() => void inTurn(again), afterMs).unref()
  }

  async function start(port: number | null): Promise<RunningHub> {
    if (current) return current.hub
    if (port === null) throw new LinkError('cannot-listen')
    const workerData = { folder: hubFolderIn(dataFolder), webFolder, host, port }
    const worker = new Worker(workerFile, { workerData, resourceLimits: HEAP })
    const ended = new Promise<void>((resolve) => worker.once('exit', () => resolve()))
    worker.on('error', (error) => log(`hub ended: ${error.name}`))
    const started = await new Promise<Extract<News, { kind: 'started' }>>((resolve, reject) => {
      void ended.then(() => reject(new LinkError('cannot-listen')))
      worker.on('message', (message) => {
        const news = v.parse(NewsSchema, message)
        if (news.kind === 'started') resolve(news)
        else log(`hub fault: ${news.code}`)
      })
    })
    const { id, ownAddress, admin } = started
    isWanted = true
    current = {
      worker,
      ended,
      hub: { id, ownAddress, admin, addresses: () => addressesOf(host, started.port) },
    }
    void ended.then(() => {
      if (current?.worker !== worker) return
      current = null
      startAgain(started.port, RESTART_MS)
    })
    return current.hub
  }

  return {
    start: () => inTurn(() => start(wantedPort)),
    stop: () =>
      inTurn(async () => {
        const stopping = current
        current = null
        isWanted = false
        stopping?.worker.postMessage('stop')
        await stopping?.ended
      }),
  }
}

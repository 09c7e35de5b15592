// What runs in the thread of hub-thread.ts.
import { parentPort, workerData } from 'node:worker_threads'
import * as v from 'valibot'
import type { News } from './hub-thread.ts'
import { startHub } from './hub.ts'

const OptionsSchema = v.object({
  folder: v.string(),
  webFolder: v.string(),
  host: v.string(),
  port: v.number(),
})
const CodedSchema = v.object({ code: v.string() })

const tell = (news: News) => parentPort?.postMessage(news)

/** A full disk fails every write, which would fill the log. */
const told = new Set<string>()

function fault(error: unknown): void {
  const cause = error instanceof Error ? (error.cause ?? error) : error
  const code = v.is(CodedSchema, cause) ? cause.code : cause instanceof Error ? cause.name : 'unknown'
  if (!told.has(code)) tell({ kind: 'fault', code })
  told.add(code)
}

startHub({ ...v.parse(OptionsSchema, workerData), fault }).then((hub) => {
  const { id, ownAddress, port, admin } = hub
  parentPort?.once('message', () => void hub.stop().catch(fault))
  tell({ kind: 'started', id, ownAddress, port, admin })
}, fault)

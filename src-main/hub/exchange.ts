// Reading one request and writing its reply, in CouchDB's manner.
import { once } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import * as v from 'valibot'

const PIECE_LENGTH = 64_000
const JSON_HEADERS = { 'content-type': 'application/json', 'cache-control': 'no-store' }

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly error: string,
    reason: string,
  ) {
    super(reason)
  }
}

export const badRequest = (reason: string) => new Refusal(400, 'bad_request', reason)

export interface Reply {
  status: number
  /** Of JSON. Each is made only when the caller is ready for it, so a slow reader holds little. */
  pieces: Iterable<string>
}

export const replyOf = (status: number, body: unknown): Reply => ({ status, pieces: [JSON.stringify(body)] })

export function checked<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown): Value {
  const read = v.safeParse(schema, given, { abortEarly: true })
  if (read.success) return read.output
  throw badRequest(`Invalid ${v.getDotPath(read.issues[0])?.slice(0, 80) ?? 'request'}`)
}

/** Null for a body whose length is not told beforehand. */
export const lengthOf = ({ headers }: IncomingMessage) =>
  headers['transfer-encoding'] ? null : Number(headers['content-length'] ?? 0)

export async function readJson(request: IncomingMessage, mostBytes: number): Promise<unknown> {
  if (!/^application\/json\b/i.test(request.headers['content-type'] ?? ''))
    throw new Refusal(415, 'bad_content_type', 'Content-Type must be application/json')
  const body = await new Promise<Buffer>((resolve, reject) => {
    const parts: Buffer[] = []
    let bytes = 0
    request.on('data', (part: Buffer) => {
      bytes += part.length
      if (bytes <= mostBytes) parts.push(part)
      else reject(new Refusal(413, 'too_large', 'The request entity is too large'))
    })
    request.once('end', () => resolve(Buffer.concat(parts.splice(0))))
    request.once('close', () => request.complete || reject(badRequest('The body was cut short')))
  })
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body))
  } catch {
    throw badRequest('invalid UTF-8 JSON')
  }
}

export function whenClosed({ socket }: IncomingMessage, response: ServerResponse): AbortSignal {
  const closing = new AbortController()
  function close(): void {
    socket.off('close', close)
    // A reason of its own saves making an error for every request.
    closing.abort('closed')
  }
  response.once('close', close)
  // A reply that is queued behind another hears nothing when the connection is cut.
  socket.setMaxListeners(0).once('close', close)
  return closing.signal
}

/** Gives how much was sent. */
export async function send(response: ServerResponse, reply: Reply, signal: AbortSignal): Promise<number> {
  let [text, sent] = ['', 0]
  response.statusCode = reply.status
  for (const [name, value] of Object.entries(JSON_HEADERS)) response.setHeader(name, value)
  for (const piece of reply.pieces) {
    text += piece
    sent += piece.length
    if (text.length < PIECE_LENGTH) continue
    if (!response.write(text)) await once(response, 'drain', { signal }).catch(() => {})
    if (signal.aborted) return sent
    text = ''
  }
  response.end(text)
  return sent
}

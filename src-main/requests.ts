// What a linked station sends: its requests, and its search for a hub that has moved.
import http from 'node:http'
import https from 'node:https'
import * as v from 'valibot'
import { LinkError, type Cause, type Exchange, type Request } from '#shared/sync/network.ts'
import { HUB_PORT, LIMITS } from '#shared/sync/protocol/rules.ts'
import { listeningPlace, ownNumbers } from './hub/addresses.ts'
import { broadcastAddresses, search } from './hub/discovery.ts'

/** Shorter than the hub's, so that it is seldom the hub that closes a connection just as it is used again. */
const IDLE_MS = 20_000
const LOOPBACK = /^(?:127(?:\.\d+){3}|localhost|\[::1\])$/

const CAUSES: Readonly<Record<string, Cause>> = {
  ECONNREFUSED: 'hub-off',
  ECONNRESET: 'hub-off',
  EPIPE: 'hub-off',
  ETIMEDOUT: 'firewall',
  EACCES: 'firewall',
  EPERM: 'firewall',
  ENOTFOUND: 'unknown-name',
  EAI_AGAIN: 'unknown-name',
  EAI_FAIL: 'unknown-name',
  ENETDOWN: 'offline',
  EMFILE: 'busy',
  EPROTO: 'not-a-hub',
}

const kept = { keepAlive: true, timeout: IDLE_MS }
const agents = { http: new http.Agent(kept), https: new https.Agent(kept) }

const CodedSchema = v.object({ code: v.string() })

export function causeOfError(error: unknown): Cause {
  const code = v.is(CodedSchema, error) ? error.code : ''
  if (/CERT|ERR_TLS|UNABLE_TO_|SELF_SIGNED|INVALID_CA/.test(code)) return 'certificate'
  if (/^(?:HPE_|ERR_SSL|ERR_INVALID)/.test(code)) return 'not-a-hub'
  // The rest say that there is no way to the computer, as EHOSTUNREACH does.
  return CAUSES[code] ?? 'isolated'
}

function isOffline(host: string): boolean {
  return !LOOPBACK.test(host) && ownNumbers().length === 0
}

export function send(request: Request, cancelled: AbortSignal): Exchange['reply'] {
  if (cancelled.aborted) return Promise.reject(new LinkError('offline'))
  return new Promise((resolve, reject) => {
    let sent: http.ClientRequest | undefined
    let isOver = false
    let isAnswered = false
    const timer = setTimeout(() => fail(isAnswered ? 'busy' : 'firewall'), request.timeoutMs)
    function fail(why: Cause): void {
      if (isOver) return
      isOver = true
      clearTimeout(timer)
      sent?.destroy()
      reject(new LinkError(why))
    }
    cancelled.addEventListener('abort', () => fail('offline'))

    function receive(response: http.IncomingMessage): void {
      isAnswered = true
      const parts: Buffer[] = []
      let bytes = 0
      if (Number(response.headers['content-length']) > LIMITS.replyBytes) fail('too-large')
      response.on('error', (error) => fail(causeOfError(error)))
      response.on('data', (part: Buffer) => {
        bytes += part.length
        if (bytes > LIMITS.replyBytes) fail('too-large')
        else parts.push(part)
      })
      response.on('end', () => {
        isOver = true
        clearTimeout(timer)
        resolve({ status: response.statusCode ?? 0, text: Buffer.concat(parts).toString() })
      })
    }

    function attempt(url: URL): void {
      const { method, headers, body } = request
      const [client, agent] = url.protocol === 'https:' ? [https, agents.https] : [http, agents.http]
      const asked = client.request(url, { method, headers, agent }, receive)
      sent = asked
      asked.on('error', (error) => {
        const why = causeOfError(error)
        // A kept connection may have been closed meanwhile. A write that is repeated is only a conflict.
        if (!isOver && asked.reusedSocket && why === 'hub-off' && !isAnswered) attempt(url)
        else fail((why === 'isolated' || why === 'unknown-name') && isOffline(url.hostname) ? 'offline' : why)
      })
      asked.end(body)
    }

    try {
      attempt(new URL(request.url))
    } catch {
      fail('not-a-hub')
    }
  })
}

export async function lookFor(hubId: string, lastAddress: string): Promise<string[]> {
  const [, host = '', port = HUB_PORT] = /^http:\/\/([^/:]+)(?::(\d+))?$/.exec(lastAddress) ?? []
  if (!host || Number(port) < 1 || Number(port) > 65_535) return []
  // Where hubs are kept to loopback, nothing need leave this computer.
  if (LOOPBACK.test(host) || LOOPBACK.test(listeningPlace().host))
    return search(hubId, Number(port), ['127.0.0.1'], '127.0.0.1')
  return search(hubId, Number(port), broadcastAddresses(), '0.0.0.0')
}

// Every request that the browser build makes for a link.
import * as v from 'valibot'
import { LinkError, type Cause, type Exchange, type Request } from '#shared/sync/network.ts'
import { LIMITS } from '#shared/sync/protocol/rules.ts'
import { isPrivate, obstacleTo } from './reach.ts'

/** A computer that is there refuses within this, even Windows. Giving up on one that is not takes three seconds. */
const REFUSED_WITHIN_MS = 2_500
const SEARCH = { atOnce: 12, timeoutMs: 1_000 }

async function textOf({ body }: Response): Promise<string> {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()]
  let [text, bytes] = ['', 0]
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length
    if (bytes > LIMITS.replyBytes) throw new LinkError('too-large')
    text += decoder.decode(part.value, { stream: true })
  }
  return text + decoder.decode()
}

function urlOf(text: string): URL {
  try {
    return new URL(text)
  } catch {
    throw new LinkError('not-a-hub')
  }
}

export async function send(request: Request, cancelled?: AbortSignal): Exchange['reply'] {
  const { method, headers, body = null, timeoutMs } = request
  const [url, ending, beganAt] = [urlOf(request.url), new AbortController(), performance.now()]
  const end = () => ending.abort()
  const timer = setTimeout(end, timeoutMs)
  cancelled?.addEventListener('abort', end)
  let isAnswered = false

  function likeliest(): Cause {
    if (ending.signal.aborted) return isAnswered ? 'busy' : 'firewall'
    // Any other method is sent only to a server that has just answered, and may have waited there for news.
    const isFirstContact = method === 'GET' && !isAnswered
    return isFirstContact && performance.now() - beganAt > REFUSED_WITHIN_MS ? 'isolated' : 'hub-off'
  }

  try {
    cancelled?.throwIfAborted()
    const response = await fetch(url, {
      method,
      headers,
      body,
      signal: ending.signal,
      // Or a refused login would bring up the browser's own prompt.
      credentials: 'omit',
      cache: 'no-store',
      redirect: 'manual',
    })
    isAnswered = true
    return { status: response.status, text: await textOf(response) }
  } catch (error) {
    if (error instanceof LinkError) throw error
    if (cancelled?.aborted) throw new LinkError('offline')
    const guess = likeliest()
    throw new LinkError((await obstacleTo(url)) ?? guess)
  } finally {
    clearTimeout(timer)
    end()
  }
}

export async function isHubAt(address: string, hubId: string, timeoutMs: number): Promise<boolean> {
  const welcome = v.pipe(v.string(), v.parseJson(), v.object({ uuid: v.literal(hubId) }))
  return send({ url: `${address}/`, method: 'GET', headers: { accept: 'application/json' }, timeoutMs }).then(
    ({ text }) => v.safeParse(welcome, text).success,
    () => false,
  )
}

/** A page cannot broadcast, so it asks the hub's old neighbours, nearest first, and only on a private network. */
export async function lookFor(hubId: string, lastAddress: string): Promise<string[]> {
  const [, start = '', last = '', port = ''] =
    /^http:\/\/((?:\d{1,3}\.){3})(\d{1,3})(:\d+)?$/.exec(lastAddress) ?? []
  if (!isPrivate(start + last) || (await obstacleTo(urlOf(lastAddress)))) return []
  const distance = (number: number) => Math.abs(number - Number(last))
  const left = Array.from({ length: 254 }, (_, index) => index + 1)
    .filter((number) => distance(number) > 0)
    .sort((one, other) => distance(one) - distance(other))
    .map((number) => `http://${start}${number}${port}`)
  const found: string[] = []
  async function ask(): Promise<void> {
    for (let address = left.shift(); address && found.length === 0; address = left.shift())
      if (await isHubAt(address, hubId, SEARCH.timeoutMs)) found.push(address)
  }
  await Promise.all(Array.from({ length: SEARCH.atOnce }, ask))
  return found
}

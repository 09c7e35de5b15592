// The `Network` port on Node. Making one opens nothing and sends nothing, and the rest loads on first use.
import { randomBytes } from 'node:crypto'
import type { Network } from '#shared/sync/network.ts'
import { computerName } from './hub/addresses.ts'

export function createNetwork({ hub }: { hub?: Network['hub'] } = {}): Network {
  let loading: Promise<typeof import('./requests.ts')> | undefined
  const requests = () => (loading ??= import('./requests.ts'))
  return {
    send(request) {
      const cancelling = new AbortController()
      return {
        reply: requests().then(({ send }) => send(request, cancelling.signal)),
        cancel: () => cancelling.abort(),
      }
    },
    after(ms, act) {
      const timer = setTimeout(act, ms).unref()
      return () => clearTimeout(timer)
    },
    randomBytes: (count) => new Uint8Array(randomBytes(count)),
    lookFor: async (hubId, lastAddress) => (await requests()).lookFor(hubId, lastAddress),
    deviceName: computerName,
    ...(hub && { hub }),
  }
}

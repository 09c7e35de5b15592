// The `Network` port in a browser. What touches the network is loaded only once a link asks for it.
import { LinkError, type Network } from '#shared/sync/network.ts'
import { deviceName } from './device-name.ts'

const requests = () => import('./requests.ts').catch(() => Promise.reject(new LinkError('offline')))

/** Once `isOurs` is false another tab has the station, and this one's links stand still. */
export function webNetwork(isOurs: () => boolean): Network {
  const whileOurs = () => (isOurs() ? Promise.resolve() : new Promise<void>(() => {}))
  return {
    send(request) {
      const cancelling = new AbortController()
      const reply = whileOurs()
        .then(requests)
        .then(({ send }) => send(request, cancelling.signal))
      return { reply: reply.finally(whileOurs), cancel: () => cancelling.abort() }
    },
    after(ms, act) {
      const timer = setTimeout(() => isOurs() && act(), ms)
      return () => clearTimeout(timer)
    },
    randomBytes: (count) => crypto.getRandomValues(new Uint8Array(count)),
    lookFor: async (hubId, lastAddress) => (await requests()).lookFor(hubId, lastAddress),
    deviceName: () => deviceName(navigator),
  }
}

// What a browser lets a page reach. A failed request says nothing of why, so the cause is worked out from around it.
import type { Cause } from '#shared/sync/network.ts'

const LOOPBACK = /^(?:127(?:\.\d+){3}|localhost|\[::1\])$/
const PRIVATE = /^(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$/
/** Chrome has had both names. */
const PERMISSIONS = ['local-network', 'local-network-access']

export const isPrivate = (host: string) => PRIVATE.test(host)
const isLocal = (host: string) => isPrivate(host) || host.endsWith('.local')

/** Null in a browser that has no such permission. */
async function localNetworkPermission(): Promise<PermissionState | null> {
  const permissions: { query(wanted: { name: string }): Promise<PermissionStatus> } = navigator.permissions
  for (const name of PERMISSIONS) {
    try {
      return (await permissions.query({ name })).state
    } catch {
      // It may know the other name.
    }
  }
  return null
}

/** What stops a request before it leaves this device, if anything does. */
export async function obstacleTo({ protocol, hostname }: URL): Promise<Cause | null> {
  if (LOOPBACK.test(hostname)) return null
  if (!navigator.onLine) return 'offline'
  if (location.protocol !== 'https:' || hostname === location.hostname) return null
  const isMixed = protocol === 'http:'
  if (!isLocal(hostname)) return isMixed ? 'permission' : null
  const permission = await localNetworkPermission()
  return (permission === null ? isMixed : permission !== 'granted') ? 'permission' : null
}

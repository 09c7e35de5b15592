// The addresses that belong to the app, and the files behind them.
import path from 'node:path'

export const APP_SCHEME = 'app'
const APP_HOST = 'playshelf'

export function pageAddress(query: Record<string, string>): string {
  const address = new URL(`${APP_SCHEME}://${APP_HOST}/`)
  address.search = new URLSearchParams(query).toString()
  return address.href
}

export function isAppAddress(address: string): boolean {
  try {
    const { protocol, host } = new URL(address)
    return protocol === `${APP_SCHEME}:` && host === APP_HOST
  } catch {
    return false
  }
}

/** Null for any address that does not name a file inside the folder. */
export function fileFor(address: string, folder: string): string | null {
  if (!isAppAddress(address)) return null
  const names = new URL(address).pathname.split('/').filter(Boolean)
  // The build writes plain names only, so nothing needs decoding and nothing can climb out.
  if (!names.every((name) => /^[\w-][\w.-]*$/.test(name))) return null
  return path.join(folder, ...(names.length > 0 ? names : ['index.html']))
}

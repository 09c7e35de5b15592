// The service worker fetches a new version in the background. It takes over only when it is let in.
import { Workbox } from 'workbox-window'
import { noUpdates, type Updater } from '#shared/updates.ts'

/** Set when the app is built. */
declare const PLAYSHELF_VERSION: string

const CHECK_EVERY_MS = 6 * 3_600_000

export function webUpdates(): Updater {
  const status = noUpdates(PLAYSHELF_VERSION)
  const worker = 'serviceWorker' in navigator && !import.meta.hot ? new Workbox('./sw.js') : null
  const settle = (problem: 'unreachable' | null) =>
    status.stage !== 'ready' && Object.assign(status, { stage: problem ? 'unchecked' : 'current', problem })

  function check(): void {
    if (status.stage !== 'current' && status.stage !== 'unchecked') return
    status.stage = 'checking'
    worker?.update().then(
      () => settle(null),
      () => settle('unreachable'),
    )
  }

  function install(): void {
    if (status.stage !== 'ready') return
    // Of the query only the work stays, so that a shortcut does not start a visit that nobody asked for.
    const work = new URLSearchParams(location.search).get('work')
    const query = work ? `?work=${encodeURIComponent(work)}` : ''
    worker?.addEventListener('controlling', () => location.replace(location.pathname + query))
    worker?.messageSkipWaiting()
  }

  worker?.addEventListener('waiting', () => Object.assign(status, { stage: 'ready', problem: null }))
  // With storage refused there is no worker, and the app runs from the network.
  worker?.register().then(
    () => settle(null),
    () => {},
  )
  setInterval(check, CHECK_EVERY_MS)
  return { status: () => ({ ...status }), check, install, rest: install }
}

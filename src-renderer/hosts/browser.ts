// In a browser there is no main process, so the station runs in the page.
import type { Host } from '#shared/bridge.ts'
import { openStation } from '#shared/station/station.ts'
import { createIndexedStorage } from './indexed-storage.ts'
import { ScreenLock } from './screen-lock.ts'
import { webSecrets } from './web-secrets.ts'

const nothingToDo = () => {}

const DOWNLOAD_KEPT_MS = 60_000

function download(name: string, text: string): 'done' {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS)
  return 'done'
}

export async function browserHost(): Promise<Host> {
  const screenLock = new ScreenLock()
  const station = await openStation({
    storage: createIndexedStorage('playshelf'),
    secrets: webSecrets,
    now: () => Date.now(),
    log: (line) => console.info(line),
    // A page's other clock stops in sleep, which would carry yesterday's time over into today.
    steadyNow: () => Date.now(),
    zoneMinutes: () => new Date().getTimezoneOffset(),
    saveFile: async (name, text) => download(name, text),
    async print() {
      window.print()
      return 'done'
    },
    readClipboard: () => navigator.clipboard.readText().catch(() => ''),
    settingsChanged: ({ keepAwake }) => screenLock.want(keepAwake),
    // A page has no window of its own to close.
    leave: nothingToDo,
  })
  screenLock.want(station.settings().keepAwake)
  return {
    kind: 'browser',
    transport(name, input) {
      // Once there is something to lose, ask the browser not to clear it when space runs short.
      if (['createPlayer', 'enrol', 'restoreBackup'].includes(name))
        void navigator.storage.persist().catch(nothingToDo)
      return station.call(name, input)
    },
  }
}

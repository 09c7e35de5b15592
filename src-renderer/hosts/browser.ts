// In a browser there is no main process, so the station runs in the page.
import { HUB_MARK, type Host } from '#shared/bridge.ts'
import { openStation } from '#shared/station/station.ts'
import { createIndexedStorage } from './indexed-storage.ts'
import { keepLanguage } from './keep-language.ts'
import { webNetwork } from './network/web-network.ts'
import { takeStation } from './one-tab.ts'
import { savesRisk } from './saves-risk.ts'
import { ScreenLock } from './screen-lock.ts'
import { supplyRandomUUID, webSecrets } from './web-secrets.ts'
import { webUpdates } from './web-updates.ts'

const nothingToDo = () => {}

const DOWNLOAD_KEPT_MS = 60_000
const LINES_KEPT = 200

function download(name: string, text: string): 'done' {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS)
  return 'done'
}

export async function browserHost(onTaken: () => void): Promise<Host> {
  supplyRandomUUID()
  const [, handedOver] = /^#moved=(.*)/s.exec(location.hash) ?? []
  // It holds the class's keys, so it does not stay in the address.
  if (handedOver) history.replaceState(null, '', location.pathname + location.search)
  let isOurs = true
  await takeStation(() => {
    isOurs = false
    onTaken()
  })
  const log: string[] = []
  const screenLock = new ScreenLock()
  const lessonLock = new ScreenLock()
  // The dev server may be given a port where a real build has kept saves.
  const storage = createIndexedStorage(import.meta.hot ? 'playshelf-dev' : 'playshelf')
  const servedBy = document.querySelector(`meta[name="${HUB_MARK}"]`) ? location.origin : undefined
  if (handedOver && servedBy) await (await import('./hub-page/handing-over.ts')).takeOver(storage, handedOver)
  const station = await openStation({
    storage,
    secrets: webSecrets,
    network: webNetwork(() => isOurs),
    now: () => Date.now(),
    log(line) {
      log.splice(0, log.push(line) - LINES_KEPT)
      console.info(line)
    },
    updater: webUpdates(),
    describeHost: async () => ({ browser: navigator.userAgent, log }),
    // A page's other clock stops in sleep, which would carry yesterday's time over into today.
    steadyNow: () => Date.now(),
    zoneMinutes: () => new Date().getTimezoneOffset(),
    saveFile: async (name, text) => download(name, text),
    async print() {
      window.print()
      return 'done'
    },
    // Over plain http there is no clipboard to ask, and no storage to ask of below.
    readClipboard: async () => (await navigator.clipboard?.readText().catch(() => '')) ?? '',
    settingsChanged: ({ keepAwake }) => screenLock.want(keepAwake),
    stayAwake: (isWanted) => lessonLock.want(isWanted),
    // A page has no window of its own to close.
    leave: nothingToDo,
  })
  screenLock.want(station.settings().keepAwake)
  let staying: Promise<NonNullable<Host['followHub']>> | undefined
  return {
    kind: 'browser',
    subscribe: station.subscribe,
    servedBy,
    ...(servedBy && {
      async followHub(isFree) {
        staying ??= import('./hub-page/staying.ts').then(({ stayWithHub }) =>
          stayWithHub({ station, storage, halt: () => (isOurs = false) }),
        )
        await (
          await staying
        )(() => isOurs && isFree())
      },
    }),
    keepLanguage,
    savesRisk: () => savesRisk(navigator, !matchMedia('(display-mode: browser)').matches),
    transport(name, input) {
      if (!isOurs) return new Promise(nothingToDo)
      // Once there is something to lose, ask the browser not to clear it when space runs short.
      if (['createPlayer', 'enrol', 'restoreBackup', 'joinClass'].includes(name))
        void navigator.storage?.persist().catch(nothingToDo)
      return station.call(name, input)
    },
  }
}

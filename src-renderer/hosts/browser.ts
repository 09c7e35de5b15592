// In a browser there is no main process, so the station runs in the page.
import type { Host } from '#shared/bridge.ts'
import { openStation } from '#shared/station/station.ts'
import { createIndexedStorage } from './indexed-storage.ts'
import { webSecrets } from './web-secrets.ts'

const nothingToDo = () => {}

export async function browserHost(): Promise<Host> {
  const station = await openStation({
    storage: createIndexedStorage('playshelf'),
    secrets: webSecrets,
    now: Date.now,
    log: (line) => console.info(line),
    // A page has no window of its own to fill or close.
    settingsChanged: nothingToDo,
    leave: nothingToDo,
  })
  return {
    kind: 'browser',
    transport(name, input) {
      // Once there is something to lose, ask the browser not to clear it when space runs short.
      if (name === 'createPlayer') void navigator.storage.persist().catch(nothingToDo)
      return station.call(name, input)
    },
  }
}

// The only IPC channel. The station validates what comes through it.
import { ipcMain } from 'electron'
import { CALL_CHANNEL } from '#shared/bridge.ts'
import type { Station } from '#shared/station/station.ts'
import { isAppAddress } from './app-address.ts'

export function openGateway(station: Station): void {
  ipcMain.handle(CALL_CHANNEL, ({ senderFrame }, name: unknown, input: unknown) => {
    const isOurPage = senderFrame?.parent === null && isAppAddress(senderFrame.url)
    if (!isOurPage) throw new Error('Only the Playshelf page may call the station')
    return station.call(name, input)
  })
}

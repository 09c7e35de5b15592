import { BrowserWindow } from 'electron'

export const SKY = '#8fdcff'

export function createWindow(preload: string, kiosk: boolean): BrowserWindow {
  return new BrowserWindow({
    title: 'Playshelf',
    width: 1280,
    height: 800,
    minWidth: 390,
    minHeight: 390,
    useContentSize: true,
    backgroundColor: SKY,
    kiosk,
    webPreferences: {
      preload,
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      devTools: false,
    },
  })
}

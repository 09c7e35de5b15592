import { Menu } from 'electron'

/** Only macOS has one. Its Cmd+V and the other editing keys work through the Edit menu, or not at all. */
export function setMenu(): void {
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }])
      : null,
  )
}

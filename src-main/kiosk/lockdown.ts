// What no page may do, in a kiosk or out of one.
import { app, session } from 'electron'
import { DEV_SERVER, isHotReloadSocket } from '../dev-server.ts'

/** Each session, the updater's too, would fetch a dictionary from Google, even with spell checking off. */
export function fetchNoDictionaries(): void {
  app.on('session-created', (created) => {
    created.setSpellCheckerEnabled(false)
    created.setSpellCheckerLanguages([])
  })
}

export function lockDownPages(): void {
  const pages = session.defaultSession
  // Electron grants every permission unless both handlers say no.
  pages.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  pages.setPermissionCheckHandler(() => false)
  // The content security policy is the first line, and this the second.
  pages.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: /^(https?|wss?|ftp|file):/i.test(url) && !isHotReloadSocket(url) }),
  )
  pages.on('will-download', (event) => event.preventDefault())

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event, url) => {
      const isHotReload = DEV_SERVER && url === contents.getURL()
      if (!isHotReload) event.preventDefault()
    })
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}

// Keeps the window open and fullscreen for children, and lets go for grown-ups and for the system.
import { app, autoUpdater, powerMonitor, type BrowserWindow } from 'electron'
import type { Settings } from '#shared/station/settings.ts'
import { isBlockedInKiosk, isEditingChord } from './blocked-keys.ts'

type Wanted = Pick<Settings, 'kiosk' | 'fullscreen'>

/** Windows may ask before it ends the session, and then not end it. */
const SHUTDOWN_GRACE_MS = 60_000

export class Kiosk {
  #window: BrowserWindow | null = null
  #on = false
  #settings: Wanted = { kiosk: false, fullscreen: false }
  #releasedAt: number | null = null
  #releasedFor = ''

  constructor(
    private readonly log: (line: string) => void,
    private readonly isGrownUpIn: () => boolean,
  ) {}

  guard(window: BrowserWindow, on: boolean, settings: Wanted): void {
    this.#window = window
    this.#on = on
    this.#settings = settings
    window.on('close', (event) => this.#refuse('close', event))
    window.on('leave-full-screen', () => {
      // Not `setKiosk`, which does nothing on a Mac that is still a kiosk in name.
      if (this.#holds) setImmediate(() => window.isDestroyed() || window.setFullScreen(true))
    })
    window.webContents.on('before-input-event', (event, input) => {
      if (isEditingChord(input) && this.isGrownUpIn()) return
      if (this.#holds && isBlockedInKiosk(input)) event.preventDefault()
    })
    this.#yieldToSystem(window)
  }

  /** A flag decides how the app starts; a grown-up changing the setting wins from then on. */
  follow(settings: Wanted): void {
    const before = this.#settings
    this.#settings = settings
    if (settings.kiosk !== before.kiosk) this.#fill((this.#on = settings.kiosk))
    const hasChanged = settings.fullscreen !== before.fullscreen || (before.kiosk && settings.fullscreen)
    if (!this.#on && hasChanged) this.#window?.setFullScreen(settings.fullscreen)
  }

  get isOn(): boolean {
    return this.#on
  }

  get isShuttingDown(): boolean {
    return this.#releasedFor === 'shutdown' && this.#isReleased
  }

  /** Undoes a release that came to nothing. */
  hold(): void {
    this.#releasedAt = null
  }

  leave(cause: string): void {
    this.release(cause)
    // The reply to the page, and the save that comes with it, go first.
    setImmediate(() => app.quit())
  }

  get #holds(): boolean {
    return this.#on && !this.#isReleased
  }

  get #isReleased(): boolean {
    return this.#releasedAt !== null && performance.now() - this.#releasedAt <= SHUTDOWN_GRACE_MS
  }

  #fill(on: boolean): void {
    if (this.#window && !this.#window.isDestroyed()) this.#window.setKiosk(on)
  }

  #refuse(what: string, event: { preventDefault(): void }): void {
    if (!this.#holds) return
    event.preventDefault()
    this.log(`kiosk refused to ${what}`)
  }

  release(cause: string): void {
    if (this.#holds) this.log(`kiosk released for ${cause}`)
    if (!this.isShuttingDown) this.#releasedFor = cause
    this.#releasedAt = performance.now()
  }

  #yieldToSystem(window: BrowserWindow): void {
    const shutDown = () => {
      this.release('shutdown')
      app.quit()
    }
    powerMonitor.on('shutdown', shutDown)
    process.on('SIGTERM', shutDown)
    window.on('session-end', shutDown)
    window.on('query-session-end', () => this.release('shutdown'))
    // macOS may unpack an update, or ask for a password, for longer than a release lasts.
    autoUpdater.on('before-quit-for-update', () => this.release('an update'))
    app.on('before-quit', (event) => {
      // On macOS the Dock can ask for this. Elsewhere only the system can, as there is no menu.
      if (process.platform === 'darwin') this.#refuse('quit', event)
      else this.release('a signal')
    })
  }
}

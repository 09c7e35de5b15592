// In a kiosk, every other screen is covered too, and all are fitted again when screens come, go, turn or wake.
import { app, BrowserWindow, powerMonitor, screen } from 'electron'
import { SKY } from './window.ts'

/** Screens report several changes as they settle. */
const SETTLING_MS = 200

/** Chromium sets the switch itself once it has chosen. With `--ozone-platform=x11`, windows can be placed. */
const isWayland = () =>
  process.platform === 'linux' &&
  (app.commandLine.getSwitchValue('ozone-platform') || process.env['XDG_SESSION_TYPE']) === 'wayland'

export class Covers {
  readonly #covers = new Map<string, BrowserWindow>()
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly isKiosk: () => boolean,
  ) {}

  watch(): void {
    screen.on('display-added', this.refit)
    screen.on('display-removed', this.refit)
    screen.on('display-metrics-changed', this.refit)
    powerMonitor.on('resume', this.refit)
    powerMonitor.on('unlock-screen', this.refit)
    this.window.on('closed', () => this.#cover([]))
    this.refit()
  }

  readonly refit = (): void => {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#fit(), SETTLING_MS)
  }

  #fit(): void {
    const { window } = this
    if (window.isDestroyed() || !this.isKiosk()) return this.#cover([])
    // Wayland neither says where a window is nor puts one where it is asked, so a cover could land on the game.
    if (isWayland()) return window.setKiosk(true)
    const own = screen.getDisplayMatching(window.getBounds())
    // macOS fits a fullscreen window itself, below any notch, and leaves fullscreen if kiosk is turned off and on.
    if (process.platform !== 'darwin' && !this.#fills(own.bounds)) {
      window.setKiosk(false)
      window.setBounds(own.bounds)
      window.setKiosk(true)
    } else if (!window.isKiosk()) window.setKiosk(true)
    this.#cover(
      screen
        .getAllDisplays()
        .filter(({ id }) => id !== own.id)
        .map(({ bounds }) => bounds),
    )
  }

  /** A fullscreen window does not always follow its screen. Scaling can leave it a pixel out. */
  #fills(area: Electron.Rectangle): boolean {
    const { width, height } = this.window.getBounds()
    return this.window.isKiosk() && Math.abs(width - area.width) + Math.abs(height - area.height) <= 2
  }

  #cover(areas: readonly Electron.Rectangle[]): void {
    const wanted = new Map(areas.map((area) => [JSON.stringify(area), area]))
    for (const [place, cover] of this.#covers) {
      if (wanted.has(place)) continue
      cover.destroy()
      this.#covers.delete(place)
    }
    for (const [place, area] of wanted) {
      if (this.#covers.has(place)) continue
      const plain = { frame: false, focusable: false, skipTaskbar: true, enableLargerThanScreen: true }
      const cover = new BrowserWindow({
        ...area,
        ...plain,
        backgroundColor: SKY,
        webPreferences: { javascript: false, devTools: false },
      })
      cover.setAlwaysOnTop(true, 'screen-saver')
      this.#covers.set(place, cover)
    }
  }
}

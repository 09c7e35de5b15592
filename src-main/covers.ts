// In a kiosk, every other screen is covered too, and all are fitted again when screens come, go, turn or wake.
import { BrowserWindow, powerMonitor, screen } from 'electron'
import { SKY } from './window.ts'

/** Screens report several changes as they settle. */
const SETTLING_MS = 200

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
    const own = screen.getDisplayMatching(window.getBounds())
    const { width, height } = window.getBounds()
    // A fullscreen window does not always follow its screen. Scaling can leave it a pixel out.
    if (!window.isKiosk() || Math.abs(width - own.bounds.width) + Math.abs(height - own.bounds.height) > 2) {
      window.setKiosk(false)
      window.setBounds(own.bounds)
      window.setKiosk(true)
    }
    this.#cover(
      screen
        .getAllDisplays()
        .filter(({ id }) => id !== own.id)
        .map(({ bounds }) => bounds),
    )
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

// What the station's settings ask of the computer: starting at login, and a screen that stays on.
import { cpus, release, totalmem, uptime } from 'node:os'
import { app, powerSaveBlocker, screen } from 'electron'
import type { Settings } from '#shared/station/settings.ts'
import { setStartAtLogin } from './autostart.ts'
import type { Log } from './log.ts'

const bootedAt = Date.now() - uptime() * 1000

/** Uptime goes on through sleep, and is not moved by a change of the clock. */
export const steadyNow = () => bootedAt + uptime() * 1000

export class Computer {
  /** By what wants the screen kept on. */
  readonly #blockers = new Map<string, number>()
  #startsAtLogin = false

  constructor(
    private readonly log: Log,
    /** Null for the usual one. */
    private readonly dataDir: string | null,
  ) {}

  stayAwake(isWanted: boolean, by: 'lesson' | 'settings' = 'lesson'): void {
    const blocker = this.#blockers.get(by)
    if (isWanted) this.#blockers.set(by, blocker ?? powerSaveBlocker.start('prevent-display-sleep'))
    else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker)
      this.#blockers.delete(by)
    }
  }

  follow({ keepAwake, startAtLogin }: Settings): void {
    this.stayAwake(keepAwake, 'settings')
    if (startAtLogin === this.#startsAtLogin) return
    this.#startsAtLogin = startAtLogin
    try {
      if (!setStartAtLogin(startAtLogin, this.dataDir)) this.log.line('this copy cannot start at login')
    } catch (error) {
      this.log.fault(error)
    }
  }
}

export const describeComputer = () => ({
  system: `${process.platform} ${release()} ${process.arch}`,
  electron: process.versions.electron,
  cores: cpus().length,
  memoryMiB: Math.round(totalmem() / 2 ** 20),
  graphics: app.getGPUFeatureStatus(),
  screens: screen.getAllDisplays().map(({ size, scaleFactor, rotation, touchSupport }) => ({
    ...size,
    scaleFactor,
    rotation,
    touchSupport,
  })),
})

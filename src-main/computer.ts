// What the station's settings ask of the computer: starting at login, and a screen that stays on.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, release, totalmem, uptime } from 'node:os'
import path from 'node:path'
import { app, powerSaveBlocker, screen } from 'electron'
import type { Settings } from '#shared/station/settings.ts'
import { autostartEntry } from './autostart.ts'
import type { Log } from './log.ts'

const bootedAt = Date.now() - uptime() * 1000

/** Uptime goes on through sleep, and is not moved by a change of the clock. */
export const steadyNow = () => bootedAt + uptime() * 1000

function setStartAtLogin(on: boolean): void {
  const args = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    ...(app.commandLine.hasSwitch('data-dir') ? ['--data-dir', app.getPath('userData')] : []),
  ]
  if (process.platform !== 'linux') return app.setLoginItemSettings({ openAtLogin: on, args })
  const file = path.join(app.getPath('appData'), 'autostart', 'playshelf.desktop')
  if (!on) return rmSync(file, { force: true })
  mkdirSync(path.dirname(file), { recursive: true })
  writeFileSync(file, autostartEntry([process.env['APPIMAGE'] ?? process.execPath, ...args]))
}

export class Computer {
  #blocker: number | null = null
  #startsAtLogin = false

  constructor(private readonly log: Log) {}

  follow({ keepAwake, startAtLogin }: Settings): void {
    if (keepAwake) this.#blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (this.#blocker !== null) {
      powerSaveBlocker.stop(this.#blocker)
      this.#blocker = null
    }
    if (startAtLogin === this.#startsAtLogin) return
    this.#startsAtLogin = startAtLogin
    try {
      setStartAtLogin(startAtLogin)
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

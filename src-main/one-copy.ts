// One copy runs for each data folder, which is what keeps two from writing the same files.
//
// Shell Launcher and launchd start `playshelf --kiosk` again whenever it exits. If a login item got there
// first, that would never end. So there the copy with the flag stays, and the other one leaves.
import { app, type BrowserWindow } from 'electron'
import { readFlags } from '#shared/flags.ts'
import type { Kiosk } from './kiosk/kiosk.ts'

const WAITING = { tries: 20, pauseMs: 500 }

/** Blocks, as the app must not become ready on a folder that another copy is using. */
const sleep = (ms: number) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

/** Each try tells the copy that has the lock. `waits` gives that copy time to leave. */
export function takeLock(waits: boolean, pause = sleep): boolean {
  for (let tries = waits ? WAITING.tries : 0; tries > 0; tries--) {
    if (app.requestSingleInstanceLock()) return true
    pause(WAITING.pauseMs)
  }
  return app.requestSingleInstanceLock()
}

export function meetOtherCopies(
  window: BrowserWindow,
  kiosk: Kiosk,
  own: { hasKioskFlag: boolean; startsAtLogin: () => boolean },
): void {
  app.on('second-instance', (_event, args) => {
    if (window.isDestroyed()) return
    const givesWay = !own.hasKioskFlag && (kiosk.isOn || own.startsAtLogin())
    if (givesWay && readFlags(args).kiosk) return kiosk.leave('a copy started with --kiosk')
    if (window.isMinimized()) window.restore()
    window.focus()
  })
}

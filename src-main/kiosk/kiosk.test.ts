import { describe, expect, test, vi } from 'vitest'
import {
  app,
  autoUpdater,
  BrowserWindow,
  isPrevented,
  Menu,
  powerMonitor,
  runOn,
} from '../../tests/driver/fake-electron.ts'
import { Kiosk } from './kiosk.ts'
import { setMenu } from './menu.ts'
import { meetOtherCopies, takeLock } from '../one-copy.ts'

vi.mock('electron', () => import('../../tests/driver/fake-electron.ts'))

function guarded({ on = true, platform = 'linux' } = {}) {
  runOn(platform)
  const signals = vi.spyOn(process, 'on').mockReturnThis()
  const gate = { isOpen: false }
  const window = new BrowserWindow({ kiosk: on })
  const kiosk = new Kiosk(vi.fn(), () => gate.isOpen)
  kiosk.guard(window, on, { kiosk: on, fullscreen: false })
  return {
    kiosk,
    window,
    gate,
    terminate: () => signals.mock.calls.find(([name]) => name === 'SIGTERM')[1](),
    staysOpen: () => isPrevented(window, 'close'),
    blocks: (key, held = {}) =>
      isPrevented(window.webContents, 'before-input-event', {
        key,
        control: false,
        alt: false,
        meta: false,
        shift: false,
        ...held,
      }),
  }
}

describe('the close guard', () => {
  test.each([true, false])('only a kiosk refuses to close or reload: %s', (on) => {
    const { staysOpen, blocks } = guarded({ on })
    expect([staysOpen(), blocks('F5'), blocks('q', { control: true })]).toEqual([on, on, on])
    expect(blocks('q')).toBe(false)
  })

  test('follows the setting when a grown-up changes it', () => {
    const { kiosk, window, staysOpen } = guarded({ on: false })
    kiosk.follow({ kiosk: true, fullscreen: false })
    expect([staysOpen(), window.fullScreen]).toEqual([true, true])
    kiosk.follow({ kiosk: false, fullscreen: true })
    expect([staysOpen(), window.fullScreen]).toEqual([false, true])
    kiosk.follow({ kiosk: false, fullscreen: false })
    expect(window.fullScreen).toBe(false)
  })

  test('is not undone by a change of some other setting, when a flag turned it on', () => {
    const { kiosk, window, staysOpen } = guarded()
    kiosk.guard(window, true, { kiosk: false, fullscreen: false })
    kiosk.follow({ kiosk: false, fullscreen: false })
    expect(staysOpen()).toBe(true)
  })

  test.each([
    ['a shutdown', () => powerMonitor.emit('shutdown')],
    ['SIGTERM', ({ terminate }) => terminate()],
    ['the end of a Windows session', ({ window }) => window.emit('session-end')],
    ['a grown-up', ({ kiosk }) => kiosk.leave('a grown-up')],
  ])('gives way to %s', (_, end) => {
    const station = guarded()
    end(station)
    vi.runAllTimers()
    expect(station.staysOpen()).toBe(false)
    expect(app.quit).toHaveBeenCalledOnce()
  })

  test('holds again when Windows asks to end the session and then does not', () => {
    const { kiosk, window, staysOpen } = guarded({ platform: 'win32' })
    window.emit('query-session-end')
    expect([staysOpen(), kiosk.isShuttingDown]).toEqual([false, true])
    vi.advanceTimersByTime(61_000)
    expect([staysOpen(), kiosk.isShuttingDown]).toEqual([true, false])
  })

  test('on a Mac refuses the Dock’s Quit, but not an update’s', () => {
    guarded({ platform: 'darwin' })
    expect(isPrevented(app, 'before-quit')).toBe(true)
    autoUpdater.emit('before-quit-for-update')
    expect(isPrevented(app, 'before-quit')).toBe(false)
  })

  test.each([true, false])('only a kiosk goes back to fullscreen: %s', (on) => {
    const { window } = guarded({ on, platform: 'darwin' })
    window.fullScreen = false
    window.emit('leave-full-screen')
    vi.runAllTimers()
    expect(window.fullScreen).toBe(on)
  })
})

describe('pasting', () => {
  test.each([
    ['darwin', { meta: true }],
    ['win32', { control: true }],
    ['linux', { control: true }],
  ])('on %s the keys get through a kiosk for a grown-up only, and no others do', (platform, held) => {
    const { gate, blocks } = guarded({ platform })
    expect(blocks('v', held)).toBe(true)
    gate.isOpen = true
    expect([blocks('v', held), blocks('V', held)]).toEqual([false, false])
    for (const key of ['q', 'w', 'r', 'h']) expect(blocks(key, held), key).toBe(true)
    expect(blocks('C', { ...held, shift: true })).toBe(true)
  })

  test.each([
    ['darwin', [{ role: 'appMenu' }, { role: 'editMenu' }]],
    ['win32', null],
    ['linux', null],
  ])('only a Mac has a menu, and Edit is in it: %s', (platform, menu) => {
    runOn(platform)
    setMenu()
    expect(Menu.setApplicationMenu).toHaveBeenCalledExactlyOnceWith(menu)
  })
})

describe('a second copy', () => {
  /** Starts one beside a running copy, which has the lock until it quits. */
  function meet({ on, hasKioskFlag, startsAtLogin }, args) {
    const { kiosk, window } = guarded({ on, platform: 'win32' })
    meetOtherCopies(window, kiosk, { hasKioskFlag, startsAtLogin: () => startsAtLogin })
    const hasQuit = () => app.quit.mock.calls.length > 0
    app.requestSingleInstanceLock.mockImplementation(() => {
      if (!hasQuit()) app.emit('second-instance', {}, ['Playshelf.exe', ...args])
      return hasQuit()
    })
    const secondStays = takeLock(args.includes('--kiosk'), (ms) => vi.advanceTimersByTime(ms))
    return { firstStays: !hasQuit(), secondStays, isShown: window.focus.mock.calls.length > 0 }
  }

  test.each([true, false])('that the system restarts takes over from a login item’s, with kiosk %s', (on) =>
    expect(meet({ on, hasKioskFlag: false, startsAtLogin: true }, ['--kiosk'])).toMatchObject({
      firstStays: false,
      secondStays: true,
    }),
  )

  test.each([
    ['from a login item, beside the system’s', { on: true, hasKioskFlag: true, startsAtLogin: true }, []],
    ['with --kiosk, beside another', { on: true, hasKioskFlag: true, startsAtLogin: true }, ['--kiosk']],
    [
      'with --windowed, beside a kiosk',
      { on: true, hasKioskFlag: false, startsAtLogin: true },
      ['--windowed'],
    ],
    [
      'with --kiosk, beside a parent’s window',
      { on: false, hasKioskFlag: false, startsAtLogin: false },
      ['--kiosk'],
    ],
  ])('%s only shows the first', (_, first, args) =>
    expect(meet(first, args)).toEqual({ firstStays: true, secondStays: false, isShown: true }),
  )
})

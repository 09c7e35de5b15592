import { expect, test, vi } from 'vitest'
import { app, BrowserWindow, powerMonitor, runOn, screen } from '../../tests/driver/fake-electron.ts'
import { Covers } from './covers.ts'

vi.mock('electron', () => import('../../tests/driver/fake-electron.ts'))

const FIRST = { id: 1, bounds: { x: 0, y: 0, width: 1280, height: 800 } }
const SECOND = { id: 2, bounds: { x: 1280, y: 0, width: 1920, height: 1080 } }

function watching(platform, displays, { session = 'x11', bounds = FIRST.bounds } = {}) {
  runOn(platform)
  vi.stubEnv('XDG_SESSION_TYPE', session)
  screen.displays = displays
  const kiosk = { isOn: true }
  const window = new BrowserWindow({ ...bounds, kiosk: true })
  const covers = new Covers(window, () => kiosk.isOn)
  covers.watch()
  vi.runAllTimers()
  return { kiosk, window, covers }
}

function change(source, event, displays) {
  screen.displays = displays
  source.emit(event)
  vi.runAllTimers()
}

const covered = () => BrowserWindow.open.filter(({ kiosk }) => !kiosk).map(({ bounds }) => bounds)

test.each(['linux', 'win32', 'darwin'])('on %s other screens are covered as they come and go', (platform) => {
  const { window } = watching(platform, [FIRST])
  expect(covered()).toEqual([])
  change(screen, 'display-added', [FIRST, SECOND])
  expect(covered()).toEqual([SECOND.bounds])
  expect(BrowserWindow.open[1].options.focusable).toBe(false)
  expect(BrowserWindow.open[1].setAlwaysOnTop).toHaveBeenCalledWith(true, 'screen-saver')
  change(screen, 'display-removed', [FIRST])
  expect(covered()).toEqual([])
  expect(window.setKiosk).not.toHaveBeenCalled()
})

test('covers go when the kiosk is turned off, and when its window closes', () => {
  const { kiosk, window, covers } = watching('linux', [FIRST, SECOND])
  for (const isOn of [false, true]) {
    kiosk.isOn = isOn
    covers.refit()
    vi.runAllTimers()
    expect(covered()).toHaveLength(Number(isOn))
  }
  window.destroy()
  expect(BrowserWindow.open).toEqual([])
})

test.each([
  ['display-metrics-changed', screen],
  ['resume', powerMonitor],
  ['unlock-screen', powerMonitor],
])('on %s the window is fitted to a screen that has turned', (event, source) => {
  const { window } = watching('win32', [FIRST])
  const bounds = { x: 0, y: 0, width: 800, height: 1280 }
  change(source, event, [{ id: 1, bounds }])
  expect(window).toMatchObject({ bounds, kiosk: true })
})

test('a Mac’s window, which stops short of the notch, never leaves fullscreen', () => {
  const { window } = watching('darwin', [FIRST], { bounds: { x: 0, y: 37, width: 1280, height: 763 } })
  change(powerMonitor, 'resume', [FIRST, SECOND])
  expect(window.setKiosk).not.toHaveBeenCalled()
  expect(covered()).toEqual([SECOND.bounds])
})

test.each([
  { session: 'wayland', ozone: '', covers: 0 },
  { session: 'tty', ozone: 'wayland', covers: 0 },
  { session: 'wayland', ozone: 'x11', covers: 1 },
])('no cover can land on the game under Wayland: %o', ({ session, ozone, covers }) => {
  app.commandLine.getSwitchValue.mockImplementation((name) => (name === 'ozone-platform' ? ozone : ''))
  const { window } = watching('linux', [FIRST, SECOND], { session })
  expect(covered()).toHaveLength(covers)
  expect(window.setKiosk).not.toHaveBeenCalledWith(false)
})

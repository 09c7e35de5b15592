import { EventEmitter } from 'node:events'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { lastingFlags, readFlags } from '#shared/flags.ts'
import {
  app,
  BrowserWindow,
  isCancelled,
  isPrevented,
  newLog,
  runOn,
  session,
} from '../tests/driver/fake-electron.ts'
import { Kiosk } from './kiosk/kiosk.ts'
import { Relaunch } from './relaunch.ts'
import { Updates } from './updates.ts'

const library = vi.hoisted(() => ({}))
vi.mock('electron', () => import('../tests/driver/fake-electron.ts'))
vi.mock('electron-updater', () => ({ default: library }))

const FEED = 'https://updates.invalid/'
const LOCAL = 'C:\\Users\\bo\\AppData\\Local'
const INSTALLS = {
  'an AppImage': () => vi.stubEnv('APPIMAGE', path.join(app.folder, 'playshelf.AppImage')),
  'a deb': () => writeFileSync(path.join(app.folder, 'package-type'), 'deb\n'),
  'one Windows user’s': () => runOn('win32', { execPath: `${LOCAL}\\Programs\\Playshelf.exe` }),
  'an MSI': () => runOn('win32', { execPath: 'C:\\Program Files\\Playshelf.exe' }),
  'a checkout': () => (app.isPackaged = false),
}

async function settled() {
  await vi.dynamicImportSettled()
  await vi.advanceTimersByTimeAsync(0)
}

async function following({ feed = FEED, install = 'an AppImage', ...answers } = {}) {
  runOn('linux', { resourcesPath: app.folder })
  vi.stubEnv('APPIMAGE', undefined)
  vi.stubEnv('LOCALAPPDATA', LOCAL)
  INSTALLS[install]()
  vi.spyOn(process, 'on').mockReturnThis()
  const updater = Object.assign(new EventEmitter(), {
    setFeedURL: vi.fn(),
    checkForUpdates: vi.fn(async () => ({ isUpdateAvailable: true, updateInfo: { version: '2.0.0' } })),
    downloadUpdate: async () => [],
    quitAndInstall: vi.fn(),
    ...answers,
  })
  library.autoUpdater = updater
  const window = new BrowserWindow()
  const kiosk = new Kiosk(vi.fn(), () => false)
  kiosk.guard(window, true, { kiosk: true, fullscreen: false })
  const relaunch = { expect: vi.fn(), cancel: vi.fn() }
  const updates = new Updates(kiosk, newLog(), relaunch)
  updates.follow(feed)
  await settled()
  const rest = () => (updates.rest(), settled())
  return { updates, updater, window, relaunch, rest, staysOpen: () => isPrevented(window, 'close') }
}

test('a newer version is downloaded, held, and installed once when nobody is playing', async () => {
  const { updates, updater, relaunch, rest, staysOpen } = await following()
  expect(updates.status()).toMatchObject({ stage: 'ready', offered: '2.0.0', percent: 100 })
  expect(updater.quitAndInstall).not.toHaveBeenCalled()
  expect(staysOpen()).toBe(true)
  await rest()
  await rest()
  expect(staysOpen()).toBe(false)
  expect(updater.quitAndInstall).toHaveBeenCalledExactlyOnceWith(true, true)
  expect(relaunch.expect).toHaveBeenCalledExactlyOnceWith('2.0.0')
  expect(relaunch.expect).toHaveBeenCalledBefore(updater.quitAndInstall)
})

test('the updater goes by nothing but the feed: no id, no downgrade, no plain HTTP', async () => {
  const { updater } = await following()
  expect(updater.setFeedURL).toHaveBeenCalledWith({ provider: 'generic', url: FEED })
  expect(updater).toMatchObject({
    autoDownload: false,
    autoInstallOnAppQuit: false,
    allowDowngrade: false,
    requestHeaders: { 'x-user-staging-id': '00000000-0000-0000-0000-000000000000' },
  })
  const fetches = session.fromPartition()
  expect([isCancelled(fetches, FEED), isCancelled(fetches, 'http://updates.invalid/')]).toEqual([false, true])
})

test.each([false, '', 'http://updates.invalid/'])('with the feed %j nothing is fetched', async (feed) => {
  const { updates, updater } = await following({ feed })
  expect(updates.status().stage).toBe('off')
  expect(updater.checkForUpdates).not.toHaveBeenCalled()
})

test.each([
  ['one Windows user’s', { stage: 'ready', atRest: 1, byGrownUp: 1 }],
  ['a deb', { stage: 'ready', atRest: 0, byGrownUp: 1 }],
  ['an MSI', { stage: 'by-installer', atRest: 0, byGrownUp: 0 }],
  ['a checkout', { stage: 'by-installer', atRest: 0, byGrownUp: 0 }],
])('no child meets an administrator’s prompt: %s', async (install, expected) => {
  const { updates, updater, rest } = await following({ install })
  const installs = updater.quitAndInstall.mock.calls
  await rest()
  const atRest = installs.length
  updates.install()
  await settled()
  expect({ stage: updates.status().stage, atRest, byGrownUp: installs.length }).toEqual(expected)
})

test('a shutdown installs nothing', async () => {
  const { updater, window, rest } = await following()
  window.emit('query-session-end')
  await rest()
  expect(updater.quitAndInstall).not.toHaveBeenCalled()
})

test('a version that is current is looked at again in six hours', async () => {
  const checkForUpdates = vi.fn(async () => ({ isUpdateAvailable: false }))
  const { updates } = await following({ checkForUpdates })
  expect(updates.status().stage).toBe('current')
  await vi.advanceTimersByTimeAsync(6 * 3_600_000)
  expect(checkForUpdates).toHaveBeenCalledTimes(2)
})

test.each([
  ['sha512 checksum mismatch', 'damaged'],
  ['net::ERR_CONNECTION_REFUSED', 'unreachable'],
  ['status 404', 'not-found'],
  ['ENOSPC: no space left on device', 'disk-full'],
  ['something else', 'other'],
])('a download that fails with "%s" is %s, and is not installed', async (message, problem) => {
  const { updates, updater } = await following({ downloadUpdate: () => Promise.reject(new Error(message)) })
  updates.install()
  await settled()
  expect(updates.status()).toMatchObject({ stage: 'unchecked', offered: null, problem })
  expect(updater.quitAndInstall).not.toHaveBeenCalled()
})

test('an install that fails shuts the kiosk again, and is not tried again in front of children', async () => {
  const { updates, updater, relaunch, rest, staysOpen } = await following()
  await rest()
  updater.emit('error', new Error('EACCES'))
  await rest()
  expect([updates.status().problem, staysOpen()]).toEqual(['not-installed', true])
  expect(updater.quitAndInstall).toHaveBeenCalledOnce()
  expect(relaunch.cancel).toHaveBeenCalledOnce()
})

test('nothing is installed if the flags cannot be kept', async () => {
  const { updates, updater, relaunch, rest, staysOpen } = await following()
  relaunch.expect.mockImplementation(() => {
    throw new Error('ENOSPC')
  })
  await rest()
  expect([updates.status().problem, staysOpen()]).toEqual(['not-installed', true])
  expect(updater.quitAndInstall).not.toHaveBeenCalled()
})

describe('the relaunch', () => {
  const LASTING = ['--kiosk', '--data-dir=/srv/Room 4=b', '--lang=es']

  /** Leaves the old version's flags, and gives a way to start another. */
  function updateWith(args, isKiosk = true) {
    new Relaunch(app.folder).expect('2.0.0', readFlags(args), isKiosk)
    return (version, ...given) => new Relaunch(app.folder).take(version, readFlags(given))
  }

  test('keeps each lasting flag and no shortcut, once', () => {
    const start = updateWith([...LASTING, '--game', 'sticklets', '--guest'])
    expect(start('2.0.0', '--updated')).toEqual(readFlags([...LASTING, '--updated']))
    expect(start('2.0.0')).toBeNull()
  })

  test.each([
    ['--windowed', false, ['--windowed']],
    ['--windowed', true, []],
    ['--kiosk', false, []],
  ])('keeps %s unless a grown-up overruled it: kiosk %s', (flag, isKiosk, kept) =>
    expect(lastingFlags(updateWith([flag], isKiosk)('2.0.0'))).toEqual(kept),
  )

  test('waits for the new version, if the system starts the old one meanwhile', () => {
    const start = updateWith(LASTING)
    expect(start('1.0.0')).toBeNull()
    expect(start('2.0.0')).toEqual(readFlags(LASTING))
  })

  test('leaves alone a start with flags of its own, a much later one, and one after damage', () => {
    expect(updateWith(LASTING)('2.0.0', '--data-dir', 'other')).toBeNull()
    const start = updateWith(LASTING)
    vi.advanceTimersByTime(3_600_000)
    expect(start('2.0.0')).toBeNull()
    writeFileSync(path.join(app.folder, 'relaunch.json'), '{"version": "2.0.0", "ar')
    expect(start('2.0.0')).toBeNull()
  })
})

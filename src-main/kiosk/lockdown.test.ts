import { describe, expect, test, vi } from 'vitest'
import { CALL_CHANNEL, CHANGE_CHANNEL } from '#shared/bridge.ts'
import {
  app,
  ipcMain,
  webContents,
  isCancelled,
  isPrevented,
  newPage,
  session,
} from '../../tests/driver/fake-electron.ts'
import { openGateway } from '../gateway.ts'
import { fetchNoDictionaries, lockDownPages } from './lockdown.ts'
import { createWindow } from './window.ts'

vi.mock('electron', () => import('../../tests/driver/fake-electron.ts'))

const pages = session.defaultSession

test('the window is sandboxed and isolated', () =>
  expect(createWindow('preload.cjs', true).options).toMatchObject({
    kiosk: true,
    webPreferences: {
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      webviewTag: false,
      devTools: false,
    },
  }))

test('a page gets no permission, download, window, webview or other address', () => {
  lockDownPages()
  const page = newPage()
  app.emit('web-contents-created', {}, page)
  const answer = vi.fn()
  pages.setPermissionRequestHandler.mock.lastCall[0](page, 'media', answer)
  expect(answer).toHaveBeenCalledExactlyOnceWith(false)
  expect(pages.setPermissionCheckHandler.mock.lastCall[0](page, 'media')).toBe(false)
  expect(isPrevented(pages, 'will-download')).toBe(true)
  expect(page.setWindowOpenHandler.mock.lastCall[0]({ url: 'app://playshelf/' })).toEqual({ action: 'deny' })
  expect(isPrevented(page, 'will-attach-webview')).toBe(true)
  expect(isPrevented(page, 'will-navigate', 'app://playshelf/')).toBe(true)
})

test('a page reaches its own files, and neither the network nor the disk', () => {
  lockDownPages()
  for (const scheme of ['http', 'https', 'ws', 'wss', 'ftp', 'file'])
    expect(isCancelled(pages, `${scheme}://example.invalid/`), scheme).toBe(true)
  expect(isCancelled(pages, 'app://playshelf/index.html')).toBe(false)
})

test('no session fetches a dictionary', () => {
  fetchNoDictionaries()
  const created = { setSpellCheckerEnabled: vi.fn(), setSpellCheckerLanguages: vi.fn() }
  app.emit('session-created', created)
  expect(created.setSpellCheckerEnabled).toHaveBeenCalledWith(false)
  expect(created.setSpellCheckerLanguages).toHaveBeenCalledWith([])
})

describe('the gateway', () => {
  function callFrom(senderFrame, station) {
    openGateway({ subscribe() {}, ...station })
    const [, handle] = ipcMain.handle.mock.calls.find(([channel]) => channel === CALL_CHANNEL)
    return handle({ senderFrame }, 'unlock', { pin: null })
  }

  test('passes on our page’s call, and its reply', () =>
    expect(
      callFrom({ parent: null, url: 'app://playshelf/?lang=es' }, { call: (...asked) => asked }),
    ).toEqual(['unlock', { pin: null }]))

  test('tells our page alone of a change', () => {
    const page = (url) => ({ getURL: () => url, isCrashed: () => false, send: vi.fn() })
    const pages = [page('app://playshelf/'), page('about:blank')]
    webContents.getAllWebContents.mockReturnValue(pages)
    openGateway({ subscribe: (tell) => tell({ isRegister: true }) })
    expect(pages.map(({ send }) => send.mock.calls)).toEqual([[[CHANGE_CHANNEL, { isRegister: true }]], []])
  })

  test.each([
    ['a frame that has gone', null],
    ['a frame inside the page', { parent: {}, url: 'app://playshelf/' }],
    ['another scheme', { parent: null, url: 'https://playshelf/' }],
    ['a host that starts like ours', { parent: null, url: 'app://playshelf.invalid/' }],
    ['a blank page', { parent: null, url: 'about:blank' }],
  ])('refuses %s', (_, frame) => {
    const call = vi.fn()
    expect(() => callFrom(frame, { call })).toThrow('Only the Playshelf page')
    expect(call).not.toHaveBeenCalled()
  })
})

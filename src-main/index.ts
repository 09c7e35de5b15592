import { mkdirSync, writeSync } from 'node:fs'
import path from 'node:path'
import { app, clipboard, Menu, type BrowserWindow } from 'electron'
import { earlyExit, readFlags, type Flags } from '#shared/flags.ts'
import { openStation } from '#shared/station/station.ts'
import { pageAddress } from './app-address.ts'
import { declareAppScheme, serveAppFolder } from './app-protocol.ts'
import { Computer, steadyNow } from './computer.ts'
import { print, saveAs } from './deliveries.ts'
import { espeak } from './espeak.ts'
import { createFileStorage } from './file-storage.ts'
import { openGateway } from './gateway.ts'
import { Kiosk } from './kiosk.ts'
import { lockDownPages } from './lockdown.ts'
import { openLog, type Log } from './log.ts'
import { secrets } from './secrets.ts'
import { createWindow } from './window.ts'

function exitSaying({ text, code }: { text: string; code: number }): void {
  writeSync(code === 0 ? 1 : 2, `${text}\n`)
  app.exit(code)
}

async function open(flags: Flags, log: Log): Promise<void> {
  await app.whenReady()
  lockDownPages()
  serveAppFolder(path.join(app.getAppPath(), 'out', 'renderer'))

  const kiosk = new Kiosk(log.line)
  const computer = new Computer(log)
  const station = await openStation({
    storage: createFileStorage(path.join(app.getPath('userData'), 'saves')),
    secrets,
    now: Date.now,
    log: log.line,
    steadyNow,
    voice: espeak,
    zoneMinutes: () => new Date().getTimezoneOffset(),
    saveFile: (name, text) => saveAs(window, name, text),
    print: (pdfName) => print(window, pdfName),
    readClipboard: async () => clipboard.readText(),
    settingsChanged(settings) {
      kiosk.follow(settings)
      computer.follow(settings)
    },
    leave: () => kiosk.leave(),
  })
  openGateway(station)

  const fullscreen = flags.kiosk ?? station.settings().kiosk
  const window: BrowserWindow = createWindow(
    path.join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
    fullscreen,
  )
  kiosk.guard(window, fullscreen, station.settings())
  if (flags.kiosk === null && !fullscreen && station.settings().fullscreen) window.setFullScreen(true)
  computer.follow(station.settings())
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore()
    window.focus()
  })
  await window.loadURL(pageAddress(flags.query))
}

function start(flags: Flags): void {
  if (flags.dataDir !== null) {
    try {
      mkdirSync(flags.dataDir, { recursive: true })
    } catch (error) {
      return exitSaying({ text: `playshelf: --data-dir cannot be used: ${String(error)}`, code: 2 })
    }
    app.setPath('userData', path.resolve(flags.dataDir))
  }
  // The lock is per data folder, which is what keeps two copies from writing the same files.
  if (!app.requestSingleInstanceLock()) return exitSaying({ text: 'Playshelf is already open.', code: 0 })

  const log = openLog(path.join(app.getPath('userData'), 'logs'))
  log.line(`started ${app.getVersion()} on Electron ${process.versions.electron}`)
  if (flags.unknown.length > 0) log.line(`flags left to Electron: ${flags.unknown.join(' ')}`)
  process.on('uncaughtException', log.fault)
  process.on('unhandledRejection', log.fault)

  // Without a usable GPU there is no WebGL unless this is set. It is safe as we load only our own files.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader')
  app.disableDomainBlockingFor3DAPIs()
  Menu.setApplicationMenu(
    process.platform === 'darwin' ? Menu.buildFromTemplate([{ role: 'appMenu' }]) : null,
  )
  declareAppScheme()
  app.on('window-all-closed', () => app.quit())

  open(flags, log).catch((error: unknown) => {
    log.fault(error)
    exitSaying({ text: `playshelf: could not open its window: ${String(error)}`, code: 1 })
  })
}

const flags = readFlags(process.argv.slice(1))
const exit = earlyExit(flags, app.getVersion())
if (exit) exitSaying(exit)
else start(flags)

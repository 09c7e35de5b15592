import { accessSync, constants, mkdirSync, mkdtempSync, writeSync } from 'node:fs'
import path from 'node:path'
import { app, clipboard, dialog, type BrowserWindow } from 'electron'
import { commandIn, earlyExit, readFlags, type Flags } from '#shared/flags.ts'
import { format } from '#shared/text/format.ts'
import { describeMistake } from '#shared/station/policy/policy-messages.ts'
import { openStation } from '#shared/station/station.ts'
import { pageAddress } from './app-address.ts'
import { declareAppScheme, serveAppFolder } from './app-protocol.ts'
import { runInsteadOfTheApp } from './commands/instead-of-the-app.ts'
import { Computer, describeComputer, steadyNow } from './computer.ts'
import { Covers } from './kiosk/covers.ts'
import { print, saveAs } from './deliveries.ts'
import { programVoice } from './speech/voice.ts'
import { createFileStorage, sweepUnfinishedWrites } from './file-storage.ts'
import { openGateway } from './gateway.ts'
import { hubInAThread } from './hub/hub-thread.ts'
import { Kiosk } from './kiosk/kiosk.ts'
import { fetchNoDictionaries, lockDownPages } from './kiosk/lockdown.ts'
import { openLog, type Log } from './log.ts'
import { setMenu } from './kiosk/menu.ts'
import { createNetwork } from './network.ts'
import { meetOtherCopies, takeLock } from './one-copy.ts'
import { loadPolicy, readPolicyPack } from './policy-file.ts'
import { Recovery } from './recovery.ts'
import { Relaunch } from './relaunch.ts'
import { secrets } from './secrets.ts'
import { Updates } from './updates.ts'
import { createWindow } from './kiosk/window.ts'

function exitSaying({ text, code }: { text: string; code: number }): void {
  writeSync(code === 0 ? 1 : 2, `${text}\n`)
  app.exit(code)
}

/** Set when the app is built. Empty for none. */
declare const BUILT_IN_FEED: string

const given = readFlags(process.argv.slice(1))
// Asking for `userData` would make the folder, and throws where it cannot.
const usualDataDir = path.join(app.getPath('appData'), app.name)
const relaunch = new Relaunch(usualDataDir)
const webFolder = path.join(app.getAppPath(), 'dist', 'web')
const workerFile = (name: string) => path.join(app.getAppPath(), 'out', 'main', `${name}.cjs`)

async function open(flags: Flags, dataFolder: string, log: Log): Promise<void> {
  await app.whenReady()
  lockDownPages()
  serveAppFolder(path.join(app.getAppPath(), 'out', 'renderer'))

  const dataDir = flags.dataDir === null ? null : dataFolder
  const isGrownUpIn = (): boolean => station.isGrownUpIn()
  const kiosk = new Kiosk(log.line, isGrownUpIn)
  const computer = new Computer(log, dataDir)
  const updates = new Updates(kiosk, log, {
    expect: (version) => relaunch.expect(version, { ...flags, dataDir }, kiosk.isOn),
    cancel: () => relaunch.cancel(),
  })
  const policy = loadPolicy()
  for (const mistake of policy?.mistakes ?? []) log.line(format(describeMistake(mistake), 'en'))
  const saves = path.join(dataFolder, 'saves')
  await sweepUnfinishedWrites(saves)
  const hub = hubInAThread(workerFile('hub-worker'), { dataFolder, webFolder }, log.line)
  const station = await openStation({
    storage: createFileStorage(saves),
    policy,
    readPack: readPolicyPack,
    updater: updates,
    network: createNetwork({ hub }),
    describeHost: async () => ({ computer: describeComputer(), log: await log.latest() }),
    secrets,
    now: () => Date.now(),
    log: log.line,
    steadyNow,
    voice: programVoice,
    zoneMinutes: () => new Date().getTimezoneOffset(),
    saveFile: (name, text) => recovery.whileInDialog(() => saveAs(window, name, text)),
    print: (pdfName) => recovery.whileInDialog(() => print(window, pdfName)),
    readClipboard: async () => clipboard.readText(),
    settingsChanged(settings) {
      kiosk.follow(settings)
      covers.refit()
      computer.follow(settings)
    },
    stayAwake: (isWanted) => computer.stayAwake(isWanted),
    leave: () => kiosk.leave('a grown-up'),
  })
  openGateway(station)

  // No flag lets a child out of a kiosk that IT has set up.
  const isLockedIn = station.settings().kiosk && (station.policy.kiosk ?? station.policy.mode !== undefined)
  const fullscreen = isLockedIn || (flags.kiosk ?? station.settings().kiosk)
  const window: BrowserWindow = createWindow(
    path.join(app.getAppPath(), 'out', 'preload', 'index.cjs'),
    fullscreen,
  )
  kiosk.guard(window, fullscreen, station.settings())
  if (flags.kiosk === null && !fullscreen && station.settings().fullscreen) window.setFullScreen(true)
  computer.follow(station.settings())
  const covers = new Covers(window, () => kiosk.isOn)
  covers.watch()
  const { lang } = flags.query
  if (lang && !station.hasLanguage(lang)) {
    const warning = `--lang ${lang}: no pack for that language is loaded, so the station's own is used`
    log.line(warning)
    console.error(`playshelf: ${warning}`)
  }
  const recovery: Recovery = new Recovery(window, lang ? { lang } : {}, isGrownUpIn, log)
  recovery.watch()
  app.on('child-process-gone', (_event, { type, reason }) => log.line(`${type} process gone: ${reason}`))
  meetOtherCopies(window, kiosk, {
    hasKioskFlag: given.kiosk === true,
    startsAtLogin: () => station.settings().startAtLogin,
  })
  // A page that fails as it loads is brought back like any other.
  await window.loadURL(pageAddress(flags.query)).catch(log.fault)
  updates.follow(station.policy.updates ?? BUILT_IN_FEED)
}

/** Chromium will not start on a folder that it cannot write to, so its own files then go elsewhere. */
function moveProfileIfReadOnly(dataFolder: string): void {
  try {
    mkdirSync(dataFolder, { recursive: true })
    accessSync(dataFolder, constants.W_OK)
  } catch {
    app.setPath('userData', mkdtempSync(path.join(app.getPath('temp'), 'playshelf-')))
  }
}

function start(): void {
  const kept = relaunch.take(app.getVersion(), given)
  const flags = kept ?? given
  if (flags.dataDir !== null) {
    try {
      mkdirSync(flags.dataDir, { recursive: true })
    } catch (error) {
      return exitSaying({ text: `playshelf: --data-dir cannot be used: ${String(error)}`, code: 2 })
    }
    app.setPath('userData', path.resolve(flags.dataDir))
  }
  const dataFolder = app.getPath('userData')
  moveProfileIfReadOnly(dataFolder)
  // An AppImage's new version is started before the old one has quit.
  if (!takeLock(kept !== null || given.kiosk === true))
    return exitSaying({ text: 'Playshelf is already open.', code: 0 })

  const log = openLog(path.join(app.getPath('userData'), 'logs'))
  log.line(`started ${app.getVersion()} on Electron ${process.versions.electron}`)
  if (flags.unknown.length > 0) log.line(`flags left to Electron: ${flags.unknown.join(' ')}`)
  process.on('uncaughtException', log.fault)
  process.on('unhandledRejection', log.fault)

  // Without a usable GPU there is no WebGL unless this is set. It is safe as we load only our own files.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader')
  // The page makes no requests, so a process for them is memory for nothing. Chromium has had both names.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess,NetworkServiceInProcess2')
  app.disableDomainBlockingFor3DAPIs()
  setMenu()
  declareAppScheme()
  fetchNoDictionaries()
  app.on('window-all-closed', () => app.quit())

  open(flags, dataFolder, log).catch((error: unknown) => {
    log.fault(error)
    exitSaying({ text: `playshelf: could not open its window: ${String(error)}`, code: 1 })
  })
}

// Electron's own last resort is a native box, which nobody at a kiosk can deal with.
dialog.showErrorBox = (title) => console.error(title)

const exit = earlyExit(given, app.getVersion())
const command = commandIn(process.argv.slice(1))
if (command && !given.help && !given.version) {
  const setting = { usualDataDir, webFolder, typedIn: process.cwd() }
  app.exit(runInsteadOfTheApp(workerFile('command-worker'), command, setting))
} else if (exit) exitSaying(exit)
else start()

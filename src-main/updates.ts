// Fetches updates in the background, and installs them only when nobody is playing.
import { accessSync, constants, existsSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { app, session } from 'electron'
import type { AppUpdater } from 'electron-updater'
import {
  isSafeFeed,
  noUpdates,
  type UpdateProblem,
  type Updater,
  type UpdateStatus,
} from '#shared/updates.ts'
import type { Kiosk } from './kiosk/kiosk.ts'
import type { Log } from './log.ts'

const CHECK_EVERY_MS = 6 * 3_600_000
/** electron-updater would send an id that follows this computer about. */
const NO_ID = { 'x-user-staging-id': '00000000-0000-0000-0000-000000000000' }

const PROBLEMS: readonly (readonly [UpdateProblem, RegExp])[] = [
  ['disk-full', /ENOSPC|EDQUOT/],
  ['damaged', /checksum|sha512|signature|INVALID_UPDATE_INFO|INVALID_VERSION/i],
  ['not-found', /\b404\b|CHANNEL_FILE_NOT_FOUND/],
  ['unreachable', /net::|ECONN|ETIMEDOUT|ENOTFOUND|timed out|aborted/i],
]

function canWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** How this copy was installed decides whether it can replace itself, and whether that asks for an administrator. */
function wayOfUpdating(): 'unasked' | 'with-prompt' | 'none' {
  const { APPIMAGE, LOCALAPPDATA } = process.env
  if (APPIMAGE) return canWrite(path.dirname(APPIMAGE)) ? 'unasked' : 'none'
  if (!app.isPackaged) return 'none'
  if (process.platform === 'darwin')
    return canWrite(path.resolve(process.resourcesPath, '../../..')) ? 'unasked' : 'with-prompt'
  if (process.platform === 'win32')
    return LOCALAPPDATA && process.execPath.toLowerCase().startsWith(LOCALAPPDATA.toLowerCase())
      ? 'unasked'
      : 'none'
  const marker = path.join(process.resourcesPath, 'package-type')
  return existsSync(marker) && readFileSync(marker, 'utf8').trim() === 'deb' ? 'with-prompt' : 'none'
}

export class Updates implements Updater {
  #status = noUpdates(app.getVersion())
  #updater: Promise<AppUpdater> | null = null
  #isInstalling = false

  constructor(
    private readonly kiosk: Kiosk,
    private readonly log: Log,
    private readonly relaunch: { expect(version: string): void; cancel(): void },
  ) {}

  /** With no feed, electron-updater is never even loaded. */
  follow(feed: string | false): void {
    if (!feed || !isSafeFeed(feed)) return
    const way = wayOfUpdating()
    this.#set({ stage: way === 'none' ? 'by-installer' : 'unchecked', needsGrownUp: way === 'with-prompt' })
    if (way === 'none') return
    this.#updater = this.#load(feed)
    this.check()
    setInterval(() => this.check(), CHECK_EVERY_MS)
  }

  status(): UpdateStatus {
    return this.#status
  }

  check(): void {
    if (this.#status.stage !== 'unchecked' && this.#status.stage !== 'current') return
    this.#set({ stage: 'checking', problem: null })
    this.#fetch().catch((error: unknown) => {
      const said =
        error instanceof Error ? `${'code' in error ? String(error.code) : ''} ${error.message}` : ''
      const problem = PROBLEMS.find(([, pattern]) => pattern.test(said))?.[0] ?? 'other'
      this.log.line(`update failed: ${problem}`)
      this.#set({ stage: 'unchecked', offered: null, problem })
    })
  }

  install(): void {
    const { stage, offered } = this.#status
    if (stage !== 'ready' || offered === null || this.#isInstalling || this.kiosk.isShuttingDown) return
    this.#isInstalling = true
    this.log.line(`installing ${offered}`)
    this.kiosk.release('an update')
    this.#updater
      ?.then((updater) => {
        // If this fails there is no update, which is better than a kiosk that comes back open and empty.
        this.relaunch.expect(offered)
        updater.quitAndInstall(true, true)
      })
      .catch(() => this.#notInstalled())
  }

  rest(): void {
    // One that has failed is not tried again and again in front of children.
    if (!this.#status.needsGrownUp && this.#status.problem === null) this.install()
  }

  async #fetch(): Promise<void> {
    const updater = await this.#updater
    const found = await updater?.checkForUpdates()
    if (!updater || !found?.isUpdateAvailable) return this.#set({ stage: 'current' })
    this.#set({ stage: 'downloading', offered: found.updateInfo.version, percent: 0 })
    await updater.downloadUpdate()
    this.log.line(`downloaded ${found.updateInfo.version}`)
    this.#set({ stage: 'ready', percent: 100 })
  }

  #notInstalled(): void {
    this.#isInstalling = false
    this.kiosk.hold()
    this.relaunch.cancel()
    this.log.line('update failed: not-installed')
    this.#set({ problem: 'not-installed' })
  }

  #set(change: Partial<UpdateStatus>): void {
    this.#status = { ...this.#status, ...change }
  }

  async #load(url: string): Promise<AppUpdater> {
    const { autoUpdater: updater } = (await import('electron-updater')).default
    // A redirect or a file's address in the feed must be as safe as the feed's own.
    session
      .fromPartition('electron-updater', { cache: false })
      .webRequest.onBeforeRequest((request, answer) => answer({ cancel: !isSafeFeed(request.url) }))
    if (!existsSync(path.join(process.resourcesPath, 'app-update.yml'))) {
      const config = path.join(app.getPath('userData'), 'app-update.yml')
      writeFileSync(config, 'updaterCacheDirName: playshelf-updater\n')
      updater.updateConfigPath = config
      updater.forceDevUpdateConfig = true
    }
    updater.logger = null
    updater.autoDownload = false
    // An install that begins as Windows shuts down can break the app.
    updater.autoInstallOnAppQuit = false
    updater.allowDowngrade = false
    updater.disableDifferentialDownload = true
    updater.disableWebInstaller = true
    updater.requestHeaders = NO_ID
    updater.setFeedURL({ provider: 'generic', url })
    updater.on('download-progress', ({ percent }) => this.#set({ percent }))
    // A failed check also rejects, and is handled there.
    updater.on('error', () => this.#isInstalling && this.#notInstalled())
    return updater
  }
}

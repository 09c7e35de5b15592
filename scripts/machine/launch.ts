// Opens the desktop app, or failing that the browser build, or failing that prints an address.
import { spawn } from 'node:child_process'
import { homedir } from 'node:os'
import path from 'node:path'
import { commandIn, earlyExit, readFlags, type Command } from '#shared/flags.ts'
import manifest from '../../package.json' with { type: 'json' }
import { findBrowser, openInUsualBrowser, profileFolder, QUIET_BROWSER_FLAGS } from './browser.ts'
import { WEB_FOLDER } from './builds.ts'
import { findElectron } from './electron-binary.ts'
import { hasDisplay, sandboxFlags, stop } from './programs.ts'
import { readPort, serveOrExplain } from './serve.ts'

/** A browser that is gone this soon has handed its window to a copy that was already running. */
const HAND_OVER_MS = 3_000

type Builder = (kind: 'desktop' | 'browser') => void

const args = process.argv.slice(2)
const flags = readFlags(args)
// npm runs scripts in the project's folder, but a relative path was typed somewhere else.
const dataDir = flags.dataDir === null ? null : path.resolve(process.env['INIT_CWD'] ?? '.', flags.dataDir)

function finishOf(program: string, programArgs: string[], stdio: 'inherit' | 'ignore'): Promise<number> {
  const child = spawn(program, programArgs, {
    stdio,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => {
      if (child.exitCode === null && child.signalCode === null)
        child.once('exit', () => process.exit()).kill(signal)
      else process.exit()
    })
  }
  return new Promise((resolve) =>
    child.once('error', () => resolve(1)).once('exit', (code) => resolve(code ?? 1)),
  )
}

function usualDataDir(): string {
  if (process.platform === 'darwin')
    return path.join(homedir(), 'Library', 'Application Support', 'Playshelf')
  const config = process.env[process.platform === 'win32' ? 'APPDATA' : 'XDG_CONFIG_HOME']
  return path.join(config || path.join(homedir(), '.config'), 'Playshelf')
}

async function openInBrowser(ensureBuilt: Builder): Promise<void> {
  const port = readPort(undefined)
  const browser = hasDisplay() ? findBrowser() : null
  ensureBuilt('browser')
  const address = new URL((await serveOrExplain(port)).address)
  address.search = new URLSearchParams(flags.query).toString()
  console.log(`Playshelf is at ${address.href}`)
  if (!browser) return hasDisplay() ? openInUsualBrowser(address.href) : undefined

  const profile =
    dataDir === null ? profileFolder(browser, usualDataDir()) : path.join(dataDir, 'browser-profile')
  const windowFlags = [
    `--app=${address.href}`,
    `--user-data-dir=${profile}`,
    flags.kiosk ? '--kiosk' : '--window-size=1280,800',
  ]
  const openedAt = performance.now()
  const code = await finishOf(browser, [...windowFlags, ...QUIET_BROWSER_FLAGS, ...sandboxFlags], 'ignore')
  if (code !== 0) console.error('The browser did not stay open. Open the address above in any browser.')
  else if (performance.now() - openedAt > HAND_OVER_MS) process.exit()
}

export async function desktopBinary(appArgs: readonly string[]): Promise<string | null> {
  const host = process.env['PLAYSHELF_HOST'] || 'desktop'
  if (host === 'browser') return null
  if (host !== 'desktop') stop(`PLAYSHELF_HOST must be desktop or browser, not "${host}".`, 2)
  const electron = hasDisplay() ? await findElectron(appArgs) : { reason: 'There is no display for Electron' }
  if ('binary' in electron) return electron.binary
  console.error(`${electron.reason}, so this is the browser build.`)
  if (electron.advice) console.error(electron.advice)
  return null
}

/** In Node itself, so that a server needs no Electron. */
async function runWithNoWindow(command: Command, ensureBuilt: Builder): Promise<never> {
  const { runCommand } = await import('../../src-main/commands/run-command.ts')
  const typedIn = process.env['INIT_CWD'] ?? '.'
  const setting = { usualDataDir: usualDataDir(), webFolder: path.resolve(WEB_FOLDER), typedIn }
  process.exit(await runCommand(command, { ...setting, buildWeb: () => ensureBuilt('browser') }))
}

export async function launch(ensureBuilt: Builder): Promise<void> {
  const command = commandIn(args)
  if (command && !flags.help && !flags.version) return runWithNoWindow(command, ensureBuilt)
  const exit = earlyExit(flags, manifest.version)
  if (exit?.code) stop(exit.text, exit.code)
  if (exit) return console.log(exit.text)
  if (/^[a-z][a-z-]*$/.test(args[0] ?? ''))
    stop(`playshelf: there is no command called ${args[0]}\nSee --help.`, 2)
  if (flags.unknown.length > 0)
    console.error(`Not a Playshelf flag: --${flags.unknown.join(', --')}. See --help.`)
  const binary = await desktopBinary(args)
  if (!binary) return openInBrowser(ensureBuilt)
  ensureBuilt('desktop')
  // Its hub serves this.
  ensureBuilt('browser')
  const placed = dataDir === null ? [] : [`--data-dir=${dataDir}`]
  process.exit(await finishOf(binary, ['.', ...sandboxFlags, ...args, ...placed], 'inherit'))
}

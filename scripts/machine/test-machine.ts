// Gets the machine ready to drive the app, and tells the tests what it found through the environment.
import { existsSync } from 'node:fs'
import { findBrowser } from './browser.ts'
import { findElectron } from './electron-binary.ts'
import { startPrivateScreen } from './private-screen.ts'
import { isRoot, onPath, packageScript, run, runNode, stop } from './programs.ts'

/** A screen, a window manager to turn Alt+F4 into a close request, a way to press real keys, and a voice. */
const DESKTOP_PACKAGES = { Xvfb: 'xvfb', openbox: 'openbox', xdotool: 'xdotool', 'espeak-ng': 'espeak-ng' }

/** Hosts in network namespaces, and a way to drop their packets. */
const NETWORK_PACKAGES = { ip: 'iproute2', nft: 'nftables' }

const missingOf = (packages: Record<string, string>) =>
  Object.entries(packages).flatMap(([program, name]) => (onPath(program) ? [] : [name]))

function installDebianPackages(packages: string[]): boolean {
  if (!isRoot || !onPath('apt-get')) return false
  console.error(`Installing ${packages.join(', ')}…`)
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 2],
  } as const
  const apt = (...args: string[]) =>
    run('apt-get', ['-qq', '-y', ...args], { ...options, stdio: [...options.stdio] })
  apt('update')
  return apt('install', '--no-install-recommends', ...packages)
}

async function playwrightsOwnBrowser(): Promise<string | null> {
  const binary = (await import('@playwright/test')).chromium.executablePath()
  if (!existsSync(binary))
    runNode([packageScript('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium'])
  return existsSync(binary) ? binary : null
}

export async function prepareBrowser(): Promise<string> {
  const found = findBrowser() ?? (installDebianPackages(['chromium']) ? findBrowser() : null)
  const browser = found ?? (await playwrightsOwnBrowser())
  if (!browser) stop('No browser was found. Set PLAYSHELF_BROWSER, or run: sudo apt-get install chromium')
  process.env['PLAYSHELF_BROWSER'] = browser
  return browser
}

/** Where they cannot be had, the test that needs them says so. */
export function prepareNamespaces(): void {
  const missing = missingOf(NETWORK_PACKAGES)
  if (missing.length > 0) installDebianPackages(missing)
}

/** Electron's binary, with a screen to show it on, or why the desktop app cannot be driven. */
export async function prepareDesktop(): Promise<{ binary: string } | { reason: string }> {
  const electron = await findElectron()
  if ('reason' in electron) return { reason: [electron.reason, electron.advice].filter(Boolean).join('. ') }
  if (process.platform !== 'linux') return electron
  const missing = missingOf(DESKTOP_PACKAGES)
  if (missing.length > 0 && !installDebianPackages(missing)) {
    return {
      reason: `they need a virtual screen and a voice; run: sudo apt-get install ${missing.join(' ')}`,
    }
  }
  process.env['DISPLAY'] = await startPrivateScreen({ width: 1280, height: 800 })
  process.env['XDG_SESSION_TYPE'] = 'x11'
  delete process.env['WAYLAND_DISPLAY']
  return electron
}

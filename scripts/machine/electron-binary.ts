import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'

/** Beside this package when it is installed as one, and otherwise inside it. */
const PACKAGE = path.dirname(createRequire(import.meta.url).resolve('electron/package.json'))
const DOWNLOAD_LIMIT_MS = 300_000

function installed(): string | null {
  const pointer = path.join(PACKAGE, 'path.txt')
  const name = existsSync(pointer) ? readFileSync(pointer, 'utf8') : 'electron'
  const binary = path.join(process.env['ELECTRON_OVERRIDE_DIST_PATH'] || path.join(PACKAGE, 'dist'), name)
  return existsSync(binary) ? binary : null
}

/** Electron's binary, downloaded if need be, or why it cannot be had. */
export function findElectron(): { binary: string } | { reason: string } {
  let binary = installed()
  if (binary) return { binary }
  if (process.env['ELECTRON_OVERRIDE_DIST_PATH'])
    return { reason: 'ELECTRON_OVERRIDE_DIST_PATH holds no Electron binary' }
  spawnSync(process.execPath, [path.join(PACKAGE, 'install.js')], {
    stdio: 'ignore',
    timeout: DOWNLOAD_LIMIT_MS,
  })
  binary = installed()
  return binary ? { binary } : { reason: 'Electron’s binary could not be downloaded' }
}

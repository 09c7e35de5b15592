import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'

const PACKAGE = path.resolve('node_modules', 'electron')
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

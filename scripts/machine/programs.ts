// Finding and running other programs, the same way on every system.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'

export const isRoot = process.getuid?.() === 0

/** Chromium, and so Electron, refuses to start as root with its sandbox on. */
export const sandboxFlags = isRoot ? ['--no-sandbox'] : []

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env['DISPLAY'] || process.env['WAYLAND_DISPLAY'])

export function onPath(name: string): string | null {
  const file = process.platform === 'win32' && !name.endsWith('.exe') ? `${name}.exe` : name
  const folders = (process.env['PATH'] ?? '').split(path.delimiter).filter(Boolean)
  return folders.map((folder) => path.join(folder, file)).find((candidate) => existsSync(candidate)) ?? null
}

export function run(command: string, args: readonly string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(command, args, { stdio: 'inherit', ...options }).status === 0
}

const ManifestSchema = v.object({ bin: v.union([v.string(), v.record(v.string(), v.string())]) })

/** The script behind a package's command. Running it with Node avoids the .cmd shims of Windows. */
export function packageScript(packageName: string, command = packageName): string {
  const folder = path.resolve('node_modules', packageName)
  const { bin } = v.parse(ManifestSchema, JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')))
  const script = typeof bin === 'string' ? bin : bin[command]
  if (script === undefined) throw new Error(`${packageName} has no command called ${command}`)
  return path.join(folder, script)
}

export const runNode = (args: readonly string[], options?: SpawnSyncOptions) =>
  run(process.execPath, args, options)

export function stop(message: string, code = 1): never {
  console.error(message)
  process.exit(code)
}

// Every npm script starts here. It is plain JavaScript because on a fresh clone nothing is installed yet.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..')
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Playshelf needs Node 20.19 or later, and this is ${process.versions.node}.`)
  process.exit(1)
}

const stamp = path.join(root, 'node_modules', '.playshelf-lockfile')
const lockfile = createHash('sha256')
  .update(readFileSync(path.join(root, 'package-lock.json')))
  .digest('hex')
// `prepare` is also the last step of an install, which must not start another.
const isJustInstalled = process.argv[2] === 'prepare' && existsSync(path.join(root, 'node_modules', 'tsx'))
if (!isJustInstalled && (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lockfile)) {
  console.error('Installing packages…')
  // Through a shell, since npm is a .cmd on Windows; to stderr, since the tool's output is data.
  const install = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  })
  if (install.status !== 0) process.exit(install.status ?? 1)
  writeFileSync(stamp, lockfile)
}

process.chdir(root)
const [script] = process.argv.splice(2, 1)
const { register } = await import('tsx/esm/api')
register()
await import(`./${script}.ts`)

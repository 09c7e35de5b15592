// Packages the app for this system. `--dir` stops at the unpacked folder.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { build } from 'electron-builder'
import { packaging } from '../build/electron-builder.ts'
import { readArguments } from './machine/arguments.ts'
import { ensureBuilt } from './machine/builds.ts'
import { stop } from './machine/programs.ts'

const { values } = readArguments({ options: { dir: { type: 'boolean' } } })
const standIn = process.env['ELECTRON_OVERRIDE_DIST_PATH']
if (standIn && !values.dir)
  stop(
    'ELECTRON_OVERRIDE_DIST_PATH is set. Installers are built only on the official Electron; use --dir to try the packaging.',
    2,
  )
if (
  !values.dir &&
  process.platform === 'linux' &&
  !(process.env['PLAYSHELF_HOMEPAGE'] && process.env['PLAYSHELF_MAINTAINER'])
)
  stop('A deb names who made it. Set PLAYSHELF_HOMEPAGE, and PLAYSHELF_MAINTAINER as "Name <address>".', 2)

// A build service sets the secrets that it lacks to nothing, which electron-builder would take for a file.
for (const [name, value] of Object.entries(process.env))
  if (/^(CSC|APPLE)_/.test(name) && !value) Reflect.deleteProperty(process.env, name)

ensureBuilt('desktop')
ensureBuilt('browser')
const other = standIn
  ? {
      electronDist: standIn,
      electronVersion: readFileSync(path.join(standIn, 'version'), 'utf8').replace(/^v/, '').trim(),
    }
  : {}
// The stand-in is older than one of the fuses.
const fuses = standIn
  ? { electronFuses: { ...packaging.electronFuses, grantFileProtocolExtraPrivileges: undefined } }
  : {}
await build({ dir: values.dir, publish: 'never', config: { ...packaging, ...other, ...fuses } }).catch(
  (error: unknown) => stop(`Packaging failed: ${error instanceof Error ? error.message : String(error)}`),
)
console.log(`The result is in ${packaging.directories?.output}.`)

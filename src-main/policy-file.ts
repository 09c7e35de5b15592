import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'
import { MAX_POLICY_BYTES, readPolicy, UNREADABLE } from '#shared/station/policy/policy-file.ts'
import type { PolicyReading } from '#shared/station/policy/policy.ts'
import { PACK_LIMITS } from '#shared/text/packs/pack.ts'

const FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  win32: path.join(process.env['ProgramData'] ?? 'C:\\ProgramData', 'Playshelf'),
  darwin: '/Library/Application Support/Playshelf',
}

/** The variable is for trying a file out, and never takes the place of the machine's own. */
function policyFile(): string {
  const machines = path.join(FOLDERS[process.platform] ?? '/etc/playshelf', 'settings.json')
  return existsSync(machines) ? machines : process.env['PLAYSHELF_SETTINGS_FILE'] || machines
}

/** A path may start from the folder that the settings file is in. */
export const readPolicyPack = (file: string) =>
  buffer(createReadStream(path.resolve(path.dirname(policyFile()), file), { end: PACK_LIMITS.bytes }))

/** Null when there is none. */
export function loadPolicy(): PolicyReading | null {
  const file = policyFile()
  try {
    const found = statSync(file, { throwIfNoEntry: false })
    if (!found) return null
    return found.size > MAX_POLICY_BYTES ? UNREADABLE : readPolicy(readFileSync(file))
  } catch {
    return UNREADABLE
  }
}

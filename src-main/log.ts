import { readFile } from 'node:fs/promises'
import path from 'node:path'
import electronLog from 'electron-log/node'
import { describeFault } from '#shared/fault.ts'

/** Past this size the log becomes `playshelf.old.log`, so two files at most are kept. */
export const MAX_LOG_BYTES = 512 * 1024

const LINES_REPORTED = 500

export interface Log {
  /** Takes fixed words and random ids only, never anything that a person typed. */
  line: (text: string) => void
  fault: (error: unknown) => void
  latest: () => Promise<string[]>
}

export function openLog(folder: string): Log {
  const file = path.join(folder, 'playshelf.log')
  const log = electronLog.create({ logId: folder })
  log.transports.console.level = false
  log.transports.file.maxSize = MAX_LOG_BYTES
  log.transports.file.resolvePathFn = () => file
  return {
    line: (text) => log.info(text),
    latest: () =>
      readFile(file, 'utf8').then(
        (text) => text.trim().split(/\r?\n/).slice(-LINES_REPORTED),
        () => [],
      ),
    fault(error) {
      const { kind, frames } = describeFault(error)
      log.error(`main fault: ${kind} ${frames.join(' ')}`)
    },
  }
}

import path from 'node:path'
import electronLog from 'electron-log/node'
import { describeFault } from '#shared/fault.ts'

/** Past this size the log becomes `playshelf.old.log`, so two files at most are kept. */
export const MAX_LOG_BYTES = 512 * 1024

export interface Log {
  /** Takes fixed words and random ids only, never anything that a person typed. */
  line: (text: string) => void
  fault: (error: unknown) => void
}

export function openLog(folder: string): Log {
  const log = electronLog.create({ logId: folder })
  log.transports.console.level = false
  log.transports.file.maxSize = MAX_LOG_BYTES
  log.transports.file.resolvePathFn = () => path.join(folder, 'playshelf.log')
  return {
    line: (text) => log.info(text),
    fault(error) {
      const { kind, frames } = describeFault(error)
      log.error(`main fault: ${kind} ${frames.join(' ')}`)
    },
  }
}

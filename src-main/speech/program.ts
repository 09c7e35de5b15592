import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import path from 'node:path'

const LIMITS = { timeout: 5_000, maxBuffer: 16 * 1024 * 1024 }
export const WAV_HEADER = 44

/** Running it to find out would hold up the first screen. */
export const isOnPath = (program: string) =>
  (process.env['PATH'] ?? '').split(path.delimiter).some((folder) => existsSync(path.join(folder, program)))

/** Null if it is missing or fails. The text goes on standard input, so it is never an argument or a command. */
export function run(program: string, args: readonly string[], text: string): Promise<Buffer | null> {
  return new Promise((resolve) => {
    const child = execFile(program, args, { ...LIMITS, encoding: 'buffer' }, (error, output) =>
      resolve(error ? null : output),
    )
    child.stdin?.on('error', () => {}).end(text)
  })
}

import { createReadStream } from 'node:fs'
import path from 'node:path'
import { buffer } from 'node:stream/consumers'
import { stop } from '../machine/programs.ts'

/** For a command that reads one file. `read` gets one byte past the `most` that it takes, which is enough to have it refused. */
export async function printFromFile(
  command: string,
  [given, ...extra]: string[],
  most: number,
  read: (bytes: Uint8Array) => Promise<unknown>,
): Promise<void> {
  if (given === undefined || extra.length > 0) stop(`Usage: npm run -s tool -- ${command} FILE`, 2)
  // npm runs scripts in the project's folder, wherever it was called from.
  const file = path.resolve(process.env['INIT_CWD'] ?? '.', given)
  try {
    console.log(JSON.stringify(await read(await buffer(createReadStream(file, { end: most })))))
  } catch (error) {
    stop(`${given}: ${error instanceof Error ? error.message : String(error)}`)
  }
}

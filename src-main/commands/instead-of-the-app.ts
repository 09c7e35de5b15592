// Runs a command from the desktop binary. Chromium ends the program if it finds no display, and starts as soon as
// the main script returns. So the command gets a thread, and the main one waits here and never starts Chromium.
import { writeSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import type { Command } from '#shared/flags.ts'
import type { Setting } from './hub-command.ts'

/** Anything else in the shared cell is the exit status. */
export const PROGRESS = { loading: -1, running: -2 }
const MOST_LOADING_MS = 60_000

/** Gives the exit status. A signal ends the program at once, which loses nothing that the hub has acknowledged. */
export function runInsteadOfTheApp(workerFile: string, command: Command, setting: Setting): number {
  const progress = new Int32Array(new SharedArrayBuffer(4)).fill(PROGRESS.loading)
  new Worker(workerFile, { workerData: { command, setting, progress } }).unref()
  if (Atomics.wait(progress, 0, PROGRESS.loading, MOST_LOADING_MS) === 'timed-out') {
    writeSync(2, `playshelf ${command.name}: it could not be loaded\n`)
    return 1
  }
  while (Atomics.load(progress, 0) === PROGRESS.running) Atomics.wait(progress, 0, PROGRESS.running)
  return Atomics.load(progress, 0)
}

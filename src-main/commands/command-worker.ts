// What runs in the thread of instead-of-the-app.ts.
import { workerData } from 'node:worker_threads'
import * as v from 'valibot'
import { COMMANDS } from '#shared/flags.ts'
import { messageOf, remark } from './console.ts'
import { PROGRESS } from './instead-of-the-app.ts'
import { runCommand } from './run-command.ts'

const { command, setting, progress } = v.parse(
  v.object({
    command: v.object({ name: v.picklist(COMMANDS), args: v.array(v.string()) }),
    setting: v.object({ usualDataDir: v.string(), webFolder: v.string(), typedIn: v.string() }),
    progress: v.instance(Int32Array),
  }),
  workerData,
)

function tell(value: number): void {
  Atomics.store(progress, 0, value)
  Atomics.notify(progress, 0)
}

// The main thread is waiting, and would never hear of it.
process.on('uncaughtException', (error) => {
  remark(`playshelf ${command.name}: ${messageOf(error)}`)
  tell(1)
})
tell(PROGRESS.running)
void runCommand(command, setting).then(tell)

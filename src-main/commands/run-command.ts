// The commands that open no window.
import type { Command } from '#shared/flags.ts'
import { Failure, messageOf, remark } from './console.ts'
import { runHub, type Setting } from './hub-command.ts'
import { runPrepareClass } from './prepare-command.ts'

/** Gives the exit status. */
export async function runCommand({ name, args }: Command, setting: Setting): Promise<number> {
  try {
    await (name === 'hub' ? runHub(args, setting) : runPrepareClass(args))
    return 0
  } catch (error) {
    const status = error instanceof Failure ? error.status : 1
    remark(`playshelf ${name}: ${messageOf(error)}${status === 2 ? '\nSee --help.' : ''}`)
    return status
  }
}

import { readLevelFiles } from '../../build/check-levels.ts'
import { replay } from '../../src-renderer/games/sticklets/rules/replay.ts'
import { print, readFlags } from './flags.ts'

export function printLevels(args: string[]): void {
  readFlags({}, args)
  for (const [index, level] of readLevelFiles().entries()) {
    const { spawned, saved, jobs } = replay(level, level.solution)
    print({
      level: index + 1,
      spawned,
      needed: level.needed,
      saved,
      savedWithNoTools: replay(level, []).saved,
      toolsUsed: jobs.map(({ tool }) => tool),
    })
  }
}

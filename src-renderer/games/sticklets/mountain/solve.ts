// Runs a dealt level with each machine set as it was meant to be.
import type { LevelFile } from '../levels/level-file.ts'
import { obey } from '../rules/advance.ts'
import { replayOn } from '../rules/replay.ts'
import { newState, type State } from '../rules/state.ts'
import type { Deal } from './deal.ts'

export const withNumbers = <Level extends LevelFile>(level: Level, { total, machines }: Deal): Level => ({
  ...level,
  total,
  needed: total,
  machines,
})

export function solved(level: LevelFile, dealt: Deal): State {
  const state = newState(withNumbers(level, dealt))
  for (const [machine, { way }] of dealt.numbers.entries())
    obey(state, { kind: 'set', machine, setting: way })
  return replayOn(state, level.solution)
}

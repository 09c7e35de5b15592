// Finds how many Sticklets come to each machine, by running the level with the real rules.
import type { Random } from '#shared/random.ts'
import type { LevelFile } from '../levels/level-file.ts'
import { advance, obey } from '../rules/advance.ts'
import { isSorter, type Machine } from '../rules/machines.ts'
import { waitingAt } from '../rules/operating.ts'
import { replayOn } from '../rules/replay.ts'
import { newState, type State, type Sticklet } from '../rules/state.ts'
import { TICKS } from '../rules/tuning.ts'

export interface Surveyed {
  crowd: number
  /** The sorter that sent them, and which way. */
  route: Sticklet['route']
  /** For a sorter, what it is to be set to. */
  share: readonly number[]
}

/** Gives so many to send down `of` so many, or null if that crowd cannot be shared. */
export type Sharer = (machine: Machine, crowd: number, random: Random) => readonly number[] | null

const FEWEST_RIDERS = 2

/** Lets the crowd through, whatever the machine's numbers will be. */
function letThrough(state: State, index: number, { crowd, share }: Surveyed): void {
  state.machines = state.machines.map((machine, at) =>
    at === index ? { ...machine, crowd, count: 0, wants: 1, pieces: state.machines.map(() => 1) } : machine,
  )
  const machine = state.machines[index]
  if (machine) obey(state, { kind: 'set', machine: index, setting: isSorter(machine) ? share : [index] })
}

/** Null if the shares that were drawn leave a machine too few to work with. */
export function survey(level: LevelFile, total: number, share: Sharer, random: Random): Surveyed[] | null {
  const found = new Map<number, Surveyed>()
  let state = replayOn(newState({ ...level, total }), level.solution)
  while (!state.ending) {
    const known = found.size
    for (const [index, machine] of state.machines.entries()) {
      const waiting = waitingAt(state, index)
      if (waiting.length === 0 || found.has(index)) continue
      const shared = isSorter(machine) ? share(machine, waiting.length, random) : []
      if (!shared || (machine.kind === 'seesaw' && waiting.length < FEWEST_RIDERS)) return null
      const surveyed = { crowd: waiting.length, route: waiting[0]?.route ?? null, share: shared }
      found.set(index, surveyed)
      letThrough(state, index, surveyed)
      // One at a time, since those whom it lets through may join another machine's crowd.
      break
    }
    if (found.size === known) return null
    for (let tick = 0; tick < TICKS.wait; tick++) advance(state)
    state = replayOn(state, level.solution)
  }
  const all = level.machines.flatMap((_, index) => found.get(index) ?? [])
  return state.saved === total && all.length === level.machines.length ? all : null
}

// Plays a recorded plan through the real rules, by signs or by tapping Sticklets.
import { advance, obey, skipQuietTicks } from './advance.ts'
import { targetsFor } from './forecast.ts'
import { isSameJob, jobAt, type Site } from './jobs.ts'
import { copyOf, isSettled, newState, type Command, type Setup, type State } from './state.ts'
import type { MOVES, Tool } from './tools.ts'
import { LONGEST_REPLAY_TICKS } from './tuning.ts'

/** For a plan that works only if each step is made just as its maker made it. */
export interface Timing {
  tick: number
  move: (typeof MOVES)[number]
  /** Who is given the tool, or caught. */
  sticklet: number
}

export interface ToolUse {
  tool: Tool
  site: Site
  when?: Timing
}

type Way = 'signs' | 'taps'
type Watcher = (state: State, site: Site) => void

/** A player can stop time to tap, but is not asked to do it on one exact tick. */
const TICKS_BETWEEN_TAPS = 10

function tapFor(state: State, { tool, site }: ToolUse): Command | undefined {
  const wanted = jobAt(state.land, tool, site)
  return targetsFor(state, tool).find(({ job }) => isSameJob(job, wanted))?.command
}

function timedCommand(
  state: State,
  { tool, site }: ToolUse,
  { move, sticklet }: Timing,
): Command | undefined {
  if (move === 'catch') return { kind: move, sticklet }
  if (move !== 'lift') return { kind: move, tool, site, sticklet }
  const job = jobAt(state.land, tool, site)
  return typeof job === 'string' ? undefined : { kind: move, job }
}

/** A step with no timing is made as soon as it can be. It runs until nobody is left, or none is getting anywhere. */
export function replayOn(from: State, plan: readonly ToolUse[], way: Way = 'signs', watch?: Watcher): State {
  // With nobody needed it never ends early, so the count is of all who could be saved.
  const state = { ...copyOf(from), needed: 0 }
  const timed = plan.flatMap(({ when, ...step }) => (when ? [{ when, step }] : []))
  let waiting = plan.filter(({ when }) => !when)
  let triedOn = null
  while (!state.ending && state.tick < from.tick + LONGEST_REPLAY_TICKS) {
    if (way === 'taps' ? state.tick % TICKS_BETWEEN_TAPS === 0 : state.land !== triedOn) {
      triedOn = state.land
      waiting = waiting.filter((step) => {
        const command = way === 'taps' ? tapFor(state, step) : ({ kind: 'sign', ...step } as const)
        return !command || obey(state, command).length === 0
      })
    }
    for (let [next] = timed; next && next.when.tick <= state.tick; [next] = timed) {
      const command = timedCommand(state, next.step, next.when)
      if (command) obey(state, command)
      timed.shift()
    }
    if (timed.length === 0 && isSettled(state)) break
    if (way === 'signs') skipQuietTicks(state, timed[0]?.when.tick ?? from.tick + LONGEST_REPLAY_TICKS)
    advance(state, watch && ((sticklet) => watch(state, sticklet)))
  }
  return state
}

export const replay = (setup: Setup, plan: readonly ToolUse[], way?: Way, watch?: Watcher) =>
  replayOn(newState(setup), plan, way, watch)

export const wins = (setup: Setup, plan: readonly ToolUse[]) => replay(setup, plan).saved >= setup.needed

// Turns a win into a solution that the rules can run again.
import { MOST } from '../levels/level-file.ts'
import { wins, type ToolUse } from '../rules/replay.ts'
import type { Command, Setup, State } from '../rules/state.ts'
import { LONGEST_REPLAY_TICKS } from '../rules/tuning.ts'

function timed({ jobs }: State, tick: number, command: Command, catches: number): ToolUse[] {
  if (command.kind === 'sign' || command.kind === 'give') {
    const sticklet = command.kind === 'give' ? command.sticklet : 0
    return [{ tool: command.tool, site: command.site, when: { tick, move: command.kind, sticklet } }]
  }
  if (command.kind === 'lift')
    return [{ tool: command.job.tool, site: command.job.site, when: { tick, move: 'lift', sticklet: 0 } }]
  if (command.kind !== 'catch') return []
  // Its place is only for the hint.
  const { site } = jobs.filter(({ tool }) => tool === 'umbrella')[catches] ?? {
    site: { x: 0, y: 0, facing: 1 } as const,
  }
  return [{ tool: 'umbrella', site, when: { tick, move: 'catch', sticklet: command.sticklet } }]
}

/** Plain signs if they are enough, since they make a shorter code and a better hint. Null if the win was too long to keep. */
export function proofFrom(level: Setup, state: State): ToolUse[] | null {
  const { width, height } = level.land
  const onTheMap = ({ site, ...step }: ToolUse): ToolUse => ({
    ...step,
    site: {
      x: Math.max(0, Math.min(width - 1, site.x)),
      y: Math.max(0, Math.min(height - 1, site.y)),
      facing: site.facing,
    },
  })
  const bySigns = state.jobs.map(({ tool, site }) => ({ tool, site }))
  const asPlayed = state.obeyed.flatMap(([tick, command], at) =>
    timed(state, tick, command, state.obeyed.slice(0, at).filter(([, { kind }]) => kind === 'catch').length),
  )
  const fits = (plan: readonly ToolUse[]) =>
    plan.length <= MOST.steps && plan.every(({ when }) => !when || when.tick <= LONGEST_REPLAY_TICKS)
  return (
    [bySigns, asPlayed].map((plan) => plan.map(onTheMap)).find((plan) => fits(plan) && wins(level, plan)) ??
    null
  )
}

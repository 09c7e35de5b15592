// Tries every set of signs, at every place that the crowd can be brought to. Each is placed as early as it can be.
import { isSameJob, jobAt, type Job } from './jobs.ts'
import { replay, type ToolUse } from './replay.ts'
import type { Setup } from './state.ts'
import { TOOLS } from './tools.ts'

interface Limits {
  /** In a plan. */
  steps?: number
  /** It gives up after so many. */
  replays?: number
}

/** A plan that saves enough with the level's stock, or null if there is none. */
export function searchForAWin(
  setup: Setup,
  { steps = Infinity, replays = Infinity }: Limits = {},
): readonly ToolUse[] | null | 'gave-up' {
  const tried = new Set<string>()

  function goOn(plan: readonly ToolUse[]): readonly ToolUse[] | null | 'gave-up' {
    if (tried.size > replays) return 'gave-up'
    const left = TOOLS.filter(
      (tool) => plan.length < steps && plan.filter((step) => step.tool === tool).length < setup.stock[tool],
    )
    const jobs: Job[] = []
    const { saved } = replay(setup, plan, 'signs', ({ land }, sticklet) => {
      for (const tool of left) {
        const job = jobAt(land, tool, sticklet)
        if (typeof job !== 'string' && !jobs.some((other) => isSameJob(other, job))) jobs.push(job)
      }
    })
    if (saved >= setup.needed) return plan
    for (const { tool, site } of jobs) {
      const longer = [...plan, { tool, site }]
      const name = String(longer.map((step) => JSON.stringify(step)).sort())
      const found = !tried.has(name) && tried.add(name) && goOn(longer)
      if (found) return found
    }
    return null
  }
  return goOn([])
}

// What to suggest next: in a hint, and by the hand that shows the way in the first five levels.
import type { Level } from './level.ts'
import { beside, isSame } from './rules/land.ts'
import type { ToolUse } from './rules/replay.ts'
import type { State } from './rules/state.ts'

/** The first step of the recorded solution that is not done or planned, and that there is still a tool for. */
export function nextToolUse({ solution }: Level, { jobs, signs, stock }: State): ToolUse | null {
  const begun = [...jobs, ...signs.map(({ job }) => job)]
  const isBegun = ({ tool, site }: ToolUse) =>
    begun.some(
      (job) =>
        job.tool === tool &&
        (isSame(job.site, site) ||
          job.cells.some((cell) => isSame(cell, beside(site, site.facing, Number(tool === 'bridge'))))),
    )
  return solution.find((step) => step.when?.move !== 'lift' && stock[step.tool] > 0 && !isBegun(step)) ?? null
}

export type Pointing = 'go' | 'tool' | 'drag' | 'sticklet' | 'place'

/** Gaps and drops are taught by dragging, since the sign must be there first. The rest are taught by tapping. */
export function lessonPointing(
  step: ToolUse | null,
  { hasTool, hasTarget, isGoing, isOut }: Record<'hasTool' | 'hasTarget' | 'isGoing' | 'isOut', boolean>,
): Pointing | null {
  if (!step) return isGoing ? null : 'go'
  if (hasTool) return hasTarget ? 'sticklet' : 'place'
  if (step.tool === 'bridge' || step.tool === 'umbrella') return 'drag'
  return isOut ? 'tool' : isGoing ? null : 'go'
}

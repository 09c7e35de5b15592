import { useEffect, useState } from 'preact/hooks'
import type { Summary } from '#shared/reports/standings.ts'
import type { AreaState } from '../area/area-state.ts'
import { inRuns, PUPILS_AT_A_TIME } from './class-grid.tsx'

/** A screenful comes first, so that a class of hundreds opens as soon as a small one. */
export function useSummaries(area: AreaState): { players: Summary[]; isWhole: boolean } | null {
  const pupils = area.pupils.value
  const of = area.inHand.value?.id ?? null
  const [loaded, setLoaded] = useState<{ of: typeof of; players: Summary[]; isWhole: boolean } | null>(null)
  useEffect(() => {
    // When work arrives from a device, what is being read stays until all of the new report is ready.
    const isShown = loaded?.of === of && loaded.isWhole
    const [first = [], ...rest] = inRuns(
      pupils.map(({ id }) => id),
      PUPILS_AT_A_TIME.onScreen,
    )
    const waiting = [first, ...rest]
    let isWanted = true
    area.run(async () => {
      let players: Summary[] = []
      for (let ids = waiting.shift(); ids && isWanted; ids = waiting.shift()) {
        players = [...players, ...(await area.call('summarize', { ids }))]
        const isWhole = waiting.length === 0
        if (isWanted && (isWhole || !isShown)) setLoaded({ of, players, isWhole })
      }
    })
    return () => void (isWanted = false)
  }, [pupils])
  return loaded?.of === of ? loaded : null
}

// A library erases saved players whom nobody has used for a long time.
import type { Records } from './records.ts'
import { UNUSED_DAYS } from './settings.ts'

/** However far the clock jumps, it counts for no more than this, so a wrong date erases nobody. */
const MOST_DAYS_AT_ONCE = 14

export function eraseUnusedPlayers(records: Records, today: number): void {
  const { settings, unused, players } = records.station
  if (!settings.eraseUnused) return unused ? records.changeStation({ unused: null }) : undefined
  if (unused?.on === today) return
  const passed = unused ? Math.max(0, Math.min(MOST_DAYS_AT_ONCE, today - unused.on)) : 0
  const days = players.map(({ id }) => [id, (unused?.days[id] ?? 0) + passed] as const)
  records.changeStation({ unused: { on: today, days: Object.fromEntries(days) } })
  for (const [id, count] of days) if (count >= UNUSED_DAYS) records.deletePlayer(id)
}

export function markUsed(records: Records, id: string): void {
  const { unused } = records.station
  if (unused?.days[id]) records.changeStation({ unused: { ...unused, days: { ...unused.days, [id]: 0 } } })
}

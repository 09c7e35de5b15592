import type { StationPorts } from './ports.ts'
import type { Records } from './storage/records.ts'

/** For whoever mends the station. It holds counts and settings: no name, answer, PIN or player's id. */
export async function diagnostics(
  records: Records,
  ports: StationPorts,
  page: Record<string, string | number>,
  links: { shared: number; joined: number },
): Promise<string> {
  const { settings, pin, players, classes } = records.station
  const report = {
    madeAt: ports.now(),
    updates: ports.updater.status(),
    settings,
    hasPin: pin !== null,
    locked: Object.keys(records.policy),
    policyMistakes: ports.policy?.mistakes ?? [],
    players: players.length,
    classes: classes.length,
    links,
    trouble: records.files.trouble,
    page,
    ...(await ports.describeHost()),
  }
  return JSON.stringify(report, null, 2).replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi, '(id)')
}

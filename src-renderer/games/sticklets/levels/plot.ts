// The plot of land on which a child builds. Codes say how a level differs from it, so it never changes.
import { LEGEND } from './signs.ts'

export const BARE_PLOT: readonly string[] = [
  '........................',
  '........................',
  '........................',
  '........................',
  '........................',
  '........................',
  '=......................=',
  '=......................=',
  '########################',
  '########################',
  '########################',
]
export const PLOT = { width: 24, height: BARE_PLOT.length, mostOfATool: 3 }

const WALLS = ['dirt', 'steel', 'belt-left', 'belt-right']

/** Air that is shut off from the sky by more than rock or a gate is cave, and the rest is sky. */
export function withCaves(rows: readonly string[]): string[] {
  const isWall = (x: number, y: number) => WALLS.includes(LEGEND.get(rows[y]?.[x] ?? '#') ?? '')
  const open = new Set(Array.from({ length: PLOT.width }, (_, x) => x).filter((x) => !isWall(x, 0)))
  for (const cell of open) {
    const [x, y] = [cell % PLOT.width, Math.floor(cell / PLOT.width)]
    for (const [across, down] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] as const)
      if (!isWall(across, down)) open.add(down * PLOT.width + across)
  }
  return rows.map((row, y) =>
    row.replace(/[.,]/g, (_, x: number) => (open.has(y * PLOT.width + x) ? '.' : ',')),
  )
}

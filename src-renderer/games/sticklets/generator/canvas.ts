// Motifs laid one after another on a sheet with no edges, and then cut out as a map.
import type { Random } from '#shared/random.ts'
import { mirrored } from '../levels/signs.ts'
import type { Site } from '../rules/jobs.ts'
import { beside, type Spot } from '../rules/land.ts'
import type { ToolUse } from '../rules/replay.ts'
import { STEP_SIGNS, type Motif } from './motifs.ts'

/** A motif at one of its sizes. */
export type Stamp = readonly string[]

/** Tiles of air over the path, in a cave. */
const HEADROOM = 3
const SKY_ROWS = 2

export function stampOf({ drawing }: Pick<Motif, 'drawing'>, random: Random): Stamp {
  const [stretches = '', ...rows] = drawing.trim().split(/\s+/)
  const times = (digit = '') => 1 + random.int(0, Number(digit) || 0)
  const widths = Array.from(stretches, (digit) => times(digit))
  return rows.flatMap((row) => {
    const wide = widths.map((width, x) => row[x]?.repeat(width)).join('')
    return Array.from({ length: times(row[widths.length]) }, () => wide)
  })
}

const rowWith = (stamp: Stamp, sign: string) => stamp.findIndex((row) => row.includes(sign))

/** Rows above and below its path. */
export const reachOf = (stamp: Stamp) => ({
  up: Math.max(HEADROOM, rowWith(stamp, 'E') + 1),
  down: stamp.length - 1 - rowWith(stamp, 'E'),
})

export class Canvas {
  readonly steps: ToolUse[] = []
  readonly #cells = new Map<string, Spot & { sign: string }>()

  put({ x, y }: Spot, sign: string): void {
    this.#cells.set(`${x} ${y}`, { x, y, sign })
  }

  fill(from: Spot, to: Spot, sign: string): void {
    for (let x = Math.min(from.x, to.x); x <= Math.max(from.x, to.x); x++)
      for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) this.put({ x, y }, sign)
  }

  /** Lays it with its `E` at `from`, and gives the place after its `X`. */
  lay(stamp: Stamp, from: Site, isCave: boolean): Site {
    const { facing } = from
    const [entry, width] = [rowWith(stamp, 'E'), stamp[0]?.length ?? 0]
    const air = isCave ? ',' : '.'
    const far = beside(from, (width - 1) * facing)
    for (const [row, signs] of stamp.entries())
      for (const [column, sign] of Array.from(signs).entries()) {
        const at = beside(from, column * facing, row - entry)
        const [tool, way] = STEP_SIGNS[sign] ?? []
        if (tool && way) this.steps.push({ tool, site: { ...at, facing: way === facing ? 1 : -1 } })
        this.put(at, tool || '.EX'.includes(sign) ? air : facing > 0 ? sign : mirrored(sign))
      }
    const exit = rowWith(stamp, 'X')
    return { ...beside(far, facing, exit < 0 ? 0 : exit - entry), facing }
  }

  /** Under whatever was laid there is earth, and over it sky. */
  cutOut(): { rows: string[]; steps: ToolUse[] } {
    const cells = [...this.#cells.values()]
    const things = cells.filter(({ sign }) => sign !== '.')
    const [left, right] = [Math.min(...cells.map(({ x }) => x)), Math.max(...cells.map(({ x }) => x))]
    const top = Math.min(...things.map(({ y }) => y)) - SKY_ROWS
    const bottom = Math.max(...things.map(({ y }) => y)) + 1
    const columns = Array.from({ length: right - left + 1 }, (_, across) => {
      const own = things.filter(({ x }) => x === left + across)
      const surface = Math.min(...own.map(({ y }) => y))
      return (y: number) => this.#cells.get(`${left + across} ${y}`)?.sign ?? (y > surface ? '#' : '.')
    })
    return {
      rows: Array.from({ length: bottom - top + 1 }, (_, down) =>
        columns.map((at) => at(top + down)).join(''),
      ),
      steps: this.steps.map(({ tool, site }) => ({ tool, site: { ...site, ...beside(site, -left, -top) } })),
    }
  }
}

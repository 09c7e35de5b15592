// The shapes that a puzzle can have. Each asks something else of the player, whatever obstacles are in it.
import type { Random } from '#shared/random.ts'
import type { Site } from '../rules/jobs.ts'
import { beside, type Facing } from '../rules/land.ts'
import { reachOf, type Canvas, type Stamp } from './canvas.ts'
import type { Motif } from './motifs.ts'

export interface Builder {
  canvas: Canvas
  random: Random
  /** How many tools the puzzle is to take. */
  tools: number
  /** The way that the first door faces. */
  facing: Facing
  /** A run of motifs that takes so many tools. */
  stretch(tools: number, fits: Motif['fits']): Stamp[]
  /** Adds to the names of what the puzzle is made of. */
  note(idea: string): void
}

const DOOR: Stamp = ['=....', '=ED.X', '#####']
const PORTAL: Stamp = ['...=', 'E.O=', '####']
const MIDDLE_PORTAL: Stamp = ['E.O.X', '#####']
const MIDDLE_DOOR: Stamp = ['E.D.X', '#####']
const SWITCH_AND_WALL: Stamp = ['...=', 'E.a=', '####']
const GATE: Stamp = ['.##.', '.A..', 'EA.X', '####']
const PLAIN: Stamp = ['EX', '##']
const LANDING: Stamp = ['E..X', '####']

const turned = (site: Site): Site => ({ ...site, facing: site.facing > 0 ? -1 : 1 })
const along = (site: Site, tiles: number, down = 0): Site => ({
  ...site,
  ...beside(site, tiles * site.facing, down),
})
const widthOf = (stamps: readonly Stamp[]) => stamps.reduce((sum, [row = '']) => sum + row.length, 0)

function layAll(canvas: Canvas, stamps: readonly Stamp[], from: Site, isCave = false): Site {
  const height = Math.max(...stamps.map((stamp) => reachOf(stamp).up))
  if (isCave) canvas.fill(along(from, 0, 1 - height), along(from, widthOf(stamps) - 1), ',')
  return stamps.reduce((at, stamp) => canvas.lay(stamp, at, isCave), from)
}

/** Makes floors as long as each other, so that none sticks out from under another. */
function evened(floors: readonly Stamp[][]): Stamp[][] {
  const widest = Math.max(...floors.map(widthOf))
  return floors.map((stamps) => {
    const short = widest - widthOf(stamps)
    const padding: Stamp = ['E'.padEnd(short, '.'), '#'.repeat(short)]
    return short > 0 ? stamps.toSpliced(1, 0, padding) : stamps
  })
}

/** Rows from one floor's path down to the next's. */
const storeyOf = (upper: readonly Stamp[], lower: readonly Stamp[]) =>
  Math.max(...upper.map((stamp) => reachOf(stamp).down)) +
  1 +
  Math.max(...lower.map((stamp) => reachOf(stamp).up))

/** From the end of one floor to the start of the next, which runs back under it. It takes one tool. */
function goDown(
  builder: Builder,
  end: Site,
  upper: Stamp[],
  lower: Stamp[],
  isCave: boolean,
  byDrill: boolean,
): Site {
  const { canvas } = builder
  const storey = Math.max(byDrill ? 0 : 4, storeyOf(upper, lower))
  const air = isCave ? ',' : '.'
  builder.note(byDrill ? 'drill-down' : 'float-down')
  canvas.fill(along(end, 0, -1), along(end, 1), air)
  canvas.fill(along(end, 2, -1), along(end, 2, storey + 1), byDrill ? '=' : '#')
  canvas.fill(along(end, 0, 1), along(end, 1, storey + 1), '#')
  canvas.fill(along(end, 0, byDrill ? storey - 1 : 1), along(end, 1, storey), ',')
  canvas.steps.push(byDrill ? { tool: 'drill', site: end } : { tool: 'umbrella', site: along(end, -1) })
  return turned(along(end, -1, storey))
}

/** Down through two or three floors. Metal keeps a drill from cutting the way short. */
const downThrough =
  (count: number) =>
  (builder: Builder): void => {
    const { canvas, random, tools, facing } = builder
    const left = tools - (count - 1)
    const shares = random.shuffle(
      Array.from({ length: count }, (_, floor) => Math.floor((left + floor) / count)),
    )
    const floors = evened(
      shares.map((share, floor) => [
        floor === 0 ? DOOR : LANDING,
        ...builder.stretch(share, 'low'),
        floor === count - 1 ? PORTAL : PLAIN,
      ]),
    )
    const turns = floors.slice(1).map(() => random.chance(0.5))
    floors.reduce<Site>(
      (from, stamps, floor) => {
        const end = layAll(canvas, stamps, from, floor > 0)
        const lower = floors[floor + 1]
        if (!lower) return end
        const metal = Math.max(...stamps.map((stamp) => reachOf(stamp).down)) + 1
        if (turns.includes(true)) canvas.fill(along(from, 0, metal), along(end, -1, metal), '=')
        return goDown(builder, end, stamps, lower, floor > 0, turns[floor] ?? false)
      },
      { x: 0, y: 0, facing },
    )
  }

/** Out of a cave by a ladder and a spring, and back over its roof. */
function climbOut(builder: Builder): void {
  const { canvas, random, tools, facing } = builder
  const below = random.int(Math.floor((tools - 1) / 2), Math.ceil((tools - 1) / 2))
  const [lower = [], upper = []] = evened([
    [DOOR, ...builder.stretch(below, 'low'), PLAIN],
    [LANDING, ...builder.stretch(tools - 1 - below, 'low'), PORTAL],
  ])
  const end = layAll(canvas, lower, { x: 0, y: 0, facing }, true)
  const storey = Math.max(5, storeyOf(upper, lower))
  canvas.fill(along(end, 0, 1), along(end, 2, -storey - 1), '#')
  canvas.fill(along(end, 0, -storey), along(end, 1, -storey - 1), '.')
  canvas.fill(end, along(end, 0, 1 - storey), ',')
  canvas.fill(along(end, 1, 1 - storey), along(end, 1, 3 - storey), ',')
  canvas.put(along(end, 1, 3 - storey), 's')
  canvas.steps.push({ tool: 'ladder', site: end })
  layAll(canvas, upper, turned(along(end, -1, -storey)))
}

function trek(builder: Builder): void {
  const { canvas, tools, facing } = builder
  layAll(canvas, [DOOR, ...builder.stretch(tools, 'outdoors'), PORTAL], { x: 0, y: 0, facing })
}

const riseOf = (stamps: readonly Stamp[]) =>
  stamps.reduce((sum, stamp) => {
    const [entry, exit] = ['E', 'X'].map((sign) => stamp.findIndex((row) => row.includes(sign)))
    return sum + (exit ?? 0) - (entry ?? 0)
  }, 0)

/** A crowd from each side, and too few in either to win alone. */
function meeting(builder: Builder): void {
  const { canvas, tools, facing } = builder
  const half = Math.floor(tools / 2)
  const first = [DOOR, ...builder.stretch(half, 'outdoors'), MIDDLE_PORTAL]
  const second = [DOOR, ...builder.stretch(tools - half, 'outdoors')]
  const middle = layAll(canvas, first, { x: 0, y: 0, facing })
  layAll(canvas, second, turned(along(middle, widthOf(second) - 1, -riseOf(second))))
}

/** The gate is one way from the door, and its switch the other. */
function fetchTheKey(builder: Builder): void {
  const { canvas, random, tools, facing } = builder
  const toTheKey = random.int(1, Math.ceil(tools / 2))
  const start: Site = { x: 0, y: 0, facing }
  layAll(canvas, [MIDDLE_DOOR, ...builder.stretch(toTheKey, 'both-ways'), SWITCH_AND_WALL], start)
  layAll(canvas, [GATE, ...builder.stretch(tools - toTheKey, 'outdoors'), PORTAL], turned(along(start, -1)))
}

export const LAYOUTS: readonly { name: string; fewestTools: number; build: (builder: Builder) => void }[] = [
  // Twice, since it has the most motifs to draw on.
  { name: 'trek', fewestTools: 1, build: trek },
  { name: 'trek', fewestTools: 1, build: trek },
  { name: 'fetch-the-key', fewestTools: 1, build: fetchTheKey },
  { name: 'meeting', fewestTools: 2, build: meeting },
  { name: 'there-and-under', fewestTools: 2, build: downThrough(2) },
  { name: 'climb-out', fewestTools: 2, build: climbOut },
  { name: 'tower', fewestTools: 4, build: downThrough(3) },
]

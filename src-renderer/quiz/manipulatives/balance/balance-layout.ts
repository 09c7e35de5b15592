// Where the pans stand, and how things are stacked on them.
import type { Point } from '#engine/gestures.ts'
import {
  tiltOf,
  type Balance,
  type Change,
  type Pan,
  type Side,
} from '#shared/learning/figures/manipulatives/balance.ts'
import { run, written } from '#shared/learning/math/numbers.ts'
import type { Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'

const SIDES: readonly Side[] = ['left', 'right']
export const GROUND = 27

const TILT = 9
const LARGEST_THING = 54
/** A weight is wider than it is tall, to hold its number. */
export const WEIGHT_WIDTH = 1.3

export interface Thing {
  key: string
  label: string
  /** What taking it off does. A negative one is a balloon. */
  change: Change
}

/** Balloons come last, and so highest. */
function thingsOn({ boxes, weights }: Pan, unknown: string): Thing[] {
  const all = [
    ...run(0, Math.abs(boxes)).map((index) => ({
      key: `box ${index}`,
      label: boxes < 0 ? `−${unknown}` : unknown,
      change: { kind: 'boxes', amount: Math.sign(boxes) } as const,
    })),
    ...weights.map((amount, index) => ({
      key: `weight ${index}`,
      label: written(amount),
      change: { kind: 'weight', amount } as const,
    })),
  ]
  return all.sort((a, b) => Number(a.change.amount < 0) - Number(b.change.amount < 0))
}

const widthOf = ({ change }: Thing) => (change.kind === 'weight' ? WEIGHT_WIDTH : 1)

/** In rows from the pan up, in units of one thing's height. */
function stack(things: readonly Thing[], across: number) {
  const rows: Thing[][] = []
  const lengthOf = (row: readonly Thing[]) => row.reduce((total, thing) => total + widthOf(thing), 0)
  for (const thing of things) {
    const row = rows.at(-1)
    if (row && lengthOf([...row, thing]) <= across) row.push(thing)
    else rows.push([thing])
  }
  return rows.flatMap((row, level) =>
    row.map((thing, index) => ({
      ...thing,
      x: lengthOf(row.slice(0, index)) + (widthOf(thing) - lengthOf(row)) / 2,
      y: -level - 0.5 - (thing.change.amount < 0 ? 0.3 : 0),
    })),
  )
}

export function layOutBalance(balance: Balance, { width, height }: Room) {
  const arm = Math.min(width * 0.275, 135)
  const panWidth = Math.min(width * 0.41, 195)
  const beam = height - GROUND - Math.min(40, Math.max(15, height * 0.3 - 30))
  const post = clamp(height * 0.14 - 7, 12, 26)
  const headroom = beam - post - TILT - 4
  const stacksAt = (size: number) =>
    SIDES.map((side) => stack(thingsOn(balance[side], balance.unknown), panWidth / size))
  const size =
    run(LARGEST_THING, 20, -2).find((each) =>
      stacksAt(each)
        .flat()
        .every(({ y }) => (0.5 - y) * each <= headroom),
    ) ?? 14
  const tilt = tiltOf(balance)
  const pans = SIDES.map((side, index) => {
    const way = side === 'left' ? -1 : 1
    const things = (stacksAt(size)[index] ?? []).map((thing) => ({
      ...thing,
      x: thing.x * size,
      y: thing.y * size,
    }))
    return { side, x: width / 2 + way * arm, y: beam - post - way * tilt * TILT, things }
  })
  return {
    arm,
    beam,
    post,
    panWidth,
    size,
    pans,
    degrees: (-tilt * Math.atan2(TILT, arm) * 180) / Math.PI,
    /** The side that a point is on, and the nearest thing there if one is in reach. */
    find: (at: Point): { side: Side; thing?: Thing } => {
      const side = at.x < width / 2 ? 'left' : 'right'
      const { x = 0, y = 0, things = [] } = pans.find((pan) => pan.side === side) ?? {}
      const far = (thing: Point) => Math.hypot(x + thing.x - at.x, y + thing.y - at.y)
      const [thing] = things.filter((each) => far(each) < Math.max(size, 36)).sort((a, b) => far(a) - far(b))
      return { side, thing }
    },
  }
}

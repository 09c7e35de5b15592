// How blocks come and go between two states of the mat.
import type { Point } from '#engine/gestures.ts'
import type { LaidBlock } from '#shared/learning/figures/written-methods/block-sum.ts'
import type { Journey } from './arrival.tsx'
import { MAT, sizeInCubes, type MatLayout } from './mat-layout.ts'

export interface PlacedBlock extends LaidBlock, Point {
  place: number
}

/** Blocks are counted off at this many seconds apart. */
export const COUNTING_PACE = 0.11

/** In cubes, where each of the ten lies within the block that they make. */
const partOf = (place: number, index: number): Point =>
  place === 0 ? { x: 0, y: index } : place === 1 ? { x: index, y: 0 } : { x: index / 6, y: -index / 6 }

const from = (own: Point, { x, y }: Point): Point => ({ x: x - own.x, y: y - own.y })

/** By id. Ten that go as one of the next place comes are a trade, and so is the reverse. */
export function journeysBetween(
  before: readonly PlacedBlock[],
  after: readonly PlacedBlock[],
  { lanes, unit, height }: MatLayout,
) {
  const only = (these: readonly PlacedBlock[], others: readonly PlacedBlock[]) =>
    these.filter(({ id }) => !others.some((other) => other.id === id))
  const [gone, come] = [only(before, after), only(after, before)]
  const journeys = new Map<string, Journey>()

  for (const { place, x, width } of lanes) {
    const within = (blocks: PlacedBlock[], at: number) => blocks.filter((block) => block.place === at)
    const inside = (whole: Point, index: number) => {
      const part = partOf(place, index)
      return { x: whole.x + part.x * unit, y: whole.y + part.y * unit }
    }
    const middle = {
      x: x + (width - sizeInCubes(place + 1).width * unit) / 2,
      y: (height + MAT.heading - 10 * unit) / 2,
    }
    const [leaving, arriving] = [within(gone, place), within(come, place)]
    const [broken] = arriving.length === 10 ? within(gone, place + 1) : []
    const [made] = leaving.length === 10 ? within(come, place + 1) : []

    for (const [index, block] of arriving.entries())
      if (!journeys.has(block.id))
        journeys.set(
          block.id,
          broken
            ? {
                look: 'bursts',
                end: from(block, inside(broken, index)),
                via: from(block, inside(middle, index)),
              }
            : { look: 'lands', end: { x: 0, y: -30 }, delay: index * 0.04 },
        )
    for (const [index, block] of leaving.entries())
      journeys.set(
        block.id,
        made
          ? { look: 'gathers', end: from(block, inside(middle, index)) }
          : {
              look: 'leaves',
              end: { x: 0, y: height - block.y },
              delay: (leaving.length - 1 - index) * COUNTING_PACE,
            },
      )
    if (made) journeys.set(made.id, { look: 'snaps', end: from(made, middle) })
    // Its ten parts start out in its place, so it is not drawn leaving.
    if (broken) gone.splice(gone.indexOf(broken), 1)
  }
  return { gone, journeys }
}

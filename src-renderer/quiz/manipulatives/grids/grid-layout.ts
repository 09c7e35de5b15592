// Where a grid lies in its room, and where the labels on it go.
import type { Point } from '#engine/gestures.ts'
import type { Point as Pair } from '#shared/learning/figures/figure.ts'
import type { Grid, Path } from '#shared/learning/figures/manipulatives/grid.ts'
import { sum } from '#shared/sum.ts'
import type { Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'
import { tagHeight, tagWidth } from '../kit/label.tsx'

export const NAME_SIZE = 14
const EDGE = 15
/** Kept for the numbers where the axes run along the edges. */
const NUMBERS = 8

export function layOutGrid({ min, max, plain }: Grid, { width, height }: Room) {
  const numbers = min >= 0 && !plain ? NUMBERS : 0
  const side = Math.min(width, height) - 2 * EDGE - numbers
  const [left, top] = [(width - side + numbers) / 2, (height - side - numbers) / 2]
  const cell = side / (max - min)
  return {
    left,
    top,
    side,
    cell,
    /** Where the axes cross. */
    zero: clamp(0, min, max),
    /** The axes are numbered by this. */
    every: [1, 2, 5].find((count) => count * cell >= (min <= -10 ? 22 : min < 0 || max > 10 ? 16 : 14)) ?? 10,
    placeOf: ([x, y]: Pair): Point => ({ x: left + (x - min) * cell, y: top + (max - y) * cell }),
    pairAt: ({ x, y }: Point): Pair => [min + (x - left) / cell, max - (y - top) / cell],
  }
}

export type GridLayout = ReturnType<typeof layOutGrid>

/** A `line` is run on until it leaves the grid, both ways. */
export function cornersOf({ through, look }: Path, { min, max }: Grid): readonly Pair[] {
  const [first, last] = [through[0], through.at(-1)]
  if (look !== 'line' || !first || !last) return through
  const by: Pair = [last[0] - first[0], last[1] - first[1]]
  const limits = ([0, 1] as const)
    .filter((axis) => by[axis] !== 0)
    .map((axis) => [min, max].map((edge) => (edge - first[axis]) / by[axis]))
  if (limits.length === 0) return through
  const ends = [
    Math.max(...limits.map((pair) => Math.min(...pair))),
    Math.min(...limits.map((pair) => Math.max(...pair))),
  ]
  return ends.map((share) => [first[0] + share * by[0], first[1] + share * by[1]])
}

const WAYS = [
  [1, -1],
  [0, -1],
  [1, 0],
  [-1, -1],
  [0, 1],
  [-1, 0],
  [1, 1],
  [-1, 1],
] as const
const SAMPLES = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1]

const middleOf = (corners: readonly Point[]): Point => ({
  x: sum(corners.map(({ x }) => x)) / corners.length,
  y: sum(corners.map(({ y }) => y)) / corners.length,
})

/** A shape's goes inside it. Others go beside their point or path, on whichever side covers the least. */
export function placeLabels(grid: Grid, layout: GridLayout, room: Room) {
  const { points = [], paths = [], pin, min, max } = grid
  const { placeOf, zero } = layout
  const between = (a: Point, b: Point, share: number) => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
  })
  const along = (corners: readonly Point[]) =>
    corners
      .slice(1)
      .flatMap((end, index) => SAMPLES.map((share) => between(corners[index] ?? end, end, share)))
  const drawn = paths.map((path) => cornersOf(path, grid).map(placeOf))
  const spot = (cost: number, reach: number) => (at: Point) => ({ ...at, width: reach, height: reach, cost })
  const taken = [
    ...points.map(({ at }) => spot(9, 10)(placeOf(at))),
    ...(pin ? [spot(9, 22)({ x: placeOf(pin).x, y: placeOf(pin).y - 17 })] : []),
    ...drawn.flatMap(along).map(spot(2, 4)),
    ...along([placeOf([min, zero]), placeOf([max, zero])]).map(({ x, y }) => spot(1, 14)({ x, y: y + 9 })),
    ...along([placeOf([zero, min]), placeOf([zero, max])]).map(({ x, y }) => spot(1, 14)({ x: x - 9, y })),
  ]
  const wanted = [
    ...points.flatMap(({ at, name }) => (name ? [{ text: name, near: placeOf(at), path: null }] : [])),
    ...paths.flatMap(({ label, look }, path) => {
      const corners = drawn[path] ?? []
      const [from, to] = corners
      if (label && look === 'shape') return [{ text: label, near: middleOf(corners), path }]
      return label && from && to
        ? [{ text: label, near: between(from, to, look === 'line' ? 0.82 : 0.5), path }]
        : []
    }),
  ]
  return wanted.map(({ text, near, path }) => {
    const [width, height] = [tagWidth(text, NAME_SIZE), tagHeight(text, NAME_SIZE)]
    const costOf = ({ x, y }: Point) =>
      taken
        .filter(
          (other) =>
            Math.abs(other.x - x) < (other.width + width) / 2 &&
            Math.abs(other.y - y) < (other.height + height) / 2,
        )
        .reduce((total, { cost }) => total + cost, 0)
    const isInside = path !== null && paths[path]?.look === 'shape'
    const best = isInside
      ? near
      : WAYS.map(([right, down]) => {
          const gap = right && down ? 3 : 7
          return {
            x: clamp(near.x + right * (width / 2 + gap), width / 2 + 1, room.width - width / 2 - 1),
            y: clamp(near.y + down * (height / 2 + gap), height / 2 + 1, room.height - height / 2 - 1),
          }
        }).reduce((a, b) => (costOf(b) < costOf(a) ? b : a))
    taken.push({ ...best, width, height, cost: 20 })
    return { ...best, text, path }
  })
}

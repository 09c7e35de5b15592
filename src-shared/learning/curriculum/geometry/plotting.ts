// Points and walks on a grid, for the skills that plot or read them.
import type { Figure, Point } from '../../figures/figure.ts'
import type { Grid, Path } from '../../figures/manipulatives/grid.ts'
import { building } from '../../questions/draft.ts'
import type { Misconception } from '../../questions/misconceptions.ts'
import { arrow, gridOf } from './models.ts'

const NAMES = ['A', 'B', 'C', 'D']

export interface WrongPlace {
  at: Point
  mistake?: Misconception
}

const named = (points: readonly Point[]) => points.map((at, index) => ({ at, name: NAMES[index] }))

export const gridFigure = (min: number, max: number, points: readonly Point[]): Figure => ({
  kind: 'grid',
  min,
  max,
  points: named(points),
})
export const gridWith = (min: number, max: number, points: readonly Point[]): Grid => ({
  ...gridOf(min, max),
  points: named(points),
})
export const drawnOn = (grid: Grid, ...paths: Path[]): Grid => ({ ...grid, paths })

/** The two legs of a walk, across and then up or down. A leg with no length is left out. */
export function legsOf([x, y]: Point, [toX, toY]: Point, drawn = arrow): Record<'across' | 'both', Path[]> {
  const across =
    x === toX
      ? []
      : [
          drawn(
            [
              [x, y],
              [toX, y],
            ],
            Math.abs(toX - x),
          ),
        ]
  return {
    across,
    both: [
      ...across,
      ...(y === toY
        ? []
        : [
            drawn(
              [
                [toX, y],
                [toX, toY],
              ],
              Math.abs(toY - y),
            ),
          ]),
    ],
  }
}

/** The answer is a pin on the grid. Wrong places that are off it are passed over, and neighbours make up the number. */
export function plotting(grid: Grid, [x, y]: Point, wrong: readonly WrongPlace[]) {
  const pinned = (pin: Point): Grid => ({ ...grid, pin })
  const neighbours: Point[] = [
    [x + 1, y],
    [x, y - 1],
    [x - 1, y],
    [x, y + 1],
    [x - 1, y - 1],
    [x + 1, y + 1],
    [x + 1, y - 1],
    [x - 1, y + 1],
  ]
  const places: WrongPlace[] = [...wrong, ...neighbours.map((at) => ({ at }))]
  return building(
    grid,
    pinned([x, y]),
    places
      .filter(({ at }) => at.every((value) => value >= grid.min && value <= grid.max))
      .map(({ at, mistake }): Grid | [Misconception, Grid] => (mistake ? [mistake, pinned(at)] : pinned(at))),
  )
}

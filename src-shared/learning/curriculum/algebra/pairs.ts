// Inputs and outputs, laid out in a table, on a double number line, or on a grid.
import type { Figure, Point } from '../../figures/figure.ts'
import type { Grid, Path } from '../../figures/manipulatives/grid.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { written } from '../../math/numbers.ts'

type Output = number | '?'

const cell = (value: Output) => (value === '?' ? value : written(value))

export const table = (xs: readonly number[], ys: readonly Output[]): Figure => ({
  kind: 'table',
  rows: [
    ['x', ...xs.map(String)],
    ['y', ...ys.map(String)],
  ],
})

/** Each output is under its input. */
export const pairedLine = (xs: readonly number[], ys: readonly Output[]): NumberLine => ({
  kind: 'numberLine',
  marks: xs.map(cell),
  under: ys.map(cell),
  open: true,
  frog: null,
})

/** What a question's own grid shows, as one that the child can put a pin on. */
export const gridOf = ({ min, max, points, line }: Figure<'grid'>, ...paths: Path[]): Grid => ({
  kind: 'grid',
  min,
  max,
  points,
  paths: [...(line ? [{ through: line, look: 'line' } as const] : []), ...paths],
  pin: null,
})

/** The run and then the rise, from one point to another. */
export function slopeTriangle(
  from: Point,
  to: Point,
  [across, up] = [written(to[0] - from[0]), written(to[1] - from[1])],
): [Path, Path] {
  const corner: Point = [to[0], from[1]]
  return [
    { through: [from, corner], look: 'arrow', label: across },
    { through: [corner, to], look: 'arrow', label: up },
  ]
}

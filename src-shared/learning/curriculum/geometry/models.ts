// The models and figures that several families of geometry set up in the same way.
import type { Random } from '../../../random.ts'
import type { Figure, Point, Solid } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import type { AreaModel } from '../../figures/manipulatives/area-model.ts'
import type { Arrangement } from '../../figures/manipulatives/array.ts'
import type { BarModel } from '../../figures/manipulatives/bar-model.ts'
import type { Grid, Path } from '../../figures/manipulatives/grid.ts'
import { working } from '../../figures/written-methods/working.ts'
import type { Text } from '../../math/notation.ts'
import { placeParts, run } from '../../math/numbers.ts'
import type { Shown } from '../../questions/draft.ts'

export type Teaching = Pick<Shown, 'model' | 'workedSteps'>

export const sideLabels = (sides: readonly (number | string | null)[]) =>
  sides.map((side) => (side === null ? null : String(side)))

export const labelledShape = (
  random: Random,
  corners: readonly Point[],
  sides: readonly (number | '?' | null)[],
): Figure<'shape'> => ({
  kind: 'shape',
  colour: anyColour(random),
  corners,
  sides: sideLabels(sides),
})

export const solidFigure = (
  random: Random,
  solid: Solid,
  [width, depth, height]: readonly [number, number, number],
  labelled = solid !== 'cubes',
): Figure<'solid'> => ({ kind: 'solid', solid, width, depth, height, labelled, colour: anyColour(random) })

/** The hint shows `setUp`, and each step writes its own lines under those before. */
export function lineByLine(
  setUp: string,
  steps: readonly (readonly [say: Text, ...lines: string[]])[],
): Teaching {
  const linesBy = (step: number) => steps.slice(0, step + 1).flatMap(([, ...lines]) => lines)
  return {
    model: working(setUp),
    workedSteps: steps.map(([say], step) => ({ say, show: working(setUp, ...linesBy(step)) })),
  }
}

/** One bar. A part is its size, or its size and what is written in place of it. */
export const barOf = (
  parts: readonly (number | readonly [number, string | null])[],
  total: number | string,
  unit = '',
): BarModel => ({
  kind: 'barModel',
  bars: [
    {
      parts: parts.map((part) =>
        typeof part === 'number'
          ? { size: part, label: `${part}${unit}` }
          : { size: part[0], label: part[1] },
      ),
      total: typeof total === 'number' ? `${total}${unit}` : total,
    },
  ],
})

export const squares = (rows: number, columns: number, rowsCounted = 0): Arrangement => ({
  kind: 'array',
  rows,
  columns,
  look: 'squares',
  rowsCounted,
})

/** `times × whole`, with the whole cut into its places. */
export function byPlaces(times: number, whole: number, uncovered = false): AreaModel {
  const parts = placeParts(whole)
  return {
    kind: 'area',
    rows: [String(times)],
    columns: parts.map(String),
    products: parts.map((part) => String(times * part)),
    shown: run(0, uncovered ? parts.length : 0),
  }
}

/** Such as `6 × 14 = 60 + 24 = 84`. */
export function productByPlaces(times: number, whole: number): string {
  const products = placeParts(whole).map((part) => times * part)
  return [
    `${times} × ${whole}`,
    ...(products.length > 1 && times !== 10 ? [products.join(' + ')] : []),
    times * whole,
  ].join(' = ')
}

/** A rectangle whose area is known. */
export const rectangleOf = (side: string, top: string, area: number): AreaModel => ({
  kind: 'area',
  rows: [side],
  columns: [top],
  products: [String(area)],
  shown: [0],
})

export const gridOf = (min: number, max: number, ...paths: Path[]): Grid => ({
  kind: 'grid',
  min,
  max,
  paths,
  pin: null,
})

export const paperOf = (size: number, ...paths: Path[]): Grid => ({
  ...gridOf(0, size, ...paths),
  plain: true,
})

const pathLike =
  (look: Path['look']) =>
  (through: readonly Point[], label?: number | string): Path => ({
    through,
    look,
    ...(label !== undefined && { label: String(label) }),
  })

export const region = pathLike('shape')
export const segment = pathLike('segment')
export const arrow = pathLike('arrow')

// Short ways to set out the things to move that this strand uses.
import type { Arrangement } from '../../figures/manipulatives/array.ts'
import type { Bar, BarModel } from '../../figures/manipulatives/bar-model.ts'
import type { FractionBar, FractionBars } from '../../figures/manipulatives/fraction-bars.ts'
import { run } from '../../math/numbers.ts'

export const bar = (shaded: number, parts: number, rest: Partial<FractionBar> = {}): FractionBar => ({
  parts,
  shaded,
  ...rest,
})

export const bars = (...rows: FractionBar[]): FractionBars => ({ kind: 'fractionBars', bars: rows })

export const namedBar = (shaded: number, parts: number, rest: Partial<FractionBar> = {}): FractionBars =>
  bars(bar(shaded, parts, rest))

/** One bar, with no fraction written beside it. */
export const unnamedBar = (shaded: number, parts: number, rest: Partial<FractionBar> = {}): FractionBars =>
  namedBar(shaded, parts, { ...rest, unnamed: true })

export const hundredSquare = (shaded: number): Arrangement => ({
  kind: 'array',
  rows: 10,
  columns: 10,
  look: 'squares',
  shaded,
})

export const barModel = (...rows: Bar[]): BarModel => ({ kind: 'barModel', bars: rows })

/** The first `labelled` of them wear the label. */
export const equalParts = (count: number, label: string | null, labelled = count): Bar['parts'] =>
  run(0, count).map((at) => ({ size: 1, label: at < labelled ? label : null }))

/** Other places from 1 to `last`, nearest first. */
export const placesNear = (right: number, last: number) =>
  run(1, last)
    .filter((place) => place !== right)
    .sort((a, b) => Math.abs(a - right) - Math.abs(b - right))

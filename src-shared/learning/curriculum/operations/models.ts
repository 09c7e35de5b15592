// Short ways to set up the things to move that whole-number arithmetic uses.
import type { CountingPicture } from '../../../pictures.ts'
import type { Arrangement } from '../../figures/manipulatives/array.ts'
import type { Bar } from '../../figures/manipulatives/bar-model.ts'
import type { Counters } from '../../figures/manipulatives/counters.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import { run } from '../../math/numbers.ts'

type Group = number | Counters['groups'][number]
type Extras = { pile?: number; counted?: number; picture?: CountingPicture }

const laidOut =
  (layout: Counters['layout']) =>
  (groups: readonly Group[], extras: Extras = {}): Counters => ({
    kind: 'counters',
    layout,
    groups: groups.map((group) => (typeof group === 'number' ? { count: group } : group)),
    ...extras,
  })

export const frames = laidOut('frames')
export const plates = laidOut('plates')

export const rowsOf = (rows: number, columns: number, extras: Partial<Arrangement> = {}): Arrangement => ({
  kind: 'array',
  rows,
  columns,
  look: 'dots',
  ...extras,
})

const signedGap = (from: number, to: number) => `${to < from ? '−' : '+'}${Math.abs(to - from)}`

/** Every whole number near the way from `start` to `end`, with the frog so many `hops` along it. */
export function countingLine(start: number, end: number, hops = 0): NumberLine {
  const way = Math.sign(end - start)
  // It starts from a five and runs on, so that where it stops does not tell where to land.
  const first = Math.max(0, 5 * Math.floor((Math.min(start, end) - 1) / 5))
  const at = start - first
  return {
    kind: 'numberLine',
    marks: run(first, Math.max(11, Math.max(start, end) - first + 2)).map(String),
    jumps: run(0, hops).map((hop) => ({
      from: at + hop * way,
      to: at + (hop + 1) * way,
      label: `${hop + 1}`,
    })),
    frog: at + hops * way,
  }
}

/** An open line through `stops`, of which so many jumps are `made`. Stops ahead are blank, unless they are `given`. */
export function jumpingLine(
  stops: readonly number[],
  made = 0,
  { given = false, label = '' } = {},
): NumberLine {
  const marks = stops.toSorted((a, b) => a - b)
  const places = stops.map((stop) => marks.indexOf(stop))
  return {
    kind: 'numberLine',
    open: true,
    marks: marks.map(String),
    labelled: places.filter((_, index) => given || index <= made),
    jumps: run(0, made).map((jump) => ({
      from: places[jump] ?? 0,
      to: places[jump + 1] ?? 0,
      label: label || signedGap(stops[jump] ?? 0, stops[jump + 1] ?? 0),
    })),
    frog: places[made] ?? 0,
  }
}

/** The jumps to make, with the landings left to the child. */
export const plannedLine = (stops: readonly number[], label = ''): NumberLine => ({
  ...jumpingLine(stops),
  jumps: jumpingLine(stops, stops.length - 1, { label }).jumps,
})

/** Marks where the frog began, to show that it has not moved. */
export function stayingLine(start: number): NumberLine {
  const line = countingLine(start, start)
  return { ...line, points: [{ at: line.frog ?? 0 }] }
}

type Part = Bar['parts'][number]

export const part = (size: number, extras: Partial<Part> = {}): Part => ({
  size,
  label: String(size),
  ...extras,
})
export const unknown = (size: number, look?: Part['look']): Part =>
  part(size, { label: '?', ...(look && { look }) })
export const equalParts = (count: number, size: number, label = String(size)): Part[] =>
  run(0, count).map(() => part(size, { label }))
export const barOf = (parts: readonly Part[], total?: number | '?'): Bar => ({
  parts,
  ...(total !== undefined && { total: String(total) }),
})

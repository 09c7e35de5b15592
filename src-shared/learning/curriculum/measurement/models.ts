// The number lines and bars that this strand sets up again and again.
import { bars, type Bar, type BarModel } from '../../figures/manipulatives/bar-model.ts'
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import type { Text } from '../../math/notation.ts'
import { run } from '../../math/numbers.ts'
import { hops } from '../numbers/lines.ts'

type Marks = readonly (number | string)[]
type Part = Bar['parts'][number]

export const numberLine = (marks: Marks, extra: Partial<NumberLine> = {}): NumberLine => ({
  kind: 'numberLine',
  marks: marks.map(String),
  frog: null,
  ...extra,
})

/** One jump for each space, with the frog where they end. */
export function hopping(
  line: NumberLine,
  from: number,
  to: number,
  label?: (hop: number) => string,
): NumberLine {
  const jumps = hops(from, to).map((jump, hop) => ({ ...jump, label: label?.(hop + 1) }))
  return { ...line, jumps, frog: to }
}

/** An open line, with a labelled jump from each stop to the next for as far as the labels go. */
export const journey = (stops: Marks, labels: Marks): NumberLine =>
  numberLine(stops, {
    open: true,
    frog: labels.length,
    jumps: labels.map((label, at) => ({ from: at, to: at + 1, label: String(label) })),
  })

/** Two amounts that grow together from zero, from a pair that is known to a pair that is asked for. */
export const scaling = (top: Marks, under: Marks, by?: string): NumberLine =>
  numberLine([0, ...top], {
    open: true,
    under: [0, ...under].map(String),
    ...(by && { jumps: [{ from: 1, to: 2, label: by }] }),
  })

export const part = (size: number, label: number | string | null = size, look?: Part['look']): Part => ({
  size,
  label: label === null ? null : String(label),
  ...(look && { look }),
})

export const equalParts = (count: number, label: number | string | null, size = 1): Part[] =>
  run(0, count).map(() => part(size, label))

/** One bar, with what its parts come to written over it. */
export const whole = (parts: readonly Part[], total: number | string): BarModel =>
  bars({ parts, total: String(total) })

export interface Amount {
  name: Text
  size: number
  /** Null until the child has read it off. */
  label: number | null
}

/** The larger over the smaller, and the gap between their ends. */
export const compared = (larger: Amount, smaller: Amount, gap: number | string = '?'): BarModel =>
  bars(
    { name: larger.name, parts: [part(larger.size, larger.label)] },
    {
      name: smaller.name,
      parts: [part(smaller.size, smaller.label), part(larger.size - smaller.size, gap, 'gap')],
    },
  )

// Rows of counters or squares, to count by rows, cut in two, or shade.

export interface Arrangement {
  kind: 'array'
  /** Up to 12 each. */
  rows: number
  columns: number
  look: 'dots' | 'squares'
  /** So many rows, from the top, show their running total. */
  rowsCounted?: number
  /** It is cut in two below this row, and each part shows its own product. */
  cutAfter?: number
  /** For a fraction of a fraction, the rows and columns that are shaded. Their overlap is the product. */
  shadedRows?: number
  shadedColumns?: number
  /** For hundredths and percents, so many squares are shaded, column by column. */
  shaded?: number
  /** The child pulls it to size, as an answer. */
  stretches?: boolean
}

export type ArrayMove =
  | { kind: 'count' | 'cut'; rows: number }
  | { kind: 'stretch' | 'overlap'; rows: number; columns: number }
  | { kind: 'shade'; squares: number }

export const LONGEST_SIDE = 12

function changesOf(array: Arrangement, move: ArrayMove): Partial<Arrangement> {
  const held = (value: number, most: number, least = 0) => Math.max(least, Math.min(most, value))
  switch (move.kind) {
    case 'count':
      return { rowsCounted: held(move.rows, array.rows) }
    case 'cut':
      return { cutAfter: move.rows < array.rows ? Math.max(0, move.rows) : 0 }
    case 'shade':
      return { shaded: held(move.squares, array.rows * array.columns) }
    case 'overlap':
      return { shadedRows: held(move.rows, array.rows), shadedColumns: held(move.columns, array.columns) }
    default:
      return { rows: held(move.rows, LONGEST_SIDE, 1), columns: held(move.columns, LONGEST_SIDE, 1) }
  }
}

const COUNTS = [
  'rows',
  'columns',
  'rowsCounted',
  'cutAfter',
  'shadedRows',
  'shadedColumns',
  'shaded',
] as const

/** A cut outside the array puts it back together. */
export function afterArrayMove(array: Arrangement, move: ArrayMove): Arrangement {
  const next = { ...array, ...changesOf(array, move) }
  return COUNTS.every((count) => (next[count] ?? 0) === (array[count] ?? 0)) ? array : next
}

/** The rows above and below the cut. Empty while it is whole. */
export const piecesOfCut = ({ rows, cutAfter = 0 }: Arrangement): number[] =>
  cutAfter > 0 && cutAfter < rows ? [cutAfter, rows - cutAfter] : []

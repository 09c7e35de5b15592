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

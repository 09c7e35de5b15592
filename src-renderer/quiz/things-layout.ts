// Where each thing to count goes, in units of one picture.
import type { Figure } from '#shared/learning/figure.ts'

/** Rows of five, as in a ten frame, so that a full row can be seen without counting. */
const ROW = 5
const PADDING = 0.14

export function layOutThings({ groups, joined, takenAway }: Figure) {
  const total = groups.reduce((sum, count) => sum + count, 0)
  const gap = joined ? 0.9 : 0.3
  // Several groups side by side would make one long, tiny row, so they fold in half.
  const folds = groups.length > 1 && total > 6
  const perRow = (count: number) =>
    Math.min(ROW, folds && count > 2 && count <= 6 ? Math.ceil(count / 2) : count)
  const height = Math.max(...groups.map((count) => Math.ceil(count / perRow(count)))) + 2 * PADDING

  let left = 0
  let placed = 0
  const trays = groups.map((count) => {
    const columns = Math.max(...groups) === 10 ? Math.min(ROW, count) : perRow(count)
    const top = (height - Math.ceil(count / columns)) / 2
    const things = Array.from({ length: count }, (_, index) => ({
      x: left + PADDING + (index % columns),
      y: top + Math.floor(index / columns),
      crossedOut: placed + index >= total - takenAway,
    }))
    const tray = { x: left, width: columns + 2 * PADDING, things }
    left += tray.width + gap
    placed += count
    return tray
  })
  return { trays, gap, width: left - gap, height }
}

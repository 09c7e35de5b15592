// Where the sides and the parts of an area model go.
import { sumOfParts, type AreaModel } from '#shared/learning/figures/manipulatives/area-model.ts'
import { sum } from '#shared/sum.ts'
import { clamp, type Room } from '../kit/geometry.ts'
import { labelHeight, sizeToFit, tagHeight, tagWidth } from '../kit/label.tsx'
import type { Paint } from '../kit/pieces.tsx'

const MARGIN = 6
/** It is at most this many times as wide as it is high. */
const LONGEST = 4
const PAINTS: readonly Paint[] = ['green', 'blue', 'orange', 'berry', 'plum']
export const SIZE = { side: 19, product: 32, sum: 19, least: 13 }

/** Larger parts are drawn larger, but not to scale, where 3 beside 400 would be too thin to write in. */
function weightOf(length: string): number {
  const [top = NaN, bottom = 1] = length.replace('−', '').split('/').map(Number)
  return Number.isNaN(top + bottom) ? 1.6 : clamp(1 + 0.35 * Math.log10(top / bottom), 0.85, 2)
}

function cut(lengths: readonly string[], start: number, whole: number) {
  const weights = lengths.map(weightOf)
  const along = (count: number) => (whole * sum(weights.slice(0, count))) / sum(weights)
  return lengths.map((text, index) => ({
    text,
    from: start + along(index),
    size: along(index + 1) - along(index),
  }))
}

const asFactor = (length: string) => (/^−|. [+−] /.test(length) ? `(${length})` : length)

const productAsked = (row: string, column: string) =>
  `${row}${column}`.includes('?') ? '?' : `${asFactor(row)} × ${asFactor(column)}`

export function layOutArea(state: AreaModel, room: Room) {
  const { rows, columns, products } = state
  const side = Math.min(SIZE.side, room.height / (3 * rows.length + 4))
  const left = MARGIN + Math.max(...rows.map((text) => tagWidth(text, side))) + 4
  const top = MARGIN + Math.max(...columns.map((text) => tagHeight(text, side))) + 4
  const all = sumOfParts({ ...state, shown: products.map((_, part) => part) })
  const sumSize = sizeToFit([all], SIZE.sum, room.width - 4 * MARGIN, room.height / 6)
  const foot = products.length > 1 && sumSize >= SIZE.least ? labelHeight(all, sumSize) + MARGIN : 0
  const free = { width: room.width - left - MARGIN, height: room.height - top - MARGIN - foot }
  const isSquare = products.length === 1 && rows[0] === columns[0]
  const width = Math.min(free.width, free.height * (isSquare ? 1 : LONGEST))
  const height = Math.min(free.height, width)
  const shift = { x: (free.width - width) / 2, y: (free.height - height) / 2 }
  const down = cut(rows, top + shift.y, height)
  const across = cut(columns, left + shift.x, width)
  const parts = down.flatMap((row, rowIndex) =>
    across.map((column, columnIndex) => ({
      box: { x: column.from + 1.5, y: row.from + 1.5, width: column.size - 3, height: row.size - 3 },
      asked: productAsked(row.text, column.text),
      paint: PAINTS[(2 * rowIndex + columnIndex) % PAINTS.length] ?? 'green',
    })),
  )
  const bottom = top + shift.y + height
  return {
    side,
    corner: { x: shift.x + (left + MARGIN - 4) / 2, y: shift.y + (top + MARGIN - 4) / 2 },
    down,
    across,
    parts,
    sum: foot ? { size: sumSize, y: bottom + foot / 2 + 2 } : null,
  }
}

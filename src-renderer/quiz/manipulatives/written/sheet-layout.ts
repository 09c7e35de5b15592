// Fits a written method to its box. It is drawn in squares of `SQUARE`, and then scaled.
import type { Point } from '#engine/gestures.ts'
import type { Paper, Square } from '#shared/learning/figures/written-methods/paper.ts'
import { run } from '#shared/learning/math/numbers.ts'
import type { Room } from '../kit/frame.tsx'

export const SQUARE = 30
/** A row that holds only carries is this much of a square. */
const NOTE_ROW = 0.66
/** In scene units. Long working closes in on what is written, and then scrolls, to keep its squares this large. */
const SIZE = { least: 19, ample: 25, most: 54 }
const MARGIN = 5

export interface SheetLayout extends Room {
  scale: number
  /** Of the top left square, in the box. */
  corner: Point
  rows: readonly { row: number; y: number; height: number }[]
  /** Where earlier working has been left out. */
  tornAt: number | null
  /** Null in a row that is not on show. */
  centreOf: (square: Square) => Point | null
  leftOf: (place: number) => number
}

function layOut({ marks, rules }: Paper, done: number, room: Room, scrolls: boolean): SheetLayout {
  const written = marks.filter(({ at }) => at <= done)
  const drawn = rules.filter(({ at }) => at <= done)
  const places = [...written.map(({ place }) => place), ...drawn.map(({ left }) => left)]
  const [high, low] = [Math.max(...places), Math.min(...places)]
  const heightOf = (row: number) =>
    SQUARE * (marks.some((mark) => mark.row === row && mark.role !== 'note') ? 1 : NOTE_ROW)
  const width = (high - low + 1) * SQUARE
  const all = [...new Set(written.map(({ row }) => row))].sort((a, b) => a - b)
  const kept = [...all]
  const height = () => kept.reduce((total, row) => total + heightOf(row), 0)
  // A division's earliest subtractions go first, and its top two rows always stay.
  if (scrolls && rules.some(({ look }) => look === 'bracket'))
    while (kept.length > 6 && (room.height - 2 * MARGIN) / height() < SIZE.least / SQUARE)
      kept.splice(2, kept[2] === 1 ? 1 : 2)

  const scale = Math.min(
    SIZE.most / SQUARE,
    (room.width - 2 * MARGIN) / width,
    (room.height - 2 * MARGIN) / height(),
  )
  let y = 0
  const rows = kept.map((row) => ({ row, y: (y += heightOf(row)) - heightOf(row), height: heightOf(row) }))
  const leftOf = (place: number) => (high - place) * SQUARE
  return {
    width,
    height: y,
    scale,
    corner: { x: (room.width - width * scale) / 2, y: (room.height - y * scale) / 2 },
    rows,
    tornAt: kept.length < all.length ? (rows[2]?.y ?? null) : null,
    leftOf,
    centreOf({ row, place }) {
      const found = rows.find((each) => each.row === row)
      return found ? { x: leftOf(place) + SQUARE / 2, y: found.y + found.height / 2 } : null
    },
  }
}

/** `done` pieces are on show, or about to be. */
export function layOutSheet(paper: Paper, done: number, room: Room): SheetLayout {
  const whole = layOut(paper, paper.pieces.length, room, false)
  return whole.scale * SQUARE >= SIZE.ample ? whole : layOut(paper, done, room, true)
}

/** The paper's ruling, as a path. It follows the rows of the method, and carries on to the edges of the box. */
export function squaresIn(box: Point & Room, { corner, scale, rows, height }: SheetLayout): string {
  const size = SQUARE * scale
  const beyond = (from: number, step: number) =>
    run(from, Math.ceil(Math.max(box.width, box.height) / size), step)
  const within = (length: number) => (at: number) => at > MARGIN && at < length - MARGIN
  const across = [
    ...beyond(corner.y - size, -size),
    ...rows.map(({ y }) => corner.y + y * scale),
    ...beyond(corner.y + height * scale, size),
  ]
  return [
    ...across.filter(within(box.height)).map((y) => `M${box.x + 1} ${box.y + y}h${box.width - 2}`),
    ...beyond(corner.x % size, size)
      .filter(within(box.width))
      .map((x) => `M${box.x + x} ${box.y + 1}v${box.height - 2}`),
  ].join('')
}

// Where each piece of each fraction bar goes. Every whole is the same width, so that the bars line up.
import type { Point } from '#engine/gestures.ts'
import { piecesIn, type FractionBars } from '#shared/learning/figures/manipulatives/fraction-bars.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { sum } from '#shared/sum.ts'
import type { Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'
import { labelWidth, sizeToFit } from '../kit/label.tsx'

const EDGE = 9
const BETWEEN = { wholes: 12, rows: 5, bars: 12 }
const TALLEST = 76

/** `names` are written at the left of the bars. */
export function layOutFractions(
  { bars }: FractionBars,
  names: readonly (string | null)[],
  room: Room,
  canChange: boolean,
) {
  const counts = bars.map(piecesIn)
  const written = names.flatMap((name) => name ?? [])
  const nameRoom = room.width * (canChange ? 0.18 : 0.26)
  const nameSize = sizeToFit(written, 28, nameRoom, room.height / bars.length - BETWEEN.bars)
  // Names that can change have all their room from the start, so that the bars keep still under a finger.
  const widest = Math.max(canChange ? nameRoom : 30, ...written.map((name) => labelWidth(name, nameSize)))
  const left = written.length > 0 ? widest + 2 * EDGE : EDGE + 3

  function withRowsOf(perRow: number) {
    const rows = counts.map(({ wholes }) => Math.ceil(wholes / perRow))
    const gaps = (bars.length - 1) * BETWEEN.bars + (sum(rows) - bars.length) * BETWEEN.rows
    const height = Math.min(TALLEST, (room.height - 2 * EDGE - gaps) / sum(rows))
    const width = (room.width - left - EDGE - 3 + BETWEEN.wholes) / perRow - BETWEEN.wholes
    const piece = width / Math.max(...bars.map(({ parts }) => parts))
    // One row is best for lining up, so it is kept while its parts can be seen.
    return { perRow, rows, gaps, height, width, ease: Math.min(piece, 16, height * 0.6) + perRow / 100 }
  }
  const most = Math.max(...counts.map(({ wholes }) => wholes))
  const { perRow, rows, gaps, height, width } = run(1, most)
    .map((count) => withRowsOf(Math.ceil(most / count)))
    .reduce((best, each) => (each.ease > best.ease ? each : best))

  const between = Math.min(
    2.5 * BETWEEN.bars,
    BETWEEN.bars + (room.height - 2 * EDGE - gaps - sum(rows) * height) / 4,
  )
  const heights = rows.map((count) => count * (height + BETWEEN.rows) - BETWEEN.rows)
  const top = (room.height - sum(heights) - (bars.length - 1) * between) / 2
  const bands = heights.map((tall, bar) => ({
    y: top + sum(heights.slice(0, bar)) + bar * between,
    height: tall,
  }))

  const wholeAt = (whole: number): Point => ({
    x: left + (whole % perRow) * (width + BETWEEN.wholes),
    y: Math.floor(whole / perRow) * (height + BETWEEN.rows),
  })
  return {
    left,
    nameSize,
    perRow,
    bands,
    whole: { width, height },
    wholeAt,
    /** The left corner of a piece, from the top of its band. */
    pieceAt: (piece: number, perWhole: number): Point => {
      const { x, y } = wholeAt(Math.floor(piece / perWhole))
      return { x: x + ((piece % perWhole) * width) / perWhole, y }
    },
    barNear: ({ y }: Point) => bands.filter((band, bar) => bar > 0 && y > band.y - between / 2).length,
    /** How far along a bar a point is, in wholes. */
    along: (bar: number, { x, y }: Point): number => {
      const row = clamp(
        Math.floor((y - (bands[bar]?.y ?? 0)) / (height + BETWEEN.rows)),
        0,
        (rows[bar] ?? 1) - 1,
      )
      const column = clamp(Math.floor((x - left) / (width + BETWEEN.wholes)), 0, perRow - 1)
      const wholes = row * perRow + column + clamp((x - wholeAt(column).x) / width, 0, 1)
      return Math.min(wholes, counts[bar]?.wholes ?? 1)
    },
  }
}

export type FractionLayout = ReturnType<typeof layOutFractions>

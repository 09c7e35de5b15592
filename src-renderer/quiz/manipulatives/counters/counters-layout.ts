// Where counters lie: in ten frames or on plates, with any loose ones in a tray below.
import type { Point } from '#engine/gestures.ts'
import type { Counters } from '#shared/learning/figures/manipulatives/counters.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { sum } from '#shared/sum.ts'
import type { Room } from '../kit/frame.tsx'

const MARGIN = 6
/** A counter's square is never larger than this, in scene units. The rest are in squares. */
const LARGEST = 64
const RIM = { frames: 0.14, plates: 0.3 }
const GAP = 0.22
const LOOSE = 0.8

type Box = Point & Room

export interface CountersLayout {
  square: number
  /** The frames or the plates. */
  holders: readonly Box[]
  /** The centre of a counter, by its group and its index in that. */
  slot: (group: number, index: number) => Point
  tray: (Box & { square: number; slot: (index: number) => Point }) | null
}

/** Each holder has `across` by `down` squares, and there are `inRow` holders to a row. */
function arrange(
  holders: number,
  across: number,
  down: number,
  inRow: number,
  rim: number,
  loose: number,
  room: Room,
) {
  const [width, height] = [across + 2 * rim, down + 2 * rim]
  const all = {
    width: inRow * (width + GAP) - GAP,
    height: Math.ceil(holders / inRow) * (height + GAP) - GAP,
  }
  const free = { width: room.width - 2 * MARGIN, height: room.height - 2 * MARGIN }
  const trays = (loose > 0 ? [1, 2, 3, 4] : [0]).map((rows) => {
    const tray = {
      rows,
      width: Math.ceil(loose / (rows || 1)) * LOOSE + GAP,
      height: rows && rows * LOOSE + 2 * GAP,
    }
    const square = Math.min(
      LARGEST,
      free.width / Math.max(all.width, tray.width),
      free.height / (all.height + tray.height),
    )
    return { tray, square }
  })
  return trays.map((each) => ({ ...each, across, down, inRow, width, height, all }))
}

/** `spare` leaves room for more than are there, as an answer needs. */
export function layOutCounters(state: Counters, room: Room, spare: boolean): CountersLayout {
  const { layout, groups, pile, placed = [] } = state
  const counts = groups.map(({ count }) => count)
  const toCome = Math.max(0, (pile ?? Number(spare)) - sum(groups.map(({ hidden = 0 }) => hidden)))
  const loose = pile === undefined ? 0 : pile + placed.length
  const inFrames = layout === 'frames'
  const total = sum(counts) + toCome
  const holders = Math.max(
    1,
    inFrames ? Math.min(Math.ceil(total / 10), Math.max(2, Math.ceil(sum(counts) / 10))) : groups.length,
  )
  const most = Math.max(1, ...counts, Math.ceil(total / holders))
  const shapes = inFrames
    ? [[5, 2] as const]
    : run(1, Math.min(most, 10)).map((across) => [across, Math.ceil(most / across)] as const)
  const rim = RIM[layout]

  const options = shapes.flatMap(([across, down]) =>
    run(1, holders).flatMap((inRow) => arrange(holders, across, down, inRow, rim, loose, room)),
  )
  // Of those that are nearly as large, the squarest plates in the fewest rows are the easiest to compare.
  const merit = ({ square, across, down, inRow }: (typeof options)[number]) =>
    square * (1 - 0.03 * Math.abs(across - down - 0.5) - 0.04 * Math.ceil(holders / inRow))
  const { square, across, inRow, width, height, all, tray } = options.reduce((best, each) =>
    merit(each) > merit(best) ? each : best,
  )

  const top = (room.height - (all.height + tray.height) * square) / 2
  const boxes = run(0, holders).map((index) => {
    const row = Math.floor(index / inRow)
    const left = (room.width - (Math.min(inRow, holders - row * inRow) * (width + GAP) - GAP) * square) / 2
    return {
      x: left + (index % inRow) * (width + GAP) * square,
      y: top + row * (height + GAP) * square,
      width: width * square,
      height: height * square,
    }
  })
  const trayBox = {
    x: (room.width - tray.width * square) / 2,
    y: top + (all.height + GAP) * square,
    width: tray.width * square,
    height: (tray.height - GAP) * square,
  }
  const inGrid = ({ x, y }: Point, edge: number, pitch: number, perRow: number, index: number) => ({
    x: x + (edge + ((index % perRow) + 0.5) * pitch) * square,
    y: y + (edge + (Math.floor(index / perRow) + 0.5) * pitch) * square,
  })
  return {
    square,
    holders: boxes,
    slot(group, index) {
      const overall = sum(counts.slice(0, group)) + index
      const box = boxes[inFrames ? Math.floor(overall / 10) : group] ?? trayBox
      return inGrid(box, rim, 1, across, inFrames ? overall % 10 : index)
    },
    tray:
      loose > 0
        ? {
            ...trayBox,
            square: square * LOOSE,
            slot: (index) => inGrid(trayBox, GAP / 2, LOOSE, Math.ceil(loose / tray.rows), index),
          }
        : null,
  }
}

export const isInside = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height

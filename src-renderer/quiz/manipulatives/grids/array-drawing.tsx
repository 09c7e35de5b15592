import type { Point } from '#engine/gestures.ts'
import { LONGEST_SIDE, piecesOfCut, type Arrangement } from '#shared/learning/figures/manipulatives/array.ts'
import { run } from '#shared/learning/math/numbers.ts'
import type { Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'
import { Label, sizeToFit, Tag } from '../kit/label.tsx'
import { At, Disc, Face, Pop, Slab, type Paint } from '../kit/pieces.tsx'

const EDGE = 7
const CUT = 12
const LARGEST_CELL = 48
/** The room kept for what is written beside it. */
const MARGINS = { totals: 34, products: 68, fractions: 34, handle: 8 }

/** What a child does with it. */
export function jobOf({ stretches, shaded, shadedRows, shadedColumns }: Arrangement) {
  if (stretches) return 'stretch'
  if (shadedRows !== undefined || shadedColumns !== undefined) return 'overlap'
  return shaded === undefined ? 'count' : 'shade'
}

/** The side of the field in which it stretches. That grows with it, so that a small one is large enough to count. */
export const fieldFor = ({ rows, columns }: Arrangement) =>
  clamp(Math.max(rows, columns) + 2, 7, LONGEST_SIDE)

export function layOutArray(array: Arrangement, room: Room, field: number) {
  const job = jobOf(array)
  const [rows, columns] = job === 'stretch' ? [field, field] : [array.rows, array.columns]
  const isCut = piecesOfCut(array).length > 0
  const totals = array.rowsCounted || (job === 'count' && !isCut) ? MARGINS.totals : 0
  const before = job === 'overlap' ? MARGINS.fractions : 0
  const after = job === 'stretch' ? MARGINS.handle : totals + (isCut ? MARGINS.products : 0)
  const [width, height] = [
    room.width - 2 * EDGE - before - after,
    room.height - 2 * EDGE - before - (isCut ? CUT : 0),
  ]
  // A fraction of a fraction is of one whole, which stays square however it is cut.
  const square = Math.min(width, height)
  const side = Math.min(LARGEST_CELL, width / columns, height / rows)
  const cell =
    job === 'overlap' ? { width: square / columns, height: square / rows } : { width: side, height: side }
  const left = EDGE + before + (width - columns * cell.width) / 2
  const top = EDGE + before + (height - rows * cell.height) / 2
  return {
    cell,
    left,
    top,
    totals,
    right: left + columns * cell.width,
    yOf: (row: number) => top + row * cell.height + (isCut && row >= (array.cutAfter ?? 0) ? CUT : 0),
    /** In cells from the top left corner. */
    cellsTo: ({ x, y }: Point) => ({ across: (x - left) / cell.width, down: (y - top) / cell.height }),
  }
}

function paintOf(array: Arrangement, row: number, column: number): Paint {
  const { rows, shaded = 0, shadedRows = 0, shadedColumns = 0, rowsCounted = 0, cutAfter = 0 } = array
  const job = jobOf(array)
  if (job === 'shade') return column * rows + row < shaded ? 'berry' : 'white'
  if (job === 'overlap' && row < shadedRows) return column < shadedColumns ? 'green' : 'sun'
  if (job === 'overlap') return column < shadedColumns ? 'blue' : 'white'
  if (row < rowsCounted) return 'sun'
  return piecesOfCut(array).length > 0 && row >= cutAfter ? 'blue' : 'berry'
}

/** About the origin. A face or a dot marks the squares that count, so that they show without colour. */
function Cell({ array, paint, cell }: { array: Arrangement; paint: Paint; cell: Room }) {
  const side = Math.min(cell.width, cell.height)
  const job = jobOf(array)
  const isMarked = job === 'overlap' ? paint === 'green' : job === 'shade' && paint !== 'white'
  const isRound = array.look === 'dots'
  const mark =
    side >= 26 && (isMarked || isRound) ? (
      <Face size={Math.min(26, side * 0.52)} />
    ) : (
      isMarked && <circle cy={-1} r={side / 7} fill="white" />
    )
  if (isRound)
    return (
      <Disc radius={side * 0.41} paint={paint}>
        {mark}
      </Disc>
    )
  return (
    <Slab
      x={1 - cell.width / 2}
      y={1 - cell.height / 2}
      width={cell.width - 2}
      height={cell.height - 2}
      paint={paint}
      round={side / 6}
    >
      {mark}
    </Slab>
  )
}

export function ArrayDrawing({
  array,
  room,
  hasHandle,
  field,
}: {
  field: number
  array: Arrangement
  room: Room
  hasHandle: boolean
}) {
  const { rows, columns, rowsCounted = 0, cutAfter = 0, shadedRows = 0, shadedColumns = 0 } = array
  const { cell, left, top, right, totals, yOf } = layOutArray(array, room, field)
  const job = jobOf(array)
  const xOf = (column: number) => left + column * cell.width
  const pieces = piecesOfCut(array)
  const line = { fill: 'none', stroke: 'var(--ink)', 'stroke-width': 3 }
  return (
    <>
      {job === 'stretch' && (
        <g>
          <rect
            x={left - 2}
            y={top - 2}
            width={right - left + 4}
            height={right - left + 4}
            rx={8}
            fill="#fffa"
          />
          {run(0, field).map((row) => (
            <path
              key={row}
              d={`M${xOf(0.5)} ${yOf(row + 0.5)}H${right}`}
              stroke="#9ccb7c"
              stroke-width={4}
              stroke-dasharray={`0 ${cell.width}`}
            />
          ))}
        </g>
      )}
      {run(0, rows).map((row) => (
        <At key={row} x={left} y={yOf(row + 0.5)}>
          {run(0, columns).map((column) => (
            <g key={column} transform={`translate(${(column + 0.5) * cell.width} 0)`}>
              <Pop key={paintOf(array, row, column)}>
                <Cell array={array} paint={paintOf(array, row, column)} cell={cell} />
              </Pop>
            </g>
          ))}
          {row < rowsCounted && (
            <Pop>
              <Label
                text={String((row + 1) * columns)}
                x={right - left + totals / 2 + 2}
                size={sizeToFit([String(rows * columns)], 24, totals, cell.height * 0.95)}
              />
            </Pop>
          )}
        </At>
      ))}
      {pieces.length > 0 && (
        <At x={0} y={yOf(cutAfter) - CUT / 2}>
          <path d={`M${left - 4} 0H${right + 4}`} {...line} stroke-dasharray="6 7" />
        </At>
      )}
      {pieces.map((count, index) => {
        const middle = yOf(index * cutAfter) + (count * cell.height) / 2
        const cut = yOf(cutAfter) - CUT / 2
        const y =
          index === 0
            ? Math.max(20, Math.min(middle, cut - 22))
            : Math.min(room.height - 22, Math.max(middle, cut + 22))
        return (
          <At key={index} x={right + totals + MARGINS.products / 2 + 3} y={y}>
            <Pop key={count}>
              <Label text={`${count} × ${columns}`} y={-11} size={16} />
              <Tag text={String(count * columns)} y={10} size={16} paint={index === 0 ? 'berry' : 'blue'} />
            </Pop>
          </At>
        )
      })}
      {shadedRows > 0 && (
        <g>
          <path d={`M${left - 5} ${top + 2}V${yOf(shadedRows) - 2}`} {...line} />
          <Label text={`${shadedRows}/${rows}`} x={left - 22} y={yOf(shadedRows / 2)} size={18} />
        </g>
      )}
      {shadedColumns > 0 && (
        <g>
          <path d={`M${left + 2} ${top - 4}H${xOf(shadedColumns) - 2}`} {...line} />
          <Label text={`${shadedColumns}/${columns}`} x={xOf(shadedColumns / 2)} y={top - 23} size={18} />
        </g>
      )}
      {hasHandle && (
        <At x={xOf(columns) + 4} y={yOf(rows) + 2}>
          <Disc radius={9} paint="sun" />
          <path d="M-4-4L4 4M-4 0V-4H0M4 0V4H0" {...line} stroke-width={2} />
        </At>
      )}
    </>
  )
}

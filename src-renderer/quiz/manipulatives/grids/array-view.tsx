import { Minus, Plus, Pointer, Scissors } from 'lucide-preact'
import { useRef } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import {
  afterArrayMove,
  piecesOfCut,
  type Arrangement,
  type ArrayMove,
} from '#shared/learning/figures/manipulatives/array.ts'
import { joined } from '#shared/text/phrase.ts'
import { Readout, StartAgain } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'
import { manipulativesSection } from '../kit/messages.ts'
import { MoveButton, movesOf, type Moves } from '../kit/moves.tsx'
import { countingNote, MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { ArrayDrawing, fieldFor, jobOf, layOutArray } from './array-drawing.tsx'
import { ArrowButtons } from './arrow-buttons.tsx'

const { phrase } = manipulativesSection('array')

function describe(array: Arrangement) {
  const { rows, columns, look, shaded, shadedRows = 0, shadedColumns = 0 } = array
  const [above, below = 0] = piecesOfCut(array)
  return joined(
    [
      phrase('described', { rows, columns, look }),
      ...(above ? [phrase('cutInto', { above, below })] : []),
      ...(shaded === undefined ? [] : [phrase('shaded', { count: shaded })]),
      ...(jobOf(array) === 'overlap'
        ? [phrase('overlap', { rows: shadedRows, columns: shadedColumns })]
        : []),
    ],
    ' ',
  )
}

function readingOf(array: Arrangement): string {
  const { rows, columns, rowsCounted = 0, shaded = 0, shadedRows = 0, shadedColumns = 0 } = array
  const pieces = piecesOfCut(array).map((count) => count * columns)
  return {
    stretch: `${rows} × ${columns} = ${rows * columns}`,
    overlap: `${shadedRows}/${rows} × ${shadedColumns}/${columns}`,
    shade: `${shaded}/${rows * columns}`,
    count: pieces.join(' + ') || String(rowsCounted * columns),
  }[jobOf(array)]
}

function soundOf(move: ArrayMove) {
  if (move.kind === 'count') return countingNote(move.rows)
  return move.kind === 'cut' ? MODEL_SOUNDS.snip : MODEL_SOUNDS.tick
}

function Buttons({ array, moves }: { array: Arrangement; moves: Moves<ArrayMove> }) {
  const {
    rows,
    columns,
    rowsCounted = 0,
    cutAfter = 0,
    shaded = 0,
    shadedRows = 0,
    shadedColumns = 0,
  } = array
  const job = jobOf(array)
  if (job === 'count')
    return (
      <>
        <MoveButton moves={moves} move={{ kind: 'count', rows: rowsCounted + 1 }} label={phrase('count')}>
          <Pointer />
        </MoveButton>
        <MoveButton
          moves={moves}
          move={{ kind: 'cut', rows: cutAfter + 1 }}
          label={phrase('cut')}
          look="plum"
        >
          <Scissors />
        </MoveButton>
      </>
    )
  if (job === 'shade')
    return (
      <>
        {[-rows, rows, -1, 1].map((by, index) => (
          <MoveButton
            key={index}
            moves={moves}
            move={{ kind: 'shade', squares: shaded + by }}
            label={phrase(by > 0 ? 'shadeMore' : 'shadeFewer', { count: Math.abs(by) })}
            look={index < 2 ? 'berry' : 'blue'}
          >
            {index < 2 ? `${by > 0 ? '+' : '−'}${rows}` : by > 0 ? <Plus /> : <Minus />}
          </MoveButton>
        ))}
      </>
    )
  const [down, across] = job === 'stretch' ? [rows, columns] : [shadedRows, shadedColumns]
  return (
    <ArrowButtons
      moves={moves}
      moveFor={(right, up): ArrayMove => ({ kind: job, rows: down - up, columns: across + right })}
      labelFor={(way) => phrase('resize', { way })}
    />
  )
}

export function ArrayView(props: ViewProps<Arrangement>) {
  const { use } = props
  const array = use === 'answer' ? { ...props.state, stretches: true } : props.state
  const job = jobOf(array)
  const field = useRef(0)
  const moves = movesOf(props, afterArrayMove, soundOf)

  /** A tap counts down to a row, and a drag across the rows cuts between them. */
  function moveAt(at: Point, room: Room, isDragged: boolean): ArrayMove {
    // A cut shrinks the drawing, which would move the next one from under the finger.
    const measured = isDragged ? { ...array, cutAfter: 0 } : array
    const { across, down } = layOutArray(measured, room, field.current).cellsTo(at)
    const [rows, columns] = [Math.ceil(down), Math.ceil(across)]
    if (job === 'count') return isDragged ? { kind: 'cut', rows: Math.round(down) } : { kind: 'count', rows }
    if (job === 'shade')
      return { kind: 'shade', squares: (columns - 1) * array.rows + clamp(rows, 0, array.rows) }
    const most = job === 'stretch' ? field.current : Infinity
    return { kind: job, rows: Math.min(rows, most), columns: Math.min(columns, most) }
  }
  const [handlers, drag] = useDrag({
    tap: (at, room) => moves.make(moveAt(at, room, false)),
    move: ({ at }, room) => moves.make(moveAt(at, room, true)),
  })

  // The field keeps still under a finger.
  if (!drag) field.current = fieldFor(array)

  const controls = use !== 'watch' && (
    <>
      <Buttons array={array} moves={moves} />
      {use === 'explore' && <Readout text={readingOf(array)} />}
      {use === 'explore' && <StartAgain {...props} />}
    </>
  )
  return (
    <Frame
      shape={job === 'count' && array.columns >= 1.6 * array.rows ? 'wide' : 'square'}
      ground="meadow"
      controls={controls}
    >
      <Scene description={describe(array)} drag={use !== 'watch' && handlers}>
        {(room) => (
          <ArrayDrawing
            array={array}
            room={room}
            field={field.current}
            hasHandle={job === 'stretch' && use !== 'watch'}
          />
        )}
      </Scene>
    </Frame>
  )
}

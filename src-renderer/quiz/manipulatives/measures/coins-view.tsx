import { ArrowDownWideNarrow, Pointer, Undo2 } from 'lucide-preact'
import type { Point } from '#engine/gestures.ts'
import {
  afterCoinMove,
  totalOf,
  type CoinMove,
  type Coins,
} from '#shared/learning/figures/manipulatives/coins.ts'
import { listed } from '#shared/learning/math/notation.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { Readout, StartAgain } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { Label, sizeToFit, Tag } from '../kit/label.tsx'
import { manipulativesSection } from '../kit/messages.ts'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { At, Pop, Slab } from '../kit/pieces.tsx'
import { countingNote, MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag, type Drag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'

const { phrase } = manipulativesSection('coins')
/** As the real coins are to a quarter, which is 100 across. */
const RADII: Readonly<Record<number, number>> = { 1: 39, 5: 43.5, 10: 37, 25: 50 }
const BILL = { width: 130, height: 76 }
const EDGE = 12
const LARGEST_SCALE = 0.8
/** Kept under each coin for its running total. */
const TOTAL_HEIGHT = 44

const worthWritten = (cents: number) => totalOf({ kind: 'coins', laid: [cents] })

/** About the origin. */
function Money({ cents }: { cents: number }) {
  const radius = RADII[cents]
  if (!radius)
    return (
      <Slab x={-BILL.width / 2} y={-BILL.height / 2} {...BILL} paint="green" round={10}>
        <ellipse cy={-2} rx={42} ry={29} fill={cents > 100 ? '#e9dcff' : '#e6fad3'} />
        <Label text={worthWritten(cents)} y={-3} size={46} />
      </Slab>
    )
  const [face, rim] = cents === 1 ? ['#f7b183', '#a85a26'] : ['#eef1f8', '#737d96']
  return (
    <g>
      <circle cy={5} r={radius} fill={rim} />
      <circle r={radius - 1.5} fill={face} stroke={rim} stroke-width={3} />
      <circle
        r={radius - 7}
        fill="none"
        stroke={rim}
        stroke-width={2}
        stroke-dasharray={cents >= 10 ? '0.1 6' : undefined}
        opacity={0.6}
      />
      <Label text={worthWritten(cents)} size={Math.min(42, radius * (cents < 10 ? 1.05 : 0.92))} />
    </g>
  )
}

/** In rows, in the order of counting, as large as they can be. */
function layOut({ laid }: Coins, { width, height }: Room, hasTotals: boolean) {
  const cell = {
    width: laid.some((cents) => cents >= 100) ? BILL.width + 12 : 110,
    height: 112 + (hasTotals ? TOTAL_HEIGHT : 0),
  }
  const scaleFor = (columns: number) =>
    Math.min(
      LARGEST_SCALE,
      (width - 2 * EDGE) / columns / cell.width,
      (height - 2 * EDGE) / Math.ceil(laid.length / columns) / cell.height,
    )
  const columns = run(1, 4)
    .map((rows) => Math.max(1, Math.ceil(laid.length / rows)))
    .reduce((best, each) => (scaleFor(each) > scaleFor(best) ? each : best))
  const [scale, rows] = [scaleFor(columns), Math.ceil(laid.length / columns)]
  const places = laid.map((cents, index) => ({
    cents,
    key: `${cents} ${laid.slice(0, index).filter((each) => each === cents).length}`,
    x: width / 2 + ((index % columns) - (columns - 1) / 2) * cell.width * scale,
    y:
      height / 2 +
      ((Math.floor(index / columns) - (rows - 1) / 2) * cell.height -
        (hasTotals ? TOTAL_HEIGHT / 2 : 0) -
        2) *
        scale,
  }))
  /** −1 if none is in reach. */
  function coinAt(at: Point): number {
    const distances = places.map(({ x, y }) => Math.hypot(x - at.x, y - at.y))
    return distances.indexOf(Math.min(...distances, Math.max(30, 75 * scale)))
  }
  return { scale, places, coinAt }
}

interface DrawingProps {
  coins: Coins
  room: Room
  hasTotals: boolean
  drag: Drag | null
}

function Drawing({ coins, room, hasTotals, drag }: DrawingProps) {
  const { scale, places, coinAt } = layOut(coins, room, hasTotals)
  const held = drag ? coinAt(drag.from) : -1
  const counted = hasTotals ? (coins.counted ?? 0) : 0
  return (
    <>
      <Slab x={2} y={2} width={room.width - 4} height={room.height - 4} paint="wood" round={16} />
      <rect x={8} y={8} width={room.width - 16} height={room.height - 19} rx={11} fill="#ffe6b3" />
      {places.length === 0 &&
        [-1, 0, 1].map((index) => (
          <circle
            key={index}
            cx={room.width / 2 + index * 62}
            cy={room.height / 2 - 2}
            r={25}
            fill="none"
            stroke="#d9a45e"
            stroke-width={3}
            stroke-dasharray="6 8"
          />
        ))}
      {places.map(({ cents, key, x, y }, index) => {
        const total = totalOf(coins, index + 1)
        return (
          <At key={key} {...(drag && index === held ? drag.at : { x, y })} held={index === held}>
            <Pop key={index < counted}>
              <g transform={`scale(${scale})`}>
                <Money cents={cents} />
                {index < counted && (
                  <Tag
                    text={total}
                    y={72}
                    size={sizeToFit([total], 38, total.startsWith('$') ? 112 : 84)}
                    paint={index === counted - 1 ? 'sun' : 'white'}
                  />
                )}
              </g>
            </Pop>
          </At>
        )
      })}
    </>
  )
}

function soundOf({ kind }: CoinMove, { counted = 0 }: Coins) {
  if (kind === 'count') return countingNote(counted)
  return { lay: MODEL_SOUNDS.chime, takeBack: MODEL_SOUNDS.lift, sort: MODEL_SOUNDS.sweep }[kind]
}

export function CoinsView(props: ViewProps<Coins>) {
  const { state: coins, use } = props
  const { laid, counted = 0, purse = [] } = coins
  const isPaying = purse.length > 0
  const hasTotals = use !== 'answer' && (counted > 0 || !isPaying)
  const moves = movesOf(props, afterCoinMove, soundOf)
  const take = (at: Point, room: Room) =>
    moves.make({ kind: isPaying ? 'takeBack' : 'count', index: layOut(coins, room, hasTotals).coinAt(at) })
  const [handlers, drag] = useDrag({
    tap: take,
    drop({ from, at }, room) {
      const isOnCounter = at.x > EDGE && at.x < room.width - EDGE && at.y > EDGE && at.y < room.height - EDGE
      if (!isPaying || !isOnCounter) take(from, room)
    },
  })

  const paying = (
    <>
      {purse.map((cents) => (
        <MoveButton
          key={cents}
          moves={moves}
          move={{ kind: 'lay', cents }}
          label={phrase('lay', { money: worthWritten(cents) })}
          look="plum"
        >
          <svg
            viewBox={cents < 100 ? '-52 -50 104 106' : '-66 -66 132 132'}
            width="1.95em"
            height="1.95em"
            text-anchor="middle"
          >
            <Money cents={cents} />
          </svg>
        </MoveButton>
      ))}
      <MoveButton
        moves={moves}
        move={{ kind: 'takeBack', index: laid.length - 1 }}
        label={phrase('takeBack')}
        look="cream"
      >
        <Undo2 />
      </MoveButton>
      {use === 'explore' && <Readout text={totalOf(coins)} />}
    </>
  )
  const counting = (
    <>
      <MoveButton moves={moves} move={{ kind: 'sort' }} label={phrase('sort')} look="plum">
        <ArrowDownWideNarrow />
      </MoveButton>
      <MoveButton moves={moves} move={{ kind: 'count', index: counted }} label={phrase('count')}>
        <Pointer />
      </MoveButton>
      <Readout text={totalOf(coins, counted)} />
      <StartAgain {...props} />
    </>
  )
  const description =
    laid.length > 0 ? phrase('described', { money: listed(laid.map(worthWritten)) }) : phrase('empty')
  return (
    <Frame ground="paper" controls={use !== 'watch' && (isPaying ? paying : counting)}>
      <Scene description={description} drag={use !== 'watch' && handlers}>
        {(room) => <Drawing coins={coins} room={room} hasTotals={hasTotals} drag={drag} />}
      </Scene>
    </Frame>
  )
}

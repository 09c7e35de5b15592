import { ArrowBigLeft, ArrowBigRight } from 'lucide-preact'
import { useRef } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import {
  afterPlaceChartMove,
  placesOf,
  type PlaceChart,
  type PlaceChartMove,
} from '#shared/learning/figures/manipulatives/place-chart.ts'
import { methodsSection, placeName } from '#shared/learning/figures/written-methods/messages.ts'
import { digitIn, sentences } from '#shared/learning/figures/written-methods/paper.ts'
import { listed } from '#shared/learning/math/notation.ts'
import { Readout } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { Narration } from '../written/sheet.tsx'
import { Chart, layOutChart } from './chart.tsx'

const { phrase } = methodsSection('chart')

const describeLit = ({ rows }: PlaceChart, lit: number) =>
  phrase('lit', { place: placeName(lit), digits: listed(rows.map((row) => String(digitIn(row, lit) ?? 0))) })

const describe = (state: PlaceChart) =>
  sentences(
    phrase('described', { numbers: listed(state.rows, '; ') }),
    state.lit !== undefined && describeLit(state, state.lit),
  )

export function PlaceChartView(props: ViewProps<PlaceChart>) {
  const { state, use } = props
  const { rows, lit, slides, slid = 0 } = state
  // Columns are added when digits need them, but never taken away, so that it is the digits that are seen to move.
  const needed = placesOf(state)
  const seen = useRef(needed)
  seen.current = {
    high: Math.max(seen.current.high, needed.high),
    low: Math.min(seen.current.low, needed.low),
  }

  const layoutIn = (room: Room) => layOutChart(seen.current, rows.length, room)

  const moves = movesOf(props, afterPlaceChartMove, ({ kind }) =>
    kind === 'slide' ? MODEL_SOUNDS.hop : MODEL_SOUNDS.tick,
  )
  const lookAt = ({ x }: Point, room: Room) => moves.make({ kind: 'look', place: layoutIn(room).placeAt(x) })
  const [handlers, drag] = useDrag({
    tap: lookAt,
    drop: ({ from, at }, room) =>
      slides
        ? moves.make({ kind: 'slide', by: Math.round((from.x - at.x) / layoutIn(room).column) })
        : lookAt(at, room),
  })
  const step = (by: number): PlaceChartMove =>
    slides
      ? { kind: 'slide', by }
      : { kind: 'look', place: lit === undefined ? (by > 0 ? needed.low : needed.high) : lit + by }

  const controls = use !== 'watch' && (
    <>
      <MoveButton moves={moves} move={step(1)} label={phrase(slides ? 'slideLeft' : 'lookLeft')}>
        <ArrowBigLeft fill="currentColor" />
        {slides && '×10'}
      </MoveButton>
      <MoveButton moves={moves} move={step(-1)} label={phrase(slides ? 'slideRight' : 'lookRight')}>
        {slides && '÷10'}
        <ArrowBigRight fill="currentColor" />
      </MoveButton>
      {slides && <Readout text={`${slid < 0 ? '÷' : '×'} ${10 ** Math.abs(slid)}`} />}
    </>
  )
  return (
    <Frame controls={controls}>
      <Scene description={describe(state)} drag={use !== 'watch' && handlers}>
        {(room) => (
          <Chart
            state={state}
            layout={layoutIn(room)}
            pulled={drag && slides ? drag.at.x - drag.from.x : null}
          />
        )}
      </Scene>
      {use !== 'watch' && <Narration said={lit !== undefined && !slides && describeLit(state, lit)} />}
    </Frame>
  )
}

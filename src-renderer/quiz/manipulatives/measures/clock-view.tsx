import { Minus, Plus } from 'lucide-preact'
import { useRef, useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import { readingOf } from '#shared/learning/figures/manipulatives/built-answer.ts'
import {
  afterClockMove,
  elapsedOn,
  MINUTES_ROUND,
  minutesOf,
  wayRound,
  type Clock,
} from '#shared/learning/figures/manipulatives/clock.ts'
import { joined } from '#shared/text/phrase.ts'
import { Readout, StartAgain } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { Tag } from '../kit/label.tsx'
import { manipulativesSection } from '../kit/messages.ts'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { Pop } from '../kit/pieces.tsx'
import { MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { ClockFace, HANDS, outerRadius, type Hand } from './clock-face.tsx'

const { phrase } = manipulativesSection('clock')
/** Kept below the clock for the time that has passed. */
const CAPTION = 28
/** In degrees, how near the short hand a finger must land to take it. */
const GRIP = 25

function layOut(clock: Clock, { width, height }: Room, isCounted: boolean) {
  const tall = height - (isCounted ? CAPTION : 0)
  const middle = { x: width / 2, y: tall / 2 }
  const scale = (Math.min(width, tall) / 2 - 3) / outerRadius(clock)
  return {
    middle,
    scale,
    degreesOf: ({ x, y }: Point) => (Math.atan2(x - middle.x, middle.y - y) * 180) / Math.PI,
    radiusOf: ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y) / scale,
  }
}

/** Where the hands lie together, the short one is on top. */
function handAt(clock: Clock, degrees: number, radius: number): Hand {
  const off = (hand: number) => Math.abs(wayRound(degrees, hand, 360))
  const [fromShort, fromLong] = [off(minutesOf(clock) / 2), off(clock.minute * 6)]
  if (radius > HANDS.shortHand.length + 10)
    return fromShort < GRIP && fromLong > 2 * GRIP ? 'shortHand' : 'longHand'
  return fromShort < fromLong + GRIP / 2 ? 'shortHand' : 'longHand'
}

function elapsedWritten(clock: Clock) {
  const elapsed = Math.abs(elapsedOn(clock))
  const [hours, minutes] = [Math.floor(elapsed / 60), elapsed % 60]
  return phrase(hours === 0 ? 'minutes' : minutes === 0 ? 'hours' : 'hoursAndMinutes', { hours, minutes })
}

function describe(clock: Clock, isCounted: boolean) {
  const { hour, minute } = clock
  const hands = phrase('described', {
    hour,
    past: String(minute > 0),
    marks: minute % 5,
    number: Math.floor(minute / 5) || 12,
  })
  return isCounted ? joined([hands, phrase('shaded', { time: elapsedWritten(clock) })], ' ') : hands
}

const HandIcon = ({ hand }: { hand: Hand }) => (
  <svg viewBox="-5 -14 10 28" width="0.5em" height="1.4em" fill="currentColor">
    <path d={hand === 'longHand' ? 'M0-14l4 7h-2.4v21h-3.2v-21h-2.4z' : 'M0-5l5 7h-2.4v9h-5.2v-9h-2.4z'} />
  </svg>
)

export function ClockView(props: ViewProps<Clock>) {
  const { state: clock, use } = props
  const isCounted = clock.since !== undefined && use !== 'answer'
  const moves = movesOf(props, afterClockMove, () => MODEL_SOUNDS.tick)
  // Counted on past twelve, so that the hands glide the way that they were turned.
  const wound = useRef(minutesOf(clock))
  wound.current += wayRound(wound.current, minutesOf(clock), MINUTES_ROUND)
  const [first] = useState(minutesOf(clock))

  const gripped = useRef<{ from: Point; hand: Hand }>(null)
  const [handlers, drag] = useDrag({
    tap(at, room) {
      const { degreesOf, radiusOf } = layOut(clock, room, isCounted)
      const degrees = degreesOf(at)
      if (radiusOf(at) > HANDS.shortHand.length) moves.make({ kind: 'longHand', degrees })
      else moves.make({ kind: 'shortHand', degrees })
    },
    move({ from, at }, room) {
      const { degreesOf, radiusOf } = layOut(clock, room, isCounted)
      if (gripped.current?.from !== from)
        gripped.current = { from, hand: handAt(clock, degreesOf(from), radiusOf(from)) }
      moves.make({ kind: gripped.current.hand, degrees: degreesOf(at) })
    },
  })

  const turning = (hand: Hand, way: 1 | -1) => (
    <MoveButton
      moves={moves}
      move={{ kind: 'turn', minutes: way * (hand === 'longHand' ? clock.snap : 60) }}
      label={phrase(hand, { way: way > 0 ? 'on' : 'back' })}
      look={HANDS[hand].paint}
    >
      <HandIcon hand={hand} />
      {way > 0 ? <Plus style={{ fontSize: '1em' }} /> : <Minus style={{ fontSize: '1em' }} />}
    </MoveButton>
  )
  /** Single minutes alone would take too many presses of a switch. */
  const turningFive = (way: 1 | -1) =>
    clock.snap === 1 && (
      <MoveButton
        moves={moves}
        move={{ kind: 'turn', minutes: 5 * way }}
        label={phrase('five', { way: way > 0 ? 'on' : 'back' })}
      >
        {way > 0 ? '+5' : '−5'}
      </MoveButton>
    )
  const controls = use !== 'watch' && (
    <>
      {turning('shortHand', -1)}
      {turning('shortHand', 1)}
      {turning('longHand', -1)}
      {turning('longHand', 1)}
      {/* The time that it began at may be the very thing that is asked. */}
      {use === 'explore' && (
        <Readout text={minutesOf(clock) === first && !clock.since ? '?' : readingOf(clock)} />
      )}
      {use === 'answer' && turningFive(-1)}
      {turningFive(1)}
      {use === 'explore' && <StartAgain {...props} />}
    </>
  )

  function draw(room: Room) {
    const { middle, scale } = layOut(clock, room, isCounted)
    return (
      <>
        <g transform={`translate(${middle.x} ${middle.y}) scale(${scale})`}>
          <ClockFace clock={clock} wound={wound.current} held={drag !== null} />
        </g>
        {isCounted && (
          <Pop key={elapsedOn(clock)}>
            <Tag
              text={elapsedWritten(clock)}
              x={middle.x}
              y={middle.y + scale * outerRadius(clock) + CAPTION / 2 + 1}
              size={17}
              paint="green"
            />
          </Pop>
        )}
      </>
    )
  }

  return (
    <Frame shape="square" ground="paper" controls={controls}>
      <Scene description={describe(clock, isCounted)} drag={use !== 'watch' && handlers}>
        {draw}
      </Scene>
    </Frame>
  )
}

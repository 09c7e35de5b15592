import { ArrowDownUp, FoldHorizontal, Minus, Plus, Scissors } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import {
  afterFractionMove,
  nameOf,
  piecesIn,
  type FractionBar,
  type FractionBars,
  type FractionMove,
} from '#shared/learning/figures/manipulatives/fraction-bars.ts'
import { joined } from '#shared/text/phrase.ts'
import { StartAgain, StepButton } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { Label } from '../kit/label.tsx'
import { manipulativesSection } from '../kit/messages.ts'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { At, Pop, type Paint } from '../kit/pieces.tsx'
import { countingNote, MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { layOutFractions } from './fraction-layout.ts'
import { BarPieces, Guides } from './fraction-pieces.tsx'

const { phrase } = manipulativesSection('fractionBars')
const PAINTS: readonly Paint[] = ['berry', 'blue', 'green']

function describe(bar: FractionBar) {
  const { perWhole, wholes, filled } = piecesIn(bar)
  const { crossedOut, groupsOf } = bar
  return [
    phrase('described', { wholes, pieces: perWhole, shaded: filled }),
    ...(crossedOut ? [phrase('crossedOut', { count: crossedOut })] : []),
    ...(groupsOf ? [phrase('grouped', { count: groupsOf })] : []),
  ]
}

function soundOf(move: FractionMove) {
  if (move.kind === 'shade') return countingNote(move.parts)
  if (move.kind === 'reach') return countingNote(move.pieces)
  return move.kind === 'split' ? MODEL_SOUNDS.snip : MODEL_SOUNDS.drop
}

export function FractionBarsView(props: ViewProps<FractionBars>) {
  const { state, use, play } = props
  const { bars } = state
  const last = bars.length - 1
  const [picked, setPicked] = useState(last)
  // An answer is built on the last bar, and any others are there to compare it with.
  const chosen = use === 'answer' ? last : Math.min(picked, last)
  const names = bars.map((bar, index) =>
    bar.unnamed || (use === 'answer' && index === last) ? null : nameOf(bar),
  )
  const canChoose = use === 'explore' && bars.length > 1
  const layOut = (room: Room) => layOutFractions(state, names, room, use === 'explore')
  const moves = movesOf(props, afterFractionMove, soundOf)

  /** An answer is shaded in parts, and a hint in pieces. */
  function stepsOf(index: number) {
    const bar = bars[index] ?? { parts: 1, shaded: 0 }
    const { perWhole, left } = piecesIn(bar)
    return use === 'answer' ? { perWhole: bar.parts, now: bar.shaded } : { perWhole, now: left }
  }
  const shading = (bar: number, count: number): FractionMove =>
    use === 'answer' ? { bar, kind: 'shade', parts: count } : { bar, kind: 'reach', pieces: count }

  function choose(bar: number): void {
    if (bar !== chosen) play(MODEL_SOUNDS.lift)
    setPicked(bar)
  }
  function tap(at: Point, room: Room): void {
    const { barNear, along, left } = layOut(room)
    if (canChoose && barNear(at) !== chosen) return choose(barNear(at))
    if (barNear(at) !== chosen || at.x < left) return
    const { perWhole, now } = stepsOf(chosen)
    const count = Math.ceil(along(chosen, at) * perWhole)
    moves.make(shading(chosen, count === now ? count - 1 : count))
  }
  const [handlers] = useDrag({
    tap,
    move({ from, at }, room) {
      const { barNear, along } = layOut(room)
      const bar = canChoose ? barNear(from) : chosen
      choose(bar)
      moves.make(shading(bar, Math.round(along(bar, at) * stepsOf(bar).perWhole)))
    },
  })

  const controls = use !== 'watch' && (
    <>
      {canChoose && (
        <StepButton label={phrase('nextBar')} look="sun" onPress={() => choose((chosen + 1) % bars.length)}>
          <ArrowDownUp />
        </StepButton>
      )}
      {use === 'explore' && (
        <>
          <MoveButton moves={moves} move={{ bar: chosen, kind: 'split' }} label={phrase('split')} look="plum">
            <Scissors />
          </MoveButton>
          <MoveButton moves={moves} move={{ bar: chosen, kind: 'join' }} label={phrase('join')} look="plum">
            <FoldHorizontal />
          </MoveButton>
        </>
      )}
      <MoveButton moves={moves} move={shading(chosen, stepsOf(chosen).now - 1)} label={phrase('fewer')}>
        <Minus />
      </MoveButton>
      <MoveButton moves={moves} move={shading(chosen, stepsOf(chosen).now + 1)} label={phrase('more')}>
        <Plus />
      </MoveButton>
      {use === 'explore' && <StartAgain {...props} />}
    </>
  )

  function draw(room: Room) {
    const layout = layOut(room)
    return (
      <>
        {layout.bands.map(({ y, height }, index) => {
          const [bar, name] = [bars[index], names[index]]
          return (
            <At key={index} x={0} y={y}>
              {canChoose && index === chosen && (
                <rect
                  x={3}
                  y={-5}
                  width={room.width - 6}
                  height={height + 11}
                  rx={11}
                  fill="white"
                  stroke="var(--sun-deep)"
                  stroke-width={2.5}
                />
              )}
              {name && (
                <Pop key={name}>
                  <Label text={name} x={layout.left / 2} y={height / 2} size={layout.nameSize} />
                </Pop>
              )}
              {bar && (
                <BarPieces bar={bar} layout={layout} paint={PAINTS[index] ?? 'berry'} isNamed={!!name} />
              )}
            </At>
          )
        })}
        <Guides bars={bars} layout={layout} />
      </>
    )
  }

  return (
    <Frame ground="paper" controls={controls}>
      <Scene description={joined(bars.flatMap(describe), ' ')} drag={use !== 'watch' && handlers}>
        {draw}
      </Scene>
    </Frame>
  )
}

import { Merge } from 'lucide-preact'
import type { Point } from '#engine/gestures.ts'
import {
  afterBalanceMove,
  changeWritten,
  panWritten,
  tiltOf,
  usefulChanges,
  type Balance,
} from '#shared/learning/figures/manipulatives/balance.ts'
import { formula } from '#shared/text/phrase.ts'
import { Typeset } from '../../typeset.tsx'
import { Clouds } from '../kit/clouds.tsx'
import { StartAgain } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { arrowhead } from '../kit/geometry.ts'
import { Label, sizeToFit, Tag } from '../kit/label.tsx'
import { manipulativesSection } from '../kit/messages.ts'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { At, Disc, Face, Pop, Slab } from '../kit/pieces.tsx'
import { MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag, type Drag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { GROUND, layOutBalance, WEIGHT_WIDTH, type Thing } from './balance-layout.ts'

const { phrase } = manipulativesSection('balance')
const SIGNS = ['<', '=', '>']
const HEAVIER = ['right', 'neither', 'left']

/** About the origin. */
function ThingView({ thing: { label, change }, size }: { thing: Thing; size: number }) {
  const isBox = change.kind === 'boxes'
  const [width, height] = [(isBox ? size : size * WEIGHT_WIDTH) - 3, size - 2]
  const text = (share: number, y: number) => (
    <Label text={label} y={y} size={sizeToFit([label], size * 0.58, width * share)} />
  )
  if (change.amount < 0)
    return (
      <g data-paint={isBox ? 'sun' : 'berry'}>
        <path class="model-lip" d={`M0 ${height * 0.42}l3 6h-6z`} />
        <ellipse class="model-face" rx={width / 2} ry={height / 2} />
        {text(0.8, -1)}
      </g>
    )
  if (isBox)
    return (
      <Slab x={-width / 2} y={-height / 2} width={width} height={height} paint="sun" round={5}>
        {text(0.8, -3)}
      </Slab>
    )
  return (
    <g data-paint="plum">
      <circle class="model-stroke" cy={-height * 0.3} r={height * 0.16} stroke-width={size / 12} />
      <Slab
        x={-width / 2}
        y={-height * 0.3}
        width={width}
        height={height * 0.8}
        paint="plum"
        round={size / 4}
      />
      {text(0.85, height * 0.05)}
    </g>
  )
}

function Drawing({ balance, room, drag }: { balance: Balance; room: Room; drag: Drag | null }) {
  const { arm, beam, post, panWidth, size, pans, degrees, find } = layOutBalance(balance, room)
  const { unknown, owed } = balance
  const held = drag && !owed && find(drag.from)
  const [middle, floor] = [room.width / 2, room.height - GROUND]
  const tilt = tiltOf(balance)
  const sideSize = sizeToFit(
    pans.map(({ side }) => panWritten(balance[side], unknown)),
    21,
    panWidth - 8,
  )
  return (
    <>
      <Clouds width={room.width} height={beam} />
      <rect class="model-scenery" y={floor} width={room.width} height={GROUND} fill="#a5e57f" />
      <path
        data-paint="blue"
        class="model-face"
        d={`M${middle - 8} ${beam}L${middle - 22} ${floor + 2}h44L${middle + 8} ${beam}z`}
      />
      {pans.map(({ side, x, y }) => (
        <At key={side} x={x} y={y}>
          <Slab x={-4} width={8} height={post + 3} paint="blue" />
          <Slab x={-panWidth / 2} y={-1} width={panWidth} height={8} paint="blue" />
        </At>
      ))}
      <At x={middle} y={beam} turn={degrees}>
        <Slab x={-arm - 10} y={-4} width={2 * arm + 20} height={10} paint="wood" />
        <g transform="translate(0 -3)">
          <Pop key={tilt}>
            <Disc radius={15} paint="orange">
              <Face size={20} mood={tilt === 0 ? 'glad' : 'unsure'} />
            </Disc>
          </Pop>
        </g>
      </At>
      <Pop key={tilt}>
        <Tag text={SIGNS[tilt + 1] ?? '='} x={middle} y={floor + GROUND / 2} size={17} />
      </Pop>
      {pans.map(({ side, x, y, things }) => (
        <g key={side}>
          <Pop key={panWritten(balance[side], unknown)}>
            <Label text={panWritten(balance[side], unknown)} x={x} y={floor + GROUND / 2} size={sideSize} />
          </Pop>
          <At x={x} y={y}>
            {things.map(
              (thing) =>
                thing.change.amount < 0 && (
                  <path
                    key={thing.key}
                    d={`M${thing.x} ${thing.y}L${thing.x * 0.8} 0`}
                    stroke="var(--ink)"
                    stroke-width={1.2}
                  />
                ),
            )}
            {things.map((thing) => {
              const isHeld = !!held && held.side === side && held.thing?.key === thing.key
              const at = drag && isHeld ? { x: drag.at.x - x, y: drag.at.y - y } : thing
              return (
                <At key={thing.key} x={at.x} y={at.y} held={isHeld}>
                  <Pop key={thing.label}>
                    <ThingView thing={thing} size={size} />
                  </Pop>
                </At>
              )
            })}
          </At>
        </g>
      ))}
      {owed && (
        <Pop>
          <path
            data-paint="green"
            class="model-lip"
            d={arrowhead(14)}
            transform={`translate(${middle} 48) rotate(${owed.side === 'left' ? 180 : 0}) translate(7 0)`}
          />
          <Tag text={changeWritten(owed.change, unknown)} x={middle} y={20} size={20} paint="green" />
        </Pop>
      )}
    </>
  )
}

export function BalanceView(props: ViewProps<Balance>) {
  const { state: balance, use } = props
  const { unknown, owed } = balance
  const moves = movesOf(props, afterBalanceMove, (_, next) =>
    next.owed ? MODEL_SOUNDS.lift : MODEL_SOUNDS.chime,
  )
  const useful = usefulChanges(balance)

  /** Boxes that stand alone are shared out, since taking one away would get nowhere. */
  function takeOff(at: Point, room: Room): void {
    const { side, thing } = layOutBalance(balance, room).find(at)
    const sharing = thing?.change.kind === 'boxes' && useful.find(({ kind }) => kind === 'shares')
    const move = owed ?? (thing && { side, change: sharing || thing.change })
    if (move) moves.make(moves.can(move) ? move : 'gather')
  }
  const [handlers, drag] = useDrag({ tap: takeOff, drop: ({ from }, room) => takeOff(from, room) })

  const controls = use !== 'watch' && (
    <>
      {(owed ? [owed.change] : useful).map((change, index) => {
        const written = changeWritten(change, unknown)
        const label = phrase(owed ? 'toOther' : 'toBoth', {
          change: `${written.slice(0, 1)} ${written.slice(1)}`,
        })
        return (
          <MoveButton key={index} moves={moves} move={{ side: 'both', change }} label={label} look="green">
            <span>
              <Typeset text={formula(written)} />
            </span>
          </MoveButton>
        )
      })}
      {!owed && moves.can('gather') && (
        <MoveButton key="gather" moves={moves} move="gather" label={phrase('gather')} look="plum">
          <Merge />
        </MoveButton>
      )}
      <StartAgain key="again" {...props} />
    </>
  )
  const description = phrase('described', {
    left: panWritten(balance.left, unknown),
    right: panWritten(balance.right, unknown),
    heavier: HEAVIER[tiltOf(balance) + 1] ?? 'neither',
  })
  return (
    <Frame controls={controls}>
      <Scene description={description} drag={use !== 'watch' && handlers}>
        {(room) => <Drawing balance={balance} room={room} drag={drag} />}
      </Scene>
    </Frame>
  )
}

import './number-line-view.css'
import { ArrowBigLeft, ArrowBigRight } from 'lucide-preact'
import { useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import {
  afterLineMove,
  hasHopped,
  jumpSize,
  shownAt,
  trailOf,
  valueFound,
  type NumberLine,
} from '#shared/learning/figures/manipulatives/number-line.ts'
import { listed } from '#shared/learning/math/notation.ts'
import { formula, joined, type Phrase } from '#shared/text/phrase.ts'
import { Readout, StartAgain } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { clamp } from '../kit/geometry.ts'
import { manipulativesSection } from '../kit/messages.ts'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { At } from '../kit/pieces.tsx'
import { MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag, type Drag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { BANK_WIDTH, layOutLine } from './line-layout.ts'
import { Arcs, Points, Rail, Signs } from './line-marks.tsx'
import { Frog, Pond } from './pond.tsx'

const { phrase } = manipulativesSection('numberLine')

/** A hidden value stays hidden, so such a place is told by counting from the first mark. */
function placeOf(line: NumberLine, at: number): Phrase {
  const shown = shownAt(line, at)
  if (shown !== null) return formula(shown)
  return phrase(Number.isInteger(at) ? 'along' : 'past', { marks: Math.floor(at) })
}

function describe(line: NumberLine): Phrase {
  const { marks, under, points = [], jumps = [], frog } = line
  const values = marks.map((_, mark) => shownAt(line, mark) ?? phrase('mark'))
  return joined(
    [
      phrase('described', { marks: listed(values) }),
      ...(under ? [phrase('under', { marks: listed(under.map((value) => value ?? phrase('mark'))) })] : []),
      ...points.flatMap(({ at, label, ray = 'none' }) => [
        phrase('point', { place: placeOf(line, at), ray }),
        ...(label ? [phrase('named', { label })] : []),
      ]),
      ...[...jumps, ...trailOf(line)].flatMap(({ from, to, label }) => [
        phrase('jump', { from: placeOf(line, from), to: placeOf(line, to) }),
        ...(label ? [phrase('named', { label })] : []),
      ]),
      ...(frog === null ? [] : [phrase('frog', { place: placeOf(line, frog) })]),
    ],
    ' ',
  )
}

/** What the frog has found, or else how far it has come, unless that is what is asked. */
function journeyOf(line: NumberLine, beganOnBank: boolean): string | Phrase {
  const { trail = [], frog, jumps = [] } = line
  const [start, second = frog] = trail
  const count = trail.length
  const found = count > 0 || beganOnBank ? valueFound(line) : null
  const isAsked = jumps.some(({ label }) => label?.includes('?'))
  if (found || isAsked || start === undefined || second === null || frog === null)
    return found ?? phrase('jumps', { count })
  const size = hasHopped(line) ? jumpSize(line, start, second)?.slice(1) : undefined
  if (size && size !== '1') return phrase('jumpsOf', { count, size })
  return jumpSize(line, start, frog) ?? phrase('jumps', { count })
}

interface DrawingProps {
  line: NumberLine
  room: Room
  hasBank: boolean
  drag: Drag | null
}

function Drawing({ line, room, hasBank, drag }: DrawingProps) {
  const { frog } = line
  const layout = layOutLine(line, room, hasBank)
  const { xOf, y, frogSize } = layout
  const lit = drag ? layout.markNear(drag.at.x) : frog
  const seat = drag
    ? { x: clamp(drag.at.x, 0, room.width), y: clamp(drag.at.y, frogSize, y - 12) }
    : { x: frog === null ? BANK_WIDTH / 2 : xOf(frog), y: y - 4 }
  return (
    <>
      <Pond room={room} y={y} hasBank={hasBank} />
      <At x={0} y={y}>
        <Arcs layout={layout} />
        <Rail line={line} layout={layout} values={layout.values} paint="wood" lit={lit} />
        {layout.under && (
          <At x={0} y={layout.under.y}>
            <Rail line={line} layout={layout} values={layout.under} paint="plum" lit={lit} />
          </At>
        )}
        <Points line={line} layout={layout} />
      </At>
      {(frog !== null || hasBank) && (
        <At {...seat} held={drag !== null}>
          <g key={frog} class="frog-hop">
            <Frog size={frogSize} />
          </g>
        </At>
      )}
      <At x={0} y={y}>
        <Signs layout={layout} />
      </At>
    </>
  )
}

export function NumberLineView(props: ViewProps<NumberLine>) {
  const { state: line, use } = props
  const { frog } = line
  const [beganOnBank] = useState(frog === null)
  const hasBank = use !== 'watch' && (beganOnBank || frog === null)

  const kind = use === 'answer' ? 'place' : 'jump'
  const moves = movesOf(props, afterLineMove, () => MODEL_SOUNDS.hop)
  const goTo = ({ x }: Point, room: Room) =>
    moves.make({ kind, to: layOutLine(line, room, hasBank).markNear(x) })
  const [handlers, drag] = useDrag({ tap: goTo, drop: ({ at }, room) => goTo(at, room) })

  const controls = use !== 'watch' && (
    <>
      <MoveButton moves={moves} move={{ kind, to: (frog ?? 0) - 1 }} label={phrase('back')} look="green">
        <ArrowBigLeft fill="currentColor" />
      </MoveButton>
      <MoveButton moves={moves} move={{ kind, to: (frog ?? -1) + 1 }} label={phrase('on')} look="green">
        <ArrowBigRight fill="currentColor" />
      </MoveButton>
      {use === 'explore' && <Readout text={journeyOf(line, beganOnBank)} />}
      {use === 'explore' && <StartAgain {...props} />}
    </>
  )
  return (
    <Frame controls={controls}>
      <Scene description={describe(line)} drag={use !== 'watch' && handlers}>
        {(room) => <Drawing line={line} room={room} hasBank={hasBank} drag={drag} />}
      </Scene>
    </Frame>
  )
}

import { Pointer } from 'lucide-preact'
import {
  afterBarMove,
  partsOf,
  pickedSum,
  type Bar,
  type BarModel,
} from '#shared/learning/figures/manipulatives/bar-model.ts'
import { listed, phraseOf } from '#shared/learning/math/notation.ts'
import { joined } from '#shared/text/phrase.ts'
import { Readout, StartAgain } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { Label, Tag, tagHeight, tagWidth } from '../kit/label.tsx'
import { manipulativesSection } from '../kit/messages.ts'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { At, Face, Pop, Slab, type Paint } from '../kit/pieces.tsx'
import { countingNote } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { BRACKET, layOutBars, type BarLayout } from './bar-model-layout.ts'

const { phrase } = manipulativesSection('barModel')
const PAINTS: readonly Paint[] = ['blue', 'green', 'plum']

function describeBar({ name, parts, total }: Bar) {
  const told = parts.map(({ label, look = 'plain' }) =>
    label === null ? phrase('unlabelled', { look }) : phrase('part', { label, look }),
  )
  return [
    name
      ? phrase('namedBar', { name: phraseOf(name), parts: listed(told) })
      : phrase('bar', { parts: listed(told) }),
    ...(total ? [phrase('total', { total })] : []),
  ]
}

const describe = ({ bars, total }: BarModel) =>
  joined([...bars.flatMap(describeBar), ...(total ? [phrase('grandTotal', { total })] : [])], ' ')

interface PartProps {
  part: BarLayout['parts'][number]
  height: number
  isPicked: boolean
}

function Part({ part: { bar, look, label, width, type }, height, isPicked }: PartProps) {
  const inset = Math.min(1.5, width / 8)
  const box = { x: inset, width: width - 2 * inset, height }
  const paint = look === 'takenAway' ? 'white' : look === 'second' ? 'berry' : (PAINTS[bar] ?? 'blue')
  const middle = { x: width / 2, y: height / 2 - 1.5 }
  const isBlank =
    label?.includes('?') && tagWidth(label, type * 0.9) < width - 8 && tagHeight(label, type * 0.9) < height
  return (
    <Pop key={isPicked}>
      {look === 'gap' ? (
        <rect
          {...box}
          y={1}
          height={height - 2}
          rx={7}
          fill="#fff8"
          stroke="var(--ink)"
          stroke-width={2}
          stroke-dasharray="5 6"
        />
      ) : (
        <Slab {...box} paint={label === '?' && !isBlank && look !== 'takenAway' ? 'sun' : paint} />
      )}
      {look === 'takenAway' && (
        <path
          d={`M5 5L${width - 5} ${height - 8}M5 ${height - 8}L${width - 5} 5`}
          stroke="#ff8fb5"
          stroke-width={4}
        />
      )}
      {isPicked && <rect {...box} rx={7} fill="#fff6" stroke="var(--ink)" stroke-width={3.5} />}
      {label &&
        (isBlank ? (
          <Tag text={label} {...middle} size={type * 0.9} />
        ) : (
          <Label text={label} {...middle} size={type} />
        ))}
      {!label && look !== 'gap' && width > 20 && (
        <g transform={`translate(${middle.x} ${middle.y})`}>
          <Face
            size={Math.min(width * 0.6, height * 0.6, 26)}
            mood={look === 'takenAway' ? 'unsure' : 'glad'}
          />
        </g>
      )}
    </Pop>
  )
}

/** Lies along x from the origin, with its ends turned down. */
const Bracket = ({ length, rise }: { length: number; rise: number }) => (
  <path
    d={`M2 -3V${6 - rise}q0-6 6-6H${length - 8}q6 0 6 6V-3`}
    fill="none"
    stroke="var(--plum-deep)"
    stroke-width={3}
  />
)

function Drawing({ model, room }: { model: BarModel; room: Room }) {
  const { parts, height, yOf, left, right, names, nameSize, totalSize, grandSize } = layOutBars(model, room)
  const [top, bottom] = [yOf(0), yOf(model.bars.length - 1) + height]
  return (
    <>
      {parts.map((part, index) => {
        const isPicked = model.picked?.includes(index) ?? false
        const inBar = index - parts.findIndex(({ bar }) => bar === part.bar)
        return (
          <At key={`${part.bar} ${inBar}`} x={part.x} y={part.y - (isPicked ? 2 : 0)}>
            <Part part={part} height={height} isPicked={isPicked} />
          </At>
        )
      })}
      {model.bars.map(({ total }, bar) => {
        const own = parts.filter((part) => part.bar === bar && part.look !== 'gap')
        const start = own[0]?.x ?? left
        const length = Math.max(start, ...own.map(({ x, width }) => x + width)) - start
        const rise = total ? tagHeight(total, totalSize) / 2 + BRACKET - 4 : 0
        return (
          <At key={bar} x={0} y={yOf(bar)}>
            {names[bar]?.map((line, index, lines) => (
              <Label
                key={index}
                text={line}
                x={left / 2}
                y={height / 2 - 1 + (index - (lines.length - 1) / 2) * nameSize * 1.05}
                size={nameSize}
              />
            ))}
            {total && (
              <At x={start} y={0}>
                <Bracket length={length} rise={rise} />
                <Pop key={total}>
                  <Tag
                    text={total}
                    x={Math.max(length, tagWidth(total, totalSize)) / 2}
                    y={-rise}
                    size={totalSize}
                  />
                </Pop>
              </At>
            )}
          </At>
        )
      })}
      {model.total && (
        <>
          <At x={right + 1} y={top} turn={90}>
            <Bracket length={bottom - top} rise={BRACKET + 4} />
          </At>
          <Pop key={model.total}>
            <Tag
              text={model.total}
              x={(right + room.width) / 2 + BRACKET - 3}
              y={(top + bottom) / 2}
              size={grandSize}
            />
          </Pop>
        </>
      )}
    </>
  )
}

export function BarModelView(props: ViewProps<BarModel>) {
  const { state: model, use } = props
  const { picked = [] } = model
  const moves = movesOf(props, afterBarMove, (_, next) => countingNote(next.picked?.length ?? 0))
  const [handlers] = useDrag({
    tap: (at, room) => moves.make({ part: layOutBars(model, room).partAt(at) }),
    move({ from, at }, room) {
      const { parts, partAt } = layOutBars(model, room)
      const swept = [from, at].map(partAt).filter((part) => parts[part]?.bar === parts[partAt(from)]?.bar)
      moves.make({ part: swept.find((part) => part >= 0 && !picked.includes(part)) ?? -1 })
    },
  })
  const next = ((picked.at(-1) ?? -1) + 1) % partsOf(model).length
  const controls = use !== 'watch' && (
    <>
      <MoveButton moves={moves} move={{ part: next }} label={phrase('pick')}>
        <Pointer />
      </MoveButton>
      <Readout text={pickedSum(model) ?? phrase('picked', { count: picked.length })} />
      <StartAgain {...props} />
    </>
  )
  return (
    <Frame ground="paper" controls={controls}>
      <Scene description={describe(model)} drag={use !== 'watch' && handlers}>
        {(room) => <Drawing model={model} room={room} />}
      </Scene>
    </Frame>
  )
}

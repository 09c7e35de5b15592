import { useState } from 'preact/hooks'
import type { Point } from '#engine/gestures.ts'
import {
  afterGridMove,
  type Grid,
  type GridMove,
  type Path,
} from '#shared/learning/figures/manipulatives/grid.ts'
import { point } from '#shared/learning/math/expressions.ts'
import { listed } from '#shared/learning/math/notation.ts'
import { run, written } from '#shared/learning/math/numbers.ts'
import { joined } from '#shared/text/phrase.ts'
import { Readout } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { arrowhead, clamp } from '../kit/geometry.ts'
import { Label, labelWidth, Tag } from '../kit/label.tsx'
import { manipulativesSection } from '../kit/messages.ts'
import { movesOf } from '../kit/moves.tsx'
import { At, Disc, Face, Pop, Slab, type Paint } from '../kit/pieces.tsx'
import { MODEL_SOUNDS } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { ArrowButtons } from './arrow-buttons.tsx'
import { cornersOf, layOutGrid, NAME_SIZE, placeLabels, type GridLayout } from './grid-layout.ts'

const { phrase } = manipulativesSection('grid')
const PAINTS: readonly Paint[] = ['blue', 'orange', 'green', 'plum']
const paintOf = (path: number | null) => (path === null ? 'white' : (PAINTS[path % PAINTS.length] ?? 'blue'))

/** A path may pass between the lines, where only a rounded place can be told. */
const told = ([x, y]: readonly [number, number]) =>
  `(${[x, y].map((each) => Number(each.toFixed(2))).join(', ')})`

function describe({ min, max, points = [], paths = [], pin }: Grid) {
  return joined(
    [
      phrase('described', { min, max }),
      ...points.map(({ at, name }) =>
        name ? phrase('namedPoint', { name, at: told(at) }) : phrase('point', { at: told(at) }),
      ),
      ...paths.map(({ through, look }) => phrase('path', { look, points: listed(through.map(told)) })),
      ...(pin ? [phrase('pin', { at: told(pin) })] : []),
    ],
    ' ',
  )
}

/** Without coordinates, which a child who counts squares may not have met. */
function describePaper({ paths = [] }: Grid) {
  const reach = (places: readonly number[]) => Math.max(...places) - Math.min(...places)
  const drawn = paths.flatMap(({ through, look, label }) => [
    phrase('onPaper', {
      look,
      corners: through.length,
      across: reach(through.map(([x]) => x)),
      up: reach(through.map(([, y]) => y)),
    }),
    ...(label ? [phrase('marked', { label })] : []),
  ])
  return joined([phrase('paper'), ...drawn], ' ')
}

interface Props {
  grid: Grid
  layout: GridLayout
}

function Paper({ grid: { min, max, plain }, layout: { left, top, side, placeOf } }: Props) {
  const rules = run(min, max - min + 1).map(
    (value) => `M${placeOf([value, 0]).x} ${top}v${side}M${left} ${placeOf([0, value]).y}h${side}`,
  )
  return (
    <g>
      <Slab x={left - 4} y={top - 4} width={side + 8} height={side + 11} paint="white" />
      {/* Squares that are to be counted must show through the shapes. */}
      <path d={rules.join('')} stroke={plain ? '#4f9fd0' : '#9fd3f2'} stroke-width={1.4} />
    </g>
  )
}

function Axes({ layout: { left, top, side, zero, placeOf } }: Pick<Props, 'layout'>) {
  const origin = placeOf([zero, zero])
  return (
    <g data-paint="ink">
      <path
        class="model-stroke"
        d={`M${left} ${origin.y}h${side + 4}M${origin.x} ${top - 4}v${side + 4}`}
        stroke-width={2.5}
      />
      <path class="model-lip" d={arrowhead(7)} transform={`translate(${left + side + 11} ${origin.y})`} />
      <path class="model-lip" d={arrowhead(7)} transform={`translate(${origin.x} ${top - 11}) rotate(-90)`} />
    </g>
  )
}

function Numbers({ grid: { min, max }, layout: { left, top, side, cell, zero, every, placeOf } }: Props) {
  const origin = placeOf([zero, zero])
  const size = clamp(cell * every * 0.62, 11, 15)
  return (
    <g stroke="white" stroke-width={22} paint-order="stroke">
      <Label text="x" x={left + side + 8} y={origin.y - 13} size={15} />
      <Label text="y" x={origin.x + 12} y={top - 9} size={15} />
      {run(min, max - min + 1)
        .filter((value) => value % every === 0)
        .map((value) => {
          const { x, y } = placeOf([value, value])
          const text = written(value)
          const [beside, below] = [
            origin.x - labelWidth(text, size) / 2 - (min < 0 ? 3 : 6),
            origin.y + size * 0.6 + (min < 0 ? 2 : 7),
          ]
          if (value === zero)
            return min >= 0 && <Label key={value} text={text} x={beside} y={below} size={size} />
          return (
            <g key={value}>
              <Label text={text} x={x} y={below} size={size} />
              {/* On a small grid, the first two below zero would run together. */}
              {(value !== -every || cell * every > 24) && <Label text={text} x={beside} y={y} size={size} />}
            </g>
          )
        })}
    </g>
  )
}

function PathView({ grid, layout, path, paint }: Props & { path: Path; paint: Paint }) {
  const corners = cornersOf(path, grid).map(layout.placeOf)
  const [before, tip] = corners.slice(-2)
  const outline = `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}${path.look === 'shape' ? 'z' : ''}`
  return (
    <g data-paint={paint}>
      {path.look === 'shape' && <path d={outline} fill="var(--face)" opacity={0.55} />}
      <path class="model-stroke" d={outline} stroke-width={3.5} />
      {path.look === 'arrow' && before && tip && (
        <path
          class="model-lip"
          d={arrowhead(10)}
          transform={`translate(${tip.x} ${tip.y}) rotate(${(Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI})`}
        />
      )}
    </g>
  )
}

/** With less room than this above it, the pin hangs from its point. */
const PIN_HEIGHT = 27

/** Stands on the origin. */
const Pin = () => (
  <g data-paint="berry">
    <path class="model-face" d="M0 0C-4-7-10-11-10-18a10 10 0 0 1 20 0C10-11 4-7 0 0z" />
    <circle r={3} fill="var(--lip)" />
    <g transform="translate(0 -18)">
      <Face size={14} />
    </g>
  </g>
)

function Drawing({ grid, room, hasPin }: { grid: Grid; room: Room; hasPin: boolean }) {
  const layout = layOutGrid(grid, room)
  const { placeOf, zero, left, top, side } = layout
  const origin = placeOf([zero, zero])
  const pin = grid.pin ? placeOf(grid.pin) : { x: Math.min(left + side + 20, room.width - 12), y: top + 24 }
  return (
    <>
      <Paper grid={grid} layout={layout} />
      {!grid.plain && <Axes layout={layout} />}
      {grid.pin && hasPin && (
        <path
          d={`M${pin.x} ${origin.y}V${pin.y}H${origin.x}`}
          fill="none"
          stroke="var(--berry)"
          stroke-width={2.5}
          stroke-dasharray="2 5"
        />
      )}
      {grid.paths?.map((path, index) => (
        <Pop key={JSON.stringify(path.through)}>
          <PathView grid={grid} layout={layout} path={path} paint={paintOf(index)} />
        </Pop>
      ))}
      {!grid.plain && <Numbers grid={grid} layout={layout} />}
      {grid.points?.map(({ at }, index) => (
        <At key={index} {...placeOf(at)}>
          <Pop>
            <Disc radius={5} paint="sun" />
          </Pop>
        </At>
      ))}
      {placeLabels(grid, layout, room).map(({ text, x, y, path }, index) => (
        <At key={`${index} ${text}`} x={x} y={y}>
          <Pop>
            {/* A tile would hide a small shape. */}
            {path !== null && grid.paths?.[path]?.look === 'shape' ? (
              <Label text={text} size={NAME_SIZE + 2} />
            ) : (
              <Tag text={text} size={NAME_SIZE} paint={paintOf(path)} />
            )}
          </Pop>
        </At>
      ))}
      {(grid.pin || hasPin) && (
        <At {...pin} turn={pin.y < PIN_HEIGHT ? 180 : 0}>
          <Pop key={String(grid.pin === null)}>
            <Pin />
          </Pop>
        </At>
      )}
    </>
  )
}

export function GridView(props: ViewProps<Grid>) {
  const { state: grid, use } = props
  // Where the pin began may be the very thing that is asked, so it is read out only once it has moved.
  const [first] = useState(grid.pin)
  const moves = movesOf(props, afterGridMove, () => MODEL_SOUNDS.tick)
  const pinAt = (at: Point, room: Room) => moves.make({ kind: 'pin', at: layOutGrid(grid, room).pairAt(at) })
  const [handlers] = useDrag({ tap: pinAt, move: ({ at }, room) => pinAt(at, room) })
  const hasPin = use !== 'watch' && !grid.plain
  const controls = hasPin && (
    <>
      <ArrowButtons
        moves={moves}
        moveFor={(right, up): GridMove => ({ kind: 'step', by: [right, up] })}
        labelFor={(way) => phrase('move', { way })}
      />
      {use === 'explore' && <Readout text={grid.pin && grid.pin !== first ? point(...grid.pin) : '(x, y)'} />}
    </>
  )
  return (
    <Frame shape="square" ground="meadow" controls={controls}>
      <Scene description={grid.plain ? describePaper(grid) : describe(grid)} drag={hasPin && handlers}>
        {(room) => <Drawing grid={grid} room={room} hasPin={hasPin} />}
      </Scene>
    </Frame>
  )
}

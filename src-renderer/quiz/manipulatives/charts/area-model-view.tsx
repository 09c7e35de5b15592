// A rectangle cut into parts. Each has a lid with its multiplication on it, which the child lifts.
import './charts.css'
import { Eye } from 'lucide-preact'
import { useState } from 'preact/hooks'
import {
  afterAreaMove,
  sumOfParts,
  type AreaModel,
} from '#shared/learning/figures/manipulatives/area-model.ts'
import { methodsSection } from '#shared/learning/figures/written-methods/messages.ts'
import { sentences } from '#shared/learning/figures/written-methods/paper.ts'
import { listed } from '#shared/learning/math/notation.ts'
import { StartAgain } from '../kit/controls.tsx'
import { Frame, Scene, type Room } from '../kit/frame.tsx'
import { Label, labelHeight, sizeToFit, Tag } from '../kit/label.tsx'
import { MoveButton, movesOf } from '../kit/moves.tsx'
import { Pop, Slab } from '../kit/pieces.tsx'
import { countingNote } from '../kit/sounds.ts'
import { useDrag } from '../kit/use-drag.ts'
import type { ViewProps } from '../view-props.ts'
import { Narration } from '../written/sheet.tsx'
import { layOutArea, SIZE } from './area-layout.ts'

const { phrase } = methodsSection('area')

type Part = ReturnType<typeof layOutArea>['parts'][number]

function AreaPart({ part: { box, asked, paint }, product }: { part: Part; product: string | null }) {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 - 2]
  const fit = (text: string, most: number, share = 1) =>
    sizeToFit([text], most, box.width - 8, (box.height - 9) * share)
  const small = fit(asked, 16, 0.36)
  const showsBoth = asked !== '?' && small >= SIZE.least - 1
  return (
    <Pop key={product}>
      {product === null ? (
        <Slab {...box} paint="white">
          <rect
            class="area-lid"
            data-paint={paint}
            x={box.x + 3}
            y={box.y + 3}
            width={box.width - 6}
            height={box.height - 10}
            rx={5}
          />
          <Label text={asked} x={x} y={y} size={fit(asked, 22)} />
        </Slab>
      ) : (
        <Slab {...box} paint={product.includes('?') ? 'sun' : paint}>
          {showsBoth && (
            <Label
              text={asked}
              x={x}
              y={y - labelHeight(product, fit(product, SIZE.product, 0.6)) / 2}
              size={small}
            />
          )}
          <Label
            text={product}
            x={x}
            y={y + (showsBoth ? labelHeight(asked, small) / 2 + 1 : 0)}
            size={fit(product, SIZE.product, showsBoth ? 0.6 : 1)}
          />
        </Slab>
      )}
    </Pop>
  )
}

function Rectangle({ state, room }: { state: AreaModel; room: Room }) {
  const { products, shown } = state
  const layout = layOutArea(state, room)
  const { side, corner, parts } = layout
  return (
    <g class="area-model">
      <Label text="×" x={corner.x} y={corner.y} size={side} />
      {layout.across.map(({ text, from, size }, index) => (
        <g key={index}>
          <path class="area-side" d={`M${from + 5} ${corner.y}h${size - 10}`} />
          <Tag text={text} x={from + size / 2} y={corner.y} size={side} paint="ink" />
        </g>
      ))}
      {layout.down.map(({ text, from, size }, index) => (
        <g key={index}>
          <path class="area-side" d={`M${corner.x} ${from + 5}v${size - 10}`} />
          <Tag text={text} x={corner.x} y={from + size / 2} size={side} paint="ink" />
        </g>
      ))}
      {parts.map((part, index) => (
        <AreaPart
          key={index}
          part={part}
          product={shown.includes(index) ? (products[index] ?? null) : null}
        />
      ))}
      {layout.sum && shown.length > 0 && (
        <Label text={sumOfParts(state)} x={room.width / 2} {...layout.sum} />
      )}
    </g>
  )
}

export function AreaModelView(props: ViewProps<AreaModel>) {
  const { state, use } = props
  const { rows, columns, products, shown } = state

  const moves = movesOf(props, afterAreaMove, (_, next) => countingNote(next.shown.length))
  const [handlers] = useDrag({
    tap: ({ x, y }, room) =>
      moves.make({
        part: layOutArea(state, room).parts.findIndex(
          ({ box }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height,
        ),
      }),
  })
  const told = (part: number) => phrase('part', { part: part + 1, product: { math: products[part] ?? '?' } })
  const latest = shown.at(-1)

  const [hasLids] = useState(moves.can({}))
  const controls = use !== 'watch' && hasLids && (
    <>
      <MoveButton moves={moves} move={{}} label={phrase('uncover')}>
        <Eye />
      </MoveButton>
      <StartAgain {...props} />
    </>
  )
  return (
    <Frame shape={rows.length > 1 ? 'square' : 'wide'} ground="paper" controls={controls}>
      <Scene
        description={sentences(
          phrase('described', { rows: listed(rows), columns: listed(columns) }),
          ...shown.map(told),
        )}
        drag={use !== 'watch' && handlers}
      >
        {(room) => <Rectangle state={state} room={room} />}
      </Scene>
      {use !== 'watch' && <Narration said={latest !== undefined && told(latest)} />}
    </Frame>
  )
}

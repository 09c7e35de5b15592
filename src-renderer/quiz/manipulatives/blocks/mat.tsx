// The mat, with a lane for each place, and the blocks that lie on it.
import './mat.css'
import type { ComponentChildren } from 'preact'
import type { Point } from '#engine/gestures.ts'
import type { LaidBlock } from '#shared/learning/figures/written-methods/block-sum.ts'
import { methodsSection, placeKey, placeName } from '#shared/learning/figures/written-methods/messages.ts'
import { listed } from '#shared/learning/math/notation.ts'
import type { Phrase } from '#shared/text/phrase.ts'
import { Label, sizeToFit } from '../kit/label.tsx'
import { At, Slab } from '../kit/pieces.tsx'
import type { Drag } from '../kit/use-drag.ts'
import { Travelling, useFormer } from './arrival.tsx'
import { journeysBetween, type PlacedBlock } from './block-journeys.ts'
import { Block, CUBE } from './block.tsx'
import { firstWaitingSlot, MAT, placeAt, sizeInCubes, type Lane, type MatLayout } from './mat-layout.ts'
import { paintOfPlace } from './place-paint.ts'

const { phrase } = methodsSection('blocks')

/** A lane too narrow for words shows only its count. */
const NAME = { least: 11, most: 16 }

export const someBlocks = (count: number, place: number): Phrase =>
  phrase('some', { count, place: placeKey(place) })

export const describeMat = (places: readonly number[]): Phrase =>
  phrase('described', { blocks: listed(places.map(someBlocks).reverse()) })

interface LaneProps {
  lane: Lane
  height: number
  isLive: boolean
  count: number | undefined
}

function LaneBack({ lane: { place, x, width }, height, isLive, count }: LaneProps) {
  const name = count === undefined ? placeName(place) : someBlocks(count, place)
  const heading =
    count !== undefined && sizeToFit([name], NAME.most, width - 8) < NAME.least ? String(count) : name
  return (
    <g data-paint={paintOfPlace(place)}>
      <rect
        class="mat-lane"
        data-live={isLive || undefined}
        x={x}
        y={MAT.margin}
        width={width}
        height={height - 2 * MAT.margin}
        rx={11}
      />
      <Slab x={x} y={MAT.margin} width={width} height={MAT.heading} round={10} paint={paintOfPlace(place)}>
        <Label
          text={heading}
          x={x + width / 2}
          y={MAT.margin + MAT.heading / 2 - 2}
          size={sizeToFit([heading], NAME.most, width - 8)}
        />
      </Slab>
    </g>
  )
}

/** A carried rod passes in front of the others on its way to its slot. */
const layerOf = ({ origin, place }: PlacedBlock) => Number(place === 1 && origin === 0)

interface MatProps {
  heaps: readonly (readonly LaidBlock[])[]
  layout: MatLayout
  live?: number | null | undefined
  showsCounts?: boolean
  drag: Drag | null
  /** The blocks that a drag from their lane picks up, and that wiggle when they are `asked` for. */
  inHand: (place: number) => readonly LaidBlock[]
  asked?: { place: number; times: number } | undefined
  children?: ComponentChildren
}

export function Mat({ heaps, layout, live, showsCounts, drag, inHand, asked, children }: MatProps) {
  const { lanes, height } = layout
  const dragged = drag ? placeAt(layout, drag.from) : undefined
  const held = dragged === undefined ? [] : inHand(dragged)
  const wiggling = asked ? inHand(asked.place) : []

  const placed = lanes.flatMap(({ place, slot, unit }) => {
    const heap = heaps[place] ?? []
    const lying = heap.filter(({ waiting }) => !waiting).length
    const slotOf = (block: LaidBlock) =>
      slot(heap.indexOf(block) + (block.waiting ? firstWaitingSlot(place, lying) - lying : 0))
    /** The first block in hand is centred under the finger, and the rest keep their places round it. */
    function inFinger(block: LaidBlock, finger: Point): Point {
      const [own, first, size] = [slotOf(block), slotOf(held[0] ?? block), sizeInCubes(place)]
      return {
        x: finger.x + own.x - first.x - (size.width * unit) / 2,
        y: finger.y + own.y - first.y - (size.height * unit) / 2,
      }
    }
    return heap.map((block): PlacedBlock => ({
      ...block,
      place,
      ...(drag && held.includes(block) ? inFinger(block, drag.at) : slotOf(block)),
    }))
  })
  const version = placed.map(({ id }) => id).join()
  const { gone, journeys } = journeysBetween(useFormer(placed, version) ?? placed, placed, layout)

  const draw = ({ id, place, origin, x, y }: PlacedBlock, key: string) => (
    <At key={key} x={x} y={y} held={held.some((block) => block.id === id)}>
      <Travelling journey={journeys.get(id)}>
        <g class="model-glide" style={{ transform: `scale(${(lanes[place]?.unit ?? CUBE) / CUBE})` }}>
          <g
            key={asked?.times}
            class={wiggling.some((block) => block.id === id) ? 'block-wiggle' : undefined}
          >
            <Block place={place} paint={origin === 'second' ? 'berry' : paintOfPlace(origin)} />
          </g>
        </g>
      </Travelling>
    </At>
  )
  const target = drag && held.length > 0 ? placeAt(layout, drag.at) : live
  return (
    <g class="mat">
      {lanes.map((lane) => (
        <LaneBack
          key={lane.place}
          lane={lane}
          height={height}
          isLive={lane.place === target}
          count={showsCounts ? heaps[lane.place]?.length : undefined}
        />
      ))}
      {children}
      <g>{placed.toSorted((a, b) => layerOf(a) - layerOf(b)).map((block) => draw(block, block.id))}</g>
      <g class="blocks-gone">{gone.map((block) => draw(block, block.id))}</g>
    </g>
  )
}

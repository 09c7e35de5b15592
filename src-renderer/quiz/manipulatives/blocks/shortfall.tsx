import type { Piece } from '#shared/learning/figures/written-methods/paper.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { At, Pop } from '../kit/pieces.tsx'
import { MAT, sizeInCubes, type MatLayout } from './mat-layout.ts'

interface Props {
  layout: MatLayout
  place: number
  has: number
  needs: number
  trade: Piece
}

/** Outlines of the blocks that would have to be there, and an arrow from the place that has some to trade. */
export function Shortfall({ layout, place, has, needs, trade }: Props) {
  const { width, height } = sizeInCubes(place)
  const unit = layout.lanes[place]?.unit ?? layout.unit
  const bundles = trade.action === 'bundle'
  const border = layout.lanes[(trade.place ?? 0) - (bundles ? 0 : 1)]?.x ?? 0
  return (
    <>
      {run(has, bundles ? 0 : needs - has).map((index) => (
        <Pop key={index}>
          <rect
            class="block-missing"
            {...layout.lanes[place]?.slot(index)}
            width={width * unit}
            height={height * unit}
            rx={3}
          />
        </Pop>
      ))}
      <At x={border - MAT.margin / 2} y={layout.height - 21} turn={bundles ? 180 : 0}>
        <Pop>
          <path class="mat-arrow" d="M-17-5H2v-7L18 0 2 12V5h-19Z" />
        </Pop>
      </At>
    </>
  )
}

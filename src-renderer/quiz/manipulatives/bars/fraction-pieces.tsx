// One fraction bar, and the lines that show how several line up.
import { piecesIn, type FractionBar } from '#shared/learning/figures/manipulatives/fraction-bars.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { Label, sizeToFit } from '../kit/label.tsx'
import { At, Cross, Face, Pop, Slab, type Paint } from '../kit/pieces.tsx'
import type { FractionLayout } from './fraction-layout.ts'

const SMALLEST_NAME = 13

interface Props {
  bar: FractionBar
  layout: FractionLayout
}

/** A group that runs on to another row has a ring on each. One that is short of pieces is dashed. */
function Rings({ bar, layout: { pieceAt, whole, perRow } }: Props) {
  const { groupsOf = 0 } = bar
  const { perWhole, left } = piecesIn(bar)
  const inRow = perRow * perWhole
  const starts =
    groupsOf > 0 ? run(0, left).filter((piece) => piece % groupsOf === 0 || piece % inRow === 0) : []
  return (
    <g>
      {starts.map((start, index) => {
        const from = pieceAt(start, perWhole)
        const right = pieceAt((starts[index + 1] ?? left) - 1, perWhole).x + whole.width / perWhole
        const isShort = start >= left - (left % groupsOf)
        const ring = {
          x: from.x + 1,
          y: from.y - 3,
          width: right - from.x - 2,
          height: whole.height + 5,
          rx: 9,
        }
        return (
          <Pop key={`${start} ${groupsOf}`}>
            <rect {...ring} fill="none" stroke="white" stroke-width={5} />
            <rect
              {...ring}
              fill="none"
              stroke="var(--ink)"
              stroke-width={2.5}
              stroke-dasharray={isShort ? '3 6' : undefined}
            />
          </Pop>
        )
      })}
    </g>
  )
}

export function BarPieces({ bar, layout, paint, isNamed }: Props & { paint: Paint; isNamed: boolean }) {
  const { whole, wholeAt, pieceAt } = layout
  const { perWhole, first, filled, left, wholes, all } = piecesIn(bar)
  const { split = 1, groupsOf = 0 } = bar
  const [width, height] = [whole.width / perWhole, whole.height - 6]
  const gap = Math.min(3, width / 5)
  const name = perWhole === 1 ? '1' : `1/${perWhole}`
  const nameSize = sizeToFit([name], 24, width - gap - 9, height - 7)
  const middle = { x: width / 2, y: height / 2 + 1.5 }

  /** So that shading shows without colour: its name, else a face, else a dot. */
  function emblem(piece: number) {
    if (piece >= left)
      return <Cross width={Math.min(width - gap - 2, 26)} height={Math.min(height - 10, 30)} />
    if (isNamed && nameSize >= SMALLEST_NAME) return <Label text={name} size={nameSize} />
    if (width > 24 && height > 20) return <Face size={Math.min(width * 0.6, height * 0.7, 30)} />
    return <circle r={Math.min(3, width / 5)} fill="white" />
  }

  return (
    <g>
      {run(0, wholes).map((index) => (
        <Slab
          key={index}
          x={wholeAt(index).x - 2}
          y={wholeAt(index).y}
          width={whole.width + 4}
          height={whole.height + 1}
          paint="ink"
          round={8}
        />
      ))}
      {run(0, all).map((piece) => {
        const isSecond = piece >= first && first > 0
        const isOddGroup = groupsOf > 0 && Math.floor(piece / groupsOf) % 2 === 1
        const shade = piece >= filled ? 'white' : isOddGroup ? 'orange' : isSecond ? 'sun' : paint
        return (
          // A part's first piece keeps its key, so that it is seen to shrink as the others are cut from it.
          <At key={`${Math.floor(piece / split)} ${piece % split}`} {...pieceAt(piece, perWhole)}>
            <Pop key={shade}>
              <g opacity={piece >= left && piece < filled ? 0.8 : 1}>
                <Slab x={gap / 2} y={2} width={width - gap} height={height} paint={shade} round={6} />
              </g>
              {piece < filled && <g transform={`translate(${middle.x} ${middle.y})`}>{emblem(piece)}</g>}
            </Pop>
          </At>
        )
      })}
      {split > 1 &&
        run(0, wholes * bar.parts)
          .filter((part) => part % bar.parts > 0)
          .map((part) => (
            <At key={part} {...pieceAt(part, bar.parts)}>
              <path
                d={`M0-2V${whole.height + 2}`}
                stroke="var(--ink)"
                stroke-width={Math.min(4, width / 2)}
              />
            </At>
          ))}
      <Rings bar={bar} layout={layout} />
    </g>
  )
}

/** Down through all the bars from where each one's shading ends. It is solid where two end together. */
export function Guides({ bars, layout }: { bars: readonly FractionBar[]; layout: FractionLayout }) {
  const { bands, pieceAt, whole, perRow } = layout
  const counts = bars.map(piecesIn)
  const [top, bottom] = [bands[0], bands.at(-1)]
  if (bars.length < 2 || !top || !bottom || counts.some(({ wholes }) => wholes > perRow)) return null
  const path = `M0 ${top.y - 5}V${bottom.y + bottom.height + 5}`
  return (
    <g>
      {counts.map(({ left, perWhole }, index) => {
        const isShared = counts.some(
          (other, at) => at !== index && other.left * perWhole === left * other.perWhole,
        )
        return (
          left > 0 && (
            <At key={index} x={pieceAt(left - 1, perWhole).x + whole.width / perWhole} y={0}>
              {isShared ? (
                <path d={path} stroke="var(--green)" stroke-width={6} />
              ) : (
                <path d={path} stroke="var(--ink)" stroke-width={2.5} stroke-dasharray="1 5" />
              )}
            </At>
          )
        )
      })}
    </g>
  )
}

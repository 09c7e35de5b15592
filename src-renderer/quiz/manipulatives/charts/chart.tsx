// Digits on tiles under the names of their places. The point stays still, and the digits slide past it.
import './charts.css'
import type { PlaceChart, Places } from '#shared/learning/figures/manipulatives/place-chart.ts'
import { placeName } from '#shared/learning/figures/written-methods/messages.ts'
import {
  highestPlace,
  placesAfterPoint,
  placesBetween,
} from '#shared/learning/figures/written-methods/paper.ts'
import { format } from '#shared/text/format.ts'
import { literal } from '#shared/text/phrase.ts'
import { language } from '#ui/language.ts'
import { paintOfPlace } from '../blocks/place-paint.ts'
import { clamp, type Room } from '../kit/geometry.ts'
import { Label, labelWidth, sizeToFit } from '../kit/label.tsx'
import { At, Pop, Slab } from '../kit/pieces.tsx'

const MARGIN = 5
const MOST = { column: 96, row: 70, name: 16 }
/** Names that would be smaller than this are turned on their side. */
const SMALLEST_UPRIGHT = 9.5

/** On two lines, if it has a space. */
function nameLines(place: number) {
  const [first = '', ...rest] = format(placeName(place), language.value).split(/ |(?<=-)/)
  return [first, rest.join(' ')].filter(Boolean).map(literal)
}

export function layOutChart({ high, low }: Places, rows: number, room: Room) {
  const places = placesBetween(low, high)
  const column = Math.min(MOST.column, (room.width - 2 * MARGIN) / places.length)
  const names = places.map(nameLines)
  const lines = Math.max(...names.map(({ length }) => length))
  const upright = sizeToFit(names.flat(), MOST.name, column - 5)
  const isTurned = upright < SMALLEST_UPRIGHT
  const nameSize = isTurned
    ? sizeToFit(names.flat(), Math.min(13, (column - 5) / lines), room.height * 0.42)
    : upright
  const heading =
    12 +
    (isTurned ? Math.max(...names.flat().map((name) => labelWidth(name, nameSize))) : 1.1 * lines * nameSize)
  const row = Math.min(MOST.row, 1.6 * column, (room.height - 2 * MARGIN - heading - 6) / rows)
  const height = heading + rows * row + 6
  const left = (room.width - places.length * column) / 2
  const top = (room.height - height) / 2
  return {
    places,
    column,
    row,
    heading,
    height,
    top,
    nameSize,
    isTurned,
    leftOf: (place: number) => left + (high - place) * column,
    placeAt: (x: number) => clamp(high - Math.floor((x - left) / column), low, high),
  }
}

type Layout = ReturnType<typeof layOutChart>

function Column({ place, layout }: { place: number; layout: Layout }) {
  const { column, heading, height, nameSize, isTurned } = layout
  const lines = nameLines(place)
  return (
    <g data-paint={paintOfPlace(place)}>
      <rect class="chart-column" x={1} width={column - 2} height={height} rx={8} />
      <Slab x={1} width={column - 2} height={heading} round={8} paint={paintOfPlace(place)}>
        <g transform={`translate(${column / 2} ${heading / 2 - 2}) rotate(${isTurned ? -90 : 0})`}>
          {lines.map((line, index) => (
            <Label key={index} text={line} y={(index - (lines.length - 1) / 2) * nameSize} size={nameSize} />
          ))}
        </g>
      </Slab>
    </g>
  )
}

interface RowProps {
  number: string
  lit: number | undefined
  layout: Layout
  /** How far a finger has pulled it. */
  pulled: number | null
}

/** A digit is keyed by its distance from the first that is not zero, so it glides when the number is ten times as much. */
function Digits({ number, lit, layout: { column, row, leftOf }, pulled }: RowProps) {
  const digits = number.replace('.', '')
  const high = highestPlace(number)
  const low = 0 - placesAfterPoint(number)
  const first = high - digits.search(/[^0]/)
  const [width, height] = [Math.min(column - 8, row), row - 5]
  const size = Math.min(height * 0.8, width * 1.25)
  return (
    <>
      {placesBetween(Math.min(low, lit ?? low), high).map((place) => (
        <At key={first - place} x={leftOf(place) + column / 2 + (pulled ?? 0)} y={0} held={pulled !== null}>
          {place < low ? (
            <g class="chart-unwritten">
              <Label text="0" size={size} />
            </g>
          ) : (
            <Pop key={digits[high - place]}>
              <Slab
                x={-width / 2}
                y={-height / 2}
                width={width}
                height={height}
                paint={place === lit ? 'sun' : 'white'}
              >
                <Label text={digits[high - place] ?? ''} y={-2} size={size} />
              </Slab>
            </Pop>
          )}
        </At>
      ))}
      {(low < 0 || (lit ?? 0) < 0) && (
        <At x={leftOf(-1)} y={height * 0.25}>
          <circle class="chart-point" r={clamp(row / 11, 3.5, 5.5)} />
        </At>
      )}
    </>
  )
}

export function Chart({
  state: { rows, lit },
  layout,
  pulled,
}: { state: PlaceChart } & Pick<RowProps, 'layout' | 'pulled'>) {
  const { column, top, heading, row, height, leftOf } = layout
  return (
    <g class="place-chart">
      {layout.places.map((place) => (
        <At key={place} x={leftOf(place)} y={top}>
          <Column place={place} layout={layout} />
        </At>
      ))}
      {lit !== undefined && (
        <At x={leftOf(lit)} y={top}>
          <rect class="chart-light" width={column} height={height} rx={9} />
        </At>
      )}
      {rows.map((number, index) => (
        <At key={index} x={0} y={top + heading + 3 + (index + 0.5) * row}>
          <Digits
            number={number}
            lit={lit}
            layout={layout}
            pulled={index === rows.length - 1 ? pulled : null}
          />
        </At>
      ))}
    </g>
  )
}

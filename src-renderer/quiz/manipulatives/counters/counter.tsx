// One counter and what holds it. A counter is drawn about the origin, to fill a square of `SQUARE`.
import './counter.css'
import type { Point } from '#engine/gestures.ts'
import { run } from '#shared/learning/math/numbers.ts'
import type { CountingPicture } from '#shared/pictures.ts'
import { pictureAddress } from '#ui/picture.tsx'
import type { Room } from '../kit/frame.tsx'
import { Label } from '../kit/label.tsx'
import { Disc, Face, Pop, Slab, type Paint } from '../kit/pieces.tsx'

const SQUARE = 40
const RADIUS = 16

const PAINTS: readonly Paint[] = ['berry', 'blue', 'green', 'orange']

interface Props {
  /** Of its square, in scene units. */
  size: number
  /** Every other group is square, so that groups differ by more than colour. */
  group: number
  look?: 'here' | 'crossedOut' | 'hidden'
  number?: number | undefined
  picture?: CountingPicture | undefined
  /** A picture lies on its group's colour. */
  backed?: boolean
}

function Body({ group, number, picture, backed }: Props) {
  const paint = PAINTS[group % PAINTS.length] ?? 'berry'
  const shape =
    group % 2 === 0 ? (
      <Disc radius={RADIUS} paint={paint} />
    ) : (
      <Slab x={-15.5} y={-15.5} width={31} height={34} round={8} paint={paint} />
    )
  const across = backed ? 26 : 34
  return (
    <>
      {(!picture || backed) && shape}
      {picture && (
        <image
          href={pictureAddress(picture)}
          x={-across / 2}
          y={-across / 2}
          width={across}
          height={across}
        />
      )}
      {!picture && number === undefined && <Face size={18} />}
      {number !== undefined && (
        <Pop>
          <g transform={picture ? 'translate(8 8) scale(0.85)' : undefined}>
            <circle class="counter-badge" r={12} />
            <Label text={String(number)} size={number > 9 ? 16 : 20} />
          </g>
        </Pop>
      )}
    </>
  )
}

export function Counter(props: Props) {
  const { size, look = 'here', number } = props
  return (
    <g class="counter model-glide" style={{ transform: `scale(${size / SQUARE})` }}>
      {look === 'hidden' ? (
        <circle class="counter-place" r={RADIUS - 1} />
      ) : (
        <g class="counter-body" data-look={look} data-counted={number !== undefined || undefined}>
          <Body {...props} />
        </g>
      )}
      {look === 'crossedOut' && (
        <Pop>
          <path class="counter-cross" d="M-12-12 12 12M12-12-12 12" />
        </Pop>
      )}
    </g>
  )
}

type Box = Point & Room

export function TenFrame({ box, square }: { box: Box; square: number }) {
  const rim = (box.width - 5 * square) / 2
  const inset = square * 0.04
  return (
    <Slab {...box} height={box.height + 3} round={square / 4} paint="wood">
      {run(0, 10).map((index) => (
        <rect
          key={index}
          class="counter-well"
          x={box.x + rim + (index % 5) * square + inset}
          y={box.y + rim + Math.floor(index / 5) * square + inset}
          width={square - 2 * inset}
          height={square - 2 * inset}
          rx={square / 6}
        />
      ))}
    </Slab>
  )
}

export function Plate({ box, square, isLit }: { box: Box; square: number; isLit: boolean }) {
  const inset = square * 0.14
  return (
    <Slab {...box} height={box.height + 3} round={square * 0.75} paint={isLit ? 'sun' : 'white'}>
      <rect
        class="counter-dish"
        x={box.x + inset}
        y={box.y + inset}
        width={box.width - 2 * inset}
        height={box.height - 2 * inset}
        rx={Math.min(square * 0.62, box.width / 3 - inset)}
      />
    </Slab>
  )
}

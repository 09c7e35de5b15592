// One block, drawn with a cube's side as `CUBE` and its top left corner at the origin.
import { Face, type Paint } from '../kit/pieces.tsx'
import { paintOfPlace } from './place-paint.ts'

export const CUBE = 12
const TEN = 10 * CUBE
/** How far a thousand's top and side reach behind its face. */
const DEPTH = 2 * CUBE

const grooves = (groove: (at: number) => string) =>
  Array.from({ length: 9 }, (_, index) => groove((index + 1) * CUBE)).join('')

const GROOVES = {
  rod: grooves((at) => `M0 ${at}h${CUBE}`),
  flat: grooves((at) => `M0 ${at}h${TEN}M${at} 0v${TEN}`),
  behind: grooves((at) => `M${at} 0l${DEPTH} ${-DEPTH}M${TEN} ${at}l${DEPTH} ${-DEPTH}`),
}

export function Block({ place, paint = paintOfPlace(place) }: { place: number; paint?: Paint }) {
  const shape = { width: place < 2 ? CUBE : TEN, height: place < 1 ? CUBE : TEN, rx: place < 2 ? 2.5 : 5 }
  const body = (
    <>
      <rect class="model-lip" y={place < 2 ? 1.5 : 4} {...shape} />
      <rect class="model-face" {...shape} />
      {place > 0 && <path class="block-grooves" d={place > 1 ? GROOVES.flat : GROOVES.rod} />}
      {place > 1 && <rect class="block-edge" x={3} y={3} width={TEN - 6} height={TEN - 6} rx={3} />}
      <g transform={place < 2 ? `translate(${CUBE / 2} ${CUBE / 2})` : `translate(${TEN / 2} ${TEN / 2})`}>
        <Face size={place < 2 ? 8.5 : 52} />
      </g>
    </>
  )
  return (
    <g class="block" data-paint={paint} data-flat={place > 1 || undefined}>
      {place < 3 ? (
        body
      ) : (
        <g transform={`scale(${TEN / (TEN + DEPTH)}) translate(0 ${DEPTH})`}>
          <path class="model-face" d={`M0 0l${DEPTH} ${-DEPTH}h${TEN}v${TEN}l${-DEPTH} ${DEPTH}H0Z`} />
          <path class="block-grooves" d={`${GROOVES.behind}M${TEN} 0l${DEPTH} ${-DEPTH}`} />
          {body}
        </g>
      )}
    </g>
  )
}

/** For a button. A cube is drawn large, and a rod thick, so that each can be told at a glance. */
export function BlockIcon({ place, ten = false }: { place: number; ten?: boolean }) {
  const [width, height] = place === 0 ? [13, 13] : place === 1 ? [8, 28] : [22, 22]
  const cells = ten ? Array.from({ length: 10 }, (_, index) => index) : []
  const across = ten ? 14 : width + (place > 2 ? 6 : 2)
  return (
    <svg
      class="block-icon"
      viewBox={`-1 0 ${across} 32`}
      data-paint={paintOfPlace(place)}
      style={{ width: `${across / 20}em` }}
      aria-hidden="true"
    >
      {cells.map((cell) => (
        <rect
          key={cell}
          class="model-face"
          x={(cell % 2) * 7}
          y={1 + Math.floor(cell / 2) * 6.3}
          width={place === 1 ? 3 : 5}
          height={4.6}
          rx={1}
        />
      ))}
      {!ten && place > 2 && <rect class="model-lip" x={4} y={1} width={width} height={height} rx={2} />}
      {!ten && <rect class="model-face" y={16 - height / 2} width={width} height={height} rx={2} />}
      {!ten && place > 0 && (
        <path
          class="block-grooves"
          d={[1, 2, 3]
            .map(
              (part) =>
                `M0 ${16 + ((part - 2) * height) / 4}h${width}${place > 1 ? `M${(part * width) / 4} 5v22` : ''}`,
            )
            .join('')}
        />
      )}
    </svg>
  )
}

import { pictureAddress } from '#ui/picture.tsx'

const BANDS = ['#ff5a6e', '#ff9838', '#ffd63d', '#5fd35a', '#3aa5ff', '#9b6bff']
const [CENTRE, OUTER, BAND] = [{ x: 500, y: 500 }, 440, 24]
const MIDDLE = OUTER - (BAND * (BANDS.length - 1)) / 2
/** How far from the middle towards an end, and how far down. */
const CLOUDS = [
  [-1, 452],
  [-0.6, 470],
  [-0.2, 474],
  [0.2, 474],
  [0.6, 470],
  [1, 452],
] as const
const STARS = [0.25, 0.5, 0.75]

const arc = (radius: number) => `M${CENTRE.x - radius} ${CENTRE.y}a${radius} ${radius} 0 0 1 ${2 * radius} 0`

function Cloud({ x, y }: { x: number; y: number }) {
  return (
    <path
      transform={`translate(${x - 118} ${y}) scale(1.2)`}
      d="M38 88a34 34 0 0 1-2-68 42 42 0 0 1 22 6 44 44 0 0 1 80 6 30 30 0 0 1 26-2 29 29 0 0 1 4 58z"
      fill="#fff"
    />
  )
}

/** A rocket paints it from one cloud to the other, where the trophy waits. `share` is from 0 to 1. */
export function Rainbow({ share }: { share: number }) {
  return (
    <svg class="rainbow" viewBox="0 0 1000 570" aria-hidden="true">
      <path d={`${arc(MIDDLE)}z`} fill="#fff9e8" />
      <path d={arc(MIDDLE)} fill="none" stroke="#fff" stroke-width={BAND * BANDS.length + 20} />
      {BANDS.map((colour, at) => (
        <g key={colour} fill="none" stroke={colour} stroke-width={BAND + 0.5}>
          <path d={arc(OUTER - at * BAND)} opacity="0.16" />
          <path
            class="rainbow-band"
            d={arc(OUTER - at * BAND)}
            pathLength={1}
            stroke-dasharray="1 2"
            style={{ strokeDashoffset: 1 - share }}
          />
        </g>
      ))}
      {STARS.map((at) => (
        <g
          key={at}
          transform={`translate(${CENTRE.x - MIDDLE * Math.cos(Math.PI * at)} ${CENTRE.y - MIDDLE * Math.sin(Math.PI * at)})`}
        >
          <g class="rainbow-star" data-reached={share >= at || undefined}>
            <circle r="44" fill="#5934ad" stroke="#fff" stroke-width="7" />
            <image href={pictureAddress('star')} x="-34" y="-36" width="68" height="68" />
          </g>
        </g>
      ))}
      <rect x={CENTRE.x - MIDDLE} y={CENTRE.y - 2} width={2 * MIDDLE} height="50" fill="#fff" />
      {CLOUDS.map(([along, y]) => (
        <Cloud key={along} x={CENTRE.x + along * MIDDLE} y={y} />
      ))}
      <g class="rainbow-rocket" style={{ rotate: `${share * 180}deg` }}>
        <image
          href={pictureAddress('rocket')}
          transform={`translate(${CENTRE.x - MIDDLE} ${CENTRE.y}) rotate(-45)`}
          x="-65"
          y="-85"
          width="150"
          height="150"
        />
      </g>
      <image
        class="rainbow-trophy"
        href={pictureAddress('trophy')}
        x={CENTRE.x + MIDDLE - 70}
        y="385"
        width="140"
        height="140"
      />
    </svg>
  )
}

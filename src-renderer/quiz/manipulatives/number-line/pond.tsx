import { Clouds } from '../kit/clouds.tsx'
import type { Room } from '../kit/frame.tsx'
import { BANK_WIDTH } from './line-layout.ts'

/** Sits on the origin, `size` tall. */
export function Frog({ size }: { size: number }) {
  return (
    <g transform={`scale(${size / 40})`} data-paint="green">
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <ellipse class="model-face" cx={14} cy={-8} rx={7} ry={8} />
          <ellipse class="model-lip" cx={15} cy={-1.5} rx={7.5} ry={2} />
          <circle class="model-face" cx={8.5} cy={-32} r={7.5} />
        </g>
      ))}
      <ellipse class="model-face" cy={-16} rx={17} ry={15} />
      <ellipse cy={-7} rx={9.5} ry={5.5} fill="#effbc6" />
      {[-1, 1].map((side) => (
        <g key={side}>
          <circle cx={8.5 * side} cy={-32} r={5.3} fill="white" />
          <circle cx={8 * side} cy={-31.5} r={2.9} fill="var(--ink)" />
          <circle cx={12 * side} cy={-19} r={2.8} fill="#ff9db8" />
        </g>
      ))}
      <path d="M-7-21q7 8 14 0" fill="none" stroke="var(--ink)" stroke-width={2} />
    </g>
  )
}

/** The water below the line, and clouds above it. */
export function Pond({ room: { width, height }, y, hasBank }: { room: Room; y: number; hasBank: boolean }) {
  const waves = Math.ceil(width / 40)
  return (
    <g>
      <g class="model-scenery">
        <Clouds width={width} height={y} />
        <path
          d={`M0 ${y}Q${width * 0.2} ${y - 44} ${width * 0.55} ${y}Q${width * 0.85} ${y - 36} ${width} ${y - 14}V${y}z`}
          fill="#bdeeb0"
        />
        <rect y={y} width={width} height={height - y} fill="#93dcff" />
        <path d={`M0 ${height - 6}${'q10-6 20 0t20 0'.repeat(waves)}V${height}H0z`} fill="#63c3f7" />
      </g>
      {hasBank && (
        <>
          <g data-paint="wood">
            <path class="model-face" d={`M-4 ${y}H${BANK_WIDTH - 8}q-4 14-22 18T4 ${height + 4}H-4z`} />
          </g>
          <g data-paint="green">
            <rect class="model-lip" x={-10} y={y - 4} width={BANK_WIDTH + 6} height={13} rx={6} />
          </g>
        </>
      )}
    </g>
  )
}

import { BookShape, BugShape, ClueShape, JordanShape } from './drawings.tsx'

const TREES = [
  [16, 126, 25],
  [176, 122, 27],
  [52, 132, 14],
] as const

export function Cover() {
  return (
    <svg viewBox="0 0 192 256" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="192" height="256" fill="#6cc6ff" />
      <circle cx="96" cy="160" r="104" fill="#a3dcff" />
      <path d="M0 156q96-24 192 0v100H0z" fill="#7fd652" />
      <path d="M104 144h20q0 40 50 112H34q70-70 70-112z" fill="#e9c88f" />
      {TREES.map(([x, y, radius]) => (
        <g key={x}>
          <rect x={x - radius / 6} y={y} width={radius / 3} height={radius * 1.8} fill="#8a5530" />
          <circle cx={x} cy={y} r={radius} fill="#35ab45" />
        </g>
      ))}

      <g transform="translate(160 132) rotate(12) scale(.72)">
        <BugShape />
      </g>
      <g transform="translate(140 196) scale(.6)">
        <ClueShape />
      </g>
      <g transform="translate(10 110) scale(1.02)">
        <JordanShape pose="waving" />
      </g>
      <g transform="translate(110 148) rotate(20) scale(.62)">
        <BookShape />
      </g>
    </svg>
  )
}

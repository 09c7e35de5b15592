import './owl.css'

const INK = '#2a1a45'
const SIDES = [1, -1]

/** How far each wing is lifted, in degrees, and where the eyes look. */
const POSES = {
  waiting: { wings: [0, 0], gaze: [0, -5] },
  telling: { wings: [-105, 0], gaze: [3, 1] },
  thrilled: { wings: [-125, -125], gaze: null },
} as const

/** The tutor, who gives the hints and tells the steps. */
export function Owl({ mood }: { mood: keyof typeof POSES }) {
  const { wings, gaze } = POSES[mood]
  return (
    <svg class="owl" data-mood={mood} viewBox="-62 -62 124 124" aria-hidden="true">
      {SIDES.map((side, at) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="M16-44q16-4 27-16 5 16-4 30z" fill="#5934ad" />
          <path d="M36 2q20 12 12 40-18-8-18-30z" fill="#5934ad" transform={`rotate(${wings[at]} 36 10)`} />
        </g>
      ))}
      <path d="M0-50c30 0 44 20 44 50S30 54 0 54-44 30-44 0s14-50 44-50z" fill="#8257e6" />
      <ellipse cy="29" rx="27" ry="23" fill="#f2ecff" />
      <path
        d="M-17 25q5 7 10 0m14 0q5 7 10 0M-5 36q5 7 10 0"
        fill="none"
        stroke="#b79df5"
        stroke-width="3"
        stroke-linecap="round"
      />
      {SIDES.map((side) => (
        <g key={side} transform={`translate(${side * 19} -16)`}>
          <circle r="19" fill="white" stroke="#ffcb2e" stroke-width="4" />
          {gaze ? (
            <g class="owl-eye">
              <circle cx={gaze[0]} cy={gaze[1]} r="9.5" fill={INK} />
              <circle cx={gaze[0] - 3} cy={gaze[1] - 3.5} r="3.2" fill="white" />
            </g>
          ) : (
            <path d="M-9 4q9-14 18 0" fill="none" stroke={INK} stroke-width="5" stroke-linecap="round" />
          )}
          <path
            d="M-9 72h.1m6 1h.1m6-1h.1"
            transform={`translate(${3 - side * 4} -1)`}
            stroke="#ee6c1c"
            stroke-width="8"
            stroke-linecap="round"
          />
        </g>
      ))}
      <path
        d="M-7-3q7-5 14 0L0 11z"
        fill="#ee6c1c"
        stroke="#ee6c1c"
        stroke-width="3"
        stroke-linejoin="round"
      />
    </svg>
  )
}

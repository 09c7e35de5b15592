// Flat drawings of the game's characters and things, for its cards and its cover.
import type { Pose } from '../levels/questions.ts'

const [SKIN, TEAL, HAIR, INK] = ['#9c6238', '#12bdb4', '#24160f', '#2b1d3d']

/** Each limb as a path from the body, and where each hand ends up. */
const POSES: Record<Pose, { hands: readonly (readonly [number, number])[]; legs: string }> = {
  calm: {
    hands: [
      [23, 100],
      [77, 100],
    ],
    legs: 'M42 104v26M58 104v26',
  },
  waving: {
    hands: [
      [23, 100],
      [89, 54],
    ],
    legs: 'M42 104v26M58 104v26',
  },
  calling: {
    hands: [
      [26, 62],
      [74, 62],
    ],
    legs: 'M42 104l-4 26M58 104l4 26',
  },
  refusing: {
    hands: [
      [23, 100],
      [94, 74],
    ],
    legs: 'M42 104l-6 26M58 104l6 26',
  },
  running: {
    hands: [
      [14, 68],
      [84, 98],
    ],
    legs: 'M42 104l-16 8-4 16M58 104l10 16 16-6',
  },
  hiding: { hands: [], legs: '' },
}

/** 100 wide and 140 tall. */
export function JordanShape({ pose, eyesShut = false }: { pose: Pose; eyesShut?: boolean }) {
  const { hands, legs } = POSES[pose]
  const isOpenMouthed = pose === 'calling' || pose === 'refusing' || eyesShut
  return (
    <g
      stroke-linecap="round"
      stroke-linejoin="round"
      transform={pose === 'hiding' ? 'translate(0 34)' : pose === 'running' ? 'rotate(-9 50 90)' : ''}
    >
      <path d={legs} fill="none" stroke="#2a4d9b" stroke-width="13" />
      {hands.map(([x, y], side) => (
        <g key={side}>
          <path d={`M${side ? 64 : 36} 78L${x} ${y}`} stroke={TEAL} stroke-width="11" />
          <circle cx={x} cy={y} r="7" fill={SKIN} />
        </g>
      ))}
      <rect x="31" y="68" width="38" height={pose === 'hiding' ? 20 : 40} rx="11" fill={TEAL} />
      <path d="M47 78h11M54 78v13q0 6-6 6-4 0-5-4" fill="none" stroke="#ffd83a" stroke-width="4.5" />
      <path d="M23 34l-5-17 11 4 1-15 10 9 9-14 8 13 12-9 1 16 12-4-5 17z" fill={HAIR} />
      <path d="M23 47h.1M77 47h.1" stroke={SKIN} stroke-width="11" />
      <path d="M24 32h52v14a26 24 0 0 1-52 0z" fill={SKIN} />
      <path d="M24 33q26-9 52 0" fill="none" stroke="#19e6d8" stroke-width="7.5" />
      {eyesShut ? (
        <path d="M34 46q5 5 10 0M56 46q5 5 10 0" fill="none" stroke={INK} stroke-width="2.5" />
      ) : (
        [39, 61].map((x) => (
          <g key={x}>
            <ellipse cx={x} cy="46" rx="5.6" ry="6.4" fill="white" />
            <circle cx={x + (x < 50 ? 0.7 : -0.7)} cy="46.5" r="3.5" fill={INK} />
          </g>
        ))
      )}
      {isOpenMouthed ? (
        <ellipse cx="50" cy="60" rx="4.5" ry="5" fill={INK} />
      ) : (
        <path d="M40 56h20a10 9 0 0 1-20 0z" fill="white" stroke={INK} stroke-width="1.6" />
      )}
      {pose === 'hiding' && (
        <path
          d="M4 100a18 20 0 0 1 6-34 17 16 0 0 1 26-9 17 14 0 0 1 28 0 17 16 0 0 1 26 9 18 20 0 0 1 6 34z"
          fill="#35ab45"
        />
      )}
    </g>
  )
}

/** The rest are about 60 across, and drawn round their middle. */
export function BugShape() {
  return (
    <g stroke-linecap="round">
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <ellipse cx="27" cy="-12" rx="13" ry="8" transform="rotate(-30 27 -12)" fill="#eadcff" />
          <path d="M9-22l6-12" stroke={INK} stroke-width="2.5" />
          <circle cx="16" cy="-35" r="4" fill="#ffd83a" />
        </g>
      ))}
      <circle r="25" fill="#9b4dff" />
      <path d="M-9-6v1M9-6v1" stroke="white" stroke-width="18" />
      <path d="M-8-5h.1M8-5h.1" stroke="black" stroke-width="8" />
      <path d="M-8 9h16a8 8 0 0 1-16 0z" fill={INK} />
    </g>
  )
}

export function BookShape() {
  return (
    <>
      <rect x="-17" y="-21" width="38" height="46" rx="4" fill="#fff9e8" stroke="#1c62e0" stroke-width="3" />
      <rect x="-21" y="-26" width="39" height="46" rx="4" fill="#2a80ff" />
      <rect x="-21" y="-26" width="7" height="50" rx="3" fill="#1c62e0" />
      <path d="M2-16l3.4 7 7.6 1-5.5 5.4 1.3 7.6L2 1.4-4.8 5l1.3-7.6L-9-8l7.6-1z" fill="#ffd83a" />
    </>
  )
}

export function ClueShape() {
  return (
    <>
      <circle r="33" fill="#8fdcff" opacity=".55" />
      <path d="M0-28L21 0 0 28-21 0z" fill="#1a76e0" />
      <path d="M0-28L21 0 5 5z" fill="#7cc8ff" />
      <path d="M0-28L5 5-21 0z" fill="#3da4ff" />
      <path d="M21 0L0 28 5 5z" fill="#2a8cf5" />
    </>
  )
}

export function RingShape() {
  return (
    <>
      <circle r="33" fill="#fff3a8" />
      <ellipse rx="21" ry="25" fill="white" stroke="#ffc400" stroke-width="8" />
    </>
  )
}

export function FeatherShape() {
  return (
    <>
      {['#ffd83a', '#ff7ac8', '#9a7bff', '#45b8ff', '#19d6c8'].map((colour, barb) => (
        <path
          key={colour}
          d="M0 14Q-19 4-15-14L0-20 15-14Q19 4 0 14z"
          transform={`translate(0 ${barb * 12 - 28}) scale(${0.6 + Math.min(barb, 3) * 0.14} 1)`}
          fill={colour}
        />
      ))}
      <path d="M0-38v86" stroke="#8b7fa3" stroke-width="2.5" stroke-linecap="round" />
    </>
  )
}

// The worm as a flat drawing, for the cover and the cards. Its head has a radius of 50 about the origin.
import type { JSX } from 'preact'
import type { Hat } from '../save.ts'

const INK = '#1d1226'

const HAT_DRAWINGS: Record<Hat, () => JSX.Element> = {
  party: () => (
    <>
      <path d="M-27 4 0-56 27 4q-27 12-54 0z" fill="#2280e6" />
      <path d="M-15-23 0-56l15 33q-15 7-30 0z" fill="#ffcb2e" />
      <circle cy="-56" r="8" fill="#ee6c1c" />
    </>
  ),
  flower: () => (
    <>
      <path d="M0 4v-26" stroke="#2c9c46" stroke-width="6" />
      {[0, 60, 120].map((angle) => (
        <ellipse
          key={angle}
          rx="29"
          ry="10"
          fill="#fff"
          stroke="#d9bf8a"
          stroke-width="2"
          transform={`translate(0 -34) rotate(${angle})`}
        />
      ))}
      <circle cy="-34" r="11" fill="#ffb514" />
    </>
  ),
  cap: () => (
    <>
      <path d="M0-24v-16" stroke="#65527f" stroke-width="4" />
      <path d="M0-40q-28-14-28 0t28 0q28-14 28 0t-28 0" fill="#f5302e" />
      <path d="M-38 12a38 38 0 0 1 76 0z" fill="#2280e6" />
      <rect x="-42" y="6" width="98" height="11" rx="5.5" fill="#ffcb2e" />
    </>
  ),
  wizard: () => (
    <>
      <path d="M-29 4Q-14-44 14-62q-4 26 15 66z" fill="#8257e6" />
      <ellipse cy="6" rx="48" ry="10" fill="#5934ad" />
      <path d="m-6-24 3 7 7 3-7 3-3 7-3-7-7-3 7-3zm12-18 2 4 4 2-4 2-2 4-2-4-4-2 4-2z" fill="#ffe14d" />
    </>
  ),
  crown: () => (
    <>
      <path
        d="m-30 8-6-40 20 16 16-26 16 26 20-16-6 40z"
        fill="#ffc21e"
        stroke="#ffc21e"
        stroke-width="5"
        stroke-linejoin="round"
      />
      <circle cy="-6" r="7" fill="#e6234f" />
    </>
  ),
  cowboy: () => (
    <>
      <path d="M-28 2q0-44 16-38 12 5 24 0 16-6 16 38z" fill="#c98a4d" />
      <path d="M-28-10h56v12h-56z" fill="#e63774" />
      <path d="M-58-12q20 14 58 12 38 2 58-12-4 28-58 28t-58-28z" fill="#b9773f" />
    </>
  ),
  top: () => (
    <>
      <rect x="-26" y="-50" width="52" height="56" rx="5" fill="#45306a" />
      <path d="M-26-12h52v12h-52z" fill="#e63774" />
      <rect x="-42" width="84" height="10" rx="5" fill="#382552" />
    </>
  ),
}

const MOUTHS = {
  happy: <path d="M-12 14q12 14 24 0" fill="none" stroke={INK} stroke-width="5" stroke-linecap="round" />,
  sorry: <path d="M-9 23q9-9 18 0" fill="none" stroke={INK} stroke-width="5" stroke-linecap="round" />,
  thrilled: (
    <>
      <path d="M-15 11h30q0 23-15 23t-15-23z" fill="#6b1238" />
      <path d="M-9 29q9-9 18 0-9 10-18 0z" fill="#ff5d7a" />
    </>
  ),
}

interface Props {
  hat: Hat | null
  mood?: keyof typeof MOUTHS
}

export function WormHead({ hat, mood = 'happy' }: Props) {
  return (
    <>
      <circle r="50" fill="#f2639f" />
      <circle cx="-2" cy="-3" r="46" fill="#ff86b6" />
      <path d="M-31 12h.1M31 12h.1" stroke="#ff4f8f" stroke-width="17" stroke-linecap="round" />
      <path d="M-17-9v5M17-9v5" stroke={INK} stroke-width="13" stroke-linecap="round" />
      <path d="M-19-10h.1M15-10h.1" stroke="#fff" stroke-width="5" stroke-linecap="round" />
      {MOUTHS[mood]}
      {hat && <g transform="rotate(8) translate(0 -44)">{HAT_DRAWINGS[hat]()}</g>}
    </>
  )
}

/** Balls of the body, as x, y and radius, tail first. */
export function WormBody({ balls }: { balls: readonly (readonly [number, number, number])[] }) {
  return (
    <>
      {balls.map(([x, y, radius], index) => (
        <g key={index} transform={`translate(${x} ${y})`}>
          <circle r={radius} fill="#f2639f" />
          <circle cx="-1.5" cy="-2.5" r={radius - 3.5} fill={index % 2 ? '#ff86b6' : '#ffa9cc'} />
        </g>
      ))}
    </>
  )
}

export function WormFace(props: Props) {
  return (
    <svg class="worm-face" viewBox="-66 -112 132 166" aria-hidden="true">
      <WormHead {...props} />
    </svg>
  )
}

export function WholeWorm(props: Props) {
  return (
    <svg class="whole-worm" viewBox="-235 -112 305 182" aria-hidden="true">
      <WormBody
        balls={[
          [-208, 44, 22],
          [-174, 30, 29],
          [-128, 18, 34],
          [-78, 32, 36],
          [-36, 28, 36],
        ]}
      />
      <WormHead {...props} />
    </svg>
  )
}

// A teacher with her hand up, a board that says "eyes, this way" without words, and a class that is looking.
const INK = '#382552'
const SKIN = '#b9744a'

/** It looks towards `to`, which is in the eye's own radii. */
function Eye({ x, y, size, to }: { x: number; y: number; size: number; to: readonly [number, number] }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <g class="eye">
        <ellipse rx="1" ry="1.25" fill="#fff" stroke={INK} stroke-width="0.1" />
        <g class="pupil" transform={`translate(${to[0]} ${to[1]})`}>
          <circle r="0.55" fill={INK} />
          <circle cx="0.18" cy="-0.2" r="0.17" fill="#fff" />
        </g>
      </g>
    </g>
  )
}

function Board() {
  return (
    <g>
      <path d="m110 290-26 190M400 290l26 190" stroke="#9a6238" stroke-width="20" />
      <rect x="18" y="22" width="474" height="290" rx="34" fill="#9a6238" />
      <rect x="18" y="12" width="474" height="290" rx="34" fill="#e0a35f" />
      <rect x="38" y="32" width="434" height="250" rx="20" fill="#1f7a5c" />
      <Eye x={126} y={162} size={60} to={[0.36, 0]} />
      <Eye x={256} y={162} size={60} to={[0.36, 0]} />
      <path d="M88 72q36-26 74-6M218 66q38-20 74 6" stroke="#fff" stroke-width="9" fill="none" />
      <path class="arrow" d="M348 162h92m-40-42 42 42-42 42" stroke="#ffcb2e" stroke-width="22" fill="none" />
    </g>
  )
}

function Teacher() {
  return (
    <g transform="translate(628 0)">
      <ellipse cy="522" rx="110" ry="15" fill="#2c9c46" />
      <path d="M-30 440v66M30 440v66" stroke={SKIN} stroke-width="26" />
      <path d="M-52 512h26M26 512h26" stroke="#db2a68" stroke-width="26" />
      <g class="raised">
        <path d="M50 262q62-8 74-96" stroke="#6a41cf" stroke-width="40" fill="none" />
        <g stroke={SKIN} stroke-width="14">
          <circle cx="127" cy="132" r="20" fill={SKIN} />
          <path d="m110 122-7-36M124 116l-1-40M138 118l6-38M148 128l12-28M110 142l-22-14" />
        </g>
      </g>
      <path d="M-52 240q52-22 104 0l44 208q-96 34-192 0z" fill="#8257e6" stroke="#8257e6" stroke-width="14" />
      <path
        d="M-56 424h.1M0 436h.1M56 424h.1M-30 386h.1M30 386h.1M52 344h.1"
        stroke="#ffcb2e"
        stroke-width="15"
      />
      <path d="M0 236q-30 44-48 2zM0 236q30 44 48 2z" fill="#fff" stroke="#fff" stroke-width="8" />
      <path d="M-54 264q-78 66 4 64" stroke="#6a41cf" stroke-width="38" fill="none" />
      <circle cx="-24" cy="318" r="22" fill={SKIN} />
      <g fill={INK}>
        <circle cy="46" r="36" />
        <circle cy="142" r="88" />
      </g>
      <path d="M-27 66q27-14 54 0" stroke="#ff5d7a" stroke-width="12" fill="none" />
      <path d="M-76 146q50-10 76-54 26 44 76 54v14a76 74 0 0 1-152 0z" fill={SKIN} />
      <path d="M-50 190h.1M50 190h.1" stroke="#e0705c" stroke-width="24" />
      <g fill="#fff" fill-opacity="0.85" stroke="#ffcb2e" stroke-width="6">
        <circle cx="-30" cy="158" r="23" />
        <circle cx="30" cy="158" r="23" />
        <path d="M-7 156H7" />
      </g>
      <path d="M-30 155v6M30 155v6" stroke={INK} stroke-width="15" />
      <path d="M-22 195h44q-2 25-22 25t-22-25z" fill="#6b1238" />
      <path d="M-12 215q12-11 24 0-12 10-24 0z" fill="#ff5d7a" />
    </g>
  )
}

const UP_AT_HER = [0.34, -0.42] as const

function Face({ x, y, size }: { x: number; y: number; size: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <Eye x={-14} y={-8} size={14} to={UP_AT_HER} />
      <Eye x={18} y={-11} size={14} to={UP_AT_HER} />
      <path d="M-5 21q11 11 22-3" stroke={INK} stroke-width="5" fill="none" />
    </g>
  )
}

const WORM = [
  [34, 522, 20],
  [66, 514, 28],
  [110, 506, 35],
  [134, 466, 36],
  [146, 410, 52],
] as const

function Listeners() {
  return (
    <g>
      <ellipse cx="252" cy="536" rx="250" ry="22" fill="#db2a68" />
      <ellipse cx="252" cy="532" rx="226" ry="15" fill="#ffcb2e" />
      {WORM.map(([x, y, radius], at) => (
        <g key={x} transform={`translate(${x} ${y})`}>
          <circle r={radius} fill="#f2639f" />
          <circle cx="-1.5" cy="-2.5" r={radius - 3.5} fill={at % 2 ? '#ffa9cc' : '#ff86b6'} />
        </g>
      ))}
      <Face x={150} y={410} size={1.05} />
      <path
        d="M280 450v68l-40-6 44 22M280 518l40-6-44 22M280 470l-30 22 20 18M280 470l30 22-20 18"
        stroke={INK}
        stroke-width="11"
        fill="none"
      />
      <circle cx="280" cy="414" r="43" fill="#fff" stroke={INK} stroke-width="6" />
      <Face x={282} y={414} size={0.88} />
      <path d="M394 434q-4-20-18-22M398 434q4-22 16-24" stroke="#ffb514" stroke-width="9" fill="none" />
      <circle cx="398" cy="482" r="52" fill="#ffb514" />
      <circle cx="397" cy="479" r="48" fill="#ffe14d" />
      <path d="M356 486q8 32 36 22" stroke="#ffb514" stroke-width="8" fill="none" />
      <Eye x={394} y={464} size={13} to={UP_AT_HER} />
      <Eye x={423} y={461} size={13} to={UP_AT_HER} />
      <path d="m404 486 26-3-10 16z" fill="#ee6c1c" stroke="#ee6c1c" stroke-width="5" />
    </g>
  )
}

export function LessonPicture() {
  return (
    <svg
      class="lesson-picture"
      viewBox="0 0 810 562"
      preserveAspectRatio="xMidYMax"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <Board />
      <Teacher />
      <Listeners />
    </svg>
  )
}

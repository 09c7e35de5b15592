import { WormBody, WormHead } from './worm-face.tsx'

function Label({ x, y, children }: { x: number; y: number; children: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="23" fill="#fff" stroke="#382552" stroke-width="4" />
      <text
        y="12.5"
        fill="#382552"
        font-family="Andika"
        font-size="36"
        font-weight="700"
        text-anchor="middle"
      >
        {children}
      </text>
    </g>
  )
}

const APPLE = 'M0-24c22-16 46 2 38 32C32 32 14 42 0 35c-14 7-32-3-38-27-8-30 16-48 38-32z'

export function Cover() {
  return (
    <svg viewBox="0 0 360 470" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h360v470H0z" fill="#5cc6ff" />
      <circle cx="180" cy="290" r="170" fill="#8fdcff" />
      <path
        d="M-20 200a26 26 0 0 1 34-34 32 32 0 0 1 60 6 20 20 0 0 1 6 38H-20zM300 150a20 20 0 0 1 10-38 26 26 0 0 1 50-4v42z"
        fill="#fff"
      />
      <path d="M0 280q90-50 190-14t170-14v220H0z" fill="#5cc648" />
      {Array.from({ length: 10 }, (_, picket) => (
        <path key={picket} d={`m${picket * 38 - 4} 322v-44l13-14 13 14v44z`} fill="#fffdf5" />
      ))}
      <path d="M0 314h360v156H0z" fill="#b1ec62" />
      {Array.from({ length: 12 }, (_, square) => (
        <path
          key={square}
          d={`M${(square % 3) * 120 + (Math.floor(square / 3) % 2) * 60} ${314 + Math.floor(square / 3) * 40}h60v40h-60z`}
          fill="#94dc4b"
        />
      ))}
      <ellipse cx="140" cy="424" rx="120" ry="14" fill="#0b3d1c" opacity=".18" />
      <WormBody
        balls={[
          [34, 402, 22],
          [62, 380, 28],
          [104, 372, 33],
          [146, 390, 36],
          [184, 364, 39],
          [172, 316, 41],
        ]}
      />
      <g transform="translate(164 246) rotate(8) scale(1.36)">
        <WormHead hat={null} mood="thrilled" />
      </g>
      <g transform="translate(296 352) scale(.85)">
        <ellipse cy="40" rx="38" ry="9" fill="#0b3d1c" opacity=".18" />
        <path d="M0-22q0-14 7-20" fill="none" stroke="#6b3d1c" stroke-width="6" stroke-linecap="round" />
        <path d={APPLE} fill="#f5302e" />
        <path d="M-24-4q2-9 10-11" fill="none" stroke="#ffc9c2" stroke-width="6" stroke-linecap="round" />
      </g>
      <Label x={296} y={298}>
        8
      </Label>
      <g transform="translate(280 232) rotate(35) scale(.85)">
        <path d="M0-36C30-12 26 22 0 28c-26-6-30-40 0-64z" fill="#12a150" />
        <path d="M0-20v58M0 14l12-12M0 14-12 2" stroke="#b8f27a" stroke-width="4" stroke-linecap="round" />
      </g>
      <Label x={284} y={184}>
        5
      </Label>
      <path d={APPLE} fill="#f5302e" transform="translate(46 300) scale(.68)" />
      <Label x={46} y={256}>
        3
      </Label>
    </svg>
  )
}

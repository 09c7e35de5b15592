import { PortalShape, StickletShape, ToolShape } from './drawings.tsx'

function Cliff({ x, y, width }: { x: number; y: number; width: number }) {
  const across = Array.from({ length: Math.ceil(width / 16) }, (_, index) => x + 8 + 16 * index)
  return (
    <>
      <rect x={x} y={y} width={width} height={260 - y} fill="#8B4513" />
      {across.flatMap((at, column) =>
        [0, 1, 2, 3, 4].map((row) => (
          <circle
            key={`${at} ${row}`}
            cx={at}
            cy={y + 24 + 22 * row + 11 * (column % 2)}
            r="4"
            fill="#b8702f"
          />
        )),
      )}
      <rect x={x} y={y - 2} width={width} height="9" fill="#76EE00" />
      {across.map((at) => (
        <circle key={at} cx={at} cy={y + 6} r="8" fill="#76EE00" />
      ))}
    </>
  )
}

export function Cover() {
  return (
    <svg viewBox="0 0 192 256" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="192" height="256" fill="#AEEEEE" />
      <circle cx="96" cy="130" r="84" fill="#c9f6f3" />
      <path d="M134 82a10 10 0 0 1 10-12 15 15 0 0 1 29-2 11 11 0 0 1 13 14z" fill="white" />
      <path d="M0 200q50-50 100-18t92-14v90H0z" fill="#8bdf8b" />
      <g transform="translate(132 158) scale(.92)">
        <PortalShape />
      </g>
      <Cliff x={64} y={218} width={128} />
      <Cliff x={0} y={150} width={64} />
      <g transform="translate(0 88)">
        <StickletShape pose="walking" />
      </g>
      <g transform="translate(94 56) rotate(-6)">
        <ToolShape tool="umbrella" />
      </g>
      <g transform="translate(68 92) rotate(4)">
        <StickletShape pose="holding" />
      </g>
      <g transform="translate(76 158)">
        <StickletShape pose="cheering" />
      </g>
    </svg>
  )
}

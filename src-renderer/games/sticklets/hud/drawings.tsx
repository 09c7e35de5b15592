// The game's own pictures: its tools, a Sticklet and the portal.
import type { ComponentChildren } from 'preact'
import type { Tool } from '../rules/tools.ts'

const INK = '#241636'

const TOOL_DRAWINGS: Record<Tool, ComponentChildren> = {
  dynamite: (
    <g transform="rotate(18 32 36)">
      <path d="M32 20q-1-9 8-11" fill="none" />
      <path
        d="M41 1l2 5 5-1-3 4 4 4-6-1-2 5-1-5-5-2 5-3z"
        fill="#ffd12e"
        stroke="#ff8a1f"
        stroke-width="1.5"
      />
      {[15, 37, 26].map((x) => (
        <rect
          key={x}
          x={x}
          y={x === 26 ? 19 : 22}
          width="12"
          height={x === 26 ? 40 : 35}
          rx="4"
          fill="#f0383f"
        />
      ))}
      <rect x="14" y="35" width="36" height="8" rx="2" fill="#ffd12e" />
    </g>
  ),
  ladder: (
    <g transform="rotate(12 32 32)" fill="#f2b25c">
      {[12, 24, 36, 48].map((y) => (
        <rect key={y} x="19" y={y - 1} width="26" height="6" />
      ))}
      <rect x="14" y="4" width="8" height="56" rx="3" />
      <rect x="42" y="4" width="8" height="56" rx="3" />
    </g>
  ),
  bridge: (
    <g fill="#f2b25c">
      <path d="M6 55q7-6 13 0t13 0 13 0 13 0" fill="none" stroke="#1f9bf0" stroke-width="5" />
      <path d="M8 21q24-16 48 0M21 15v17M32 13v17M43 15v17" fill="none" />
      <path d="M5 37q27-16 54 0v10q-27-16-54 0z" />
      <path d="M21 31v9M32 29v10M43 31v9" stroke-width="2" />
      <rect x="3" y="15" width="8" height="33" rx="3" />
      <rect x="53" y="15" width="8" height="33" rx="3" />
    </g>
  ),
  umbrella: (
    <g transform="rotate(12 32 32)">
      <path d="M32 4v48a6 6 0 0 1-12 0" fill="none" stroke-width="4" />
      <path d="M4 34a28 26 0 0 1 56 0q-9-7-18 0-10-7-20 0-9-7-18 0z" fill="#f0386b" />
      <path d="M32 8a28 26 0 0 1 28 26q-9-7-18 0z" fill="#1f86f0" />
      <path d="M32 8q11 8 10 26-10-7-20 0-1-18 10-26z" fill="#ffd12e" />
    </g>
  ),
  drill: (
    <>
      <g transform="rotate(32 44 32)">
        <rect x="42" y="12" width="6" height="46" rx="3" fill="#f2b25c" />
        <path d="M27 21q18-20 36 0-18-8-36 0z" fill="#bfe3f7" />
      </g>
      <path d="M14 36h16l-8 25z" fill="#dfe6ee" />
      <path d="M17 46l10-4M20 53l5-2" stroke-width="2" />
      <rect x="3" y="10" width="38" height="6" rx="3" fill={INK} />
      <rect x="11" y="7" width="22" height="29" rx="5" fill="#ff8a1f" />
      <path d="M18 17h8M18 24h8" />
    </>
  ),
}

export const ToolShape = ({ tool }: { tool: Tool }) => (
  <g stroke={INK} stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
    {TOOL_DRAWINGS[tool]}
  </g>
)

export const ToolPicture = ({ tool }: { tool: Tool }) => (
  <svg class="picture" viewBox="0 0 64 64" aria-hidden="true">
    <ToolShape tool={tool} />
  </svg>
)

const LIMBS = {
  walking: 'M32 26v17l-9 17M32 43l9 6 1 11M32 31l-11 9M32 31l12 6',
  cheering: 'M32 26v17l-11 15M32 43l11 15M32 33l-15-4-4-9M32 33l15-4 4-9',
  holding: 'M32 26v17l-6 16M32 43l7 7-2 10M32 32l-12 7M32 32l15-3 3-11',
  sorry: 'M32 26v17l-6 17M32 43l6 17M32 31l-8 13M32 31l8 13',
}

export function StickletShape({ pose }: { pose: keyof typeof LIMBS }) {
  return (
    <g stroke={INK} stroke-linecap="round" stroke-linejoin="round">
      <path d={LIMBS[pose]} fill="none" stroke-width="4.2" />
      <circle cx="32" cy="15" r="13" fill="white" stroke-width="2" />
      <path d="M28.5 12v2M36.5 12v2" stroke-width="3.2" />
      <circle cx="24.5" cy="18.5" r="2.2" fill="#ffb3c7" stroke="none" />
      <path
        d={pose === 'sorry' ? 'M29 22q3.5-3 7 0' : 'M28 18.5q4.5 8 9 0z'}
        fill={pose === 'sorry' ? 'none' : '#c2184b'}
        stroke-width="1.4"
      />
    </g>
  )
}

export const StickletPicture = ({ pose }: { pose: keyof typeof LIMBS }) => (
  <svg class="picture" viewBox="0 0 64 64" aria-hidden="true">
    <StickletShape pose={pose} />
  </svg>
)

export const PortalShape = () => (
  <>
    <circle cx="32" cy="32" r="29" fill="#5b1fc2" stroke="#e3c2ff" stroke-width="4" />
    <path
      d="M33 32a3 3 0 0 0-6 0 7 7 0 0 0 14 0 12 12 0 0 0-23-2 17 17 0 0 0 32 9"
      fill="none"
      stroke="#c98fff"
      stroke-width="5"
      stroke-linecap="round"
    />
  </>
)

export const PortalPicture = () => (
  <svg class="picture" viewBox="0 0 64 64" aria-hidden="true">
    <PortalShape />
  </svg>
)

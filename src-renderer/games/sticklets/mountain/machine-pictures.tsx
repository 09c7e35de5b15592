import type { ComponentChildren } from 'preact'
import type { MachineKind } from '../rules/machines.ts'

const FLOOR = <path d="M3 22h15v10H3zM46 22h15v10H46z" fill="#8B4513" />

const DRAWINGS: Record<MachineKind, ComponentChildren> = {
  hatch: (
    <>
      {FLOOR}
      <path d="M18 22l7 17 5-2-7-16zM46 22l-7 17-5-2 7-16z" fill="#ffd12e" />
      <path d="M32 6v40M23 47l9 12 9-12z" fill="#f0386b" stroke-width="4" />
    </>
  ),
  splitter: (
    <>
      <circle cx="32" cy="32" r="26" fill="white" />
      <path d="M32 32V6a26 26 0 0 1 22.5 39z" fill="#f0386b" />
      <path d="M32 32L9.5 45" />
    </>
  ),
  'number-gate': <rect x="16" y="6" width="32" height="52" rx="5" fill="#ffd12e" />,
  gap: (
    <g fill="#f2b25c">
      <rect x="5" y="10" width="24" height="11" rx="2" />
      <rect x="5" y="26" width="40" height="11" rx="2" />
      <rect x="5" y="42" width="54" height="11" rx="2" />
    </g>
  ),
  seesaw: (
    <>
      <path d="M32 36l13 22H19z" fill="#f0386b" />
      <g transform="rotate(-14 32 36)">
        <rect x="2" y="32" width="60" height="7" rx="3" fill="#f2b25c" />
        <path d="M5 32l3-17h13l3 17z" fill="#bfe3f7" />
        <circle cx="52" cy="24" r="7.5" fill="white" />
      </g>
    </>
  ),
}

export const MachinePicture = ({ kind }: { kind: MachineKind }) => (
  <svg class="picture" viewBox="0 0 64 64" aria-hidden="true">
    <g stroke="#241636" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
      {DRAWINGS[kind]}
    </g>
  </svg>
)

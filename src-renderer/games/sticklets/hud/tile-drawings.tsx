// Each sign of a map as a flat drawing, ten units square, for the workshop's brushes and for small pictures of levels.
import type { ComponentChildren } from 'preact'
import { INK, SWITCH_COLOURS, type Palette } from '../view/palettes.ts'

const block = (fill: string) => <rect width="10.2" height="10.2" fill={fill} />
const emblem = (which: 'a' | 'b', y: number, size: number) =>
  which === 'a' ? (
    <circle cx="5" cy={y} r={size} fill="white" />
  ) : (
    <path d={`M5 ${y - 1.1 * size}l${1.1 * size} ${1.9 * size}h${-2.2 * size}z`} fill="white" />
  )
const gate = (which: 'a' | 'b') => (
  <>
    {block(SWITCH_COLOURS[which])}
    {emblem(which, 5, 2.4)}
  </>
)
const button = (which: 'a' | 'b') => (
  <>
    <path d="M1 8.6a4 4.8 0 0 1 8 0z" fill={SWITCH_COLOURS[which]} />
    {emblem(which, 6.4, 1.3)}
    <rect y="8.5" width="10" height="1.5" fill={INK} />
  </>
)
const belt = (arrow: string, fill: string) => (
  <>
    {block('#3f6f96')}
    <rect width="10.2" height="7" fill={INK} />
    <path d={arrow} fill={fill} />
  </>
)
const DOOR = (
  <>
    <path d="M.5 10V4.5a4.5 4.5 0 0 1 9 0V10z" fill="#0d6b2c" />
    <path d="M2 10V4.6a3 3 0 0 1 6 0V10z" fill="#1fc24a" />
    <circle cx="6.6" cy="6.5" r=".7" fill="#ffd12e" />
  </>
)

const DRAWINGS: Readonly<Record<string, ComponentChildren>> = {
  '%': (
    <>
      {block('#5f5868')}
      <path
        d="M.4.4h5.6L4.7 3.8 3 5.2.4 4.2zM6.7.4h3v6.2L7 6 5.4 4zM.4 5l2.6 1 .8 3.7H.4zM3.7 5.6 5 4.6l1.7 2 3 .8v2.3H4.5z"
        fill="#b1aabb"
      />
    </>
  ),
  '=': (
    <>
      {block('#3f6f96')}
      <rect x=".7" y=".7" width="8.7" height="8.7" fill="#86bcdf" />
      <path d="M2 2h.1M8 2h.1M2 8h.1M8 8h.1" stroke="#3f6f96" stroke-width="1.3" stroke-linecap="round" />
    </>
  ),
  '~': (
    <>
      {block('#1f9bf0')}
      <path d="M0 3q2.5-2.5 5 0t5 0" fill="none" stroke="#d8f4ff" stroke-width="1.2" />
    </>
  ),
  A: gate('a'),
  B: gate('b'),
  a: button('a'),
  b: button('b'),
  '>': belt('M2.5 1h2.5l2.7 2.5L5 6H2.5L5 3.5z', '#ffe14d'),
  '<': belt('M7.5 1H5L2.3 3.5 5 6h2.5L5 3.5z', '#ff8a5c'),
  D: DOOR,
  Q: DOOR,
  O: (
    <>
      <circle cx="5" cy="5" r="4.6" fill="#5b1fc2" stroke="#e3c2ff" stroke-width=".8" />
      <path
        d="M5 5a1 1 0 0 1 2 0 2 2 0 0 1-4 0 2.8 2.8 0 0 1 4-2.4"
        fill="none"
        stroke="#c98fff"
        stroke-width=".9"
      />
    </>
  ),
  s: (
    <>
      <path d="M2 9.5l6-1.5-6-1.6 6-1.6" fill="none" stroke="#3f6f96" stroke-width="1.1" />
      <rect x=".6" y="3" width="8.8" height="1.9" rx=".5" fill="#f0386b" />
    </>
  ),
  c: (
    <>
      <path d="M4 9.5 6.3 3" stroke={INK} stroke-width="1.1" />
      <circle cx="6.5" cy="2.6" r="2.1" fill="#ffd12e" stroke={INK} stroke-width=".6" />
      <path d="M1.5 10a2.6 2.4 0 0 1 5.2 0z" fill="#3f6f96" />
    </>
  ),
  '^': (
    <>
      <path d="M5 0v5M0 6h10M1.2 2l7.6 7.5M8.8 2 1.2 9.5" stroke={INK} stroke-width=".6" />
      <ellipse cx="5" cy="6" rx="3.4" ry="4" fill="#2fb866" />
      <path d="M3.8 5h.1M6.2 5h.1" stroke={INK} stroke-width="1" stroke-linecap="round" />
    </>
  ),
  V: (
    <>
      <path d="M7.5 10V4.5M4.5 9.6h5" stroke="#128a4a" stroke-width="1.2" />
      <path d="M8.5 4.2.8 1.6A4.2 3 0 0 1 8.5 4.2L.8 6.6a4.2 3 0 0 0 7.7-2.4z" fill="#d81e5b" />
    </>
  ),
}

export function TileShape({ sign, palette, hasTurf }: { sign: string; palette: Palette; hasTurf: boolean }) {
  if (sign === ',') return block(palette.cave)
  if (sign !== '#') return <>{DRAWINGS[sign]}</>
  return (
    <>
      {block(palette.dirt)}
      {hasTurf && <rect width="10.2" height="3" fill={palette.grass} />}
    </>
  )
}

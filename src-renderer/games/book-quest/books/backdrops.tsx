// What lies behind a page's characters, 160 wide and 100 high.
import type { ComponentChildren } from 'preact'
import { run } from '#shared/learning/math/numbers.ts'
import type { Backdrop } from './scene.ts'

const fill = (colour: string, top = 0) => <rect y={top} width="160" height={100 - top} fill={colour} />

/** Spread evenly, but in no rows. */
const specks = (colour: string, count: number, top: number, bottom: number, radius: number) =>
  run(1, count).map((at) => (
    <circle
      key={at}
      cx={((at * 0.7549) % 1) * 160}
      cy={top + ((at * 0.5698) % 1) * (bottom - top)}
      r={radius * (0.6 + (at % 3) * 0.3)}
      fill={colour}
    />
  ))

const hills = (
  sky: string,
  glow: string,
  far: string,
  near: string,
  above?: ComponentChildren,
  below?: ComponentChildren,
) => (
  <>
    {fill(sky)}
    <ellipse cx="80" cy="84" rx="130" ry="52" fill={glow} />
    {above}
    <path d="M0 66q26-18 58-4t54-3 48 1v40H0z" fill={far} />
    <path d="M0 76q44-10 88-2t72-3v29H0z" fill={near} />
    {below}
  </>
)

const waves = (top: number, colour: string) => (
  <path d={`M-10 ${top}q7-4 14 0${'t14 0'.repeat(12)}V100H-10z`} fill={colour} />
)

const water = (sky: string, glow: string, shades: readonly string[], over?: ComponentChildren) => (
  <>
    {fill(sky)}
    <ellipse cx="80" cy="66" rx="120" ry="36" fill={glow} />
    {shades.map((colour, row) => waves(52 + row * 13, colour))}
    {over}
  </>
)

const hall = (wall: string, pillar: string, glass: string, floor: string, tile: string) => (
  <>
    {fill(wall)}
    {[20, 116].map((x) => (
      <g key={x}>
        <path d={`M${x} 56V24a12 12 0 0 1 24 0v32z`} fill={glass} />
        <path d={`M${x + 12} 12v44M${x} 33h24`} stroke={wall} stroke-width="1.5" />
      </g>
    ))}
    {[1, 54, 97, 150].map((x) => (
      <path key={x} d={`M${x - 2} 0h13v6h-2v62h2v6h-13v-6h2V6h-2z`} fill={pillar} />
    ))}
    {fill(floor, 74)}
    {run(0, 16).map((at) => (
      <rect
        key={at}
        x={(at % 8) * 20 + (at < 8 ? 0 : 10)}
        y={at < 8 ? 74 : 87}
        width="10"
        height="13"
        fill={tile}
      />
    ))}
  </>
)

const stars = specks('#fff3b0', 46, 2, 62, 0.6)

export const BACKDROPS: Record<Backdrop, ComponentChildren> = {
  meadow: hills('#7fd3ff', '#c4eeff', '#8be06a', '#52c14c', null, specks('#fff9e8', 22, 80, 99, 0.8)),
  storm: hills('#7c8fb8', '#a3b3d1', '#5fa777', '#3f9160', specks('#cfe6ff', 40, 2, 70, 0.6)),
  dusk: hills('#ff9f80', '#ffd39a', '#5fb56a', '#389a55', null, specks('#ffe98a', 14, 78, 99, 0.7)),
  night: hills('#2b2a72', '#43409a', '#2f6f78', '#25866d', stars),
  snow: hills(
    '#8fd0f7',
    '#cdeeff',
    '#dcecfb',
    '#ffffff',
    specks('white', 44, 2, 70, 0.9),
    specks('#cfe3f7', 14, 82, 99, 0.9),
  ),
  snowNight: hills('#33358a', '#5552b0', '#a9b4e8', '#d5dcfa', stars),
  beach: water(
    '#7fd3ff',
    '#c4eeff',
    ['#2aa9e0', '#c9f4ff'],
    <>
      <path d="M0 74q40-9 80-4t80-6v36H0z" fill="#ffdf8e" />
      {specks('#eab95c', 30, 78, 99, 0.6)}
    </>,
  ),
  sea: water('#7fd3ff', '#ffe9b8', ['#58c6f0', '#35b0e6', '#1f97d8', '#1781c8']),
  fog: water(
    '#59658f',
    '#8d98b8',
    ['#6f8bb3', '#5478a8', '#3f669c', '#32578c'],
    specks('rgb(255 255 255 / 14%)', 12, 20, 80, 16),
  ),
  deep: (
    <>
      {fill('#9fe8f2')}
      {['#7fdcec', '#62cde4', '#4bbcdb'].map((colour, row) => waves(16 + row * 24, colour))}
      {specks('rgb(255 255 255 / 45%)', 22, 4, 84, 1.3)}
      <path d="M0 90q40-9 80-2t80-4v16H0z" fill="#ffdf8e" />
    </>
  ),
  hall: hall('#453a8c', '#6a5cb8', '#9fb4ff', '#7a5aa6', '#8e6dbb'),
  dawn: hall('#c982a8', '#f3c1c9', '#ffe3a3', '#d9976f', '#eab088'),
  room: (
    <>
      {fill('#ffe2a8')}
      {run(0, 8).map((at) => (
        <rect key={at} x={at * 20 + 5} width="10" height="74" fill="#ffd58a" />
      ))}
      {fill('#fff9e8', 72)}
      {fill('#d9955a', 76)}
      <ellipse cx="80" cy="92" rx="62" ry="10" fill="#e8627f" />
      <ellipse cx="80" cy="92" rx="48" ry="6.5" fill="#ff8fa3" />
    </>
  ),
  space: (
    <>
      {fill('#221a5c')}
      <ellipse cx="80" cy="50" rx="110" ry="22" transform="rotate(-18 80 50)" fill="#3b2a8c" />
      {specks('#fff3b0', 110, 1, 99, 0.55)}
    </>
  ),
}

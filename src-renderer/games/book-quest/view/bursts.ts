import { PARTY } from '../models/buildings.ts'
import type { Burst } from './sparks.ts'

const STARS = {
  outline: 'star',
  colours: ['#ffd83a', '#fff3a8'],
  count: 8,
  size: 0.24,
  spread: 2,
  rise: 3,
  gravity: 6,
  seconds: 0.8,
} as const
const DROP = { outline: 'drop', count: 1, gravity: 0 } as const

export const BURSTS = {
  stars: STARS,
  prize: { ...STARS, colours: PARTY, count: 26, size: 0.3, spread: 2.6, rise: 4.6, seconds: 1.3 },
  puff: { ...DROP, colours: ['white', '#cfe4ff'], count: 5, size: 0.2, spread: 1, rise: 0.9, seconds: 0.4 },
  leaves: {
    ...DROP,
    colours: ['#35ab45', '#8fd84a'],
    count: 12,
    size: 0.2,
    spread: 2,
    rise: 4.5,
    gravity: 8,
    seconds: 1,
  },
  twinkle: { ...STARS, count: 1, size: 0.13, spread: 0.6, rise: 0.5, gravity: 0, seconds: 1 },
  ringStars: { ...STARS, count: 1, spread: 1.7, rise: 2.2, gravity: 1, seconds: 1.2 },
  spray: {
    ...DROP,
    colours: ['#bdefff', 'white', '#7fd8ff'],
    size: 0.16,
    spread: 1.25,
    rise: 3.6,
    gravity: 7,
    seconds: 1.15,
  },
  smoke: { ...DROP, colours: ['#f4efe9', '#e2dcd8'], size: 0.3, spread: 0.15, rise: 0.9, seconds: 2.4 },
  hearts: {
    ...STARS,
    outline: 'heart',
    colours: ['#ff4f8b', '#ff8fb3'],
    count: 1,
    spread: 0.9,
    rise: 0.7,
    gravity: 0,
    seconds: 2,
  },
  confetti: {
    ...STARS,
    colours: PARTY,
    count: 2,
    size: 0.17,
    spread: 1.9,
    rise: 4.2,
    gravity: 3.5,
    seconds: 2.1,
  },
} satisfies Record<string, Burst>

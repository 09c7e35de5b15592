// In metres, radians and seconds.
import { TICKS_PER_SECOND } from '#shared/ticks.ts'

export const TICK = 1 / TICKS_PER_SECOND
export const ticks = (seconds: number) => Math.round(seconds * TICKS_PER_SECOND)

export const JORDAN = {
  radius: 0.45,
  speed: 3.6,
  turning: 1.7,
  snap: Math.PI / 6,
  snapEvery: ticks(0.4),
  mostPitch: 0.6,
  safeAfterContact: ticks(2.5),
  /** After this long without getting any nearer, he is shown the way. */
  wandering: ticks(25),
}

export const REACH = { clue: 3.2, thing: 2.4, page: 1.3, ring: 0.3, lockedRing: 1.2 }

export const BUG = {
  radius: 0.45,
  /** Any nearer, and it would fill the screen. */
  bumpsWithin: 1.7,
  speed: 1.05,
  /** Nobody likes to be crept up on. */
  speedFromBehind: 0.55,
  notices: 11,
  springsUp: 8,
  hitsToLeave: 2,
  dizzy: ticks(1.1),
  shy: ticks(1.8),
  leaving: ticks(2),
}

export const BOOK = {
  speed: 13,
  life: ticks(1.1),
  every: ticks(0.3),
  hitsWithin: 0.9,
  /** A book curves toward a bug this far to either side of the crosshair. */
  homesWithin: 0.3,
  curving: 2.2,
  /** This near its bug a book slips past a tree, since a bug can bump from behind one. */
  slipsPastWithin: 4,
}
export const BOOK_RANGE = BOOK.speed * BOOK.life * TICK

export const BALL = { radius: 0.5, kick: 8, drag: 0.9, fromEdge: 1.6 }
export const TORCH = { metres: 8, angle: 0.3 }
/** On ice he is faster, and this share of a change of course takes hold each second. */
export const ICE = { faster: 1.6, grip: 1.8 }

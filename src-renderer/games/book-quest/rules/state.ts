import type { Point } from './ground.ts'
import type { ThingKind } from './pieces.ts'
import type { Place } from './place.ts'

export interface Pose extends Point {
  yaw: number
}

/** What lasts from level to level, and is saved. */
export interface Adventure {
  level: number
  hearts: number
  stars: string[]
  pages: string[]
  /** The seed of a trip. Null for the story as it is first told. */
  trip: number | null
  /** Null at the start of a level. */
  spot: Pose | null
}

export interface Bug extends Point {
  mood: 'hiding' | 'waiting' | 'chasing' | 'dizzy' | 'shy' | 'leaving' | 'gone'
  /** The tick at which the mood began. */
  since: number
  hits: number
}

export interface Book extends Pose {
  thrownAt: number
  /** The bug that it curves toward. */
  bug: number | null
}

/** The clue, the ring, or one of the place's things. */
export type Usable = 'clue' | 'ring' | number

/** Each from −1 to 1. Left is positive, as for yaw. */
export interface Steering {
  forward: number
  left: number
  turn: number
}

export interface State extends Omit<Adventure, 'spot'> {
  place: Place
  tick: number
  jordan: Pose & { pitch: number; walked: number }
  steering: Steering
  snapTurns: boolean
  /** With snap turns, turning adds up here until it makes a whole step. */
  owedTurn: number
  turnedAt: number
  route: Point[]
  /** Used when he gets to it. */
  headingFor: Usable | null
  clue: Point
  isRingOpen: boolean
  isAtLockedRing: boolean
  /** The things that have been searched, and the one that hides the keepsake. */
  searched: number[]
  keepsake: number | null
  ball: (Pose & { speed: number; rolled: number }) | null
  /** His last step, which ice carries on. */
  glide: Point
  bugs: Bug[]
  books: Book[]
  thrownAt: number
  safeUntil: number
  /** His nearest yet to the clue or the open ring, and when. */
  nearest: { metres: number; at: number }
  isShownTheWay: boolean
  ending: 'through-ring' | 'out-of-hearts' | null
}

export type Command =
  | ({ kind: 'steer' } & Steering)
  | { kind: 'look'; yaw: number; pitch: number }
  | { kind: 'snap-turns'; on: boolean }
  | { kind: 'walk-to'; spot: Point }
  | { kind: 'go-and-use'; what: Usable }
  /** At a bug that was tapped, or else straight ahead. */
  | { kind: 'throw'; bug?: number }
  | { kind: 'use' }
  | { kind: 'answered' }

export type GameEvent =
  | { kind: 'threw' | 'stepped' | 'read-clue' | 'too-far' | 'ring-locked' | 'shown-the-way' | 'kicked' }
  | { kind: 'through-ring' | 'out-of-hearts' }
  | { kind: 'book-fell' | 'bug-sprang' | 'bug-hit'; at: Point }
  | { kind: 'bug-left' | 'unlocked' | 'found-keepsake'; at: Point; star: boolean }
  /** `from` is how far to his left the bug was. */
  | { kind: 'bumped'; from: number }
  | { kind: 'used'; thing: number; what: ThingKind; byBook: boolean }
  | { kind: 'found-page'; page: string; at: Point }

export const STILL: Steering = { forward: 0, left: 0, turn: 0 }

/** Whether it is new. */
export function earn(kept: string[], name: string): boolean {
  if (kept.includes(name)) return false
  kept.push(name)
  return true
}

// Turns pointer paths into swipes and taps. Each pointer stands alone, so a resting palm changes nothing.
import type { Direction } from '#shared/direction.ts'

export interface Point {
  x: number
  y: number
}

/** A stroke must lean this much more one way than the other, so that a diagonal does not zigzag. */
const LEAN = 1.3
/** Thumbs curve as they lift. A second turn in one stroke must be this much longer than the first. */
const SECOND_TURN = 1.6

export class Gestures {
  readonly #strokes = new Map<number, { from: Point; start: Point; swiped: Direction | null }>()

  /** `reach` is how far a finger moves, in pixels, before it is swiping. */
  constructor(private readonly reach: () => number) {}

  down(id: number, at: Point): void {
    this.#strokes.set(id, { from: at, start: at, swiped: null })
  }

  /** The direction of a swipe, as soon as it is plain and once only. */
  move(id: number, at: Point): Direction | null {
    const stroke = this.#strokes.get(id)
    if (!stroke) return null
    const [across, down] = [at.x - stroke.from.x, at.y - stroke.from.y]
    const [long, short] = [
      Math.max(Math.abs(across), Math.abs(down)),
      Math.min(Math.abs(across), Math.abs(down)),
    ]
    const direction =
      Math.abs(across) > Math.abs(down) ? (across > 0 ? 'right' : 'left') : down > 0 ? 'down' : 'up'
    if (direction === stroke.swiped) {
      if (long >= this.reach() / 2) stroke.from = at
      return null
    }
    const needed = this.reach() * (stroke.swiped ? SECOND_TURN : 1)
    const plain = long >= short * LEAN || (!stroke.swiped && long >= needed * 2)
    if (long < needed || !plain) return null
    stroke.from = at
    stroke.swiped = direction
    return direction
  }

  /** Where the pointer tapped, if it never swiped. */
  up(id: number): Point | null {
    const stroke = this.#strokes.get(id)
    this.#strokes.delete(id)
    return stroke && !stroke.swiped ? stroke.start : null
  }

  cancel(id: number): void {
    this.#strokes.delete(id)
  }
}

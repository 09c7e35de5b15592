// Turns pointer paths into pans, pinches and taps. Once a finger has moved, it is never a tap.
import type { Point } from './gestures.ts'

export interface Dragged {
  /** Where a finger rests or the mouse hovers, before it is known to be a tap. */
  point(at: Point | null): void
  pan(by: Point): void
  zoom(times: number, about: Point): void
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y)

export class Drags {
  readonly #fingers = new Map<number, { at: Point; hasMoved: boolean }>()

  /** `reach` is how far a finger moves, in pixels, before it is dragging. */
  constructor(
    private readonly reach: () => number,
    private readonly dragged: Dragged,
  ) {}

  down(id: number, at: Point): void {
    this.#fingers.set(id, { at, hasMoved: false })
    this.dragged.point(at)
  }

  /** Two fingers pinch only when both move, so a resting palm leaves one finger to pan. */
  move(id: number, to: Point): null {
    const finger = this.#fingers.get(id)
    if (!finger || (!finger.hasMoved && distance(finger.at, to) < this.reach())) return null
    const other = [...this.#fingers.values()].find((each) => each !== finger && each.hasMoved)
    const from = finger.at
    if (!finger.hasMoved) this.dragged.point(null)
    Object.assign(finger, { at: to, hasMoved: true })
    const share = other ? 0.5 : 1
    this.dragged.pan({ x: (to.x - from.x) * share, y: (to.y - from.y) * share })
    if (other)
      this.dragged.zoom(Math.max(1, distance(to, other.at)) / Math.max(1, distance(from, other.at)), {
        x: (to.x + other.at.x) / 2,
        y: (to.y + other.at.y) / 2,
      })
    return null
  }

  /** Where the pointer tapped, if it never moved. */
  up(id: number): Point | null {
    const finger = this.#fingers.get(id)
    this.cancel(id)
    return finger && !finger.hasMoved ? finger.at : null
  }

  cancel(id: number): void {
    if (this.#fingers.delete(id)) this.dragged.point(null)
  }
}

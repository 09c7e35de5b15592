// What floats over the view: the speech bubble, the sign of a bump, and the arrow that shows the way.
import { signal } from '@preact/signals'
import type { Point as ScreenPoint } from '#engine/gestures.ts'
import { bugInSights } from './rules/books.ts'
import { turnBetween, yawTo, type Point } from './rules/ground.ts'
import type { ThingKind } from './rules/pieces.ts'
import { routeTo } from './rules/routes.ts'
import { warmthOf } from './rules/searching.ts'
import type { GameEvent, State } from './rules/state.ts'
import { ticks } from './rules/tuning.ts'
import { goalOf, usableNow } from './rules/using.ts'

const LASTS = { bubble: ticks(2.2), bump: ticks(2.2) }
const WAY_FOUND_EVERY = ticks(0.5)
/** The arrows on the ground are in view within this angle. */
const IN_VIEW = 0.55

export class Pointers {
  readonly bubble = signal<(ScreenPoint & { what: ThingKind }) | null>(null)
  /** Each is how far to his left, or null. */
  readonly bump = signal<number | null>(null)
  readonly way = signal<number | null>(null)
  readonly hasBugInSights = signal(false)
  readonly canUse = signal(false)
  readonly warmth = signal<number | null>(null)
  corners: readonly Point[] = []
  #speaking: { thing: number; what: ThingKind; until: number } | null = null
  #bumped: { yaw: number; until: number } | null = null

  clear(): void {
    this.#speaking = this.#bumped = null
    this.corners = []
  }

  hear(event: GameEvent, { tick, jordan }: State): void {
    if (event.kind === 'used') this.#speaking = { ...event, until: tick + LASTS.bubble }
    if (event.kind === 'bumped') this.#bumped = { yaw: jordan.yaw + event.from, until: tick + LASTS.bump }
  }

  tick(state: State): void {
    if (!state.isShownTheWay) this.corners = []
    else if (state.tick % WAY_FOUND_EVERY === 0 || this.corners.length === 0)
      this.corners = routeTo(state.place, state.jordan, goalOf(state))
  }

  draw(state: State, above: (thing: number) => ScreenPoint | null): void {
    const { tick, jordan } = state
    const speaking = this.#speaking && tick < this.#speaking.until ? this.#speaking : null
    const spot = speaking && above(speaking.thing)
    this.bubble.value = speaking && spot && { ...spot, what: speaking.what }
    this.bump.value =
      this.#bumped && tick < this.#bumped.until ? turnBetween(jordan.yaw, this.#bumped.yaw) : null
    this.hasBugInSights.value = bugInSights(state) !== null
    this.warmth.value = warmthOf(state)
    const usable = usableNow(state)
    this.canUse.value = usable !== null
    const [corner] = this.corners
    const off = corner && usable !== 'clue' ? turnBetween(jordan.yaw, yawTo(jordan, corner)) : 0
    this.way.value = Math.abs(off) > IN_VIEW ? off : null
  }
}

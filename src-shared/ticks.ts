// Rules advance in fixed ticks, whatever the frame rate.

export const TICKS_PER_SECOND = 60

/** After a longer stall the game loses time, so that a child never loses a life to one. */
export const LONGEST_FRAME_MS = 250

const TICK_MS = 1000 / TICKS_PER_SECOND
/** Sums of frame times fall a hair short of whole ticks. */
const ROUNDING_MS = 1e-6

export class TickClock {
  #owedMs = 0

  /** How far the present is past the last tick, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.#owedMs / TICK_MS)
  }

  /** How many ticks to run for a frame that took this long. */
  ticksFor(frameMs: number): number {
    this.#owedMs += Math.min(frameMs, LONGEST_FRAME_MS)
    const ticks = Math.floor((this.#owedMs + ROUNDING_MS) / TICK_MS)
    this.#owedMs -= ticks * TICK_MS
    return ticks
  }
}

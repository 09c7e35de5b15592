import { LONGEST_FRAME_MS, TickClock } from '#shared/ticks.ts'

interface Looped {
  running(): boolean
  /** Game seconds to a real one. */
  speed(): number
  tick(): void
  /** `seconds` is zero for a frame that only repaints a still scene. */
  draw(blend: number, seconds: number): void
  /** Takes the time between two frames in a row. */
  timed(frameMs: number): void
  failed(error: unknown): void
}

/** Asks for frames only while something moves, so that a still screen costs nothing. */
export class Loop {
  readonly #clock = new TickClock()
  #request: number | null = null
  #lastFrameAt: number | null = null
  #ended = false
  #isFirstFrame = true

  constructor(private readonly looped: Looped) {}

  /** Draws a frame, and goes on for as long as the game is running. */
  readonly wake = (): void => {
    if (!this.#ended) this.#request ??= requestAnimationFrame(this.#frame)
  }

  end(): void {
    this.#ended = true
    if (this.#request !== null) cancelAnimationFrame(this.#request)
  }

  readonly #frame = (now: number): void => {
    this.#request = null
    try {
      this.#advance(now)
    } catch (error) {
      this.end()
      this.looped.failed(error)
    }
  }

  #advance(now: number): void {
    const { looped } = this
    const frameMs = looped.running() && this.#lastFrameAt !== null ? Math.max(0, now - this.#lastFrameAt) : 0
    // Before drawing, because a change of quality clears the canvas.
    if (frameMs > 0) looped.timed(frameMs)
    const gameMs = Math.min(frameMs, LONGEST_FRAME_MS) * looped.speed()
    for (let ticks = this.#clock.ticksFor(gameMs); ticks > 0 && looped.running(); ticks--) looped.tick()
    // The first frame is left to the start card, which then shows while the scene and its shaders are built.
    if (!this.#isFirstFrame) looped.draw(this.#clock.blend, gameMs / 1000)
    this.#lastFrameAt = looped.running() ? now : null
    if (looped.running() || this.#isFirstFrame) this.wake()
    this.#isFirstFrame = false
  }
}

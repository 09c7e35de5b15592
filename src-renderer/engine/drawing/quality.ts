// Finds the best look that the machine can keep smooth, from frame times alone.
import type { Graphics } from '#shared/station/settings.ts'

export interface Quality {
  shadowMaps: boolean
  renderScale: number
}

const BEST: Quality = { shadowMaps: true, renderScale: 1 }
const PLAIN_SCALES = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.33, 0.25]
const LADDER: readonly Quality[] = [
  BEST,
  ...PLAIN_SCALES.map((renderScale) => ({ shadowMaps: false, renderScale })),
]

export const RUNGS = { best: 0, blobShadows: 1, fast: 3, halfScale: 5 }

/** With no GPU it starts low and climbs, so that a child's first seconds are smooth. */
export function rungsFor(graphics: Graphics, inSoftware: boolean): { first: number; top: number } {
  if (graphics !== 'auto') return { first: RUNGS[graphics], top: RUNGS[graphics] }
  return inSoftware
    ? { first: RUNGS.halfScale, top: RUNGS.blobShadows }
    : { first: RUNGS.best, top: RUNGS.best }
}

const TUNING = {
  windowMs: 700,
  fewestFrames: 5,
  /** About 40 frames a second. */
  slowMs: 25,
  verySlowMs: 55,
  smoothMs: 17.5,
  smoothWindows: { beforeFirstTry: 3, beforeRetry: 20 },
  /** One retry forgives a busy moment. More would be flicker. */
  failuresToGiveUp: 2,
  /** Only a very large screen goes below half scale, and never below this many pixels. */
  fewestPixels: 400_000,
  /** A 4K screen at 30 Hz, or a battery saver, gives this frame time however little is drawn. */
  cappedMs: [31, 36],
} as const

export const qualityAt = (rung: number): Quality => LADDER[rung] ?? BEST

const MOST_PIXELS = { weak: 1280 * 800, strong: 3840 * 2160 }

/** A ceiling from the first frame, so that a 4K board does not have to stutter before it is turned down. */
export const largestScale = (
  { width, height }: { width: number; height: number },
  { isWeak, longestSide }: { isWeak: boolean; longestSide: number },
) =>
  Math.min(
    1,
    Math.sqrt(MOST_PIXELS[isWeak ? 'weak' : 'strong'] / (width * height)),
    longestSide / Math.max(width, height),
  )

function lowestRung(pixels: number): number {
  return (
    LADDER.filter(({ renderScale }) => renderScale >= 0.5 || pixels * renderScale ** 2 >= TUNING.fewestPixels)
      .length - 1
  )
}

export class QualityGovernor {
  readonly #failures = LADDER.map(() => 0)
  #frames: number[] = []
  #windowMs = 0
  #smoothWindows = 0
  /** Where the frame time first looked like the screen's own limit. */
  #cappedFrom: number | null = null
  #slowMs: number = TUNING.slowMs
  #rung: number

  constructor(
    private readonly topRung: number,
    firstRung = topRung,
  ) {
    this.#rung = firstRung
  }

  /** Takes one frame's time, and the screen's size in pixels. */
  observe(frameMs: number, pixels: number): Quality {
    this.#frames.push(frameMs)
    this.#windowMs += frameMs
    if (this.#windowMs >= TUNING.windowMs && this.#frames.length >= TUNING.fewestFrames) {
      // Trimmed, so that one hitch changes nothing, but a mean, since vsync makes frame times jump.
      const kept = this.#frames.sort((a, b) => a - b).slice(0, Math.floor(this.#frames.length * 0.9))
      this.#judge(kept.reduce((sum, ms) => sum + ms) / kept.length, lowestRung(pixels))
      this.#frames = []
      this.#windowMs = 0
    }
    return qualityAt(this.#rung)
  }

  #judge(frameMs: number, lowest: number): void {
    const looksCapped = frameMs >= TUNING.cappedMs[0] && frameMs <= TUNING.cappedMs[1]
    this.#cappedFrom = looksCapped ? (this.#cappedFrom ?? this.#rung) : null
    this.#smoothWindows = frameMs <= TUNING.smoothMs ? this.#smoothWindows + 1 : 0
    const failuresAbove = this.#failures[this.#rung - 1] ?? 0
    const patience = TUNING.smoothWindows[this.#failures.some(Boolean) ? 'beforeRetry' : 'beforeFirstTry']

    if (frameMs > this.#slowMs && this.#rung < lowest) {
      this.#failures[this.#rung] = (this.#failures[this.#rung] ?? 0) + 1
      this.#rung += frameMs > TUNING.verySlowMs && this.#rung > 0 ? 2 : 1
    } else if (this.#cappedFrom !== null && this.#rung - this.#cappedFrom >= 4) {
      this.#rung = this.#cappedFrom
      this.#slowMs = TUNING.cappedMs[1]
    } else if (this.#smoothWindows >= patience && this.#rung > this.topRung) {
      this.#smoothWindows = 0
      if (failuresAbove < TUNING.failuresToGiveUp) this.#rung--
    }
    this.#rung = Math.min(this.#rung, lowest)
  }
}

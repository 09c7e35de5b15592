// The live audio context. It runs only while there is something to hear, so a quiet kiosk is idle.
import { effect, signal } from '@preact/signals'
import type { Lifetime } from '../lifetime.ts'
import { createMixer, type Mixer } from './mixer.ts'
import { playScore } from './music-player.ts'
import type { Sound } from './synth.ts'
import { readTune, type Tune } from './tune.ts'

const SLEEP_AFTER_MS = 5_000

export class Speakers {
  readonly muted = signal(false)
  /** The station's cap, from 0 to 1. */
  readonly volume = signal(1)
  readonly #live = signal<{ context: AudioContext; mixer: Mixer } | null>(null)
  #tunesPlaying = 0
  #sleep: ReturnType<typeof setTimeout> | undefined

  /** Browsers allow sound only from inside a touch or key press, so the shell calls this on each. */
  wake(): void {
    const { context } = this.#live.peek() ?? this.#open()
    // With no audio device this is refused, and the games play on in silence.
    if (context.state !== 'running') context.resume().catch(() => {})
    clearTimeout(this.#sleep)
    this.#sleep = setTimeout(() => {
      if (this.#tunesPlaying === 0) context.suspend().catch(() => {})
    }, SLEEP_AFTER_MS)
  }

  play(sound: Sound): void {
    const live = this.#live.peek()
    if (!live || this.muted.peek()) return
    this.wake()
    sound(live.mixer.effects, live.context.currentTime + 0.01)
  }

  /** Plays a tune whenever `wanted`, which may read signals, and picks it up where it left off. */
  loop(tune: Tune, wanted: () => boolean, lifetime: Lifetime): void {
    const score = readTune(tune)
    let place = 0
    lifetime.onEnd(
      effect(() => {
        const live = this.#live.value
        if (!live || this.muted.value || !wanted()) return undefined
        this.wake()
        this.#tunesPlaying++
        const stop = playScore(score, live.mixer.music, place)
        return () => {
          place = stop()
          this.#tunesPlaying--
          this.wake()
        }
      }),
    )
  }

  #open() {
    const context = new AudioContext()
    const live = { context, mixer: createMixer(context) }
    // Squared, since that is nearer to how loud it seems.
    this.volume.subscribe((share) => (live.mixer.volume.value = share ** 2))
    this.#live.value = live
    return live
  }
}

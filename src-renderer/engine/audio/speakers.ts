// The live audio context. It runs only while there is something to hear, so a quiet kiosk is idle.
import { effect, signal } from '@preact/signals'
import type { Phrase } from '#shared/text/phrase.ts'
import type { Lifetime } from '../lifetime.ts'
import { createMixer, type Mixer } from './mixer.ts'
import { playScore } from './music-player.ts'
import type { Sound } from './synth.ts'
import { readTune, type Tune } from './tune.ts'

const SLEEP_AFTER_MS = 5_000
const SPEECH_TAIL_MS = 60

/** Some systems with no audio device refuse to make one. */
function newContext(): AudioContext | null {
  try {
    return new AudioContext()
  } catch {
    return null
  }
}

export class Speakers {
  readonly muted = signal(false)
  /** No effect is played or captioned, though speech still is. */
  isHushed = false
  /** The station's cap, from 0 to 1. */
  readonly volume = signal(1)
  /** The latest sound that has a caption, whether or not it could be heard. Wrapped afresh each time. */
  readonly caption = signal<{ text: Phrase } | null>(null)
  readonly #live = signal<{ context: AudioContext; mixer: Mixer } | null>(null)
  #playing = 0
  #sleep: ReturnType<typeof setTimeout> | undefined

  /** Browsers allow sound only from inside a touch or key press, so the shell calls this on each. */
  wake(): void {
    const { context } = this.#live.peek() ?? this.#open() ?? {}
    if (!context) return
    // With no audio device this is refused, and the games play on in silence.
    if (context.state !== 'running') context.resume().catch(() => {})
    clearTimeout(this.#sleep)
    this.#sleep = setTimeout(() => {
      if (this.#playing === 0) context.suspend().catch(() => {})
    }, SLEEP_AFTER_MS)
  }

  play(sound: Sound): void {
    if (this.isHushed) return
    if (sound.caption) this.caption.value = { text: sound.caption }
    const live = this.#live.peek()
    if (!live || this.muted.peek()) return
    this.wake()
    sound(live.mixer.effects, live.context.currentTime + 0.01)
  }

  duck(on: boolean): void {
    this.#live.peek()?.mixer.duck(on)
  }

  /** Resolves when it has been played, or stopped. With no audio device the clock stands still, so a timer ends it. */
  async playSpeech(wav: ArrayBuffer, stop: AbortSignal, onStart: (seconds: number) => void): Promise<void> {
    const live = this.#live.peek()
    const buffer = await live?.context.decodeAudioData(wav)
    if (!live || !buffer || stop.aborted) return
    const source = new AudioBufferSourceNode(live.context, { buffer })
    source.connect(live.mixer.speech)
    this.#playing++
    this.wake()
    source.start()
    onStart(buffer.duration)
    await new Promise((resolve) => {
      setTimeout(resolve, buffer.duration * 1000 + SPEECH_TAIL_MS)
      stop.addEventListener('abort', resolve)
    })
    source.stop()
    source.disconnect()
    this.#playing--
    this.wake()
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
        this.#playing++
        const stop = playScore(score, live.mixer.music, place)
        return () => {
          place = stop()
          this.#playing--
          this.wake()
        }
      }),
    )
  }

  #open() {
    const context = newContext()
    if (!context) return null
    const live = { context, mixer: createMixer(context) }
    // Squared, since that is nearer to how loud it seems.
    this.volume.subscribe((share) => (live.mixer.volume.value = share ** 2))
    this.#live.value = live
    return live
  }
}

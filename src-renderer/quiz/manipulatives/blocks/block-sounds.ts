import type { Sound } from '#engine/audio/synth.ts'
import { tone } from '#engine/audio/synth.ts'
import { run } from '#shared/learning/math/numbers.ts'
import { countingNote, MODEL_SOUNDS } from '../kit/sounds.ts'
import { COUNTING_PACE } from './block-journeys.ts'

const patter =
  (hertz: number, change: number, delay: number): Sound =>
  (out, at) => {
    for (const index of run(0, 10))
      tone(out, at + delay + index * 0.03, { hertz: hertz + index * change, volume: 0.12, seconds: 0.05 })
  }

/** Each is timed to its animation. */
export const BLOCK_SOUNDS = {
  breakUp: (out, at) => {
    MODEL_SOUNDS.hop(out, at)
    patter(1400, -70, 0.48)(out, at)
  },
  bundle: (out, at) => {
    patter(700, 70, 0.05)(out, at)
    MODEL_SOUNDS.chime(out, at + 0.44)
  },
  cannot: (out, at) => {
    for (const [index, hertz] of [392, 330].entries())
      tone(out, at + index * 0.13, { hertz, volume: 0.2, seconds: 0.14, wave: 'triangle' })
  },
} satisfies Record<string, Sound>

export const countingOff =
  (count: number): Sound =>
  (out, at) => {
    if (count === 0) MODEL_SOUNDS.tick(out, at)
    for (const index of run(0, count)) countingNote(index + 1)(out, at + index * COUNTING_PACE)
  }

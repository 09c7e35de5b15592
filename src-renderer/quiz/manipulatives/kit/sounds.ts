import { bell, marimba } from '#engine/audio/instruments.ts'
import { hiss, tone, type Sound } from '#engine/audio/synth.ts'

export const MODEL_SOUNDS = {
  lift: (out, at) => tone(out, at, { hertz: 420, slideTo: 760, volume: 0.16, seconds: 0.1 }),
  drop: (out, at) =>
    tone(out, at, { hertz: 330, slideTo: 150, volume: 0.3, seconds: 0.13, wave: 'triangle' }),
  hop: (out, at) =>
    tone(out, at, { hertz: 240, slideTo: 720, volume: 0.22, seconds: 0.2, wave: 'triangle', wobble: 60 }),
  tick: (out, at) => tone(out, at, { hertz: 1250, slideTo: 900, volume: 0.12, seconds: 0.04 }),
  snip: (out, at) => {
    for (const delay of [0, 0.07]) hiss(out, at + delay, { hertz: 4200, volume: 0.3, seconds: 0.05 })
  },
  chime: (out, at) => {
    for (const [index, hertz] of [1568, 2093].entries()) bell(out, at + index * 0.06, hertz, 0.1)
  },
  sweep: (out, at) => hiss(out, at, { hertz: 2400, slideTo: 500, volume: 0.25, seconds: 0.25 }),
} satisfies Record<string, Sound>

/** Semitones above the first note. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21]

/** A note that climbs with the count, and begins again after each ten. */
export const countingNote =
  (count: number): Sound =>
  (out, at) =>
    marimba(out, at, 392 * 2 ** ((PENTATONIC.at((count - 1) % PENTATONIC.length) ?? 0) / 12), 0.22)

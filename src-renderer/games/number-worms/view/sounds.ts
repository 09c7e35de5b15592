import { bell, marimba } from '#engine/audio/instruments.ts'
import { hiss, tone, type Sound } from '#engine/audio/synth.ts'
import { hertzOf } from '#engine/audio/tune.ts'

/** The ding climbs this scale as a streak grows. */
const DINGS = ['C6', 'D6', 'E6', 'G6', 'A6', 'C7'].map(hertzOf)

const crunch: Sound = (out, at) => {
  for (const [delay, hertz] of [
    [0, 2400],
    [0.05, 1500],
    [0.11, 1900],
  ] as const)
    hiss(out, at + delay, { hertz, volume: 0.7, seconds: 0.07 })
}

export const crunchAndDing =
  (streak: number): Sound =>
  (out, at) => {
    const hertz = DINGS[Math.min(Math.max(streak - 1, 0), DINGS.length - 1)] ?? 0
    crunch(out, at)
    bell(out, at + 0.13, hertz * 0.75, 0.16)
    bell(out, at + 0.21, hertz, 0.24)
  }

export const SOUNDS = {
  bonk: (out, at) => {
    tone(out, at, { hertz: 190, slideTo: 95, volume: 0.6, seconds: 0.35, wave: 'triangle', hold: 0.04 })
    tone(out, at, { hertz: 380, slideTo: 170, volume: 0.2, seconds: 0.14 })
  },
  swish: (out, at) => hiss(out, at, { hertz: 900, slideTo: 2600, volume: 0.28, seconds: 0.18, attack: 0.05 }),
  slideWhistle: (out, at) =>
    tone(out, at + 0.15, {
      hertz: 1250,
      slideTo: 240,
      volume: 0.26,
      seconds: 1.15,
      attack: 0.04,
      hold: 0.8,
      wobble: 35,
    }),
  fanfare: (out, at) => {
    for (const [index, note] of ['C5', 'E5', 'G5', 'C6', 'G5', 'C6'].entries())
      marimba(out, at + 0.35 + index * 0.11, hertzOf(note), 0.3)
    for (const note of ['E5', 'G5', 'E6']) bell(out, at + 1.05, hertzOf(note), 0.16)
  },
  sprout: (out, at) => {
    for (const index of [0, 1, 2])
      tone(out, at + index * 0.06, {
        hertz: 500 + index * 130,
        slideTo: 900 + index * 160,
        volume: 0.12,
        seconds: 0.09,
      })
  },
  chirp: (out, at) => tone(out, at, { hertz: 700, slideTo: 1200, volume: 0.2, seconds: 0.14 }),
  boing: (out, at) =>
    tone(out, at, { hertz: 200, slideTo: 420, volume: 0.3, seconds: 0.3, wave: 'triangle', wobble: 200 }),
  splash: (out, at) => {
    hiss(out, at, { hertz: 3200, slideTo: 700, volume: 0.5, seconds: 0.4, attack: 0.02 })
    tone(out, at + 0.05, { hertz: 350, slideTo: 900, volume: 0.15, seconds: 0.13 })
  },
  burrow: (out, at) => {
    tone(out, at, { hertz: 420, slideTo: 140, volume: 0.3, seconds: 0.2, hold: 0.05 })
    tone(out, at + 0.18, { hertz: 220, slideTo: 760, volume: 0.3, seconds: 0.16 })
  },
} satisfies Record<string, Sound>

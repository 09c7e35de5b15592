import { bell, marimba } from '#engine/audio/instruments.ts'
import { hiss, tone, type Sound } from '#engine/audio/synth.ts'
import { hertzOf } from '#engine/audio/tune.ts'

type Syllable = readonly [delay: number, hertz: number, slideTo: number, seconds: number]

/** A tiny voice: each syllable slides, with a softer octave above it for the vowel. */
const voice =
  (...syllables: Syllable[]): Sound =>
  (out, at) => {
    for (const [delay, hertz, slideTo, seconds] of syllables) {
      const note = { seconds, attack: 0.015, hold: seconds * 0.55, wobble: 25 }
      tone(out, at + delay, { ...note, hertz, slideTo, volume: 0.17, wave: 'triangle' })
      tone(out, at + delay, { ...note, hertz: hertz * 2, slideTo: slideTo * 2, volume: 0.05 })
    }
  }

const repeated =
  (count: number, gap: number, sound: Sound): Sound =>
  (out, at) => {
    for (let index = 0; index < count; index++) sound(out, at + index * gap)
  }

export const SOUNDS = {
  hup: voice([0, 620, 1050, 0.13]),
  ohNo: voice([0, 1000, 1080, 0.16], [0.2, 880, 560, 0.34]),
  yippee: voice([0, 800, 1150, 0.11], [0.15, 1250, 1650, 0.3]),
  boom: (out, at) => {
    tone(out, at, { hertz: 130, slideTo: 42, volume: 0.6, seconds: 0.7, wave: 'triangle', hold: 0.06 })
    hiss(out, at, { hertz: 900, slideTo: 120, volume: 0.9, seconds: 0.8, hold: 0.05 })
  },
  fuse: (out, at) => hiss(out, at + 0.5, { hertz: 5200, volume: 0.16, seconds: 1.1, attack: 0.1, hold: 0.8 }),
  hammering: repeated(4, 0.35, (out, at) => {
    tone(out, at + 0.2, { hertz: 520, slideTo: 300, volume: 0.25, seconds: 0.08, wave: 'triangle' })
    hiss(out, at + 0.2, { hertz: 2200, volume: 0.4, seconds: 0.04 })
  }),
  rumble: repeated(11, 0.06, (out, at) => {
    tone(out, at, { hertz: 120, slideTo: 85, volume: 0.22, seconds: 0.07, wave: 'triangle' })
    hiss(out, at, { hertz: 600, volume: 0.3, seconds: 0.05 })
  }),
  whoosh: (out, at) =>
    hiss(out, at, { hertz: 450, slideTo: 1700, volume: 0.45, seconds: 0.35, attack: 0.09 }),
  wind: (out, at) =>
    hiss(out, at, { hertz: 380, slideTo: 640, volume: 0.16, seconds: 2.3, attack: 0.9, hold: 0.4 }),
  boing: (out, at) =>
    tone(out, at, {
      hertz: 180,
      slideTo: 560,
      volume: 0.24,
      seconds: 0.35,
      wave: 'triangle',
      wobble: 220,
      hold: 0.1,
    }),
  puff: (out, at) => hiss(out, at, { hertz: 1500, slideTo: 500, volume: 0.45, seconds: 0.25, attack: 0.02 }),
  clunk: (out, at) => {
    tone(out, at, { hertz: 240, slideTo: 130, volume: 0.35, seconds: 0.12, wave: 'triangle' })
    for (const [index, note] of ['G5', 'D6'].entries())
      bell(out, at + 0.12 + index * 0.1, hertzOf(note), 0.15)
  },
  place: (out, at) => marimba(out, at, hertzOf('A5'), 0.28),
  refuse: (out, at) =>
    tone(out, at, { hertz: 260, slideTo: 200, volume: 0.25, seconds: 0.18, wave: 'triangle' }),
  rewind: repeated(4, 0.08, (out, at) =>
    tone(out, at, { hertz: 1100, slideTo: 500, volume: 0.14, seconds: 0.08 }),
  ),
  won: (out, at) => {
    for (const [index, note] of ['F5', 'A5', 'C6', 'A5', 'C6', 'F6'].entries())
      marimba(out, at + 0.2 + index * 0.12, hertzOf(note), 0.28)
    for (const note of ['A5', 'C6']) bell(out, at + 0.85, hertzOf(note), 0.15)
  },
  lost: (out, at) => {
    for (const [index, note] of ['A4', 'G4', 'E4', 'F4'].entries())
      marimba(out, at + 0.3 + index * 0.22, hertzOf(note), 0.26)
  },
} satisfies Record<string, Sound>

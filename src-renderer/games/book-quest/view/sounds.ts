import { bell, marimba, type Instrument } from '#engine/audio/instruments.ts'
import { hiss, tone, type Sound } from '#engine/audio/synth.ts'
import { hertzOf } from '#engine/audio/tune.ts'
import type { ThingKind } from '../rules/pieces.ts'

const run =
  (instrument: Instrument, notes: string, gap: number, volume = 0.22): Sound =>
  (out, at) => {
    for (const [index, note] of notes.split(' ').entries())
      instrument(out, at + index * gap, hertzOf(note), volume)
  }

/** So many calls, each sliding between two pitches. */
const calls =
  (count: number, hertz: number, slideTo: number, seconds: number, wobble = 0): Sound =>
  (out, at) => {
    for (let call = 0; call < count; call++)
      tone(out, at + call * seconds * 1.3, {
        hertz,
        slideTo,
        seconds,
        wobble,
        volume: 0.22,
        wave: 'triangle',
        attack: 0.015,
        hold: seconds / 2,
      })
  }

const rush =
  (hertz: number, slideTo: number, seconds: number): Sound =>
  (out, at) =>
    hiss(out, at, { hertz, slideTo, seconds, volume: 0.45, attack: seconds / 4 })

export const SOUNDS = {
  step: (out, at) => hiss(out, at, { hertz: 650, slideTo: 380, volume: 0.4, seconds: 0.09, attack: 0.01 }),
  toss: rush(700, 2200, 0.22),
  boing: calls(1, 200, 620, 0.28, 200),
  bop: calls(1, 700, 330, 0.14),
  giggle: calls(4, 900, 1250, 0.08),
  bump: calls(2, 330, 230, 0.16),
  star: run(bell, 'E6 G6 C7', 0.09, 0.17),
  clue: run(bell, 'G5 D6', 0.12, 0.18),
  unlock: run(marimba, 'C5 E5 G5 C6 E6 G6', 0.08, 0.26),
  locked: run(marimba, 'E4 E4', 0.15, 0.28),
  page: run(bell, 'A5 C6 E6 A6', 0.07, 0.15),
  breath: (out, at) => {
    hiss(out, at, { hertz: 500, slideTo: 900, volume: 0.25, seconds: 1, attack: 0.7 })
    hiss(out, at + 1.1, { hertz: 850, slideTo: 380, volume: 0.25, seconds: 1.2, attack: 0.3 })
  },
  ring: run(bell, 'C5 G5 C6 E6 G6 C7', 0.1, 0.17),
} satisfies Record<string, Sound>

export const THING_SOUNDS: Record<ThingKind, Sound> = {
  car: calls(2, 415, 415, 0.17),
  family: run(marimba, 'G5 E5 G5', 0.16),
  ranger: run(marimba, 'C5 G5', 0.16),
  cube: run(marimba, 'C5 C5 G5', 0.12),
  cone: run(marimba, 'E5 G5 C6', 0.12),
  sphere: calls(2, 300, 600, 0.2, 90),
  feather: run(bell, 'C7 A6 E7', 0.08, 0.12),
  bags: run(marimba, 'C5 D5 E5', 0.22),
  stand: run(bell, 'E6 D6 C6 D6 E6', 0.15, 0.15),
  puppy: calls(2, 480, 300, 0.11),
  crackers: rush(2600, 1400, 0.16),
  mushroom: SOUNDS.boing,
  owl: calls(2, 440, 380, 0.3),
  frog: calls(2, 170, 260, 0.16, 500),
  rabbit: calls(3, 1100, 1500, 0.06),
  circle: run(bell, 'C6', 0),
  triangle: run(bell, 'C6 E6 G6', 0.2, 0.17),
  square: run(bell, 'C6 D6 E6 F6', 0.2, 0.17),
  fountain: rush(1800, 3600, 0.8),
  pinwheel: rush(500, 1500, 0.9),
  campfire: rush(400, 900, 0.6),
  duck: calls(2, 620, 430, 0.13, 300),
  drum: calls(3, 170, 80, 0.16),
  crab: calls(3, 1300, 1100, 0.05),
  penguin: calls(2, 700, 900, 0.12, 200),
  dinosaur: calls(1, 420, 760, 0.35, 80),
  mother: calls(1, 150, 260, 0.7, 60),
  mound: rush(1200, 500, 0.4),
  drift: rush(900, 300, 0.4),
  gull: calls(3, 1400, 950, 0.14),
  turtle: run(marimba, 'C4 E4', 0.4),
  seal: calls(2, 330, 420, 0.15),
  snowman: run(bell, 'G6 E6 G6', 0.12, 0.14),
  deer: run(bell, 'E6 E6 E6', 0.14, 0.14),
  knight: run(marimba, 'C5 C5 G5 C6', 0.11),
  robot: calls(3, 900, 600, 0.08),
  mammoth: calls(1, 300, 620, 0.5, 120),
  statue: calls(1, 700, 520, 0.4, 60),
  rocket: rush(300, 2400, 0.9),
}

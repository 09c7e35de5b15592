import { tone, type Sound } from '#engine/audio/synth.ts'

export const buttonPop: Sound = (out, at) =>
  tone(out, at, { hertz: 420, slideTo: 760, volume: 0.2, seconds: 0.1 })

import { tone } from './synth.ts'

export type Instrument = (out: AudioNode, at: number, hertz: number, volume: number) => void

/** A marimba bar is tuned so that its first overtone is two octaves up, and that dies first. */
export const marimba: Instrument = (out, at, hertz, volume) => {
  tone(out, at, { hertz, volume, seconds: 0.75 })
  tone(out, at, { hertz: hertz * 4, volume: volume * 0.22, seconds: 0.13 })
}

export const pizzicato: Instrument = (out, at, hertz, volume) => {
  tone(out, at, { hertz, volume, seconds: 0.3, wave: 'triangle', attack: 0.007 })
}

/** The octave above carries the line on speakers too small for the note itself. */
export const pluckedBass: Instrument = (out, at, hertz, volume) => {
  tone(out, at, { hertz, volume, seconds: 0.65, wave: 'triangle', attack: 0.01 })
  tone(out, at, { hertz: hertz * 2, volume: volume * 0.35, seconds: 0.3, attack: 0.01 })
}

export const bell: Instrument = (out, at, hertz, volume) => {
  tone(out, at, { hertz, volume, seconds: 0.9 })
  tone(out, at, { hertz: hertz * 2.76, volume: volume * 0.18, seconds: 0.3 })
}

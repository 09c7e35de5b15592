// A strolling vacation song in G: a whistled verse over a ukulele, then a chorus on bells.
import { bell, pizzicato, pluckedBass, type Instrument } from '#engine/audio/instruments.ts'
import { tone } from '#engine/audio/synth.ts'
import type { Tune } from '#engine/audio/tune.ts'

const whistle: Instrument = (out, at, hertz, volume) =>
  tone(out, at, { hertz, volume, seconds: 0.55, attack: 0.04, hold: 0.18 })

/** Root, fifth, and the strum. */
const CHORDS = {
  G: ['G2', 'D3', 'G4+B4'],
  C: ['C3', 'G2', 'G4+C5'],
  D: ['D3', 'A2', 'F#4+A4'],
  Em: ['E3', 'B2', 'E4+B4'],
  Am: ['A2', 'E3', 'E4+A4'],
} as const

const REST = '. . . . . . . .'

function section(lead: 'whistle' | 'bells', bars: readonly (readonly [keyof typeof CHORDS, string])[]) {
  return {
    whistle: bars.map(([, tune]) => (lead === 'whistle' ? tune : REST)),
    bells: bars.map(([, tune]) => (lead === 'bells' ? tune : REST)),
    ukulele: bars.map(([chord]) => '. . x x . x . x'.replaceAll('x', CHORDS[chord][2])),
    bass: bars.map(([chord]) => `${CHORDS[chord][0]} . . . ${CHORDS[chord][1]} . . .`),
  }
}

export const VACATION_SONG: Tune<'whistle' | 'bells' | 'ukulele' | 'bass'> = {
  beatsPerMinute: 104,
  swing: 0.28,
  voices: {
    whistle: { instrument: whistle, volume: 0.12 },
    bells: { instrument: bell, volume: 0.13 },
    ukulele: { instrument: pizzicato, volume: 0.075 },
    bass: { instrument: pluckedBass, volume: 0.2 },
  },
  sections: [
    section('whistle', [
      ['G', 'D5 . G5 . B5 . . A5'],
      ['Em', 'G5 . E5 . . . . .'],
      ['C', 'E5 . G5 . C6 . . B5'],
      ['D', 'A5 . . . . . D5 .'],
      ['G', 'D5 . G5 . B5 . D6 .'],
      ['C', 'E6 . . D6 C6 . G5 .'],
      ['D', 'B5 . A5 . F#5 . A5 .'],
      ['G', 'G5 . . . . . B5 .'],
    ]),
    section('bells', [
      ['C', 'C6 . C6 E6 . C6 G5 .'],
      ['G', 'B5 . B5 D6 . B5 G5 .'],
      ['Am', 'A5 . B5 C6 . B5 A5 .'],
      ['Em', 'B5 . . G5 E5 . . .'],
      ['C', 'C6 . C6 E6 . G6 E6 .'],
      ['G', 'D6 . B5 D6 . . G5 .'],
      ['Am', 'E5 . A5 . C6 . B5 A5'],
      ['D', 'A5 . . . D6 . . .'],
    ]),
    section('whistle', [
      ['Em', 'B5 . . A5 G5 . E5 .'],
      ['C', 'G5 . . E5 C5 . E5 .'],
      ['G', 'D5 . G5 . B5 . G5 .'],
      ['D', 'A5 . . . F#5 . . .'],
      ['Em', 'G5 . B5 . E6 . . D6'],
      ['C', 'C6 . G5 . E5 . G5 .'],
      ['D', 'F#5 . A5 . C6 . A5 .'],
      ['D', 'F#5 . . . A5 . F#5 E5'],
    ]),
  ],
}

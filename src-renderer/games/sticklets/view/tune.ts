// A tiptoeing tune in D minor, as if working something out, and a brighter one in F for when the idea comes.
import { marimba, pizzicato, pluckedBass } from '#engine/audio/instruments.ts'
import type { Tune } from '#engine/audio/tune.ts'

/** Root, fifth, and the two notes above. */
const CHORDS = {
  Dm: ['D3', 'A2', 'F4', 'A4'],
  Gm: ['G2', 'D3', 'G4', 'Bb4'],
  A: ['A2', 'E3', 'E4', 'C#5'],
  Bb: ['Bb2', 'F3', 'F4', 'D5'],
  F: ['F2', 'C3', 'A4', 'C5'],
  C: ['C3', 'G2', 'G4', 'C5'],
} as const

/** Each bar is its chord and its tune. */
type Bars = readonly (readonly [keyof typeof CHORDS, string])[]

/** The strings have the tune, and the marimba answers on the off-beats. */
const pondering = (bars: Bars) => ({
  strings: bars.map(([, tune]) => tune),
  marimba: bars.map(([chord]) => `. . ${CHORDS[chord][2]} . . ${CHORDS[chord][3]} . ${CHORDS[chord][2]}`),
  bass: bars.map(([chord]) => `${CHORDS[chord][0]} . . . ${CHORDS[chord][1]} . . .`),
})

/** They change places. */
const dawning = (bars: Bars) => ({
  strings: bars.map(([chord]) => `. ${CHORDS[chord][2]} . . . ${CHORDS[chord][2]} . .`),
  marimba: bars.map(([, tune]) => tune),
  bass: bars.map(([chord]) => `${CHORDS[chord][0]} . . ${CHORDS[chord][1]} . . ${CHORDS[chord][0]} .`),
})

export const THINKING_TUNE: Tune<'strings' | 'marimba' | 'bass'> = {
  beatsPerMinute: 96,
  swing: 0.12,
  voices: {
    strings: { instrument: pizzicato, volume: 0.19 },
    marimba: { instrument: marimba, volume: 0.17 },
    bass: { instrument: pluckedBass, volume: 0.21 },
  },
  sections: [
    pondering([
      ['Dm', 'D5 . F5 . A5 . F5 E5'],
      ['Dm', 'D5 . . A4 D5 . . .'],
      ['Gm', 'G5 . Bb5 . A5 G5 F5 .'],
      ['A', 'E5 . . A4 E5 . . .'],
      ['Dm', 'D5 . F5 . A5 . D6 C6'],
      ['Bb', 'Bb5 . . F5 Bb5 . A5 G5'],
      ['A', 'A5 . G5 . F5 . E5 .'],
      ['Dm', 'D5 . A4 . D5 . E5 .'],
    ]),
    dawning([
      ['F', 'F5 . A5 C6 . A5 C6 .'],
      ['C', 'G5 . E5 G5 . . C5 .'],
      ['Bb', 'D5 . F5 Bb5 . F5 Bb5 .'],
      ['F', 'A5 . G5 F5 . . C5 .'],
      ['F', 'F5 . A5 C6 . A5 F6 .'],
      ['Gm', 'D6 . Bb5 G5 . A5 Bb5 .'],
      ['C', 'C6 . G5 . E5 G5 C6 .'],
      ['A', 'C#6 . A5 . E5 . C#5 .'],
    ]),
    pondering([
      ['Dm', 'A5 . . F5 D5 . F5 .'],
      ['Gm', 'Bb5 . . G5 D5 . G5 .'],
      ['C', 'G5 . . E5 C5 D5 E5 G5'],
      ['F', 'A5 . F5 . C5 . . .'],
      ['Bb', 'D5 F5 Bb5 . D6 . Bb5 .'],
      ['Gm', 'G5 . A5 . Bb5 . G5 .'],
      ['A', 'E5 . F5 E5 C#5 . E5 .'],
      ['A', 'A4 . . A4 B4 . C#5 .'],
    ]),
  ],
}

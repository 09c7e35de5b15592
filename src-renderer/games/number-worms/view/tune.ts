// A skipping tune in C, and a dreamier one that answers it. Each comes twice, and differently the second time.
import { marimba, pizzicato, pluckedBass } from '#engine/audio/instruments.ts'
import type { Tune } from '#engine/audio/tune.ts'

const CHORDS = {
  C: { root: 'C3', fifth: 'G2', upper: ['E4', 'G4', 'C5'] },
  Dm: { root: 'D3', fifth: 'A2', upper: ['D4', 'F4', 'A4'] },
  Em: { root: 'E3', fifth: 'B2', upper: ['E4', 'G4', 'B4'] },
  F: { root: 'F2', fifth: 'C3', upper: ['C4', 'F4', 'A4'] },
  G: { root: 'G2', fifth: 'D3', upper: ['D4', 'G4', 'B4'] },
  Am: { root: 'A2', fifth: 'E3', upper: ['C4', 'E4', 'A4'] },
} as const

type Chords = readonly (keyof typeof CHORDS)[]

function skipping(chords: Chords, melody: string[]) {
  const bars = chords.map((name) => CHORDS[name])
  return {
    melody,
    strings: bars.map(({ upper: [low, middle, high] }) => `. . ${low}+${middle} . . . ${middle}+${high} .`),
    bass: bars.map(({ root, fifth }) => `${root} . . . ${fifth} . . .`),
  }
}

function dreaming(chords: Chords, melody: string[]) {
  const bars = chords.map((name) => CHORDS[name])
  return {
    melody,
    strings: bars.map(({ upper: [low, middle, high] }) => `. ${low} ${middle} . ${high} . ${middle} .`),
    bass: bars.map(({ root, fifth }) => `${root} . . . . . . ${fifth}`),
  }
}

export const GARDEN_TUNE: Tune<'melody' | 'strings' | 'bass'> = {
  beatsPerMinute: 108,
  swing: 0.22,
  voices: {
    melody: { instrument: marimba, volume: 0.24 },
    strings: { instrument: pizzicato, volume: 0.11 },
    bass: { instrument: pluckedBass, volume: 0.22 },
  },
  sections: [
    skipping(
      ['C', 'Am', 'F', 'G', 'C', 'Am', 'Dm', 'G'],
      [
        'E5 . G5 . C6 . G5 E5',
        'A5 . E5 . C5 . . .',
        'F5 . A5 . C6 . A5 F5',
        'G5 . D5 . B4 . . .',
        'E5 G5 E5 C5 E5 . G5 .',
        'A5 . C6 B5 A5 . E5 .',
        'F5 . A5 . F5 E5 D5 .',
        'D5 . . . . . G4 .',
      ],
    ),
    skipping(
      ['C', 'Am', 'F', 'G', 'C', 'F', 'G', 'C'],
      [
        'E5 . G5 . C6 . G5 E5',
        'A5 G5 E5 . C5 . . .',
        'F5 . A5 . C6 D6 C6 A5',
        'B5 . G5 . D5 . . .',
        'E5 G5 C6 . G5 . E5 .',
        'F5 A5 C6 . A5 . F5 .',
        'G5 . F5 . D5 . B4 D5',
        'C5 . E5 . C5 . . .',
      ],
    ),
    dreaming(
      ['F', 'G', 'Em', 'Am', 'Dm', 'G', 'C', 'C'],
      [
        'A4 . . C5 F5 . . .',
        'G5 . F5 . D5 . . .',
        'G4 . . B4 E5 . . .',
        'E5 . D5 . C5 . . .',
        'D5 . F5 . A5 . . .',
        'G5 . . F5 D5 . B4 .',
        'C5 . E5 . G5 . . .',
        '. . . . . . . .',
      ],
    ),
    dreaming(
      ['F', 'G', 'Em', 'Am', 'F', 'Dm', 'G', 'G'],
      [
        'A5 . . C6 A5 . . .',
        'B5 . G5 . D5 . . .',
        'G5 . . B5 G5 . . .',
        'A5 . E5 . C5 . . .',
        'F5 . . A5 C6 . . .',
        'A5 . F5 . D5 . F5 .',
        'G5 . . . D5 . . .',
        '. . G4 . A4 . B4 D5',
      ],
    ),
  ],
}

// Tunes are written as text: eight eighth notes to a bar, such as `C5 . E5 G5 . . E5 .`, a dot for a rest.
import type { Instrument } from './instruments.ts'

const STEPS_PER_BAR = 8
const SEMITONES: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }

export interface Tune<Voice extends string = string> {
  beatsPerMinute: number
  /** How late the off-beats fall, as a share of an eighth note. */
  swing: number
  voices: Record<Voice, { instrument: Instrument; volume: number }>
  /** Played in order, then again. Each gives every voice its bars. */
  sections: readonly Record<Voice, readonly string[]>[]
}

interface Note {
  at: number
  hertz: number
  volume: number
  instrument: Instrument
}

export interface Score {
  seconds: number
  notes: readonly Note[]
}

export function hertzOf(name: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? []
  const semitone = SEMITONES[letter]
  if (semitone === undefined) throw new RangeError(`"${name}" is not a note`)
  return (
    440 *
    2 ** (Number(octave) - 4 + (semitone + Number(accidental === '#') - Number(accidental === 'b')) / 12)
  )
}

function stepsOf(bar: string): string[] {
  const steps = bar.split(' ')
  if (steps.length !== STEPS_PER_BAR)
    throw new RangeError(`The bar "${bar}" does not have ${STEPS_PER_BAR} steps`)
  return steps
}

export function readTune({ beatsPerMinute, swing, voices, sections }: Tune): Score {
  const stepSeconds = 30 / beatsPerMinute
  const parts = Object.entries(voices).map(([name, voice]) => ({
    ...voice,
    steps: sections.flatMap((section) => section[name] ?? []).flatMap(stepsOf),
  }))
  const length = parts[0]?.steps.length ?? 0
  if (parts.some(({ steps }) => steps.length !== length))
    throw new RangeError('The voices are not all the same length')

  const notes = parts.flatMap(({ steps, instrument, volume }) =>
    steps.flatMap((step, index) => {
      const offBeat = index % 2
      const at = (index + offBeat * swing) * stepSeconds
      return step === '.'
        ? []
        : step
            .split('+')
            .map((name) => ({ at, hertz: hertzOf(name), volume: volume * (offBeat ? 0.8 : 1), instrument }))
    }),
  )
  return { seconds: length * stepSeconds, notes }
}

/** Schedules the notes between two times into an endless repeat that began at `origin`. Notes ring on over the seam. */
export function scheduleScore(
  score: Score,
  out: AudioNode,
  origin: number,
  from: number,
  until: number,
): void {
  for (let round = Math.floor(from / score.seconds); round * score.seconds < until; round++) {
    for (const { at, hertz, volume, instrument } of score.notes) {
      const time = round * score.seconds + at
      if (time >= from && time < until) instrument(out, origin + time, hertz, volume)
    }
  }
}

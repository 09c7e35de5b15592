// The longest that a reader takes over a file at its limit, filled with one of the pieces that it treats specially.
import { test } from '@playwright/test'
import { PIECES, READERS } from '../driver/readers.ts'
import { judge } from './figures.ts'

/** Each sample is tried small first, and only the slowest few at the limit. */
const TRIAL = { length: 50_000, kept: 3 }

for (const [name, { samples, read, limit }] of Object.entries(READERS))
  test(`reading ${name}`, () => {
    function seconds([sample, piece], length) {
      const [half, room] = [sample.length >> 1, (length - sample.length) / piece.length]
      const text = sample.slice(0, half) + piece.repeat(room) + sample.slice(half)
      const began = performance.now()
      read(text)
      return (performance.now() - began) / 1000
    }
    const slowest = samples
      .flatMap((sample) => PIECES.map((piece) => [sample, piece]))
      .map((input) => ({ input, taken: seconds(input, TRIAL.length) }))
      .sort((a, b) => b.taken - a.taken)
      .slice(0, TRIAL.kept)
    const longest = Math.max(...slowest.flatMap(({ input, taken }) => [taken, seconds(input, limit)]))
    judge(`The worst of ${name}`, `${longest.toFixed(2)} s`, longest, { most: 5, unit: ' s' })
  })

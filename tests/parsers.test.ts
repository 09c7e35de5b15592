// Ordinary input, damaged at random, gives a result of bounded size or a refusal, and never a raw error.
// The hub's own tests damage its requests, and the benchmark times the worst input at each limit.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LEVELS } from '../src-renderer/games/sticklets/level-list.ts'
import { readIfWhole } from '../src-renderer/games/sticklets/levels/level-file.ts'
import { levelIfWhole, writeLevel } from '../src-renderer/games/sticklets/levels/level-writer.ts'
import { BARE_PLOT } from '../src-renderer/games/sticklets/levels/plot.ts'
import { wins } from '../src-renderer/games/sticklets/rules/replay.ts'
import { LEVEL_LIMITS } from '../src-renderer/games/sticklets/save.ts'
import { BitReader, BitsError } from '../src-renderer/games/sticklets/sharing/bits.ts'
import { packed, unpacked } from '../src-renderer/games/sticklets/sharing/packing.ts'
import { FIRST_ROWS } from '../src-renderer/games/sticklets/workshop/painting.ts'
import { secrets } from '../src-main/secrets.ts'
import { FULL } from './driver/amounts.ts'
import { PIECES, READERS } from './driver/readers.ts'
import { schoolBackup } from './driver/school.ts'
import { quickStation } from './driver/station-bench.ts'

const MANY = { numRuns: FULL ? 3_000 : 100 }

const spliced = (text, [place, lost, piece, times]) => {
  const at = place % (text.length + 1)
  return text.slice(0, at) + piece.repeat(times) + text.slice(at + lost)
}

const damaged = (samples, pieces = PIECES) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(
        fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...pieces), fc.constantFrom(0, 1, 1, 1, 2, 9, 400)),
        { minLength: 1, maxLength: 4 },
      ),
    )
    .map(([sample, splices]) => splices.reduce(spliced, sample))

test.each(Object.entries(READERS))('%s', (_, { samples, read }) => {
  for (const sample of samples) expect(read(sample)).not.toBeNull()
  fc.assert(
    fc.property(damaged(samples), (text) => {
      expect(JSON.stringify(read(text)).length).toBeLessThan(2_000 + 150 * text.length)
    }),
    MANY,
  )
})

test('a level’s text', () => {
  const texts = LEVELS.slice(0, 24).map(writeLevel)
  fc.assert(
    fc.property(damaged(texts, [...PIECES, ...Array.from('#%DQO^V~9')]), (text) => {
      const level = readIfWhole(text)
      if (level) expect(wins(level, level.solution)).toBeTypeOf('boolean')
    }),
    MANY,
  )
})

test('the bits of a level’s code, past the checks that would catch most damage', () => {
  const [{ stock }] = LEVELS
  const solution = [{ tool: 'dynamite', site: { x: 8, y: 7, facing: 1 } }]
  const bits = packed({ rows: FIRST_ROWS, total: 5, needed: 3, stock, solution })
  let opened = 0
  fc.assert(
    fc.property(fc.array(fc.nat(bits.length - 1), { minLength: 1, maxLength: 3 }), (flipped) => {
      const reader = new BitReader(bits.replace(/./g, (bit, at) => (flipped.includes(at) ? 1 - bit : bit)))
      try {
        const level = levelIfWhole(unpacked(reader))
        if (!level) return
        opened++
        expect(wins(level, level.solution)).toBeTypeOf('boolean')
        expect(level.rows).toHaveLength(BARE_PLOT.length)
        expect(writeLevel(level).length).toBeLessThanOrEqual(LEVEL_LIMITS.text)
      } catch (error) {
        if (!(error instanceof BitsError)) throw error
      }
    }),
    MANY,
  )
  expect(opened).toBeGreaterThan(0)
})

/** Every object or list in it, with each of its keys. */
const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : []

test('a backup whose checksum has been made to fit', async () => {
  const original = await schoolBackup({ pupils: 2, days: 2, answersADay: 1 })
  const odd = fc.constantFrom(null, undefined, -1, 0, 0.5, 1e15, 1e308, '', 'x', '__proto__', true, [], {})
  const change = fc.tuple(fc.nat(), fc.oneof({ arbitrary: odd, weight: 4 }, fc.jsonValue({ maxDepth: 2 })))
  const outcomes = new Set()
  await fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 2 }), async (changes) => {
      const { kind, contents } = JSON.parse(original)
      const places = placesIn(contents)
      for (const [at, value] of changes) {
        const [owner, key] = places[at % places.length]
        owner[key] = value
      }
      const checksum = await secrets.slowHash(JSON.stringify(contents), kind, 1)
      const station = await quickStation()
      await station.call('unlock', { pin: null })
      const preview = await station.call('previewBackup', {
        text: JSON.stringify({ kind, checksum, contents }),
      })
      outcomes.add(preview.ok)
      if (!preview.ok) return preview.refusal.includes('backup')
      await station.value('restoreBackup', { matches: {}, broughtBack: [], settings: true })
      await station.restart()
      const ids = (await station.asAdult('register')).players.map(({ id }) => id)
      expect(await station.value('summarize', { ids })).toHaveLength(preview.value.pupils.length)
      expect((await station.everythingStored()).length).toBeLessThan(5 * original.length)
      return station.log.length === 0
    }),
    { numRuns: MANY.numRuns / 2 },
  )
  expect(outcomes).toEqual(new Set([true, false]))
})

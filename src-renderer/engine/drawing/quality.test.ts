import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createRandom } from '#shared/random.ts'
import { QualityGovernor, qualityAt, RUNGS, rungsFor } from './quality.ts'

const VSYNC_MS = 1000 / 60
const LAPTOP = 1280 * 800

/** Ten minutes on a machine whose frames cost `cost(quality, time)`. Gives each quality as it is taken up. */
function play(cost, pixels = LAPTOP, { first, top } = rungsFor('auto', false)) {
  const governor = new QualityGovernor(top, first)
  const taken = [{ ...qualityAt(first), at: 0 }]
  for (let at = 0, quality = qualityAt(first); at < 600_000;) {
    const frameMs = Math.max(VSYNC_MS, cost(quality, at))
    at += frameMs
    const next = governor.observe(frameMs, pixels)
    if (next !== quality) taken.push({ ...next, at })
    quality = next
  }
  return taken
}

const machine =
  (fullMs) =>
  ({ shadowMaps, renderScale }) =>
    fullMs * (0.1 + 0.9 * renderScale ** 2) * (shadowMaps ? 1.7 : 1)

test('a fast machine keeps the best, even through hitches', () => {
  expect(play((_, at) => (at % 3000 < 17 ? 200 : 8))).toHaveLength(1)
})

test('shadow maps go before any resolution does', () => {
  const [, second, ...rest] = play(machine(50))
  expect(second).toMatchObject({ shadowMaps: false, renderScale: 1 })
  expect(rest.at(-1).renderScale).toBe(0.6)
})

test('every machine settles, in few changes and for good', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 300 }), fc.nat(), (fullMs, seed) => {
      const random = createRandom(seed)
      const taken = play((quality) => machine(fullMs)(quality) * random.between(0.85, 1.15))
      const rises = taken.filter(
        ({ renderScale, shadowMaps }, index) =>
          index > 0 && (renderScale > taken[index - 1].renderScale || shadowMaps),
      )
      expect(rises.length).toBeLessThanOrEqual(1)
      expect(taken.at(-1).renderScale).toBeGreaterThanOrEqual(0.5)
    }),
  )
})

test('a busy moment is forgiven', () => {
  const taken = play((quality, at) => machine(at < 3000 ? 60 : 5)(quality))
  expect(taken.length).toBeGreaterThan(1)
  expect(taken.at(-1)).toMatchObject(qualityAt(RUNGS.best))
})

test('a screen that only runs at 30 Hz gets its quality back', () => {
  expect(play(() => 1000 / 30).at(-1)).toMatchObject(qualityAt(RUNGS.best))
})

test('only a very large screen goes below half scale', () => {
  expect(play(machine(400), 3840 * 2160).at(-1).renderScale).toBe(0.25)
})

test('with no GPU it starts at half scale, and soon climbs as far as is smooth', () => {
  const inSoftware = (fullMs) => play(machine(fullMs), LAPTOP, rungsFor('auto', true))
  expect(inSoftware(70)).toEqual([{ shadowMaps: false, renderScale: 0.5, at: 0 }])
  expect(inSoftware(10).at(-1)).toMatchObject({ shadowMaps: false, renderScale: 1 })
  expect(inSoftware(10).at(-1).at).toBeLessThan(10_000)
})

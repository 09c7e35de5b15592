import { expect, test } from 'vitest'
import { createRandom } from '#shared/random.ts'
import { CASES, runCase, SEEDS } from '../../scripts/content/simulation/cases.ts'
import { simulateGuessers, simulateLearners } from '../../scripts/content/simulation/levels.ts'

const MINUTE = 60_000

test.each(['card', 'compact'])(
  'learners from two grades behind to two ahead succeed 72 to 88 percent of the time, on the %s',
  (size) => {
    const groups = simulateLearners(10, size, createRandom(7))
    for (const group of groups) {
      expect(group.success, JSON.stringify(group)).toBeGreaterThanOrEqual(0.72)
      expect(group.success, JSON.stringify(group)).toBeLessThanOrEqual(0.88)
    }
    for (const ahead of [-2, -1, 0, 1, 2])
      expect(groups.some((group) => group.ahead === ahead && group.mastered > 0)).toBe(true)
  },
  10 * MINUTE,
)

test.each([[undefined], [['true-equations']]])(
  'under 1 percent of guessers master anything, when assigned %s',
  (assigned) => expect(simulateGuessers(300, createRandom(8), assigned) / 300).toBeLessThan(0.01),
  10 * MINUTE,
)

test.each(CASES.map((each) => [each.child, each.mustBe, each]))(
  '%s: %s, in 27 runs of 30',
  (_child, _mustBe, each) => {
    const { met, unmet, success } = runCase(each, SEEDS)
    expect(met, JSON.stringify(unmet)).toBeGreaterThanOrEqual(27)
    if (each.kind === 'guesser') return
    expect(success).toBeGreaterThanOrEqual(0.72)
    expect(success).toBeLessThanOrEqual(0.88)
  },
  10 * MINUTE,
)

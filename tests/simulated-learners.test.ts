// A few children, pooled. The full run has enough to judge each grade by itself.
import { expect, test } from 'vitest'
import { createRandom } from '#shared/random.ts'
import { CASES, runCase } from '../scripts/content/simulation/cases.ts'
import { simulateGuessers, simulateLearners } from '../scripts/content/simulation/levels.ts'

test('third graders from two grades behind to two ahead succeed 72 to 88 percent of the time, and master skills', () => {
  const groups = simulateLearners(1, 'card', createRandom(7), ['3'])
  const success = groups.reduce((sum, group) => sum + group.success, 0) / groups.length
  expect(success).toBeGreaterThanOrEqual(0.72)
  expect(success).toBeLessThanOrEqual(0.88)
  expect(Math.max(...groups.map(({ mastered }) => mastered))).toBeGreaterThan(0)
})

test('guessers master nothing, even on questions with two options', () => {
  expect(simulateGuessers(5, createRandom(8), ['true-equations'])).toBe(0)
})

const usualCases = CASES.filter(({ kind }, at) => kind !== CASES[at - 1]?.kind)

test.each(usualCases.map((each) => [each.child, each.mustBe, each]))(
  '%s: %s, in two runs of three',
  (_child, _mustBe, each) => {
    const { met, unmet } = runCase(each, [1, 2, 3])
    expect(met, JSON.stringify(unmet)).toBeGreaterThanOrEqual(2)
  },
)

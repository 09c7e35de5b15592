// A few children of each kind. The full run has enough to judge every case, and the rate of success.
import { expect, test } from 'vitest'
import { createRandom } from '#shared/random.ts'
import { CASES, runCase } from '../scripts/content/simulation/cases.ts'
import { simulateGuessers } from '../scripts/content/simulation/levels.ts'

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

import { expect, test } from 'vitest'
import { holds } from '../../../../tests/solver/arithmetic.ts'
import { questionsOf } from '../../../../tests/driver/sample-questions.ts'
import { format } from '../../../../tests/driver/words.ts'
import { STEPS } from '../../grades.ts'
import { phraseOf } from '../../math/notation.ts'
import { run } from '../../math/numbers.ts'
import { skillById } from '../math.ts'
import { factDraft } from './facts.ts'

const pairs = (first, last) =>
  run(first, last - first + 1).flatMap((a) => run(first, last - first + 1).map((b) => [a, b]))
const FACTS = pairs(0, 12).flatMap(([a, b]) => [
  `${a} + ${b}`,
  `${a + b} − ${b}`,
  `${a} × ${b}`,
  ...(b > 0 ? [`${a * b} ÷ ${b}`] : []),
])
const said = (step) => format(phraseOf(step.say ?? step), 'en')

test('every fact is asked bare, with a hint, a model and true steps that move it', () => {
  for (const fact of FACTS) {
    const { math, answer, hint, model, workedSteps, ...draft } = factDraft(fact)
    expect([draft.fact, math]).toEqual([fact, `${fact} = ?`])
    expect(holds(`${fact} = ${String(answer)}`), fact).toBe(true)
    expect(format(hint, 'es'), fact).not.toMatch(/[{}]|undefined/)
    expect(workedSteps.length, fact).toBeGreaterThan(1)
    const states = [model, ...workedSteps.flatMap((step) => step.show ?? [])]
    expect(new Set(states.map((state) => JSON.stringify(state))).size, fact).toBeGreaterThan(1)
    for (const { marks = [], jumps = [], layout, groups, pile = 0 } of states) {
      expect(new Set(marks).size, fact).toBe(marks.length)
      for (const { to } of jumps) expect(marks[to], fact).toBeDefined()
      if (layout === 'frames')
        expect(
          groups.reduce((total, { count }) => total + count, pile),
          fact,
        ).toBeLessThanOrEqual(20)
    }
    for (const step of workedSteps.map(said)) {
      expect(step, fact).not.toMatch(/−\d/)
      for (const [line] of step.matchAll(/\d+ [+−×÷] \d+ = \d+/g)) expect(holds(line), fact).toBe(true)
    }
  }
})

test.each([
  ['7 + 7', /double/],
  ['6 + 7', /6 \+ 6/],
  ['9 + 6', /ten frame/],
  ['15 − 9', /9 and how many more make 15/],
  ['7 × 4', /Double 7, then double again/],
  ['7 × 8', /5 rows/],
  ['9 × 6', /10 rows/],
  ['56 ÷ 8', /5 × 8/],
])('%s is taught by the way that suits it', (fact, way) => {
  expect(format(factDraft(fact).hint, 'en')).toMatch(way)
})

test.each(['7 ÷ 0', '7 ÷ 2', '3 − 5', '13 × 2', '7 * 8', ''])('"%s" is refused', (fact) => {
  expect(() => factDraft(fact)).toThrow(RangeError)
})

test.each([
  ['times-tables', ([a, b]) => `${a} × ${b}`],
  ['division-facts', ([a, b]) => `${a * b} ÷ ${b}`],
])('%s asks every fact of the tables from 2 to 10', (id, written) => {
  const asked = STEPS.flatMap((step) => questionsOf(skillById(id), step, 400)).map(({ fact }) => fact)
  expect(new Set(asked)).toEqual(new Set(pairs(2, 10).map(written)))
})

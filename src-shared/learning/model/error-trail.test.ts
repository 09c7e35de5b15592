import { expect, test } from 'vitest'
import { HABITS } from '../../../scripts/content/simulation/children.ts'
import { answer, answerAll, seat, textOf, times } from '../../../tests/driver/tutor-bench.ts'
import { MATH } from '../curriculum/math.ts'
import { GRADES, gradeNumber, STEPS } from '../grades.ts'
import { mistakesOf } from '../questions/options.ts'

const [error, skill] = ['smaller-from-larger', 'subtract-within-100']
const [PATTERN, smallerFromLarger] = HABITS[error]
const namesOf = (child) => child.report().namedErrors.map(({ misconception }) => misconception)

function withTheHabit(attempt) {
  const numbers = PATTERN.exec(attempt.prompt.story?.equations[attempt.rightEquation] ?? textOf(attempt))
  return numbers ? smallerFromLarger(...numbers.slice(1).map(Number)) : true
}

/** Their level is known by then. While it is being found, an error waits. */
function afterOneError() {
  const child = seat({ grade: '2' })
  answerAll(child, times(8, true))
  answer(child, withTheHabit, { skill, step: 3, exposing: error })
  expect(child.answers.at(-1).misconception).toBe(error)
  return child
}

test('one error is checked twice, once in a story, and is then named and retaught at its own step', () => {
  const child = afterOneError()
  const first = answer(child, withTheHabit)
  expect(first).toMatchObject({ skill, step: 3, lesson: null, support: null })
  expect(namesOf(child)).toEqual([])
  const second = answer(child, withTheHabit)
  expect(second.prompt.story).toBeDefined()
  expect(namesOf(child)).toEqual([error])
  expect(answer(child, withTheHabit)).toMatchObject({
    skill,
    step: 3,
    lesson: { reason: 'error', advice: expect.anything(), example: { step: 3 }, toFinish: { step: 3 } },
  })
})

test('an error that the checks do not find is dropped', () => {
  const child = afterOneError()
  answerAll(child, times(20, true))
  expect(namesOf(child)).toEqual([])
  expect(child.answers.slice(9, 11).map(({ exposes }) => exposes.includes(error))).toEqual([true, true])
})

test('it stays listed through a new visit and other work, until it stops', () => {
  const child = afterOneError()
  answerAll(child, times(2, withTheHabit))
  child.source = child.sit()
  answerAll(child, times(60, true), { skill: 'add-within-100' })
  expect(namesOf(child)).toEqual([error])
  answerAll(child, times(24, true))
  expect(namesOf(child)).toEqual([])
})

test('Number Worms is offered the lesson between levels, once', () => {
  const child = afterOneError()
  answerAll(child, times(3, withTheHabit), { size: 'compact' })
  expect(child.source.lesson({ size: 'compact' })).toMatchObject({ reason: 'error' })
  expect(child.source.lesson({ size: 'compact' })?.reason).not.toBe('error')
})

test('a number that two errors lead to names neither', () => {
  const mistakes = [
    ['factors-added', 6],
    ['one-group-off', 6],
    ['one-group-off', 12],
  ]
  expect(mistakesOf({ answer: 9, mistakes }).map(({ misconception }) => misconception)).toEqual([
    null,
    null,
    'one-group-off',
  ])
})

test.each(GRADES)('each error that is looked for at grade %s can show in its skill', (grade) => {
  const hidden = MATH.checkUpsAt(gradeNumber(grade)).filter(
    (each) => !STEPS.some((step) => MATH.traitsOf(each.skill, step).errors.has(each.error)),
  )
  expect(hidden.map((each) => `${each.error} in ${each.skill.id}`)).toEqual([])
})

import { expect, test } from 'vitest'
import { answer, answerAll, seat, times } from '../../../tests/driver/tutor-bench.ts'
import { standingOf } from '../../reports/standings.ts'
import { MATH, skillById } from '../curriculum/math.ts'
import { studentOf } from './choosing/scope.ts'
import { todaysWork } from './choosing/todays-work.ts'
import { DAY_MS } from '../../documents/days.ts'

const skill = 'add-within-100'

function mastering(grade = '3') {
  const child = seat({ grade })
  answerAll(child, times(8, true), { skill })
  expect(child.status(skill)).toBe('mastered')
  return child
}

test('no run of right answers masters a skill while one of its steps has not been shown', () => {
  const child = seat({ grade: '2' })
  answerAll(child, times(10, true), { skill, step: 1 })
  answerAll(child, times(10, true), { skill, step: 3 })
  expect(child.status(skill)).toBe('learning')
  answer(child, true, { skill, step: 2 })
  expect(child.status(skill)).toBe('mastered')
})

test('answers with the hint on show master nothing', () => {
  const child = seat({ grade: '2' })
  answerAll(
    child,
    times(20, (attempt) => (attempt.helped(), true)),
    { skill },
  )
  expect(child.record.skills[skill]).toMatchObject({ evidence: 20, proof: 0, masteredAt: null })
})

test('stuck takes five misses, and ends after a few right answers', () => {
  const child = seat({ grade: '3' })
  const statusAfter = (results) => (answerAll(child, results, { skill, step: 1 }), child.status(skill))
  expect([[], times(4, false), [false], [true], times(3, true)].map(statusAfter)).toEqual([
    'not-started',
    'learning',
    'needs-help',
    'needs-help',
    'learning',
  ])
})

test.each([
  ['2', 'needs-help'],
  ['1', 'learning'],
])('a child of grade %s who cannot do work of grade 2 is reported as %s', (grade, status) => {
  const child = seat({ grade, assigned: [skill] })
  answerAll(child, times(10, false))
  const report = { ...child.report(), standings: { [skill]: [child.status(skill), 10, 0] } }
  expect(standingOf(report, skillById(skill)).status).toBe(status)
})

test('an assigned skill gives a child more of the step that they miss, with the hint, and a lesson', () => {
  const child = seat({ grade: '2', assigned: ['subtract-within-100'] })
  const attempts = answerAll(
    child,
    times(40, ({ step }) => step === 1),
  ).slice(10)
  const hard = attempts.filter(({ step }) => step > 1)
  expect(hard.length).toBeGreaterThanOrEqual(18)
  expect(hard.filter(({ support }) => support === 'hint').length).toBeGreaterThanOrEqual(9)
  expect(child.status('subtract-within-100')).toBe('needs-help')
  expect(attempts.map(({ lesson }) => lesson?.reason)).toContain('struggling')
})

test('after weeks away a review comes first; what is forgotten has slipped, keeps its sticker, and can be won back', () => {
  const child = mastering()
  child.now += 70 * DAY_MS
  child.source = child.sit()
  const learner = { grade: '3', focus: 'mixed', record: child.record }
  expect(todaysWork(studentOf(MATH, learner, 'card', child.now))).toMatchObject({ isWarmUp: true })
  const attempts = answerAll(
    child,
    times(5, (attempt) => attempt.skill !== skill),
  )
  expect(attempts[0].skill).toBe(skill)
  expect(child.status(skill)).toBe('slipped')
  expect(child.record.skills[skill].masteredAt).not.toBeNull()
  answerAll(child, times(8, true), { skill })
  expect(child.status(skill)).toBe('mastered')
})

test('one miss in a review is no slip', () => {
  const child = mastering()
  child.now += 70 * DAY_MS
  const statuses = [false, true, true].map((right) => (answer(child, right, { skill }), child.status(skill)))
  expect(statuses).toEqual(times(3, 'mastered'))
})

test('a mastered skill is reviewed when it is due', () => {
  const child = mastering('5')
  child.now += 4 * DAY_MS
  expect(answerAll(child, times(12, true)).map((attempt) => attempt.skill)).toContain(skill)
})

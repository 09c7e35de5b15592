import { expect, test } from 'vitest'
import { answer, answerAll, seat, textOf, times } from '../../../tests/driver/tutor-bench.ts'
import { MATH } from '../curriculum/math.ts'
import { studentOf } from './choosing/scope.ts'
import { todaysWork } from './choosing/todays-work.ts'
import { factsOf, OPERATORS, standingOfFact, storedFact, weakFacts } from './facts.ts'

const skill = 'times-tables'
const factIn = (attempt) => storedFact(textOf(attempt).replace(' = ?', ''))
const factorsIn = (attempt) => factIn(attempt).split(' × ').map(Number)
const tries = (...results) => results.map((right) => ({ right, seconds: null }))

test('the times tables are mastered only once all 45 facts have been right', () => {
  const child = seat({ grade: '3', assigned: [skill] })
  const asked = []
  while (child.status(skill) !== 'mastered' && asked.length < 60) asked.push(factIn(answer(child, true)))
  expect(child.status(skill)).toBe('mastered')
  expect(new Set(asked)).toEqual(new Set(factsOf('×')))
  expect(factsOf('×')).toHaveLength(45)
})

test.each(MATH.factSkills.map(({ id }) => id))(
  '%s can be mastered, and one fact that is never right prevents it',
  (id) => {
    const [knowing, lacking] = [seat({ grade: '3', assigned: [id] }), seat({ grade: '3', assigned: [id] })]
    answerAll(knowing, times(60, true))
    const missed = factIn(answer(lacking, false))
    answerAll(
      lacking,
      times(80, (attempt) => factIn(attempt) !== missed),
    )
    expect([knowing.status(id), lacking.status(id)]).toEqual(['mastered', 'learning'])
    expect(lacking.report().weakFacts).toEqual([missed])
  },
)

test('a missed fact comes back at growing gaps', () => {
  const child = seat({ grade: '3', assigned: [skill] })
  answerAll(child, times(5, true))
  const missed = factIn(answer(child, false))
  const returns = answerAll(child, times(36, true)).flatMap((attempt, at) =>
    factIn(attempt) === missed ? at + 1 : [],
  )
  const gaps = returns.map((at, index) => at - (returns[index - 1] ?? 0))
  expect(gaps).toEqual([4, 8, 16])
})

test('weak facts are a few among known ones, and the shelf names their table', () => {
  const child = seat({ grade: '3', assigned: [skill] })
  const attempts = answerAll(
    child,
    times(60, (attempt) => !factorsIn(attempt).includes(7)),
  )
  const sevens = attempts.filter((attempt) => factorsIn(attempt).includes(7)).length
  expect(sevens).toBeGreaterThanOrEqual(9)
  expect(sevens).toBeLessThanOrEqual(20)
  const student = studentOf(MATH, { grade: '3', focus: 'mixed', record: child.record }, 'card', child.now)
  expect(todaysWork(student)).toMatchObject({ skill: { id: skill }, tables: [7] })
})

test.each(['card', 'compact'])('assigned tables are all that is asked, on the %s', (size) => {
  const child = seat({ grade: '3', assigned: [skill], tables: [6, 7] })
  const asked = answerAll(child, times(30, true), { size }).map(factIn)
  expect(new Set(asked)).toEqual(new Set(factsOf('×').filter((fact) => /[67]/.test(fact))))
})

test('speed is kept only where neither steering, a switch nor a hint is in it', () => {
  const secondsOf = (learner, request, reply = true) => {
    const child = seat({ grade: '3', ...learner })
    const fact = factIn(answer(child, reply, { skill, seconds: 2.5, ...request }))
    return standingOfFact(child.record.facts, fact).seconds
  }
  expect(secondsOf({}, {})).toBe(2.5)
  expect(secondsOf({}, { size: 'compact' })).toBeNull()
  expect(secondsOf({ scans: true }, {})).toBeNull()
  expect(secondsOf({}, {}, (attempt) => (attempt.helped(), true))).toBeNull()
})

test('a story says nothing about its fact', () => {
  const child = seat({ grade: '3' })
  answerAll(child, times(4, false), { skill: 'times-stories' })
  expect(child.record.facts).toEqual({})
})

test('one miss names no fact, and three right answers clear one', () => {
  expect(weakFacts({ '7 × 8': tries(false), '3 × 4': tries(false, true) })).toEqual([])
  expect(weakFacts({ '7 × 8': tries(false, false, true), '56 ÷ 8': tries(false, true, true, true) })).toEqual(
    ['7 × 8'],
  )
})

test('every fact is stored under a name that it keeps', () => {
  for (const fact of OPERATORS.flatMap(factsOf)) expect(storedFact(fact)).toBe(fact)
  expect(['8 × 7', '9 + 2', '56 ÷ 8', '15 − 9'].map(storedFact)).toEqual([
    '7 × 8',
    '2 + 9',
    '56 ÷ 8',
    '15 − 9',
  ])
})

import { expect, test } from 'vitest'
import { answer, answerAll, seat, times } from '../../../../tests/driver/tutor-bench.ts'

test('a new skill opens with a lesson for a child who needs it, once, and the question is on that skill', () => {
  const child = seat({ grade: '3', assigned: ['add-unlike-fractions'] })
  const [first, second] = answerAll(child, [true, true])
  expect(first).toMatchObject({ skill: 'add-unlike-fractions', lesson: { reason: 'new' } })
  expect(first.lesson.toFinish.prompt.blocks).not.toEqual(first.lesson.example.prompt.blocks)
  expect(second.lesson).toBeNull()
})

test('a child who could do it already is only asked', () => {
  expect(answer(seat({ grade: '6', assigned: ['add-within-100'] }), true).lesson).toBeNull()
})

test('nothing in a lesson is recorded', () => {
  const child = seat({ grade: '3', assigned: ['add-unlike-fractions'] })
  const { toFinish } = child.source.lesson({ size: 'card' })
  expect(toFinish.pick(toFinish.pointer(), true).kind).toBe('right')
  expect(child.answers).toEqual([])
})

test('a guesser is slowed and shown how, is counted for nothing, and is believed again on trying', () => {
  const child = seat({ grade: '3' })
  const attempts = answerAll(child, times(12, false), { seconds: 0.8 })
  expect(attempts.at(-1).support).toBe('slowly')
  expect(attempts.map(({ lesson }) => lesson?.reason)).toContain('guessing')
  expect(child.report()).toMatchObject({ guessing: true, weakFacts: [], namedErrors: [] })
  expect(answerAll(child, times(12, true)).at(-1).support).toBeNull()
  expect(child.report().guessing).toBe(false)
})

test('a child who is quick and right is no guesser, nor one who is slow and lost in assigned work', () => {
  const [quick, lost] = [seat({ grade: '3' }), seat({ grade: '3', assigned: ['subtract-within-1000'] })]
  answerAll(quick, times(8, [true, true, true, true, false]).flat(), { seconds: 1 })
  answerAll(lost, times(30, false))
  expect([quick.report().guessing, lost.report().guessing]).toEqual([false, false])
})

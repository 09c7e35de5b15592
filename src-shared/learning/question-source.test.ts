import { expect, test } from 'vitest'
import { createRandom } from '../random.ts'
import { GRADES } from './grades.ts'
import { createQuestionSource } from './question-source.ts'

function asking(form, grade = '3', focus = 'multiplication') {
  const recorded = []
  const source = createQuestionSource({ grade, focus }, createRandom(5), (answer) => recorded.push(answer))
  const attempt = source.ask({ form, step: 1 })
  const wrong = attempt.prompt.options
    .map((_, index) => index)
    .filter((index) => !attempt.solution().includes(attempt.prompt.options[index]))
  return { source, attempt, recorded, wrong }
}

test('only the first try is recorded', () => {
  const { attempt, recorded, wrong } = asking('plain')
  expect(attempt.pick(wrong[0], true)).toMatchObject({
    kind: 'wrong',
    hint: { en: expect.any(String), es: expect.any(String) },
  })
  expect(attempt.pick(attempt.pointer(), true)).toEqual({ kind: 'right', solved: true })
  expect(recorded).toMatchObject([{ right: false, given: attempt.prompt.options[wrong[0]] }])
})

test('a pick that was not meant is judged but not recorded', () => {
  const { attempt, recorded, wrong } = asking('plain')
  expect(attempt.pick(wrong[0], false).kind).toBe('wrong')
  expect(attempt.pick(attempt.pointer(), false).kind).toBe('right')
  expect(recorded).toEqual([])
})

test('an option that is not there, or already gone, is no attempt', () => {
  const { attempt, recorded, wrong } = asking('plain')
  attempt.pick(wrong[0], false)
  expect([attempt.pick(9, true), attempt.pick(wrong[0], true)]).toEqual([
    { kind: 'unreadable' },
    { kind: 'unreadable' },
  ])
  expect(recorded).toEqual([])
})

test('a number picked out of order is wrong, and still takes its place in the end', () => {
  const { attempt } = asking('order')
  const [first, second, third, fourth] = attempt.solution()
  const pick = (label) => attempt.pick(attempt.prompt.options.indexOf(label), true)
  expect(pick(second).kind).toBe('wrong')
  expect(attempt.filled()).toEqual([])
  expect(pick(first)).toEqual({ kind: 'right', solved: false })
  expect(attempt.filled()).toEqual([first, second])
  expect([pick(third).solved, pick(fourth).solved]).toEqual([false, true])
})

test('a preschooler is asked a plain question in place of multiples', () => {
  const { source, attempt } = asking('multiples', 'pk', 'mixed')
  expect([source.offers('multiples'), attempt.prompt.form]).toEqual([false, 'plain'])
})

test.each(GRADES)('grade %s never gets the same question twice running', (grade) => {
  const { source } = asking('plain', grade, 'addition')
  const asked = Array.from({ length: 100 }, () => source.ask({ form: 'plain', step: 1 }).prompt.math)
  expect(asked.filter((math, index) => math === asked[index - 1])).toEqual([])
})

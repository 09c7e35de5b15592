import { expect, test, vi } from 'vitest'
import { literal } from '../../text/phrase.ts'
import { startAttempt, type FirstTry } from './attempt.ts'
import type { Question } from './question.ts'

const QUESTION: Question = {
  skill: 'any',
  step: 1,
  fact: null,
  prompt: {
    form: 'plain',
    blocks: [],
    options: ['1', '2', '3'].map((label) => ({ label: literal(label), figure: null })),
    typing: null,
    needsTime: false,
  },
  answers: [0],
  misconceptions: [null, null, null],
  number: null,
  hint: [],
  workedSteps: [],
  stepsBeforeAnswer: 0,
}

test('an answer is helped if the hint was asked for, or was there from the start', () => {
  const tries: FirstTry[] = []
  const start = (support: 'hint' | null) => startAttempt(QUESTION, (each) => tries.push(each), support)
  const [alone, asking, supported] = [start(null), start(null), start('hint')]
  asking.helped()
  for (const attempt of [alone, asking, supported]) attempt.pick(0, true)
  expect(tries.map(({ helped }) => helped)).toEqual([undefined, true, true])
})

test('only the first showing starts the timing', () => {
  const onShown = vi.fn<() => void>()
  const attempt = startAttempt(QUESTION, () => {}, null, onShown)
  attempt.shown()
  attempt.shown()
  expect(onShown).toHaveBeenCalledOnce()
})

import { expect, test } from 'vitest'
import { handMade, lineAt, SUBTRACTION } from '../../../tests/driver/hand-made.ts'
import { literal } from '../../text/phrase.ts'
import { blocksShowing, manipulativeIn, plainText } from './blocks.ts'
import { CardTurn } from './card-turn.ts'

function begin(draft = SUBTRACTION) {
  const source = handMade(draft, { lesson: 'error', advice: blocksShowing(literal('Look at the ones.')) })
  const turn = new CardTurn(source)
  return { source, turn, flow: turn.lesson }
}

function hear(flow) {
  const told = []
  for (; flow.step && !flow.isOver; flow.forward())
    told.push([flow.part, plainText(flow.step.blocks, 'en'), manipulativeIn(flow.step.blocks).frog])
  return told
}

test('it gives the advice, works the example, and leaves the last step of another to the child', () => {
  const { source, turn, flow } = begin()
  expect(hear(flow)).toEqual([
    ['example', 'Look at the ones.', 2],
    ['example', '52 − 20 = 32', 1],
    ['example', '32 − 7 = 25', 0],
    ['example', 'The answer is 25.', 0],
    ['yours', '52 − 20 = 32', 1],
  ])
  expect(flow).toMatchObject({ stage: 'asking', attempt: flow.lesson.toFinish, model: lineAt(1) })
  expect([flow.type('25', 'en'), source.requests]).toEqual(['right', []])
  flow.goOn()
  expect([turn.lesson, turn.stage, source.requests.length, source.recorded]).toEqual([null, 'asking', 1, []])
})

test('a miss only shows the rest', () => {
  const { turn, flow } = begin()
  hear(flow)
  flow.type('35', 'en')
  expect(hear(flow)).toEqual([
    ['rest', '32 − 7 = 25', 0],
    ['rest', 'The answer is 25.', 0],
  ])
  expect(turn).toMatchObject({ lesson: null, stage: 'asking', misses: 0 })
})

test('going back from the second question returns to the example', () => {
  const { flow } = begin()
  while (flow.part === 'example') flow.forward()
  flow.back()
  expect(flow).toMatchObject({ part: 'example', attempt: flow.lesson.example, step: { showsAnswer: true } })
})

test('where the first step is the last, the child starts from the hint', () => {
  const { flow } = begin({ ...SUBTRACTION, workedSteps: ['52 − 27 = 25'] })
  expect(hear(flow).map(([part]) => part)).not.toContain('yours')
  expect(flow).toMatchObject({ stage: 'asking', hint: flow.lesson.toFinish.hint })
})

test.each([0, 2, 4, 5])('it can be skipped after %i steps, and one question follows', (steps) => {
  const { source, turn, flow } = begin()
  for (let step = 0; step < steps; step++) flow.forward()
  flow.end()
  flow.end()
  expect([turn.shown.lesson, turn.stage, source.requests]).toEqual([null, 'asking', [{ size: 'card' }]])
})

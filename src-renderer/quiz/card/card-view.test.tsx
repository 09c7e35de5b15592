// The card by itself, with hand-made questions.
import { fireEvent } from '@testing-library/preact'
import { h, render } from 'preact'
import { expect, test, vi } from 'vitest'
import { CardTurn } from '#shared/learning/questions/card-turn.ts'
import { BUILT, handMade, STORY, SUBTRACTION } from '../../../tests/driver/hand-made.ts'
import {
  emptyPage,
  all,
  press,
  pressKeys,
  select,
  shows,
  textsOf,
  until,
  wait,
} from '../../../tests/driver/screen-bench.tsx'
import { QuestionCard } from '../question-card.tsx'

// A test of the whole page takes its listeners off the window, so modules that it has loaded no longer hear keys.
vi.hoisted(() => vi.resetModules())

async function openCard(draft, options) {
  const page = emptyPage()
  const source = handMade(draft, options)
  const turn = new CardTurn(source)
  const [onSolved, onClose] = [vi.fn(), vi.fn()]
  render(h(QuestionCard, { turn, play() {}, onSolved, onClose }), page)
  await wait(0)
  return { source, turn, onSolved, onClose }
}

const panel = () => document.querySelector('.question-card').getAttribute('data-panel')
const asked = () => textsOf('.prompt .math').join()
const typeIn = (text) => pressKeys(...Array.from(text), 'Enter')
const canAnswer = () => select('.card-answers button:not(:disabled)')

test('after a miss the model can be moved, with the question in sight and the pad at hand', async () => {
  const { turn, onSolved } = await openCard(SUBTRACTION)
  await press('35')
  expect([panel(), asked(), ...textsOf('.note')]).toEqual([
    'explore',
    '52 − 27 = ?',
    'Seven is more than two.',
  ])
  await press('Hop left', 'Things to move')
  expect(panel()).toBeNull()
  await press('Things to move')
  expect([panel(), turn.model.frog]).toEqual(['explore', 1])
  await press('Start again')
  expect(turn.model.frog).toBe(2)
  await press('2', '5', 'Check')
  await until(() => expect(onSolved).toHaveBeenCalledWith(false))
})

test('the light bulb gives the hint before any answer, which is then a helped one', async () => {
  const { source } = await openCard(SUBTRACTION)
  await press('Give me a hint')
  expect([panel(), ...textsOf('.note')]).toEqual(['explore', 'Jump back.'])
  await press('25')
  expect(source.recorded).toMatchObject([{ right: true, helped: true }])
})

test('steps are told one at a time, and the answer is written in only at the last', async () => {
  await openCard(SUBTRACTION)
  await press('35')
  await canAnswer()
  await typeIn('9')
  const step = () => [panel(), asked(), document.querySelector('.worked [data-say]').dataset.say]
  expect(step()).toEqual(['watch', '52 − 27 = ?', '52 minus 20 equals 32'])
  await press('Next', 'Next')
  expect(step()).toEqual(['watch', '52 − 27 = 25', 'The answer is 25.'])
  await press('Back a step')
  expect(step()).toEqual(['watch', '52 − 27 = ?', '32 minus 7 equals 25'])
})

test('a lesson is watched and finished, and only then is the question asked and timed', async () => {
  const { source, onSolved } = await openCard(SUBTRACTION, { lesson: 'new' })
  await shows(/Something new! Taking away.*Watch me do this one/)
  await press('Next', 'Next', 'Next', 'Next')
  await shows('I’ll start this one')
  await press('My turn')
  await shows('Now you finish it!')
  await press('25')
  expect([source.requests, source.timesShown]).toEqual([[], 0])
  await until(() => all('dialog', 'Question').length === 1)
  expect([source.timesShown, source.recorded, onSolved.mock.calls]).toEqual([1, [], []])
})

test.each([
  ['at one press of Skip', ['Next', 'Skip']],
  [
    'after the steps that follow a miss',
    ['Next', 'Next', 'Next', 'Next', 'My turn', '35', 'Next', 'Let’s go'],
  ],
])('a lesson ends %s', async (_, presses) => {
  await openCard(SUBTRACTION, { lesson: 'struggling' })
  await press(...presses)
  expect(all('dialog', 'Question')).toHaveLength(1)
})

test('a guesser’s question waits with its hint and model, and is timed from when it opens', async () => {
  const { source } = await openCard(SUBTRACTION, { support: 'slowly' })
  await wait(3)
  await typeIn('25')
  expect([panel(), textsOf('.note'), source.recorded, source.timesShown]).toEqual([
    'explore',
    ['Jump back.'],
    [],
    0,
  ])
  await canAnswer()
  expect(source.timesShown).toBe(1)
})

test('a story shows its structure while the equation is picked, and the equation while it is worked', async () => {
  await openCard(STORY)
  await select('.card-panel [data-manipulative="barModel"]')
  await shows('Which equation tells the story?')
  await press('52 + 27 = ?')
  await canAnswer()
  expect([textsOf('.option:disabled'), textsOf('.note')]).toEqual([['52 + 27 = ?'], ['Jump back.']])
  await press('52 − 27 = ?')
  expect(textsOf('.story-equation')).toEqual(['52 − 27 = ?'])
  await press('25')
  await select('.question-card[data-stage="solved"]')
})

test('an answer is built and checked, and a miss leaves it as it was', async () => {
  const { source, turn } = await openCard(BUILT)
  await press('Check')
  await shows('Make your answer first')
  expect([panel(), textsOf('.option'), source.recorded]).toEqual(['answer', [], []])
  await press('Hop right', 'Check')
  expect([textsOf('.note'), turn.built.frog]).toEqual([['Count the hops.'], 1])
  await press('Hop right')
  await canAnswer()
  await pressKeys('Enter')
  expect(turn.stage).toBe('solved')
})

test('the scratch pad keeps its marks until the next question, and closes on Escape', async () => {
  const { onClose } = await openCard(SUBTRACTION, { grade: '3' })
  await press('Scratch pad')
  const sheet = await select('.scratch-sheet svg')
  for (const [event, clientX] of [
    ['pointerDown', 10],
    ['pointerMove', 90],
    ['pointerUp', 90],
  ])
    fireEvent[event](sheet, { pointerId: 4, button: 0, clientX, clientY: 20 })
  await pressKeys('Escape')
  expect([panel(), onClose.mock.calls]).toEqual([null, []])
  await press('35', 'Scratch pad')
  expect(textsOf('.scratch-sheet path')).toHaveLength(1)
  await canAnswer()
  await typeIn('9')
  await press('Next', 'Next', 'Try another', 'Scratch pad')
  expect([panel(), textsOf('.scratch-sheet path')]).toEqual(['scratch', []])
})

test('before grade 3 there is no scratch pad', async () => {
  await openCard(SUBTRACTION, { grade: '2' })
  expect(all('button', 'Scratch pad')).toEqual([])
})

import { cleanup, fireEvent, render, screen } from '@testing-library/preact'
import { h } from 'preact'
import { useState } from 'preact/hooks'
import { afterEach, expect, test } from 'vitest'
import { blocksOf } from '#shared/learning/figures/manipulatives/base-ten.ts'
import {
  addWithBlocks,
  longMultiplication,
  subtractWithBlocks,
} from '#shared/learning/figures/written-methods/algorithms.ts'
import { PlaceValueView } from './place-value-view.tsx'

afterEach(cleanup)

/** Gives a way to ask what the model has become. */
function show(start, use = 'explore') {
  let latest = start
  function Holder() {
    const [state, setState] = useState(start)
    latest = state
    return h(PlaceValueView, { state, use, onChange: setState, play: () => {} })
  }
  render(h(Holder, {}))
  return () => latest
}

function press(...names) {
  for (const name of names) fireEvent.click(screen.getByRole('button', { name }))
}

const written = (role) =>
  [...document.querySelectorAll(`.sheet [data-role=${role}]`)].map((mark) => mark.textContent)

test('a child who cannot take 7 from 2 trades a ten, and is left to count what remains', () => {
  const now = show(subtractWithBlocks(52, 27).model)
  press('Take away 7 ones')
  expect(now().places).toEqual([2, 5])
  expect(document.querySelectorAll('.block-missing')).toHaveLength(5)

  press('Trade a ten for ten ones')
  expect(now().places).toEqual([12, 4])
  expect(written('note')).toEqual(['12', '4'])

  press('Take away 7 ones', 'Take away 2 tens')
  expect(now().places).toEqual([5, 2])
  expect(written('answer')).toEqual(['5'])

  press('Start again')
  expect(now().places).toEqual([2, 5])
})

test('ten cubes become a rod as the carry is written', () => {
  const now = show(addWithBlocks(38, 25).model)
  press('Add 5 ones', 'Add 2 tens')
  expect(now().places).toEqual([13, 3])
  press('Trade ten ones for a ten')
  expect(written('note')).toEqual(['1'])
  press('Add 2 tens')
  expect(now().places).toEqual([3, 6])
})

test('243 is built from an empty mat, which shows no counts', () => {
  const now = show(blocksOf(0, 3), 'answer')
  const pressed = { 'Add 1 hundred': 2, 'Add 1 ten': 5, 'Take away 1 ten': 1, 'Add 1 one': 3 }
  for (const [name, times] of Object.entries(pressed)) press(...Array.from({ length: times }, () => name))
  expect(now().places).toEqual([3, 4, 2])
  expect(document.querySelector('.mat').textContent).not.toMatch(/[234]/)
})

test('a written method goes a digit at a time, and stops before its last', () => {
  show(longMultiplication(47, 6).model)
  press('Work out 6 times 7', /Work out 6 times 4/)
  expect([written('answer'), written('note')]).toEqual([['2'], ['4']])
})

test('counters are crossed out, and the rest counted', () => {
  const now = show({ kind: 'counters', layout: 'frames', groups: [{ count: 3 }] })
  press('Cross one out', 'Count the next one', 'Count the next one', 'Count the next one')
  expect(now()).toMatchObject({ groups: [{ crossedOut: 1 }], counted: 2 })
})

test('digits slide across the chart', () => {
  const now = show({ kind: 'placeChart', rows: ['4.29'], slides: true })
  press('Multiply by ten', 'Multiply by ten', 'Divide by ten')
  expect(now().rows).toEqual(['42.9'])
})

test('the parts of an area are uncovered in turn', () => {
  show({ kind: 'area', rows: ['4'], columns: ['20', '3'], products: ['80', '12'], shown: [] })
  press('Uncover the next part')
  expect(document.querySelector('.area-model').textContent).toContain('80 + ?')
})

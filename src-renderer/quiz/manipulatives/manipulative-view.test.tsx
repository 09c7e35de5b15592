import { cleanup, fireEvent, render, screen } from '@testing-library/preact'
import { h } from 'preact'
import { useState } from 'preact/hooks'
import { afterEach, expect, test } from 'vitest'
import { rectangleAt } from '#shared/learning/figures/geometry.ts'
import { isBuildable, readingOf } from '#shared/learning/figures/manipulatives/built-answer.ts'
import type { Manipulative } from '#shared/learning/figures/manipulatives/manipulative.ts'
import { ManipulativeView } from './manipulative-view.tsx'
import type { ViewProps } from './view-props.ts'

afterEach(cleanup)

/** Gives a way to ask what the model has become. */
function show(start: Manipulative, use: ViewProps<Manipulative>['use']): () => Manipulative {
  let latest = start
  function Holder() {
    const [state, setState] = useState(start)
    latest = state
    return h(ManipulativeView, { state, use, onChange: setState, play: () => {} })
  }
  render(h(Holder, {}))
  return () => latest
}

/** As a switch does. */
function press(...names: (string | RegExp)[]): void {
  for (const name of names) fireEvent.click(screen.getByRole('button', { name }))
}

const QUARTERS: Manipulative = {
  kind: 'numberLine',
  marks: ['0', '1/4', '2/4', '3/4', '1'],
  labelled: [0, 4],
  frog: null,
}

const ANSWERS: [Manipulative, (string | RegExp)[], string][] = [
  [QUARTERS, ['Hop right', 'Hop right', 'Hop right', 'Hop left'], '1/4'],
  [{ kind: 'fractionBars', bars: [{ parts: 5, shaded: 0 }] }, ['One piece more', 'One piece more'], '2/5'],
  [
    { kind: 'array', rows: 1, columns: 1, look: 'dots', stretches: true },
    ['One row more', 'One column fewer'],
    '2 × 1',
  ],
  [{ kind: 'clock', hour: 12, minute: 0, snap: 15 }, ['Short hand forward', 'Long hand back'], '12:45'],
  [
    { kind: 'coins', laid: [], purse: [1, 25] },
    [/Add 25/, /Add 25/, 'Take the last one back', /Add 1/],
    '26¢',
  ],
  [
    { kind: 'grid', min: -5, max: 5, pin: null },
    ['Move the pin left', 'Move the pin up', 'Move the pin up'],
    '(−1, 2)',
  ],
]

test.each(ANSWERS)(
  'an answer is built with buttons alone, and is not shown: %#',
  (start, presses, reading) => {
    const latest = show(start, 'answer')
    press(...presses)
    const built = latest()
    expect(isBuildable(built) && readingOf(built)).toBe(reading)
    expect(document.querySelector('.model-readout')).toBeNull()
  },
)

test.each(ANSWERS)('there is nothing to press while watching: %#', (start) => {
  show(start, 'watch')
  expect(screen.getByRole('img').getAttribute('aria-label')).not.toMatch(/manipulatives\//)
  expect(screen.queryAllByRole('button')).toEqual([])
})

test.each<[Manipulative, (string | RegExp)[], string]>([
  [{ kind: 'numberLine', marks: ['10', '20', '30'], frog: 0 }, ['Hop right', 'Hop right'], '2 jumps of 10'],
  [{ kind: 'array', rows: 3, columns: 7, look: 'dots' }, ['Count the next row', 'Count the next row'], '14'],
  [{ kind: 'array', rows: 3, columns: 7, look: 'dots' }, ['Cut below the next row'], '7 + 14'],
  [{ kind: 'coins', laid: [1, 25, 10] }, [/Line them up/, 'Count the next one', 'Count the next one'], '35¢'],
  [
    {
      kind: 'barModel',
      bars: [
        {
          parts: [
            { size: 4, label: '4' },
            { size: 5, label: '?' },
          ],
          total: '9',
        },
      ],
    },
    ['Pick the next part', 'Pick the next part'],
    '4 + ? = 9',
  ],
])('a hint answers back, and can be started again: %#', (start, presses, readout) => {
  const latest = show(start, 'explore')
  press(...presses)
  expect(document.querySelector('.model-readout')?.textContent).toBe(readout)
  press('Start again')
  expect(latest()).toEqual(start)
})

test('an equation is solved by doing the same to both sides', () => {
  const [left, right] = [
    { boxes: 2, weights: [3] },
    { boxes: 0, weights: [11] },
  ]
  show({ kind: 'balance', left, right, unknown: 'x', boxWeight: 4 }, 'explore')
  press(/both sides: minus 3/, /both sides: divided by 2/)
  expect(screen.getByRole('img').getAttribute('aria-label')).toMatch(
    /x on the left and 4 on the right. It is level/,
  )
})

test('squared paper has no axes, pin or coordinates', () => {
  const through = rectangleAt([1, 0], 4, 2)
  show(
    { kind: 'grid', min: 0, max: 6, plain: true, paths: [{ through, look: 'shape' }], pin: null },
    'explore',
  )
  const scene = screen.getByRole('img')
  expect(scene.getAttribute('aria-label')).toBe(
    'Squared paper. A shape with 4 corners, 4 squares across and 2 high.',
  )
  expect(scene.textContent).toBe('')
  expect(screen.queryAllByRole('button')).toEqual([])
})

test('a resting palm, or a cancelled drag, moves nothing', () => {
  const latest = show(QUARTERS, 'answer')
  const scene = screen.getByRole('img')
  // A pixel to each unit, whatever stands in for layout.
  scene.getBoundingClientRect = () => new DOMRect(...scene.getAttribute('viewBox').split(' ').map(Number))
  const [palm, finger] = [
    { pointerId: 1, clientX: 70 },
    { pointerId: 2, clientX: 440 },
  ]
  fireEvent.pointerDown(scene, palm)
  fireEvent.pointerDown(scene, finger)
  fireEvent.pointerUp(scene, finger)
  fireEvent.pointerUp(scene, palm)
  expect(latest()).toMatchObject({ frog: 4 })

  fireEvent.pointerDown(scene, finger)
  fireEvent.pointerMove(scene, { ...finger, clientX: 200 })
  fireEvent.pointerCancel(scene, { ...finger, clientX: 200 })
  expect(latest()).toMatchObject({ frog: 4 })
})

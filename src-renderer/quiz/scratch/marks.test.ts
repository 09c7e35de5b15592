import { expect, test } from 'vitest'
import { Marks } from './marks.ts'

const endsOf = ({ strokes }) =>
  strokes.map((stroke) => [stroke[0], stroke.at(-1)].flatMap(({ x, y }) => [x, y]))

function draw(marks, from, to) {
  marks.down(1, from)
  marks.move(1, to)
  marks.up(1)
}

test('two fingers write a stroke each, and one that is cancelled leaves nothing', () => {
  const marks = new Marks()
  for (const finger of [1, 2, 3]) marks.down(finger, { x: finger, y: 0 })
  for (const finger of [1, 2, 3]) marks.move(finger, { x: finger, y: 5 })
  marks.cancel(2)
  marks.up(1)
  for (const finger of [1, 2, 3]) marks.move(finger, { x: finger, y: 9 })
  expect(endsOf(marks)).toEqual([
    [1, 0, 1, 5],
    [3, 0, 3, 9],
  ])
})

test('a quick swipe of the eraser cuts a quick stroke where they cross', () => {
  const marks = new Marks()
  draw(marks, { x: 0, y: 5 }, { x: 10, y: 5 })
  marks.tool = 'eraser'
  draw(marks, { x: 5, y: 0 }, { x: 5, y: 10 })
  expect(endsOf(marks)).toEqual([
    [0, 5, 3.5, 5],
    [6.5, 5, 10, 5],
  ])
})

test('an endless scribble loses its oldest strokes', () => {
  const marks = new Marks()
  for (let y = 0; y < 300; y++) draw(marks, { x: 0, y }, { x: 50, y })
  expect(marks.strokes.length).toBeLessThan(100)
  expect(endsOf(marks).at(-1)).toEqual([0, 299, 50, 299])
})

import { expect, test } from 'vitest'
import { Gestures } from './gestures.ts'

/** Draws straight lines through the corners, two pixels at a time, and lists what was recognised. */
function stroke(corners, gestures = new Gestures(() => 20)) {
  const seen = []
  gestures.down(1, { x: corners[0][0], y: corners[0][1] })
  for (const [index, [toX, toY]] of corners.slice(1).entries()) {
    const [x, y] = corners[index]
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / 2)
    for (let step = 1; step <= steps; step++)
      seen.push(gestures.move(1, { x: x + ((toX - x) * step) / steps, y: y + ((toY - y) * step) / steps }))
  }
  return { swipes: seen.filter(Boolean), tap: gestures.up(1) }
}

test('a long swipe is recognised once', () => {
  expect(
    stroke([
      [0, 0],
      [8, -300],
    ]),
  ).toEqual({ swipes: ['up'], tap: null })
})

test('one stroke round a corner is two turns', () => {
  expect(
    stroke([
      [0, 0],
      [90, 0],
      [90, 60],
    ]).swipes,
  ).toEqual(['right', 'down'])
})

test('a diagonal does not zigzag, and a flick at the end is no turn', () => {
  expect(
    stroke([
      [0, 0],
      [200, 190],
    ]).swipes,
  ).toEqual(['right'])
  expect(
    stroke([
      [0, 0],
      [120, 0],
      [124, 18],
    ]).swipes,
  ).toEqual(['right'])
})

test('a wobbly press is a tap where it began', () => {
  expect(
    stroke([
      [50, 50],
      [58, 44],
    ]),
  ).toEqual({ swipes: [], tap: { x: 50, y: 50 } })
})

test('a resting palm changes nothing, and a cancelled touch is no tap', () => {
  const gestures = new Gestures(() => 20)
  gestures.down(7, { x: 500, y: 500 })
  expect(
    stroke(
      [
        [0, 0],
        [-60, 0],
      ],
      gestures,
    ).swipes,
  ).toEqual(['left'])
  gestures.cancel(7)
  expect(gestures.up(7)).toBeNull()
})

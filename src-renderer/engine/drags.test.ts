import { expect, test } from 'vitest'
import { Drags } from './drags.ts'

function hands() {
  const moved = { x: 0, zoom: 1 }
  const drags = new Drags(() => 10, {
    point() {},
    pan: ({ x }) => (moved.x += x),
    zoom: (times) => (moved.zoom *= times),
  })
  return { drags, moved }
}

const at = (x) => ({ x, y: 0 })

test('a wobble is a tap, and a pan that comes back to its start is not', () => {
  const { drags, moved } = hands()
  drags.down(1, at(100))
  drags.move(1, at(106))
  expect(drags.up(1)).toEqual(at(100))
  drags.down(1, at(100))
  for (const x of [140, 100]) drags.move(1, at(x))
  expect(drags.up(1)).toBeNull()
  expect(moved).toEqual({ x: 0, zoom: 1 })
})

test('one finger pans beside a resting palm, and two that move pinch', () => {
  const { drags, moved } = hands()
  drags.down(1, at(0))
  drags.down(2, at(100))
  drags.move(2, at(150))
  expect(moved).toEqual({ x: 50, zoom: 1 })
  drags.move(1, at(-150))
  expect(moved.zoom).toBe(2)
})

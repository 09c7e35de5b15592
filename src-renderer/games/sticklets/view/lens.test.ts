import { expect, test } from 'vitest'
import { LEVELS } from '../level-list.ts'
import { isLarge, Lens } from './lens.ts'

const LAPTOP = { left: 0, top: 78, width: 1280, height: 602 }
const PHONE = { left: 0, top: 72, width: 390, height: 560 }

test.each(LEVELS)(
  'level $number fits a laptop unless it is large, and is never too small to tap',
  ({ land }) => {
    const { scale } = new Lens(land, LAPTOP, { x: 0, y: 0 })
    expect(scale * land.width <= LAPTOP.width && scale * land.height <= LAPTOP.height).toBe(!isLarge(land))
    expect(new Lens(land, PHONE, { x: 0, y: 0 }).scale).toBeGreaterThanOrEqual(30)
  },
)

test('zooming keeps what is under the fingers there, and panning cannot lose the level', () => {
  const lens = new Lens({ width: 46, height: 20 }, LAPTOP, { x: 20, y: 10 })
  const fingers = { x: 400, y: 300 }
  expect(lens.zoomed(1.5, fingers).onScreen(lens.inLevel(fingers))).toEqual({
    x: expect.closeTo(400),
    y: expect.closeTo(300),
  })
  expect(lens.panned({ x: 1e6, y: -1e6 }).onScreen({ x: 0, y: 20 })).toEqual({
    x: expect.closeTo(0.4 * lens.scale),
    y: expect.closeTo(680),
  })
})

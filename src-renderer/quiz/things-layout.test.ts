import fc from 'fast-check'
import { expect, test } from 'vitest'
import { things } from '#shared/learning/figure.ts'
import { layOutThings } from './things-layout.ts'

test('every thing is drawn once, inside the figure, clear of the others', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 10 }), { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      (groups, joined) => {
        const { trays, width, height } = layOutThings(things('duck', groups, { joined, takenAway: 1 }))
        const drawn = trays.flatMap((tray) => tray.things)
        expect(trays.map((tray) => tray.things.length)).toEqual(groups)
        expect(drawn.filter(({ crossedOut }) => crossedOut)).toEqual([drawn.at(-1)])
        for (const { x, y } of drawn) {
          expect(x >= 0 && y >= 0 && x + 1 <= width && y + 1 <= height).toBe(true)
          expect(
            drawn.filter((other) => Math.abs(other.x - x) < 0.99 && Math.abs(other.y - y) < 0.99),
          ).toHaveLength(1)
        }
      },
    ),
  )
})

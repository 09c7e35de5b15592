import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIRECTIONS, OFFSETS } from '#shared/direction.ts'
import { CELLS, neighbour } from '../rules/lawn.ts'
import { Board } from './board.ts'

const side = fc.integer({ min: 200, max: 4000 })
const boards = fc
  .tuple(side, side)
  .map(([width, height]) => new Board({ left: 0, top: 100, width, height }, { width, height: height + 100 }))

test('the whole lawn fits in any room', () => {
  fc.assert(
    fc.property(boards, (board) => {
      for (const { x, y } of CELLS.map((cell) => board.onScreen(cell))) {
        expect(x > board.scale / 2 && x < board.screen.width - board.scale / 2).toBe(true)
        expect(y > 100 + board.scale / 2 && y < board.screen.height - board.scale / 2).toBe(true)
      }
    }),
  )
})

test('a swipe moves the worm that way on the screen, however the lawn is turned', () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(...DIRECTIONS), (board, swipe) => {
      const [from, to] = [board.onScreen(50), board.onScreen(neighbour(50, board.lawnDirection(swipe)))]
      expect({ x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) }).toEqual(OFFSETS[swipe])
      expect(board.screenDirection(board.lawnDirection(swipe))).toBe(swipe)
    }),
  )
})

// A sum or a difference worked with blocks and in columns at once, so that each piece is one move of the blocks.
import { digitAt, run } from '../../math/numbers.ts'
import { blocksOf, type BaseTen, type BlockSum } from '../manipulatives/base-ten.ts'
import { additionPaper } from './column-addition.ts'
import { subtractionPaper } from './column-subtraction.ts'
import type { Paper, Piece } from './paper.ts'

/** Its `id` lasts while it lies on the mat, so that it can be followed from one move to the next. */
export interface LaidBlock {
  id: string
  /** The place from which it was traded, or `second` if it belongs to the number that is added. */
  origin: number | 'second'
  /** It has not been added yet. */
  waiting?: boolean
}

export type BlockSumMove = Pick<Piece, 'action' | 'place'>

export const paperBeside = ({ top, operator, bottom }: BlockSum): Paper =>
  operator === '+'
    ? additionPaper(String(top), String(bottom), true)
    : subtractionPaper(String(top), String(bottom))

const laid = (count: number, place: number, origin: LaidBlock['origin'] = place): LaidBlock[] =>
  run(0, count).map((index) => ({ id: `${place} ${origin} ${index}`, origin }))

export function heapsDuring(sum: BlockSum, { pieces }: Paper): LaidBlock[][] {
  const { top, operator, bottom, done } = sum
  const adds = operator === '+'
  const heaps = blocksOf(top, String(adds ? top + bottom : top).length).places.map((count, place) => [
    ...laid(count, place),
    ...laid(adds ? digitAt(bottom, place) : 0, place, 'second').map((block) => ({ ...block, waiting: true })),
  ])
  for (const { action, place } of pieces.slice(0, done)) {
    const heap = heaps[place ?? -1]
    if (place === null || !heap) continue
    if (action === 'add') heaps[place] = heap.map(({ id, origin }) => ({ id, origin }))
    if (action === 'take') heap.length -= digitAt(bottom, place)
    if (action === 'bundle') {
      heap.splice(0, 10)
      heaps[place + 1]?.splice(digitAt(top, place + 1), 0, ...laid(1, place + 1, place))
    }
    if (action === 'breakUp') {
      heap.pop()
      heaps[place - 1]?.unshift(...laid(10, place - 1, place))
    }
  }
  return heaps
}

/** The blocks in each place, from the ones up. */
export const heapsOf = ({ places, sum }: BaseTen): LaidBlock[][] =>
  sum ? heapsDuring(sum, paperBeside(sum)) : places.map((count, place) => laid(count, place))

/** The mat once `done` pieces are done. Blocks that are still to be added are not counted. */
export const blocksDuring = (sum: BlockSum, paper = paperBeside(sum)): BaseTen => ({
  kind: 'baseTen',
  places: heapsDuring(sum, paper).map((heap) => heap.filter(({ waiting }) => !waiting).length),
  sum,
})

/** Only the method's next piece can be done, so seven ones cannot be taken from two until a ten is traded. */
export function afterBlockSumMove(state: BaseTen, { action, place }: BlockSumMove): BaseTen {
  const { sum } = state
  const next = sum && paperBeside(sum).pieces[sum.done]
  return sum && next?.action === action && next.place === place
    ? blocksDuring({ ...sum, done: sum.done + 1 })
    : state
}

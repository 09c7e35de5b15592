// A sum or a difference worked with blocks and in columns at once, so that each piece is one move of the blocks.
import { digitAt } from '../../math/numbers.ts'
import { blocksOf, type BaseTen, type BlockSum } from '../manipulatives/base-ten.ts'
import { additionPaper } from './column-addition.ts'
import { subtractionPaper } from './column-subtraction.ts'
import type { Paper } from './paper.ts'

export const paperBeside = ({ top, operator, bottom }: BlockSum): Paper =>
  operator === '+'
    ? additionPaper(String(top), String(bottom), true)
    : subtractionPaper(String(top), String(bottom))

/** The mat once `done` pieces are done. Blocks that are still to be added are not on it. */
export function blocksDuring(sum: BlockSum): BaseTen {
  const { top, operator, bottom, done } = sum
  const places = [...blocksOf(top, String(operator === '+' ? top + bottom : top).length).places]
  const change = (place: number, by: number) => (places[place] = (places[place] ?? 0) + by)
  for (const { action, place } of paperBeside(sum).pieces.slice(0, done)) {
    if (place === null) continue
    if (action === 'add') change(place, digitAt(bottom, place))
    if (action === 'take') change(place, -digitAt(bottom, place))
    if (action === 'bundle') {
      change(place, -10)
      change(place + 1, 1)
    }
    if (action === 'breakUp') {
      change(place, -1)
      change(place - 1, 10)
    }
  }
  return { kind: 'baseTen', places, sum }
}

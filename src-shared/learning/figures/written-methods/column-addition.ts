// Adding in columns, with carries.
import { exact, written } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { bothIn, lineUp, ROW } from './line-up.ts'
import { bundling, methodsSection, placeName } from './messages.ts'
import { digitIn, placesBetween, type Paper } from './paper.ts'

const { phrase } = methodsSection('adding')
const { phrase: columns } = methodsSection('columns')

const CARRY_ROW = ROW.top - 1

/** `withBlocks` makes each carry a piece of its own, in which ten blocks become one. */
export function additionPaper(top: string, bottom: string, withBlocks: boolean): Paper {
  const { pen, low, high, leading } = lineUp(top, '+', bottom, written(exact(top).add(bottom)))
  const digitsIn = (place: number) =>
    [top, bottom].flatMap((number) => digitIn(number, place) ?? (place < 0 ? 0 : []))
  let carry = 0
  let beforeAnswer = 0

  for (const place of placesBetween(low, high)) {
    const terms = [...(carry ? [carry] : []), ...digitsIn(place)]
    const total = sum(terms)
    const asks = terms.join(' + ')
    const uses = [...bothIn(place), { row: CARRY_ROW, place }]
    const values = { place: placeName(place), sum: { math: `${asks} = ${total}` }, digit: total % 10 }
    const carries = total > 9 && place < high
    if (place === leading) beforeAnswer = pen.done

    const say =
      carries && !withBlocks
        ? phrase('carry', values)
        : columns(terms.length > 1 ? 'column' : 'alone', values)
    pen.begin({ action: 'add', place, uses, asks, say })
    if (withBlocks && total > 9) {
      const trade = phrase(carries ? 'bundle' : 'bundleLast', { trade: bundling(place), digit: total % 10 })
      pen.begin({ action: 'bundle', place, uses, say: trade })
    }
    const square = { row: ROW.answer, place }
    pen.writeNumber(carries ? total % 10 : total, 'answer', square)
    if (carries) pen.write(1, 'note', { row: CARRY_ROW, place: place + 1 }, square)
    carry = carries ? 1 : 0
  }

  const full = placesBetween(low, high).find((place) => sum(digitsIn(place)) > 9)
  const hinted = { place: placeName(full ?? low), sum: { math: digitsIn(full ?? low).join(' + ') } }
  return pen.finish(
    beforeAnswer,
    full === undefined
      ? columns('hint', hinted)
      : phrase(withBlocks ? 'hintBlocks' : 'hintCarry', { ...hinted, trade: bundling(full) }),
  )
}

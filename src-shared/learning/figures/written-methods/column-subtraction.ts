// Subtracting in columns, trading from the left when a column has too few.
import type { Phrase } from '../../../text/phrase.ts'
import { exact, written } from '../../math/numbers.ts'
import { lineUp, ROW } from './line-up.ts'
import { breakingUp, methodsSection, placeKey, placeName } from './messages.ts'
import { digitIn, highestPlace, placesBetween, sentences, type Paper } from './paper.ts'

const { phrase } = methodsSection('subtracting')
const { phrase: columns } = methodsSection('columns')

export function subtractionPaper(top: string, bottom: string): Paper {
  if (exact(top).lt(bottom)) throw new RangeError(`${top} − ${bottom} cannot be done in columns`)
  const answer = written(exact(top).sub(bottom))
  const { pen, low, high, leading } = lineUp(top, '−', bottom, answer)

  /** What a place of the top number has become, and the row in which that is written. */
  const rewritten = new Map<number, { has: number; row: number }>()
  const now = (place: number) => rewritten.get(place) ?? { has: digitIn(top, place) ?? 0, row: ROW.top }
  const squareOf = (place: number) => ({ row: now(place).row, place })

  function rewrite(place: number, change: number, from = squareOf(place)) {
    const { has, row } = now(place)
    pen.strike({ row, place })
    rewritten.set(place, { has: has + change, row: row - 1 })
    pen.write(has + change, 'note', squareOf(place), from)
  }

  /** From the nearest place that has any, one place at a time. Gives the first trade, with its reason. */
  function tradeInto(place: number, needs: number): Phrase {
    const lender = placesBetween(place + 1, high).find((each) => now(each).has > 0) ?? high
    const why = phrase(lender > place + 1 ? 'tooFewAtZero' : 'tooFew', { has: now(place).has, needs })
    for (const from of placesBetween(place + 1, lender).reverse()) {
      const [large, small] = [now(from).has, now(from - 1).has]
      const trade = phrase('trade', {
        trade: breakingUp(from),
        place: placeKey(from),
        less: large - 1,
        more: small + 10,
      })
      const uses = [squareOf(from), squareOf(from - 1)]
      pen.begin({ action: 'breakUp', place: from, uses, say: sentences(from === lender && why, trade) })
      rewrite(from - 1, 10, squareOf(from))
      rewrite(from, -1)
    }
    return sentences(why, phrase('hintTrade', { trade: breakingUp(lender) }))
  }

  let beforeAnswer = 0
  let hint: Phrase | undefined
  for (const place of placesBetween(low, high)) {
    const needs = digitIn(bottom, place) ?? (place < 0 ? 0 : undefined)
    if (needs !== undefined && now(place).has < needs) {
      const trade = tradeInto(place, needs)
      hint ??= place === low ? trade : phrase('hintLater', { place: placeName(place), trade })
    }
    const { has } = now(place)
    const digit = has - (needs ?? 0)
    const isWritten = place <= highestPlace(answer)
    if (needs === undefined && !isWritten) continue
    if (place === leading) beforeAnswer = pen.done
    const asks = needs === undefined ? String(has) : `${has} − ${needs}`
    const values = { place: placeName(place), sum: { math: `${asks} = ${digit}` }, digit }
    pen.begin({
      action: 'take',
      place,
      uses: [squareOf(place), { row: ROW.bottom, place }],
      asks,
      say: columns(needs === undefined ? 'alone' : 'column', values),
    })
    if (isWritten) pen.write(digit, 'answer', { row: ROW.answer, place })
  }

  const first = { math: `${digitIn(top, low) ?? 0} − ${digitIn(bottom, low) ?? 0}` }
  return pen.finish(beforeAnswer, hint ?? columns('hint', { place: placeName(low), sum: first }))
}

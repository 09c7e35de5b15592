// How a sum or a difference is set out: place under place, and point under point.
import { methodsSection } from './messages.ts'
import { highestPlace, Pen, placesAfterPoint, placesBetween } from './paper.ts'

const { phrase } = methodsSection('columns')

/** Notes go in the rows above the top. */
export const ROW = { top: 0, bottom: 1, answer: 2 }

export function lineUp(top: string, sign: '+' | '−', bottom: string, answer: string) {
  const pen = new Pen()
  const numbers = [top, bottom]
  const low = 0 - Math.max(...numbers.map(placesAfterPoint))
  const high = Math.max(...numbers.map(highestPlace))
  for (const [row, number] of numbers.entries())
    pen.writeNumber(number, 'given', { row, place: 0 - placesAfterPoint(number) })
  pen.write(sign, 'sign', { row: ROW.bottom, place: high + 1 })
  pen.rule('line', ROW.answer, high + 1, low)

  if (low < 0) {
    const isRagged = placesAfterPoint(top) !== placesAfterPoint(bottom)
    pen.begin({ action: 'setOut', place: null, uses: [], say: phrase(isRagged ? 'fillZeros' : 'points') })
    for (const [row, number] of numbers.entries()) {
      if (!number.includes('.')) pen.write('.', 'point', { row, place: 0 })
      for (const place of placesBetween(low, -placesAfterPoint(number) - 1))
        pen.write(0, 'holder', { row, place })
    }
    pen.write('.', 'point', { row: ROW.answer, place: 0 })
  }

  /** Columns to the left of this one add nothing to the answer but zeros. */
  const leading = Math.min(high, highestPlace(answer) - Math.max(0, answer.replace('.', '').search(/[1-9]/)))
  return { pen, low, high, leading }
}

export const bothIn = (place: number) => [ROW.top, ROW.bottom].map((row) => ({ row, place }))

// Long multiplication: a row for each digit of the multiplier, and then their sum.
import { columns, decimal, digitAt, placeParts, written } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { methodsSection } from './messages.ts'
import { Pen, placesAfterPoint, placesBetween, sentences, type Paper } from './paper.ts'

const { phrase } = methodsSection('multiplying')

const ROW = { carry: -1, top: 0, bottom: 1, carryOfSum: 2, first: 3 }

const digitsOf = (number: string) => number.replace('.', '')

interface PartialProduct {
  digit: number
  /** The place of that digit in the multiplier. */
  shift: number
  row: number
  role: 'work' | 'answer'
}

function multiplyRow(pen: Pen, whole: number, { digit, shift, row, role }: PartialProduct) {
  const multiplier = { row: ROW.bottom, place: shift }
  if (shift > 0) {
    const say = phrase('hold', { digit, worth: digit * 10 ** shift, zeros: shift })
    pen.begin({ action: 'setOut', place: null, uses: [multiplier], say })
    pen.rubOutNotes()
    pen.writeNumber('0'.repeat(shift), 'holder', { row, place: 0 })
  }
  if (digit <= 1) {
    const uses = [multiplier, ...columns(whole).map((place) => ({ row: ROW.top, place }))]
    const asks = `${digit} × ${whole}`
    pen.begin({
      action: 'multiply',
      place: null,
      uses,
      asks,
      say: phrase('plain', { sum: { math: `${asks} = ${digit * whole}` } }),
    })
    pen.writeNumber(digit * whole, role, { row, place: shift })
    return
  }
  let carried = 0
  for (const place of columns(whole)) {
    const total = digit * digitAt(whole, place) + carried
    const asks = `${digit} × ${digitAt(whole, place)}${carried ? ` + ${carried}` : ''}`
    const reminder = carried > 0 && phrase('withCarried', { added: carried })
    carried = place < columns(whole).length - 1 ? Math.floor(total / 10) : 0
    const values = { sum: { math: `${asks} = ${total}` }, digit: total % 10, carried }
    const uses = [multiplier, { row: ROW.top, place }, { row: ROW.carry, place }]
    pen.begin({
      action: 'multiply',
      place: place + shift,
      uses,
      asks,
      say: sentences(reminder, phrase(carried ? 'carry' : 'plain', values)),
    })
    const square = { row, place: place + shift }
    pen.writeNumber(carried ? total % 10 : total, role, square)
    if (carried) pen.write(carried, 'note', { row: ROW.carry, place: place + 1 }, square)
  }
}

function addRows(pen: Pen, products: readonly number[], row: number) {
  const total = sum(products)
  const asks = products.join(' + ')
  const high = String(total).length - 1
  pen.write('+', 'sign', { row: row - 1, place: high + 1 })
  pen.rule('line', row, high + 1, 0)
  pen.begin({
    action: 'add',
    place: null,
    uses: [],
    asks,
    say: phrase('addRows', { sum: { math: `${asks} = ${total}` } }),
  })
  pen.rubOutNotes()
  for (const place of placesBetween(1, high)) {
    const carried = Math.floor(sum(products.map((product) => product % 10 ** place)) / 10 ** place)
    if (carried) pen.write(carried, 'note', { row: ROW.carryOfSum, place })
  }
  pen.writeNumber(total, 'answer', { row, place: 0 })
}

function placePoint(pen: Pen, product: number, places: number, row: number) {
  const digits = String(product).padStart(places + 1, '0')
  const pointed = `${digits.slice(0, -places)}.${digits.slice(-places)}`
  const shortest = written(decimal(product, places))
  const answer = { math: pointed === shortest ? pointed : `${pointed} = ${shortest}` }
  const uses = placesBetween(0, places - 1).map((place) => ({ row, place }))
  pen.begin({ action: 'setOut', place: null, uses, say: phrase('point', { places, answer }) })
  for (const place of placesBetween(String(product).length, places)) pen.write(0, 'answer', { row, place })
  pen.write('.', 'point', { row, place: places })
}

/** The digits are lined up on the right, so its places are those of the numbers without their points. */
export function multiplicationPaper(top: string, bottom: string): Paper {
  const pen = new Pen()
  const [whole, multiplier] = [Number(digitsOf(top)), Number(digitsOf(bottom))]
  const places = placesAfterPoint(top) + placesAfterPoint(bottom)
  const width = Math.max(digitsOf(top).length, digitsOf(bottom).length)
  pen.writeNumber(top, 'given', { row: ROW.top, place: 0 })
  pen.writeNumber(bottom, 'given', { row: ROW.bottom, place: 0 })
  pen.write('×', 'sign', { row: ROW.bottom, place: width })
  pen.rule('line', ROW.carryOfSum, Math.max(width, String(whole * multiplier).length - 1), 0)

  if (places > 0) {
    const say = phrase('asWholes', { sum: { math: `${whole} × ${multiplier}` } })
    pen.begin({ action: 'setOut', place: null, uses: [], say })
  }
  const parts = multiplier === 0 ? [0] : placeParts(multiplier).reverse()
  const isLong = parts.length > 1
  for (const [index, part] of parts.entries()) {
    const shift = String(part).length - 1
    const role = isLong ? 'work' : 'answer'
    multiplyRow(pen, whole, { digit: digitAt(part, shift), shift, row: ROW.first + index, role })
  }
  const lastRow = ROW.first + (isLong ? parts.length : 0)
  if (isLong)
    addRows(
      pen,
      parts.map((part) => part * whole),
      lastRow,
    )
  if (places > 0) placePoint(pen, whole * multiplier, places, lastRow)

  const [first = 0] = parts
  const digit = digitAt(first, String(first).length - 1)
  const hint = phrase(places > 0 ? 'hintPoint' : isLong ? 'hintRows' : first > 9 ? 'hintZeros' : 'hint', {
    top: { math: top },
    bottom: { math: bottom },
    digit,
    zeros: String(first).length - 1,
    first: { math: `${digit} × ${whole % 10}` },
    rows: { items: parts.map((part) => ({ math: `${whole} × ${part}` })), joinedBy: 'conjunction' },
  })
  return pen.finish(pen.done - 1, hint)
}

// Long division: divide, multiply, subtract, bring down.
import type { Phrase } from '../../../text/phrase.ts'
import { methodsSection } from './messages.ts'
import { digitIn, highestPlace, Pen, placesAfterPoint, sentences, squaresOf, type Paper } from './paper.ts'

const { phrase } = methodsSection('dividing')

const ROW = { answer: -1, dividend: 0 }
const LARGEST_TABLE = 12
const EASY_TO_COUNT_BY = [15, 25]

/** To its first digit, unless a child can count by it. */
function roughly(divisor: number): number {
  const size =
    divisor > LARGEST_TABLE && !EASY_TO_COUNT_BY.includes(divisor) ? 10 ** (String(divisor).length - 1) : 1
  return Math.round(divisor / size) * size
}

/** Past the tables, finding the digit is the hard part, so the estimate and its correction are said. */
function choosing(part: number, divisor: number, digit: number): Phrase {
  const about = roughly(divisor)
  const guess = Math.min(9, Math.max(1, Math.floor(part / about)))
  const values = {
    part,
    divisor,
    digit,
    about,
    guess,
    product: { math: `${digit} × ${divisor} = ${digit * divisor}` },
  }
  if (about === divisor || digit === 1) return phrase('fits', values)
  if (guess === digit) return phrase('estimate', values)
  return phrase(guess > digit ? 'tooHigh' : 'tooLow', {
    ...values,
    tried: { math: `${guess} × ${divisor} = ${guess * divisor}` },
  })
}

/** The leading digits that the divisor fits into, or all of the whole ones. */
function firstPart(dividend: string, divisor: number) {
  let place = highestPlace(dividend)
  let part = digitIn(dividend, place) ?? 0
  while (part < divisor && place > 0) part = part * 10 + (digitIn(dividend, --place) ?? 0)
  return { place, part }
}

/** A decimal dividend always goes on, since it can leave no remainder. */
export function divisionPaper(dividend: string, divisor: number, toDecimal: boolean): Paper {
  const pen = new Pen()
  const [low, high] = [0 - placesAfterPoint(dividend), highestPlace(dividend)]
  const goesOn = toDecimal || low < 0
  const divisorEnd = { row: ROW.dividend, place: high + 2 }
  pen.writeNumber(dividend, 'given', { row: ROW.dividend, place: low })
  pen.writeNumber(divisor, 'given', divisorEnd)
  pen.rule('bracket', ROW.dividend, high, low)

  const start = firstPart(dividend, divisor)
  let { place, part } = start
  let row = ROW.dividend
  let quotient = ''
  /** The place after which each remainder was left, once only zeros remain to bring down. */
  const leftAfter = new Map<number, number>()

  const about = roughly(divisor)
  // Dividing by ten, the first part is the answer, and a rounded divisor may be too.
  const keepsAnswer = (number: number) => number !== Math.floor(Number(dividend) / divisor)
  const hint = sentences(
    phrase(goesOn ? 'hintDecimal' : 'hint', {
      divisor,
      part: { math: keepsAnswer(part) ? String(part) : dividend },
    }),
    about !== divisor && part > divisor && keepsAnswer(about) && phrase('hintEstimate', { divisor, about }),
  )

  for (;;) {
    const digit = Math.floor(part / divisor)
    const [product, left] = [digit * divisor, part % divisor]
    const isLast = place <= low && (left === 0 || !goesOn)
    const repeatsFrom = leftAfter.get(left)
    const beforeDigit = pen.done
    quotient += `${place === -1 ? '.' : ''}${digit}`

    const skipped = place === start.place && place < high && digit > 0
    pen.begin({
      action: 'divide',
      place,
      uses: [...squaresOf(divisor, divisorEnd), ...squaresOf(part, { row, place })],
      asks: `${part} ÷ ${divisor}`,
      say: sentences(
        skipped && phrase('startWith', { tooSmall: Math.floor(part / 10), part }),
        digit === 0 ? phrase('zero', { part, divisor }) : choosing(part, divisor, digit),
      ),
    })
    pen.write(digit, 'answer', { row: ROW.answer, place })
    const widest = place + String(part).length - 1
    if (digit > 0) {
      pen.writeNumber(product, 'work', { row: row + 1, place })
      pen.write('−', 'sign', { row: row + 1, place: widest + 1 })
      pen.rule('line', row + 2, widest, place)
    }

    const next = digitIn(dividend, place - 1)
    const made = left * 10 + (next ?? 0)
    const isBelow = digit > 0 || row > ROW.dividend
    const onward = isLast
      ? phrase(left === 0 ? 'nothingLeft' : 'remainder', { left })
      : repeatsFrom === undefined
        ? phrase(next === undefined ? 'addZero' : isBelow ? 'bringDown' : 'takeIn', {
            digit: next ?? 0,
            made,
          })
        : phrase('repeats', { left, answer: { math: `${quotient}${quotient.slice(place - repeatsFrom)}…` } })
    pen.begin({
      action: digit > 0 ? 'take' : 'bringDown',
      place,
      uses:
        digit > 0 ? [...squaresOf(part, { row, place }), ...squaresOf(product, { row: row + 1, place })] : [],
      ...(digit > 0 && { asks: `${part} − ${product}` }),
      say: sentences(
        digit > 0 && phrase('subtract', { sum: { math: `${part} − ${product} = ${left}` } }),
        place === 0 && !isLast && phrase('point'),
        onward,
      ),
    })
    if (digit > 0) pen.writeNumber(left, 'work', { row: (row += 2), place })

    if (isLast) {
      if (left > 0) {
        pen.write('R', 'remainder', { row: ROW.answer, place: -1 })
        pen.writeNumber(left, 'answer', { row: ROW.answer, place: -1 - String(left).length })
      }
      return pen.finish(beforeDigit, hint)
    }
    if (repeatsFrom !== undefined) {
      pen.rule('repeat', ROW.answer, repeatsFrom - 1, place)
      return pen.finish(pen.done - 1, hint)
    }

    if (place <= low) leftAfter.set(left, place)
    if (place === 0) pen.write('.', 'point', { row: ROW.answer, place })
    if (place === 0 && low === 0) pen.write('.', 'point', { row: ROW.dividend, place })
    const above = { row: ROW.dividend, place: --place }
    if (next === undefined) {
      pen.write(0, 'holder', above)
      pen.rule('line', ROW.dividend, place, place)
    }
    if (isBelow) pen.write(next ?? 0, 'work', { row, place }, above)
    part = made
  }
}

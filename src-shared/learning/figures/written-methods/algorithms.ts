// The standard algorithms, digit by digit.
import type { Operator } from '../../math/expressions.ts'
import { withoutPoint, written, type Exact } from '../../math/numbers.ts'
import type { Shown } from '../../questions/draft.ts'
import type { Manipulative } from '../manipulatives/manipulative.ts'
import { blocksDuring, paperBeside } from './block-sum.ts'
import { paperOf, type Columns } from './columns.ts'
import { methodsSection } from './messages.ts'
import { sentences, type Paper } from './paper.ts'

const { phrase } = methodsSection('columns')

/** Spread into a draft: the sum set out with nothing done, and the steps that do it. */
export type Method = Required<Pick<Shown, 'workedSteps'>> & Pick<Shown, 'model' | 'hint'>

/** A step for each piece, except that the last step takes in whatever follows the answer's last digit. */
function methodOf({ pieces, beforeAnswer, hint }: Paper, after: (done: number) => Manipulative): Method {
  const leading = pieces.slice(0, beforeAnswer).map(({ say }, index) => ({ say, show: after(index + 1) }))
  const last = sentences(...pieces.slice(beforeAnswer).map(({ say }) => say))
  const opening = pieces[0]?.action === 'divide' ? hint : phrase('setOut')
  return {
    model: after(0),
    hint,
    workedSteps: [
      ...(leading.length > 0 ? leading : [{ say: opening, show: after(0) }]),
      { say: last, show: after(pieces.length) },
    ],
  }
}

function inDigits(value: Exact): string {
  const digits = written(value)
  if (!/^[\d.]+$/.test(digits)) throw new RangeError(`${digits} cannot be set out in columns`)
  return digits
}

function inColumns(a: Exact, operator: Operator, b: Exact, options: Pick<Columns, 'toDecimal'> = {}): Method {
  const start: Columns = {
    kind: 'columns',
    top: inDigits(a),
    operator,
    bottom: inDigits(b),
    ...options,
    done: 0,
  }
  return methodOf(paperOf(start), (done) => ({ ...start, done }))
}

function withBlocks(a: Exact, operator: '+' | '−', b: Exact): Method {
  const start = { top: Number(inDigits(a)), operator, bottom: Number(inDigits(b)), done: 0 }
  const paper = paperBeside(start)
  return methodOf(paper, (done) => blocksDuring({ ...start, done }, paper))
}

/** Whole numbers or decimals, in columns. */
export const addInColumns = (a: Exact, b: Exact): Method => inColumns(a, '+', b)
export const subtractInColumns = (a: Exact, b: Exact): Method => inColumns(a, '−', b)
/** Whole numbers under 1000, with blocks that trade beside the columns. */
export const addWithBlocks = (a: Exact, b: Exact): Method => withBlocks(a, '+', b)
export const subtractWithBlocks = (a: Exact, b: Exact): Method => withBlocks(a, '−', b)

/** By one digit or several, with the longer number on top. Decimals are multiplied as wholes, and then the point is placed. */
export function longMultiplication(a: Exact, b: Exact): Method {
  const length = (value: Exact) => String(withoutPoint(value)).replace(/0+$/, '').length
  return length(b) > length(a) ? inColumns(b, '×', a) : inColumns(a, '×', b)
}

/** The divisor is whole. A whole dividend leaves a remainder, unless `toDecimal` goes on until it ends or repeats. */
export function longDivision(a: Exact, b: number, options: { toDecimal?: boolean } = {}): Method {
  if (!Number.isInteger(b) || b < 1) throw new RangeError(`${b} cannot be a divisor in long division`)
  return inColumns(a, '÷', b, options)
}

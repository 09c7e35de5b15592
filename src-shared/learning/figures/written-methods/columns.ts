// A calculation set out in columns, as on squared paper.
import type { Operator } from '../../math/expressions.ts'
import { additionPaper } from './column-addition.ts'
import { subtractionPaper } from './column-subtraction.ts'
import { divisionPaper } from './long-division.ts'
import { multiplicationPaper } from './long-multiplication.ts'
import type { Paper } from './paper.ts'

export interface Columns {
  kind: 'columns'
  /** As written, such as `4.05`. In a division they are the dividend and the divisor. */
  top: string
  operator: Operator
  bottom: string
  /** A division goes on past the point, and leaves no remainder. */
  toDecimal?: boolean
  /** How many pieces of the method have been written. */
  done: number
}

export function paperOf({ top, operator, bottom, toDecimal = false }: Columns): Paper {
  switch (operator) {
    case '+':
      return additionPaper(top, bottom, false)
    case '−':
      return subtractionPaper(top, bottom)
    case '×':
      return multiplicationPaper(top, bottom)
    default:
      return divisionPaper(top, Number(bottom), toDecimal)
  }
}

/** The piece that completes the answer is left to the child. */
export const afterNextPiece = (state: Columns): Columns =>
  state.done < paperOf(state).beforeAnswer ? { ...state, done: state.done + 1 } : state

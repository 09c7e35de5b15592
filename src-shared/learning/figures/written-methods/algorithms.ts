// The standard algorithms, digit by digit.
import { equation, type Operator } from '../../math/expressions.ts'
import type { Exact } from '../../math/numbers.ts'
import type { Shown } from '../../questions/draft.ts'

/** Spread into a draft: the sum set out with nothing done, and the steps that do it. */
export type Method = Required<Pick<Shown, 'workedSteps'>> & Pick<Shown, 'model' | 'hint'>

const pending =
  (operator: Operator) =>
  (a: Exact, b: Exact): Method => ({ workedSteps: [equation(a, operator, b)] })

/** Whole numbers or decimals, in columns. */
export const addInColumns = pending('+')
export const subtractInColumns = pending('−')
/** Whole numbers under 1000, with blocks that trade beside the columns. */
export const addWithBlocks = pending('+')
export const subtractWithBlocks = pending('−')
/** By one digit or several. Decimals are multiplied as wholes, and then the point is placed. */
export const longMultiplication = pending('×')
/** The divisor is whole. A whole dividend leaves a remainder, unless `toDecimal` goes on until it ends or repeats. */
export const longDivision = (a: Exact, b: number, _options: { toDecimal?: boolean } = {}): Method =>
  pending('÷')(a, b)

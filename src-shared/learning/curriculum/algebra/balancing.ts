// Solving an equation on a balance, by doing the same to both sides.
import type { Balance } from '../../figures/manipulatives/balance.ts'
import { equation, linear, term } from '../../math/expressions.ts'
import { exact, written, type Exact } from '../../math/numbers.ts'
import { skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-equations')

/** So many times x, and a plain number. */
export type Side = readonly [times: number, constant: Exact]

const panOf = ([boxes, constant]: Side) => ({
  boxes,
  weights: exact(constant).equals(0) ? [] : [exact(constant).valueOf()],
})

export const balanceOf = (left: Side, right: Side, x: Exact): Balance => ({
  kind: 'balance',
  left: panOf(left),
  right: panOf(right),
  unknown: 'x',
  boxWeight: exact(x).valueOf(),
})

const sideWritten = ([times, constant]: Side) => linear(times, exact(constant).valueOf())
export const equationOf = (left: Side, right: Side) => `${sideWritten(left)} = ${sideWritten(right)}`

/** Gathers the boxes on the left, clears the weight beside them, and shares out. The hint is for the first of these. */
export function balancing(left: Side, right: Side, x: Exact) {
  const [[leftBoxes, constant], [rightBoxes, rightWeight]] = [left, right]
  const times = leftBoxes - rightBoxes
  const [isAdded, size] = [exact(constant).gt(0), exact(constant).abs()]
  const total = exact(x).mul(times)
  const stages = [
    {
      isNeeded: rightBoxes !== 0,
      hint: phrase('gatherHint', { amount: term(rightBoxes) }),
      say: phrase('gather', {
        amount: term(rightBoxes),
        result: equationOf([times, constant], [0, rightWeight]),
      }),
      show: balanceOf([times, constant], [0, rightWeight], x),
    },
    {
      isNeeded: !exact(constant).equals(0),
      hint: phrase('undoHint', { amount: written(size), term: term(times), added: String(isAdded) }),
      say: phrase(isAdded ? 'subtract' : 'add', {
        amount: written(size),
        result: `${term(times)} = ${equation(rightWeight, isAdded ? '−' : '+', size)}`,
      }),
      show: balanceOf([times, 0], [0, total], x),
    },
    {
      isNeeded: times !== 1,
      hint: phrase('shareHint', { amount: times }),
      say: phrase('divide', { amount: times, result: `x = ${equation(total, '÷', times)}` }),
      show: balanceOf([1, 0], [0, x], x),
    },
  ].filter(({ isNeeded }) => isNeeded)
  return {
    hint: stages[0]?.hint,
    model: balanceOf(left, right, x),
    workedSteps: stages.map(({ say, show }) => ({ say, show })),
  }
}

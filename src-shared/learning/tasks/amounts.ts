// Ways to ask for a small number of things, at each grade.
import type { Random } from '../../random.ts'
import { formula } from '../../text/phrase.ts'
import { linear, power } from '../math/expressions.ts'
import { bracketed, decimal, factorsOf, written } from '../math/numbers.ts'
import { hints } from './messages.ts'
import type { Task } from './task.ts'

export interface AmountTask extends Task {
  /** What it is equal to. Null if it is only to be counted out. */
  math: string | null
  /** `math` is an equation, and the amount is its x. */
  isEquation: boolean
}

/** The skill, what is shown, and an easier thing to think about. */
type Way = (amount: number, random: Random) => readonly [skill: string, math: string, think: string]

const takingAway =
  (skill: string, least: number, most: number): Way =>
  (amount, random) => {
    const taken = random.int(least, most - amount)
    return [skill, `${taken + amount} − ${taken}`, `${taken} + ? = ${taken + amount}`]
  }

const dividing =
  (skill: string, least: number, most: number): Way =>
  (amount, random) => {
    const by = random.int(least, most)
    return [skill, `${by * amount} ÷ ${by}`, `${by} × ? = ${by * amount}`]
  }

const adding =
  (skill: string): Way =>
  (amount, random) => {
    const first = random.int(Math.ceil(amount / 2), Math.max(1, amount - 1))
    const countingOn = Array.from({ length: amount - first }, () => ' + 1').join('')
    return [skill, `${first} + ${amount - first}`, `${first}${countingOn}`]
  }

const partOf: Way = (amount, random) => {
  const top = random.pick(factorsOf(amount).filter((factor) => factor <= 3))
  const bottom = random.pick([4, 5, 7, 8].filter((each) => top !== 2 || each % 2 === 1))
  const whole = (amount / top) * bottom
  return ['whole-times-fraction', `${whole} × ${top}/${bottom}`, `${whole} ÷ ${bottom} × ${top}`]
}

const inOrder: Way = (amount, random) => {
  const [a, b] = [random.int(3, 9), random.int(3, 9)]
  return ['order-of-operations', `${amount + a * b} − ${a} × ${b}`, `${amount + a * b} − ${a * b}`]
}

const byADecimal: Way = (amount, random) => {
  const tenths = random.pick([2, 3, 4, 5, 6, 8])
  const math = `${written(decimal(amount * tenths, 1))} ÷ ${written(decimal(tenths, 1))}`
  return ['divide-decimals', math, `${amount * tenths} ÷ ${tenths}`]
}

const percent: Way = (amount, random) => {
  const bottom = random.pick([4, 5, 10, 20])
  return ['percent-of', `${100 / bottom}% × ${amount * bottom}`, `${100 / bottom}% = 1/${bottom}`]
}

const oneStep: Way = (amount, random) => {
  const times = random.int(6, 15)
  return ['one-step-equations', `${times}x = ${times * amount}`, `x = ${times * amount} ÷ ${times}`]
}

const signed: Way = (amount, random) => {
  const below = -random.int(3, 19)
  const math = `${written(amount + below)} − ${bracketed(below)}`
  return ['subtract-signed-numbers', math, `${written(amount + below)} + ${-below}`]
}

const twoStep: Way = (amount, random) => {
  const [times, more] = [random.int(3, 9), random.pick([-1, 1]) * random.int(2, 20)]
  const math = `${linear(times, more)} = ${written(times * amount + more)}`
  return ['two-step-equations', math, `${times}x = ${times * amount}`]
}

const bothSides: Way = (amount, random) => {
  const [fewer, gap, more] = [random.int(2, 5), random.int(2, 4), random.int(1, 9)]
  const math = `${linear(fewer + gap, more)} = ${linear(fewer, gap * amount + more)}`
  return ['x-on-both-sides', math, `${gap}x = ${gap * amount}`]
}

const roots: Way = (amount, random) => {
  const taken = random.int(2, 5)
  const square = (amount + taken) ** 2
  return ['square-and-cube-roots', `√${square} − √${taken ** 2}`, `${power('?', 2)} = ${square}`]
}

/** From kindergarten up. */
const WAYS: readonly (readonly Way[])[] = [
  [adding('add-within-10')],
  [takingAway('subtract-within-20', 4, 20), adding('add-within-20')],
  [takingAway('subtract-within-100', 14, 70)],
  [dividing('division-facts', 3, 9)],
  [partOf, dividing('divide-by-one-digit', 6, 9)],
  [inOrder, byADecimal, dividing('divide-by-two-digits', 12, 25)],
  [percent, oneStep, byADecimal],
  [signed, twoStep],
  [bothSides, roots],
]

/** The most that a child of this grade is asked for. */
export const mostThingsAt = (grade: number) => (grade < 0 ? 5 : grade === 0 ? 9 : 12)

export function amountTask(amount: number, grade: number, random: Random): AmountTask {
  const counted = { answer: amount, write: String }
  const ways = grade === 0 && amount < 2 ? undefined : WAYS[grade]
  if (!ways)
    return { ...counted, skill: 'count-to-5', math: null, isEquation: false, hint: hints.phrase('matchDots') }
  const [skill, math, think] = random.pick(ways)(amount, random)
  const hint = hints.phrase('think', { sum: formula(think) })
  return { ...counted, skill, math, isEquation: math.includes('='), hint }
}

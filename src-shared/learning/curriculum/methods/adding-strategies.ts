// How to add a small number in the head, and which way suits which sum.
import type { Method } from '../../figures/written-methods/algorithms.ts'
import { equation } from '../../math/expressions.ts'
import { run } from '../../math/numbers.ts'
import { countingLine, frames, jumpingLine, plannedLine, plates, stayingLine } from '../operations/models.ts'
import { skillsSection } from '../operations/strand.ts'

const { phrase } = skillsSection('method-adding')

/** What two ten frames hold. */
export const FRAMES_HOLD = 20

const addNothing = (start: number): Method => ({
  hint: phrase('zeroHint', { start }),
  model: countingLine(start, start),
  workedSteps: [phrase('zeroMeans'), { say: phrase('zeroStays', { start }), show: stayingLine(start) }],
})

export const countOn = (start: number, more: number): Method => ({
  hint: phrase('countOnHint', { start, more }),
  model: countingLine(start, start + more),
  workedSteps: [
    phrase(start > more ? 'countOnStart' : 'countOnEither', { start, more }),
    {
      say: phrase('countOn', { more, numbers: run(start + 1, more).join(', ') }),
      show: countingLine(start, start + more, more),
    },
  ],
})

const smallDouble = (each: number): Method => ({
  hint: phrase('pairsHint', { each }),
  model: plates(run(2, each, 0)),
  workedSteps: [
    phrase('pairs', { each }),
    {
      say: phrase('byTwos', { numbers: run(2, each, 2).join(', ') }),
      show: plates(run(2, each, 0), { counted: 2 * each }),
    },
  ],
})

function largeDouble(each: number): Method {
  const extra = each - 5
  return {
    hint: phrase('fivesHint', { each, extra }),
    model: frames([5, 5], { pile: 2 * extra }),
    workedSteps: [
      phrase('fives', { each, extra }),
      { say: phrase('extras', { sum: equation(extra, '+', extra) }), show: frames([5, 5, 2 * extra]) },
      phrase('together', { sum: equation(10, '+', 2 * extra) }),
    ],
  }
}

const nearDouble = (small: number): Method => ({
  hint: phrase('nearHint', { small, large: small + 1 }),
  model: frames([small, small], { pile: 1 }),
  workedSteps: [
    phrase('near', { small, large: small + 1 }),
    {
      say: phrase('double', { sum: equation(small, '+', small) }),
      show: frames([small, small], { pile: 1, counted: 2 * small }),
    },
    { say: phrase('oneMore', { sum: equation(2 * small, '+', 1) }), show: frames([small, small, 1]) },
  ],
})

const partnersOfTen = (start: number, more: number): Method => ({
  hint: phrase('partnersHint', { start, more }),
  model: frames([start], { pile: more }),
  workedSteps: [
    phrase('spaces', { start, more }),
    { say: phrase('full', { sum: equation(start, '+', more) }), show: frames([start, more]) },
  ],
})

const tenAndMore = (more: number): Method => ({
  hint: phrase('tenHint', { more }),
  model: frames([10], { pile: more }),
  workedSteps: [
    phrase('tenFull', { more }),
    { say: phrase('tenAnd', { more, total: 10 + more }), show: frames([10, more]) },
  ],
})

function makeTen(start: number, more: number): Method {
  const toTen = 10 - start
  const rest = more - toTen
  return {
    hint: phrase('makeTenHint', { start, more }),
    model: frames([start], { pile: more }),
    workedSteps: [
      phrase('needs', { start, toTen, ten: 10 }),
      { say: phrase('move', { more, toTen, rest }), show: frames([start, toTen], { pile: rest }) },
      { say: phrase('addRest', { sum: equation(10, '+', rest) }), show: frames([start, more]) },
    ],
  }
}

function addToTheOnes(start: number, more: number): Method {
  const ones = start - 10
  return {
    hint: phrase('teenHint', { start, ones, more }),
    model: frames([start], { pile: more }),
    workedSteps: [
      phrase('teen', { start, ones }),
      { say: phrase('ones', { sum: equation(ones, '+', more) }), show: frames([start, more]) },
      phrase('withTen', { sum: equation(10, '+', ones + more) }),
    ],
  }
}

/** Too many for the frames, so it goes in two jumps. */
function inTwoJumps(start: number, more: number): Method {
  const first = more > 10 ? 10 : FRAMES_HOLD - start
  const stops = [start, start + first, start + more]
  return {
    hint: phrase('jumpsHint', { start, more, first }),
    model: plannedLine(stops),
    workedSteps: [
      phrase('split', { whole: more, parts: `${first} + ${more - first}` }),
      { say: phrase('easyJump', { sum: equation(start, '+', first) }), show: jumpingLine(stops, 1) },
      {
        say: phrase('addRest', { sum: equation(start + first, '+', more - first) }),
        show: jumpingLine(stops, 2),
      },
    ],
  }
}

/** For any two numbers up to 12, or any sum up to 20. */
export function bestWayToAdd(a: number, b: number): Method {
  const [start, more] = [Math.max(a, b), Math.min(a, b)]
  if (more === 0) return addNothing(start)
  if (a + b > FRAMES_HOLD) return inTwoJumps(start, more)
  if (start === 10) return tenAndMore(more)
  if (a === b && a > 1) return a > 5 ? largeDouble(a) : smallDouble(a)
  if (more <= 2) return countOn(start, more)
  if (start > 10) return addToTheOnes(start, more)
  if (a + b === 10) return partnersOfTen(start, more)
  if (start - more === 1) return nearDouble(more)
  return a + b > 10 ? makeTen(start, more) : countOn(start, more)
}

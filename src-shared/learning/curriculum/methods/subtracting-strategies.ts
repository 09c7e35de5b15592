// How to subtract a small number in the head, and which way suits which difference.
import type { Method } from '../../figures/written-methods/algorithms.ts'
import { equation } from '../../math/expressions.ts'
import { run } from '../../math/numbers.ts'
import { countingLine, frames, jumpingLine, plannedLine, stayingLine } from '../operations/models.ts'
import { skillsSection } from '../operations/strand.ts'
import { FRAMES_HOLD } from './adding-strategies.ts'

const { phrase } = skillsSection('method-subtracting')

const crossing = (count: number, crossedOut: number) => frames([{ count, crossedOut }])

const takeNothing = (start: number): Method => ({
  hint: phrase('zeroHint', { start }),
  model: countingLine(start, start),
  workedSteps: [phrase('zeroMeans'), { say: phrase('zeroStays', { start }), show: stayingLine(start) }],
})

const takeAll = (start: number): Method => ({
  hint: phrase('allHint', { start }),
  model: frames([start]),
  workedSteps: [phrase('all', { start }), { say: phrase('none'), show: crossing(start, start) }],
})

const countBack = (start: number, less: number): Method => ({
  hint: phrase('countBackHint', { start, less }),
  model: countingLine(start, start - less),
  workedSteps: [
    phrase('countBackStart', { start, less }),
    {
      say: phrase('countBack', { less, numbers: run(start - 1, less, -1).join(', ') }),
      show: countingLine(start, start - less, less),
    },
  ],
})

const takeTheTen = (start: number): Method => ({
  hint: phrase('tenHint', { start }),
  model: frames([10, start - 10]),
  workedSteps: [
    phrase('ten', { start }),
    {
      say: phrase('tenGone', { sum: equation(start, '−', 10) }),
      show: frames([{ count: 10, crossedOut: 10 }, start - 10]),
    },
  ],
})

function takeFromTheOnes(start: number, less: number): Method {
  const ones = start - 10
  return {
    hint: phrase('onesHint', { start, ones, less }),
    model: frames([start]),
    workedSteps: [
      phrase('teen', { start, ones }),
      { say: phrase('ones', { sum: equation(ones, '−', less) }), show: crossing(start, less) },
      phrase('tenStays', { sum: equation(10, '+', ones - less) }),
    ],
  }
}

function backThroughTen(start: number, less: number): Method {
  const toTen = start - 10
  return {
    hint: phrase('throughHint', { start, less }),
    model: frames([start]),
    workedSteps: [
      { say: phrase('downToTen', { toTen, sum: equation(start, '−', toTen) }), show: crossing(start, toTen) },
      phrase('stillToTake', { less, toTen, rest: less - toTen }),
      { say: phrase('takeRest', { sum: equation(10, '−', less - toTen) }), show: crossing(start, less) },
    ],
  }
}

function inTwoJumps(start: number, less: number): Method {
  const first = less > 10 ? 10 : start % 10
  const stops = [start, start - first, start - less]
  return {
    hint: phrase('jumpsHint', { start, less, first }),
    model: plannedLine(stops),
    workedSteps: [
      { say: phrase('easyJump', { sum: equation(start, '−', first) }), show: jumpingLine(stops, 1) },
      phrase('stillToTake', { less, toTen: first, rest: less - first }),
      {
        say: phrase('takeRest', { sum: equation(start - first, '−', less - first) }),
        show: jumpingLine(stops, 2),
      },
    ],
  }
}

/** Finds what goes with `part` to make a `whole` of up to 20, by filling the empty places in ten frames. */
export function fillUp(part: number, whole: number): Method {
  const missing = whole - part
  const filled = (added: number) => frames([part, { count: missing, hidden: missing - added }])
  if (part < 10 && whole > 10 && missing > 3) {
    const [toTen, rest] = [10 - part, whole - 10]
    return {
      hint: phrase('upThroughHint', { part, whole }),
      model: filled(0),
      workedSteps: [
        { say: phrase('upToTen', { sum: equation(part, '+', toTen) }), show: filled(toTen) },
        { say: phrase('upFromTen', { rest, whole }), show: filled(missing) },
        phrase('added', { sum: equation(toTen, '+', rest) }),
      ],
    }
  }
  return {
    hint: phrase('upHint', { part, whole }),
    model: filled(0),
    workedSteps: [
      { say: phrase('up', { part, numbers: run(part + 1, missing).join(', ') }), show: filled(missing) },
      phrase('counted', { missing, sum: equation(part, '+', missing) }),
    ],
  }
}

function thinkAddition(whole: number, part: number): Method {
  const method = fillUp(part, whole)
  return { ...method, workedSteps: [phrase('think', { part, whole }), ...method.workedSteps] }
}

const halveADouble = (half: number): Method => ({
  hint: phrase('doubleHint', { whole: 2 * half }),
  model: frames([half, { count: half, hidden: half }]),
  workedSteps: [
    phrase('think', { part: half, whole: 2 * half }),
    { say: phrase('double', { sum: equation(half, '+', half) }), show: frames([half, half]) },
  ],
})

/** For taking up to 12 to leave up to 12, or a single digit from up to 20. */
export function bestWayToSubtract(start: number, less: number): Method {
  const left = start - less
  if (less === 0) return takeNothing(start)
  if (left === 0) return takeAll(start)
  if (start > FRAMES_HOLD || (less > 10 && left > 3)) return inTwoJumps(start, less)
  if (less === 10) return takeTheTen(start)
  if (less > 1 && left === 10) return takeFromTheOnes(start, less)
  if (less <= 2) return countBack(start, less)
  if (left === less) return halveADouble(less)
  if (left > 10) return takeFromTheOnes(start, less)
  if (start > 10 && less <= 5) return backThroughTen(start, less)
  return less === 3 && left > 3 ? countBack(start, less) : thinkAddition(start, less)
}

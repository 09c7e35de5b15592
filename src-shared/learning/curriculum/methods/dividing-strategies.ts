// How to find a missing factor without knowing it: by jumps along its times table.
import type { NumberLine } from '../../figures/manipulatives/number-line.ts'
import type { Method } from '../../figures/written-methods/algorithms.ts'
import { equation } from '../../math/expressions.ts'
import { run } from '../../math/numbers.ts'
import { skillsSection } from '../operations/strand.ts'

const { phrase } = skillsSection('method-dividing')

/** The times table of `size`, with a dot on the total, and the frog taken to each of `landings` in turn. */
function tableLine(size: number, groups: number, landings: readonly number[] = []): NumberLine {
  return {
    kind: 'numberLine',
    marks: run(0, groups > 10 ? 13 : 11, size).map(String),
    points: [{ at: groups }],
    jumps: landings.map((to, index) => {
      const from = landings[index - 1] ?? 0
      return to - from > 1 ? { from, to, label: `${to - from} × ${size}` } : { from, to }
    }),
    frog: landings.at(-1) ?? 0,
  }
}

const noJumps = (size: number): Method => ({
  hint: phrase('countHint', { size, total: 0 }),
  workedSteps: [{ say: phrase('none', { size }), show: { ...tableLine(size, 0), points: [] } }],
})

const countJumps = (size: number, groups: number): Method => ({
  hint: phrase('countHint', { size, total: size * groups }),
  workedSteps: [
    {
      say: phrase('count', { size, total: size * groups, numbers: run(size, groups, size).join(', ') }),
      show: tableLine(size, groups, run(1, groups)),
    },
    phrase('jumps', { groups, sum: equation(groups, '×', size) }),
  ],
})

const oneBackFromTen = (size: number): Method => ({
  hint: phrase('tenHint', { size, total: 9 * size }),
  workedSteps: [
    { say: phrase('easy', { easy: 10, sum: equation(10, '×', size) }), show: tableLine(size, 9, [10]) },
    { say: phrase('tooFar', { size, total: 9 * size }), show: tableLine(size, 9, [10, 9]) },
    phrase('oneFewer', { sum: equation(9, '×', size) }),
  ],
})

function onFromAnEasyFact(size: number, groups: number): Method {
  const easy = groups > 10 ? 10 : 5
  const more = groups - easy
  return {
    hint: phrase('easyHint', { easy, size, total: size * groups }),
    workedSteps: [
      {
        say: phrase('easy', { easy, sum: equation(easy, '×', size) }),
        show: tableLine(size, groups, [easy]),
      },
      {
        say: phrase('toGo', { total: size * groups, rest: more * size, more, size }),
        show: tableLine(size, groups, run(easy, more + 1)),
      },
      phrase('allJumps', { sum: equation(easy, '+', more) }),
    ],
  }
}

/** Finds how many `groups` of a `size` make their total. Both are up to 12. */
export function bestWayToDivide(size: number, groups: number): Method {
  function way() {
    if (groups === 0) return noJumps(size)
    if (groups <= 5 || [1, 2, 5, 10].includes(size)) return countJumps(size, groups)
    return groups === 9 ? oneBackFromTen(size) : onFromAnEasyFact(size, groups)
  }
  const { hint, workedSteps } = way()
  return {
    hint,
    model: tableLine(size, groups),
    workedSteps: [phrase('think', { size, total: size * groups }), ...workedSteps],
  }
}

/** For a total that lies between two numbers of the times table, below ten times the `size`. */
export function jumpsThatFit(total: number, size: number): Method {
  const groups = Math.floor(total / size)
  const after = (landings: readonly number[]): NumberLine => ({
    ...tableLine(size, groups, landings),
    points: [{ at: total / size, label: String(total) }],
  })
  return {
    hint: phrase('fitHint', { size, total }),
    model: after([]),
    workedSteps: [
      {
        say: phrase('fit', { total, groups, sum: equation(groups, '×', size), next: (groups + 1) * size }),
        show: after([groups]),
      },
      phrase('leftOver', { sum: equation(total, '−', groups * size) }),
    ],
  }
}

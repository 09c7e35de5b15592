// A young child's first sums, done by counting things.
import type { CountingPicture } from '../../../pictures.ts'
import { things } from '../../figures/figure.ts'
import type { Method } from '../../figures/written-methods/algorithms.ts'
import { asking, equation } from '../../math/expressions.ts'
import { run } from '../../math/numbers.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { frames, plates } from '../operations/models.ts'
import { skillsSection } from '../operations/strand.ts'
import { miscounts } from './counting.ts'

const { phrase } = skillsSection('method-small-sums')

const counting = (from: number, count: number) => run(from, count).join(', ')

/** Not where the wrong count is one of the `given` numbers, which the child may only be repeating. */
const plainMiscounts = (answer: number, given: readonly number[]) =>
  miscounts(answer).filter(([, made]) => !given.some((number) => number === made))

export const countAll = (a: number, b: number, picture: CountingPicture): NumberDraft => ({
  ...asking(a, '+', b),
  figure: things(picture, [a, b], { joined: true }),
  mistakes: plainMiscounts(a + b, [a, b]),
  hint: phrase('allHint', { a }),
  model: plates([a, b], { picture }),
  workedSteps: [
    { say: phrase('first', { numbers: counting(1, a) }), show: plates([a, b], { picture, counted: a }) },
    {
      say: phrase('onward', { numbers: counting(a + 1, b) }),
      show: plates([a, b], { picture, counted: a + b }),
    },
  ],
})

export function countTheRest(total: number, gone: number, picture: CountingPicture): NumberDraft {
  const crossed = [{ count: total, crossedOut: gone }]
  return {
    ...asking(total, '−', gone),
    figure: things(picture, [total], { takenAway: gone }),
    least: 0,
    mistakes: [['other-part', gone], ...plainMiscounts(total - gone, [total, gone])],
    errorHints: { 'other-part': phrase('goneCounted') },
    hint: phrase('restHint', { gone }),
    model: frames([total], { picture }),
    workedSteps: [
      { say: phrase('cross', { total, gone }), show: frames(crossed, { picture }) },
      {
        say: phrase('rest', { numbers: counting(1, total - gone) }),
        show: frames(crossed, { picture, counted: total - gone }),
      },
    ],
  }
}

/** Adds `a` and `b` first, and then `c`. `asked` is the order in which they are written. */
export function addThree([a, b, c]: readonly [number, number, number], asked: readonly number[]): Method {
  const makesTen = a + b === 10
  return {
    hint: phrase(makesTen ? 'tenHint' : 'pairHint', { a, b, c }),
    model: plates(asked),
    workedSteps: [
      {
        say: phrase(makesTen ? 'tenFirst' : 'pairFirst', { sum: equation(a, '+', b) }),
        show: frames([a, b], { pile: c }),
      },
      { say: phrase('third', { sum: equation(a + b, '+', c) }), show: frames([a, b, c]) },
    ],
  }
}

// What the equals sign means.
import type { Balance, Pan } from '../../figures/manipulatives/balance.ts'
import { equation } from '../../math/expressions.ts'
import { twoDifferent } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { yesOrNo } from '../../questions/draft.ts'
import { partsOf } from '../methods/adding.ts'
import { defineSkill } from './strand.ts'

const pan = (weights: readonly number[], boxes = 0): Pan => ({ boxes, weights })
const balance = (left: Pan, right: Pan, boxWeight: number): Balance => ({
  kind: 'balance',
  left,
  right,
  unknown: '?',
  boxWeight,
})

export const EQUAL_SIDES = [
  defineSkill({
    id: 'true-equations',
    grade: '1',
    standards: ['1.OA.D.7'],
    focus: 'algebra',
    prerequisites: ['add-within-20'],
    sticker: 'check-mark-button',
    write({ random, step, within, say }) {
      const truth = random.chance(0.5)
      const total = within([5, 10], [6, 12], [6, 14])
      const other = total + (truth ? 0 : random.pick([-2, -1, 1, 2]))
      // As in 4 + 3 = 7 + 2, which looks right to a child who expects the answer to come next.
      const runsOn = step === 3 && !truth && random.chance(0.6)
      const left = step === 2 ? [total] : partsOf(random, total)
      const right = step === 1 ? [other] : runsOn ? [total, random.int(1, 4)] : partsOf(random, other)
      const worked = (side: readonly number[]) => `${side.join(' + ')} = ${sum(side)}`
      // The hint weighs one side against a box, since weighing both would answer the question.
      const weighing = (weights: readonly number[]) =>
        step === 2 ? balance(pan([], 1), pan(weights), other) : balance(pan(weights), pan([], 1), total)
      const first = step === 2 ? right : left
      return {
        words: say('ask'),
        math: `${left.join(' + ')} = ${right.join(' + ')}`,
        ...yesOrNo(truth, runsOn || (truth && step === 2) ? 'equals-means-answer' : undefined),
        errorHints: { 'equals-means-answer': say(runsOn ? 'wholeSide' : 'eitherSide') },
        hint: say('weigh', { side: first.join(' + ') }),
        model: weighing(first),
        workedSteps: [
          { say: say('oneSide', { sum: worked(first) }), show: weighing([sum(first)]) },
          ...(step === 3 ? [say('otherSide', { sum: worked(right) })] : []),
          {
            say: say(truth ? 'level' : 'tips', { left: total, right: sum(right) }),
            show: balance(pan([total]), pan([sum(right)]), 0),
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'balance-both-sides',
    grade: '2',
    standards: ['2.OA.B.2'],
    focus: 'algebra',
    prerequisites: ['true-equations', 'missing-to-20'],
    sticker: 'playground-slide',
    compact: 'slow',
    missing: true,
    write({ random, step, within, say }) {
      const total = within([6, 10], [11, 16], [6, 12])
      const [a, c] = twoDifferent(() => partsOf(random, total)[0])
      const left = step === 3 ? `${total + a} − ${a}` : `${a} + ${total - a}`
      const against = (weights: readonly number[]) => balance(pan(weights), pan([c], 1), total - c)
      return {
        math: `${left} = ? + ${c}`,
        answer: total - c,
        // Giving the left side's total, and adding every number in sight, both read = as "now answer".
        mistakes: [
          ['equals-means-answer', total],
          ['equals-means-answer', total + c],
        ],
        errorHints: { 'equals-means-answer': say('notNext', { left, c }) },
        hint: say('match', { left, c }),
        model: against(step === 3 ? [total] : [a, total - a]),
        workedSteps: [
          { say: say('left', { sum: `${left} = ${total}` }), show: against([total]) },
          say('same', { c, total }),
          {
            say: say('takeOff', { c, sum: equation(total, '−', c) }),
            show: balance(pan([total - c]), pan([], 1), total - c),
          },
        ],
      }
    },
  }),
]

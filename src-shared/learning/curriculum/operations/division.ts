// Dividing whole numbers.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { equation } from '../../math/expressions.ts'
import { things } from '../../figures/figure.ts'
import { factDraft } from '../methods/facts.ts'
import { divideInChunks, divisionFact } from '../methods/multiplying.ts'
import { run, unround } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

export const DIVISION = [
  defineSkill({
    id: 'share-equally',
    grade: '3',
    standards: ['3.OA.A.2'],
    focus: 'division',
    prerequisites: ['arrays'],
    sticker: 'pie',
    compact: 'slow',
    write({ random, step, within, say }) {
      const [groups, size] = [within([2, 3], [2, 5], [2, 5]), within([2, 10], [2, 6], [2, 5])]
      const [picture, total] = [random.pick(COUNTING_PICTURES), groups * size]
      return {
        ...(step === 2 ? divisionFact(groups, size) : divisionFact(size, groups)),
        figure: things(picture, step === 3 ? [total] : run(size, groups, 0)),
        workedSteps: [say(step === 2 ? 'groups' : 'each', { total, groups, size })],
      }
    },
  }),
  defineSkill({
    id: 'division-facts',
    grade: '3',
    standards: ['3.OA.C.7', '3.OA.B.6'],
    focus: 'division',
    prerequisites: ['times-tables', 'share-equally'],
    sticker: 'tangerine',
    compact: 'quick',
    write({ random, by }) {
      const divisor = random.pick(by([2, 5, 10], [3, 4, 9], [6, 7, 8]))
      return factDraft(`${divisor * random.int(2, 10)} ÷ ${divisor}`)
    },
  }),
  defineSkill({
    id: 'divide-by-one-digit',
    grade: '4',
    standards: ['4.NBT.B.6'],
    focus: 'division',
    prerequisites: ['division-facts', 'multiply-tens'],
    sticker: 'shortcake',
    compact: 'slow',
    write: ({ random, by, within }) =>
      divideInChunks(unround(random, by([11, 24], [21, 69], [101, 209])), within([2, 4], [3, 7], [3, 8])),
  }),
  defineSkill({
    id: 'remainders',
    grade: '4',
    standards: ['4.NBT.B.6'],
    focus: 'division',
    prerequisites: ['division-facts'],
    sticker: 'peanuts',
    compact: 'slow',
    write({ random, within, say }) {
      const [divisor, quotient] = [within([5, 6], [6, 9], [5, 9]), within([2, 6], [4, 9], [11, 24])]
      const left = random.int(1, divisor - 1)
      const fits = divisor * quotient
      return {
        words: say('ask'),
        math: `${fits + left} ÷ ${divisor}`,
        answer: left,
        least: 0,
        mistakes: [
          ['other-part', quotient],
          ['remainder-mishandled', divisor - left],
        ],
        workedSteps: [equation(quotient, '×', divisor), equation(fits + left, '−', fits)],
      }
    },
  }),
  defineSkill({
    id: 'divide-by-two-digits',
    grade: '5',
    standards: ['5.NBT.B.6'],
    focus: 'division',
    prerequisites: ['divide-by-one-digit', 'multiply-two-digits'],
    sticker: 'cheese-wedge',
    compact: 'slow',
    write: ({ random, by }) =>
      divideInChunks(
        unround(random, by([3, 12], [3, 9], [12, 35])),
        by(10 * random.int(2, 9), unround(random, [12, 45]), unround(random, [11, 25])),
      ),
  }),
  defineSkill({
    id: 'long-division',
    grade: '6',
    standards: ['6.NS.B.2'],
    focus: 'division',
    prerequisites: ['divide-by-two-digits'],
    sticker: 'sushi',
    compact: 'slow',
    write: ({ random, by }) =>
      divideInChunks(
        by(unround(random, [12, 35]), unround(random, [24, 85]), 100 * random.int(1, 4) + random.int(2, 19)),
        unround(random, by([11, 16], [14, 32], [12, 35])),
      ),
  }),
]

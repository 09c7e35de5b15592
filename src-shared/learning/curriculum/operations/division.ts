// Dividing whole numbers.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import { things } from '../../figures/figure.ts'
import { longDivision } from '../../figures/written-methods/algorithms.ts'
import { FRAMES_HOLD } from '../methods/adding-strategies.ts'
import { jumpsThatFit } from '../methods/dividing-strategies.ts'
import { factDraft } from '../methods/facts.ts'
import { divideInChunks, divideInColumns, divisionFact } from '../methods/multiplying.ts'
import { run, unround } from '../../math/numbers.ts'
import { frames, plates } from './models.ts'
import { defineSkill } from './strand.ts'

/** Close to a whole number of tens, so that rounding it gives a good guess at each digit. */
const nearTens = (random: Random, most: number) => 10 * random.int(2, most) + random.pick([-2, -1, 1, 2])

export const DIVISION = [
  defineSkill({
    id: 'share-equally',
    grade: '3',
    standards: ['3.OA.A.2'],
    focus: 'division',
    prerequisites: ['arrays'],
    sticker: 'pie',
    compact: 'slow',
    write({ random, step, by, within, say }) {
      const size = within([2, 7], [2, 6], [2, 6])
      const groups = random.int(2, Math.min(by(3, 5, 6), Math.floor(FRAMES_HOLD / size)))
      const [picture, total] = [random.pick(COUNTING_PICTURES), groups * size]
      const values = { total, groups, size }
      const holding = (counts: readonly number[], pile: number) => plates(counts, { picture, pile })
      const done = holding(run(size, groups, 0), 0)
      const figure = step < 3 ? { figure: things(picture, [total]) } : {}
      if (by(true, false, random.chance(0.5)))
        return {
          ...divisionFact(size, groups),
          ...figure,
          words: say('share', values),
          hint: say('shareHint', values),
          model: holding(run(0, groups, 0), total),
          workedSteps: [
            { say: say('deal', values), show: holding(run(1, groups, 0), total - groups) },
            { say: say('each', values), show: done },
          ],
        }
      return {
        ...divisionFact(groups, size),
        ...figure,
        words: say('group', values),
        hint: say('groupHint', values),
        model: frames([total], { picture }),
        workedSteps: [
          {
            say: say('firstGroup', { size, rest: total - size }),
            show: frames([{ count: total, crossedOut: size }], { picture }),
          },
          { say: say('groups', values), show: done },
        ],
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
    write({ random, step, within, say }) {
      const [divisor, quotient] = [within([5, 6], [6, 9], [5, 9]), within([2, 6], [4, 9], [11, 24])]
      const left = random.int(1, divisor - 1)
      const total = divisor * quotient + left
      return {
        words: say('ask'),
        math: `${total} ÷ ${divisor}`,
        answer: left,
        least: 0,
        mistakes: [
          ['other-part', quotient],
          ['remainder-mishandled', divisor - left],
        ],
        errorHints: {
          'other-part': say('quotient', { divisor }),
          'remainder-mishandled': say('overshot', { total }),
        },
        ...(step < 3 ? jumpsThatFit(total, divisor) : longDivision(total, divisor)),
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
      divideInColumns(
        unround(random, by([11, 24], [11, 24], [21, 59])),
        by(10 * random.int(2, 5), 10 * random.int(2, 4) + random.int(1, 2), nearTens(random, 5)),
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
      divideInColumns(
        by(unround(random, [12, 35]), unround(random, [24, 85]), 100 * random.int(1, 4) + random.int(2, 19)),
        by(nearTens(random, 3), nearTens(random, 6), unround(random, [21, 48])),
      ),
  }),
]

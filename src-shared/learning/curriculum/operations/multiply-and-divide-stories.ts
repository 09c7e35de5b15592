// Stories of equal groups and of comparing, in one step or several.
import { equation } from '../../math/expressions.ts'
import { divisionFact, timesFact } from '../methods/multiplying.ts'
import { defineSkill } from './strand.ts'
import { cast } from '../things.ts'

export const MULTIPLY_AND_DIVIDE_STORIES = [
  defineSkill({
    id: 'times-stories',
    grade: '3',
    standards: ['3.OA.A.3'],
    focus: 'multiplication',
    prerequisites: ['times-tables', 'equal-groups'],
    sticker: 'package',
    write({ random, within, say }) {
      const [groups, size] = [within([2, 5], [3, 6], [6, 9]), within([2, 5], [5, 10], [6, 9])]
      return {
        ...timesFact(groups, size),
        math: undefined,
        words: say(random.pick(['boxes', 'rows']), { ...cast(random), groups, size }),
        workedSteps: [equation(groups, '×', size)],
      }
    },
  }),
  defineSkill({
    id: 'division-stories',
    grade: '3',
    standards: ['3.OA.A.3', '3.OA.A.2'],
    focus: 'division',
    prerequisites: ['division-facts'],
    sticker: 'shopping-bags',
    write({ random, by, within, say }) {
      const [answer, size] = [within([2, 6], [3, 9], [5, 9]), within([2, 5], [3, 5], [6, 9])]
      const total = answer * size
      return {
        ...divisionFact(answer, size),
        math: undefined,
        words: say(by('share', 'bags', random.pick(['share', 'bags'])), { ...cast(random), total, size }),
        workedSteps: [equation(total, '÷', size)],
      }
    },
  }),
  defineSkill({
    id: 'two-step-stories',
    grade: '3',
    standards: ['3.OA.D.8'],
    focus: 'algebra',
    prerequisites: ['times-stories', 'subtracting-stories-to-100'],
    sticker: 'footprints',
    write({ random, step, by, say }) {
      const [groups, size, more] = [random.int(3, 6), random.int(4, 9), random.int(2, 9)]
      const product = groups * size
      const words = say(by('extra', 'gives', 'keeps'), {
        ...cast(random),
        groups,
        size,
        more,
        total: product + more,
      })
      if (step === 3)
        return {
          words,
          answer: size,
          mistakes: [['stopped-early', product]],
          workedSteps: [equation(product + more, '−', more), equation(product, '÷', groups)],
        }
      const change = step === 1 ? more : -more
      return {
        words,
        answer: product + change,
        mistakes: [
          ['stopped-early', product],
          [step === 1 ? 'subtracted-instead' : 'added-instead', product - change],
        ],
        workedSteps: [equation(groups, '×', size), equation(product, step === 1 ? '+' : '−', more)],
      }
    },
  }),
  defineSkill({
    id: 'times-as-many',
    grade: '4',
    standards: ['4.OA.A.1', '4.OA.A.2'],
    focus: 'multiplication',
    prerequisites: ['times-stories', 'division-facts'],
    sticker: 'sauropod',
    write({ random, step, by, within, say }) {
      const [times, small] = [random.int(3, 8), within([3, 9], [4, 12], [4, 12])]
      const large = times * small
      const words = say(by('bare', 'larger', 'smaller'), { ...cast(random), times, small, large })
      if (step < 3)
        return {
          ...timesFact(times, small),
          math: undefined,
          words,
          workedSteps: [equation(times, '×', small)],
        }
      return {
        words,
        answer: small,
        mistakes: [
          ['multiplied-instead', large * times],
          ['subtracted-to-divide', large - times],
        ],
        workedSteps: [equation(large, '÷', times)],
      }
    },
  }),
  defineSkill({
    id: 'remainder-stories',
    grade: '4',
    standards: ['4.OA.A.3'],
    focus: 'division',
    prerequisites: ['remainders', 'two-step-stories'],
    sticker: 'minibus',
    write({ random, step, by, say }) {
      const [size, quotient, b] = [random.int(6, 9), random.int(4, 9), random.int(5, 10)]
      const left = random.int(1, size - 1)
      const total = size * quotient + left
      return {
        words: say(by('full', 'left', 'vans'), { ...cast(random), a: total - b, b, size }),
        answer: by(quotient, left, quotient + 1),
        mistakes: [quotient, left, quotient + 1].map((made) => ['remainder-mishandled', made]),
        workedSteps: [
          equation(total - b, '+', b),
          say('divided', { total, size, quotient, left }),
          ...(step === 3 ? [say('oneMore')] : []),
        ],
      }
    },
  }),
]

// Number sentences with a gap, and what the equals sign means.
import { yesOrNo, type NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import { partsOf, withCarries } from '../methods/adding.ts'
import { divisionFact } from '../methods/multiplying.ts'
import { run, twoDifferent, unround } from '../../math/numbers.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('family-missing-numbers')

function missingPart(part: number, missing: number, form: 'add' | 'add-first' | 'subtract'): NumberDraft {
  const whole = part + missing
  const sentence = {
    add: asking(part, '+', missing, 'second'),
    'add-first': asking(missing, '+', part, 'first'),
    subtract: asking(whole, '−', missing, 'second'),
  }[form]
  return {
    ...sentence,
    mistakes: [
      ['added-instead', whole + part],
      whole > 20
        ? ['both-columns-to-ten', missing + ((part % 10) + (missing % 10) > 9 ? 10 : 0)]
        : ['counted-the-start', missing + 1],
    ],
    workedSteps:
      whole > 20
        ? [phrase('other', { whole, part }), equation(whole, '−', part)]
        : [
            phrase('countUp', { part, whole, numbers: run(part + 1, missing).join(', ') }),
            equation(part, '+', missing),
          ],
  }
}

function missingWhole(taken: number, left: number): NumberDraft {
  return {
    ...asking(taken + left, '−', taken, 'first'),
    mistakes: [['subtracted-instead', Math.abs(taken - left)]],
    workedSteps: [phrase('whole'), equation(taken, '+', left)],
  }
}

export const MISSING_NUMBERS = [
  defineSkill({
    id: 'number-bonds',
    grade: 'k',
    standards: ['K.OA.A.3'],
    focus: 'addition',
    prerequisites: ['add-within-10'],
    sticker: 'link',
    compact: 'slow',
    missing: true,
    write({ random, within }) {
      const [part, missing] = partsOf(random, within([3, 5], [5, 7], [8, 10]))
      return {
        ...missingPart(part, missing, 'add'),
        math: `${part + missing} = ${part} + ?`,
        figure: { kind: 'tenFrames', counts: [part, missing] },
      }
    },
  }),
  defineSkill({
    id: 'make-ten',
    grade: 'k',
    standards: ['K.OA.A.4'],
    focus: 'addition',
    prerequisites: ['add-within-10'],
    sticker: 'open-hands-medium',
    compact: 'slow',
    missing: true,
    write({ random, step, within }) {
      const part = within([6, 9], [1, 7], [1, 9])
      const draft = missingPart(part, 10 - part, step === 3 && random.chance(0.5) ? 'add-first' : 'add')
      return step === 3 ? draft : { ...draft, figure: { kind: 'tenFrames', counts: [part, 0] } }
    },
  }),
  defineSkill({
    id: 'missing-to-20',
    grade: '1',
    standards: ['1.OA.D.8', '1.OA.B.4'],
    focus: 'algebra',
    prerequisites: ['number-bonds', 'add-within-20'],
    sticker: 'magnifying-glass-tilted-left',
    compact: 'slow',
    missing: true,
    write({ random, step, by, within }) {
      const parts = partsOf(random, within([5, 10], [8, 15], [9, 18]))
      return step === 3 && random.chance(0.5)
        ? missingWhole(...parts)
        : missingPart(...parts, by('add', random.pick(['add', 'add-first']), 'subtract'))
    },
  }),
  defineSkill({
    id: 'true-equations',
    grade: '1',
    standards: ['1.OA.D.7'],
    focus: 'algebra',
    prerequisites: ['add-within-20'],
    sticker: 'check-mark-button',
    write({ random, by, within, say }) {
      const truth = random.chance(0.5)
      const left = within([5, 10], [6, 12], [6, 14])
      const right = left + (truth ? 0 : random.pick([-2, -1, 1, 2]))
      const asSum = (total: number) => partsOf(random, total).join(' + ')
      return {
        words: say('ask'),
        math: by(
          `${asSum(left)} = ${right}`,
          `${left} = ${asSum(right)}`,
          `${asSum(left)} = ${asSum(right)}`,
        ),
        ...yesOrNo(truth, truth ? 'equals-means-answer' : undefined),
        workedSteps: [say('sides', { left, right })],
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
    write({ random, step, within }) {
      const total = within([6, 10], [11, 16], [6, 12])
      const [a, c] = twoDifferent(() => partsOf(random, total)[0])
      const [left, first] =
        step === 3
          ? [`${total + a} − ${a}`, equation(total + a, '−', a)]
          : [`${a} + ${total - a}`, equation(a, '+', total - a)]
      return {
        math: `${left} = ? + ${c}`,
        answer: total - c,
        mistakes: [
          ['equals-means-answer', total],
          ['added-instead', total + c],
        ],
        workedSteps: [first, equation(total, '−', c)],
      }
    },
  }),
  defineSkill({
    id: 'missing-to-100',
    grade: '2',
    standards: ['2.NBT.B.5'],
    focus: 'algebra',
    prerequisites: ['missing-to-20', 'add-within-100'],
    sticker: 'key',
    compact: 'slow',
    missing: true,
    write({ random, step }) {
      if (step === 1) return missingPart(...withCarries(random, [12, 55], [11, 43], 0), 'add')
      if (step === 3)
        return missingPart(
          ...withCarries(random, [15, 58], [12, 39], 1),
          random.pick(['add-first', 'subtract']),
        )
      const part = unround(random, [15, 85])
      return missingPart(part, 100 - part, 'add')
    },
  }),
  defineSkill({
    id: 'missing-factors',
    grade: '3',
    standards: ['3.OA.A.4', '3.OA.B.6'],
    focus: 'algebra',
    prerequisites: ['times-tables', 'missing-to-20'],
    sticker: 'old-key',
    compact: 'slow',
    missing: true,
    write({ random, step, by, within }) {
      const [size, groups] = [
        random.pick(by([2, 5, 10], [3, 4, 6, 7], [4, 6, 7, 8, 9])),
        within([2, 9], [3, 9], [3, 9]),
      ]
      const draft = divisionFact(groups, size)
      if (step < 3)
        return {
          ...draft,
          ...(random.chance(0.5) ? asking(size, '×', groups, 'second') : asking(groups, '×', size, 'first')),
        }
      if (random.chance(0.5)) return { ...draft, ...asking(size * groups, '÷', groups, 'second') }
      return {
        ...asking(size * groups, '÷', size, 'first'),
        mistakes: [
          ['factors-added', size + groups],
          ['one-group-off', size * (groups - 1)],
        ],
        workedSteps: [equation(groups, '×', size)],
      }
    },
  }),
  defineSkill({
    id: 'number-rules',
    grade: '4',
    standards: ['4.OA.C.5'],
    focus: 'algebra',
    prerequisites: ['skip-count', 'times-tables'],
    sticker: 'spiral-shell',
    write({ step, within, say }) {
      const [start, size, nth] = [
        within([1, 9], [3, 25], [2, 6]),
        within([3, 6], [6, 12], [2, 3]),
        within([4, 4], [5, 6], [4, 4]),
      ]
      const at = (index: number) => (step === 3 ? start * size ** index : start + size * index)
      return {
        words: say(step === 3 ? 'multiply' : 'add', { start, size, nth }),
        answer: at(nth - 1),
        mistakes: [
          ['one-term-off', at(nth)],
          ['one-term-off', at(nth - 2)],
        ],
        workedSteps: [say('pattern', { numbers: run(0, nth).map(at).join(', ') })],
      }
    },
  }),
]

// Adding whole numbers.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { asking, equation } from '../../math/expressions.ts'
import { things } from '../../figures/figure.ts'
import { addByPlace, addOnes, partsOf, withCarries } from '../methods/adding.ts'
import { factDraft } from '../methods/facts.ts'
import { addingUp } from '../methods/multiplying.ts'
import { drawUntil, run, sum, unround } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

function pictured(random: Random, total: number): NumberDraft {
  const parts = partsOf(random, total)
  return { ...addOnes(...parts), figure: things(random.pick(COUNTING_PICTURES), parts, { joined: true }) }
}

export const ADDITION = [
  defineSkill({
    id: 'add-within-5',
    grade: 'pk',
    standards: [],
    focus: 'addition',
    prerequisites: ['count-to-5'],
    sticker: 'cupcake',
    compact: 'slow',
    write: ({ random, within }) => pictured(random, within([2, 3], [3, 4], [4, 5])),
  }),
  defineSkill({
    id: 'add-within-10',
    grade: 'k',
    standards: ['K.OA.A.1', 'K.OA.A.5'],
    focus: 'addition',
    prerequisites: ['add-within-5'],
    sticker: 'doughnut',
    compact: 'quick',
    write({ random, step, within }) {
      const total = within([3, 6], [2, 5], [6, 10])
      return step === 2 ? addOnes(...partsOf(random, total)) : pictured(random, total)
    },
  }),
  defineSkill({
    id: 'add-within-20',
    grade: '1',
    standards: ['1.OA.C.5', '1.OA.C.6'],
    focus: 'addition',
    prerequisites: ['add-within-10'],
    sticker: 'soft-ice-cream',
    compact: 'quick',
    write: ({ random, step, within }) =>
      step === 2
        ? addOnes(random.int(8, 16), random.int(2, 3))
        : addOnes(...partsOf(random, within([5, 10], [5, 10], [11, 18]))),
  }),
  defineSkill({
    id: 'add-three-numbers',
    grade: '1',
    standards: ['1.OA.B.3'],
    focus: 'addition',
    prerequisites: ['add-within-20', 'make-ten'],
    sticker: 'shamrock',
    compact: 'slow',
    write({ random, step, within }) {
      const [a, b] = partsOf(random, step === 1 ? random.int(3, 6) : 10)
      const c = within([1, 4], [1, 9], [2, 9])
      return {
        math: `${(step === 3 ? [a, c, b] : [a, b, c]).join(' + ')} = ?`,
        answer: a + b + c,
        mistakes: [
          ['stopped-early', step === 3 ? a + c : a + b],
          ['counted-the-start', a + b + c - 1],
        ],
        workedSteps: [equation(a, '+', b), equation(a + b, '+', c)],
      }
    },
  }),
  defineSkill({
    id: 'add-ones-or-tens',
    grade: '1',
    standards: ['1.NBT.C.4'],
    focus: 'addition',
    prerequisites: ['add-within-20', 'tens-and-ones'],
    sticker: 'pretzel',
    compact: 'slow',
    write({ random, step, say }) {
      if (step !== 2) return addOnes(...withCarries(random, [21, 89], [2, 9], step === 3 ? 1 : 0))
      const a = unround(random, [11, 69])
      const b = 10 * random.int(2, 9 - Math.floor(a / 10))
      return {
        ...asking(a, '+', b),
        spacing: 10,
        mistakes: [['wrong-place', a + b / 10]],
        workedSteps: [say('tens', { tens: equation(a - (a % 10), '+', b) }), equation(a, '+', b)],
      }
    },
  }),
  defineSkill({
    id: 'addition-facts',
    grade: '2',
    standards: ['2.OA.B.2'],
    focus: 'addition',
    prerequisites: ['add-within-20'],
    sticker: 'high-voltage',
    compact: 'quick',
    write: ({ random, within }) =>
      factDraft(partsOf(random, within([4, 11], [11, 14], [13, 20]), 2).join(' + ')),
  }),
  defineSkill({
    id: 'add-within-100',
    grade: '2',
    standards: ['2.NBT.B.5'],
    focus: 'addition',
    prerequisites: ['add-ones-or-tens'],
    sticker: 'pizza',
    compact: 'slow',
    write: ({ random, by }) =>
      addByPlace(
        ...withCarries(
          random,
          by([11, 65], [15, 39], [35, 69]),
          by([11, 44], [11, 19], [21, 49]),
          by(0, 1, 1),
        ),
      ),
  }),
  defineSkill({
    id: 'add-several',
    grade: '2',
    standards: ['2.NBT.B.6'],
    focus: 'addition',
    prerequisites: ['add-within-100', 'add-three-numbers'],
    sticker: 'pancakes',
    compact: 'slow',
    write({ random, step, by }) {
      const numbers = drawUntil(
        () => run(0, by(3, 3, 4)).map(() => unround(random, [11, 39])),
        (drawn) => sum(drawn.map((each) => each % 10)) < 10 === (step === 1),
      )
      const ones = numbers.map((each) => each % 10)
      const tens = numbers.map((each) => each - (each % 10))
      return {
        math: `${numbers.join(' + ')} = ?`,
        answer: sum(numbers),
        spacing: 10,
        mistakes: [
          ['carry-dropped', sum(tens) + (sum(ones) % 10)],
          ['stopped-early', sum(numbers.slice(0, -1))],
        ],
        workedSteps: [...addingUp(tens), ...addingUp(ones), equation(sum(tens), '+', sum(ones))],
      }
    },
  }),
  defineSkill({
    id: 'add-within-1000',
    grade: '3',
    standards: ['3.NBT.A.2'],
    focus: 'addition',
    prerequisites: ['add-within-100', 'expanded-form'],
    sticker: 'hamburger',
    compact: 'slow',
    write: ({ random, by }) => addByPlace(...withCarries(random, [110, 690], [110, 490], by(0, 1, 2))),
  }),
  defineSkill({
    id: 'add-thousands',
    grade: '4',
    standards: ['4.NBT.B.4'],
    focus: 'addition',
    prerequisites: ['add-within-1000'],
    sticker: 'birthday-cake',
    compact: 'slow',
    write: ({ random, by }) =>
      addByPlace(
        ...withCarries(random, [1100, 6900], by([110, 890], [1100, 4900], [1100, 4900]), by(1, 1, 2)),
      ),
  }),
]

// Adding whole numbers.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import type { Random } from '../../../random.ts'
import { blocksOf } from '../../figures/manipulatives/base-ten.ts'
import type { NumberDraft } from '../../questions/draft.ts'
import { countOn } from '../methods/adding-strategies.ts'
import { addByPlace, addOnes, partsOf, withCarries } from '../methods/adding.ts'
import { factDraft } from '../methods/facts.ts'
import { addThree, countAll } from '../methods/small-sums.ts'
import { asking, equation } from '../../math/expressions.ts'
import { digitAt, drawUntil, run, unround } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import { defineSkill } from './strand.ts'

const pictured = (random: Random, total: number) =>
  countAll(...partsOf(random, total), random.pick(COUNTING_PICTURES))

const countedOn = (a: number, b: number): NumberDraft => ({
  ...addOnes(a, b),
  ...countOn(Math.max(a, b), Math.min(a, b)),
})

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
      const total = within([3, 6], [6, 10], [2, 10])
      return step === 3 ? countedOn(...partsOf(random, total)) : pictured(random, total)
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
        ? countedOn(random.int(8, 16), random.int(2, 3))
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
      const asked = step === 3 ? [a, c, b] : [a, b, c]
      return {
        math: `${asked.join(' + ')} = ?`,
        answer: a + b + c,
        mistakes: [['stopped-early', sum(asked.slice(0, 2))]],
        ...addThree([a, b, c], asked),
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
      if (step !== 2) {
        const [a, b] = withCarries(random, [21, 89], [2, 9], step === 3 ? 1 : 0)
        const draft = addByPlace(a, b)
        return {
          ...draft,
          spacing: 1,
          mistakes: [
            ...(draft.mistakes ?? []),
            ...(a + 10 * b < 100 ? [['wrong-place', a + 10 * b] as const] : []),
          ],
          errorHints: { 'wrong-place': say('areOnes', { b }) },
        }
      }
      const a = unround(random, [11, 69])
      const tens = random.int(2, 9 - digitAt(a, 1))
      return {
        ...asking(a, '+', 10 * tens),
        spacing: 10,
        most: 120,
        mistakes: [['wrong-place', a + tens]],
        errorHints: { 'wrong-place': say('areTens', { b: 10 * tens, tens }) },
        hint: say('rodsHint', { a, b: 10 * tens, tens }),
        model: blocksOf(a),
        workedSteps: [
          say('rods', { b: 10 * tens, tens }),
          say('tensWithTens', { sum: equation(digitAt(a, 1), '+', tens) }),
          {
            say: say('onesStay', { tens: digitAt(a, 1) + tens, answer: a + 10 * tens }),
            show: blocksOf(a + 10 * tens),
          },
        ],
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
    write({ random, step, by, say }) {
      const onesIn = (numbers: readonly number[]) => sum(numbers.map((each) => each % 10))
      const numbers = drawUntil(
        () => run(0, by(3, 3, 4)).map(() => unround(random, [11, by(39, 39, 29)])),
        (drawn) => Math.floor(onesIn(drawn) / 10) === (step === 1 ? 0 : 1) && sum(drawn) < 100,
      )
      const [total, ones] = [sum(numbers), onesIn(numbers)]
      const tens = total - ones
      const adding = (parts: readonly number[]) => ({ sum: `${parts.join(' + ')} = ${sum(parts)}` })
      const mat = { kind: 'baseTen', places: [ones, tens / 10] } as const
      return {
        math: `${numbers.join(' + ')} = ?`,
        answer: total,
        spacing: 10,
        mistakes: [
          ['carry-dropped', tens + (ones % 10)],
          ['stopped-early', sum(numbers.slice(0, -1))],
        ],
        hint: say(ones > 9 ? 'tradeHint' : 'gatherHint'),
        model: mat,
        workedSteps: [
          { say: say('tens', adding(numbers.map((each) => each - (each % 10)))), show: blocksOf(tens) },
          { say: say('ones', adding(numbers.map((each) => each % 10))), show: mat },
          { say: say(ones > 9 ? 'trade' : 'together', adding([tens, ones])), show: blocksOf(total) },
        ],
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
  defineSkill({
    id: 'add-with-blocks',
    grade: '2',
    standards: ['2.NBT.B.7'],
    focus: 'addition',
    prerequisites: ['add-within-100', 'hundreds-tens-ones'],
    sticker: 'hammer',
    compact: 'slow',
    write: ({ random, by }) =>
      addByPlace(...withCarries(random, [110, 490], by([110, 290], [12, 69], [110, 390]), by(0, 1, 1))),
  }),
]

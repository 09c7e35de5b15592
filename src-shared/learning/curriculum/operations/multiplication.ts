// Multiplying whole numbers, from rows of dots to two digits by two.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { asking, equation } from '../../math/expressions.ts'
import { things } from '../../figures/figure.ts'
import { factDraft } from '../methods/facts.ts'
import { addingUp, multiplyByPlace, timesFact } from '../methods/multiplying.ts'
import { drawPair, run, unround } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

export const MULTIPLICATION = [
  defineSkill({
    id: 'arrays',
    grade: '2',
    standards: ['2.OA.C.4', '2.G.A.2'],
    focus: 'multiplication',
    prerequisites: ['add-three-numbers'],
    sticker: 'waffle',
    compact: 'slow',
    write({ random, within, say }) {
      const [rows, columns, look] = [
        within([2, 2], [3, 4], [4, 5]),
        within([2, 5], [2, 5], [3, 5]),
        random.pick(['dots', 'squares'] as const),
      ]
      return {
        ...timesFact(rows, columns),
        math: undefined,
        words: say(look),
        figure: { kind: 'array', rows, columns, look },
        workedSteps: [say('rows', { rows, columns }), ...addingUp(run(columns, rows, 0))],
      }
    },
  }),
  defineSkill({
    id: 'equal-groups',
    grade: '3',
    standards: ['3.OA.A.1'],
    focus: 'multiplication',
    prerequisites: ['arrays'],
    sticker: 'bento-box',
    compact: 'slow',
    write({ random, step, within, say }) {
      const [groups, size] = [within([2, 3], [3, 5], [2, 4]), within([2, 10], [2, 6], [2, 9])]
      const fact = timesFact(groups, size)
      const workedSteps = [say('groups', { groups, size }), ...fact.workedSteps]
      if (step < 3)
        return { ...fact, figure: things(random.pick(COUNTING_PICTURES), run(size, groups, 0)), workedSteps }
      return {
        math: `${run(size, groups, 0).join(' + ')} = ${groups} × ?`,
        answer: size,
        mistakes: [['equals-means-answer', groups * size]],
        workedSteps: [say('groups', { groups, size })],
      }
    },
  }),
  defineSkill({
    id: 'times-tables',
    grade: '3',
    standards: ['3.OA.C.7'],
    focus: 'multiplication',
    prerequisites: ['arrays', 'skip-count'],
    sticker: 'sparkles',
    compact: 'quick',
    write({ random, by, within }) {
      const [a, b] = [random.pick(by([2, 5, 10], [3, 4, 9], [6, 7, 8])), within([2, 10], [3, 9], [4, 9])]
      return factDraft(random.chance(0.5) ? `${a} × ${b}` : `${b} × ${a}`)
    },
  }),
  defineSkill({
    id: 'split-a-factor',
    grade: '3',
    standards: ['3.OA.B.5'],
    focus: 'multiplication',
    prerequisites: ['times-tables'],
    sticker: 'coconut',
    compact: 'slow',
    write({ random, step, say }) {
      const [a, b] = drawPair(
        () => random.int(3, 9),
        () => random.int(6, 9),
        (x, y) => x !== y,
      )
      if (step === 1)
        return {
          math: `${a} × ${b} = ${b} × ?`,
          answer: a,
          mistakes: [['equals-means-answer', a * b]],
          workedSteps: [say('swap'), `${a} × ${b} = ${b} × ${a}`],
        }
      const c = random.int(2, 5)
      if (step === 2)
        return {
          math: `2 × ${a} × ${c} = ?`,
          answer: 2 * a * c,
          spacing: 2,
          mistakes: [
            ['stopped-early', 2 * a],
            ['factors-added', 2 * a + c],
          ],
          workedSteps: [equation(2, '×', c), equation(2 * c, '×', a)],
        }
      return {
        math: `${a} × ${b} = ${a} × ${c} + ${a} × ?`,
        answer: b - c,
        mistakes: [['part-not-multiplied', a * (b - c)]],
        workedSteps: [`${b} = ${c} + ${b - c}`, `${a} × ${b} = ${a} × ${c} + ${a} × ${b - c}`],
      }
    },
  }),
  defineSkill({
    id: 'multiply-tens',
    grade: '3',
    standards: ['3.NBT.A.3'],
    focus: 'multiplication',
    prerequisites: ['times-tables', 'tens-and-ones'],
    sticker: 'bowling',
    compact: 'quick',
    write({ within }) {
      const [digit, tens] = [within([2, 4], [3, 6], [6, 9]), within([2, 5], [4, 9], [4, 9])]
      const product = digit * tens * 10
      return {
        ...asking(digit, '×', tens * 10),
        spacing: 10,
        mistakes: [
          ['zero-dropped', product / 10],
          ['wrong-place', product * 10],
          ['one-group-off', product - tens * 10],
        ],
        workedSteps: [equation(digit, '×', tens), equation(digit * tens, '×', 10)],
      }
    },
  }),
  defineSkill({
    id: 'multiply-by-one-digit',
    grade: '4',
    standards: ['4.NBT.B.5'],
    focus: 'multiplication',
    prerequisites: ['multiply-tens', 'split-a-factor'],
    sticker: 'fireworks',
    compact: 'slow',
    write: ({ random, by, within }) =>
      multiplyByPlace(unround(random, by([12, 34], [23, 89], [112, 489])), within([2, 4], [3, 8], [3, 7])),
  }),
  defineSkill({
    id: 'multiply-two-digits',
    grade: '4',
    standards: ['4.NBT.B.5'],
    focus: 'multiplication',
    prerequisites: ['multiply-by-one-digit'],
    sticker: 'ferris-wheel',
    compact: 'slow',
    write: ({ random, by }) =>
      multiplyByPlace(
        unround(random, by([11, 25], [11, 15], [16, 39])),
        by(10 * random.int(2, 5), unround(random, [12, 25]), unround(random, [21, 45])),
      ),
  }),
  defineSkill({
    id: 'long-multiplication',
    grade: '5',
    standards: ['5.NBT.B.5'],
    focus: 'multiplication',
    prerequisites: ['multiply-two-digits'],
    sticker: 'roller-coaster',
    compact: 'slow',
    write: ({ random, by }) =>
      multiplyByPlace(
        unround(random, by([12, 29], [11, 15], [21, 29])),
        unround(random, by([21, 45], [102, 250], [112, 345])),
      ),
  }),
]

// Multiplying whole numbers, from rows of dots to three digits by two.
import { COUNTING_PICTURES } from '../../../pictures.ts'
import { asking, equation } from '../../math/expressions.ts'
import { things } from '../../figures/figure.ts'
import { working } from '../../figures/written-methods/working.ts'
import type { Mistake } from '../../questions/draft.ts'
import { factDraft } from '../methods/facts.ts'
import { multiplyByPlace, multiplyInColumns, timesFact } from '../methods/multiplying.ts'
import { drawPair, run, unround } from '../../math/numbers.ts'
import { plates, rowsOf } from './models.ts'
import { defineSkill } from './strand.ts'

const groupSlips = (groups: number, size: number): Mistake[] => [
  ['factors-added', groups + size],
  ['one-group-off', (groups - 1) * size],
  ['one-group-off', (groups + 1) * size],
]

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
      const counted = (rowsCounted: number) => rowsOf(rows, columns, { look, rowsCounted })
      return {
        words: say(look),
        figure: { kind: 'array', rows, columns, look },
        answer: rows * columns,
        mistakes: groupSlips(rows, columns),
        errorHints: { 'factors-added': say('everyRow'), 'one-group-off': say('rowOff') },
        hint: say('rowHint', { columns }),
        model: counted(0),
        workedSteps: [
          { say: say('oneRow', { columns }), show: counted(1) },
          say('rows', { rows, columns }),
          {
            say: say('add', { sum: `${run(columns, rows, 0).join(' + ')} = ${rows * columns}` }),
            show: counted(rows),
          },
        ],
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
      const each = run(size, groups, 0)
      const values = { groups, size }
      if (step < 3) {
        const picture = random.pick(COUNTING_PICTURES)
        const counted = (count: number) => plates(each, { picture, counted: count * size })
        return {
          ...timesFact(groups, size),
          figure: things(picture, each),
          mistakes: groupSlips(groups, size),
          errorHints: { 'factors-added': say('means', values) },
          hint: say('countHint', values),
          model: counted(0),
          workedSteps: [
            say('means', values),
            {
              say: say(groups > 2 ? 'count' : 'firstGroup', {
                size,
                numbers: run(size, groups - 1, size).join(', '),
              }),
              show: counted(groups - 1),
            },
            { say: say('last', { sum: equation((groups - 1) * size, '+', size) }), show: counted(groups) },
          ],
        }
      }
      const asksSize = random.chance(0.5)
      return {
        math: `${each.join(' + ')} = ${asksSize ? `${groups} × ?` : `? × ${size}`}`,
        answer: asksSize ? size : groups,
        mistakes: [['equals-means-answer', groups * size]],
        errorHints: { 'equals-means-answer': say('notTotal') },
        hint: say(asksSize ? 'sizeHint' : 'groupsHint', values),
        model: plates(each),
        workedSteps: [say('order'), { say: say('groups', values), show: plates(each, { counted: size }) }],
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
          errorHints: { 'equals-means-answer': say('notProduct') },
          hint: say('swapHint', { a, b }),
          model: rowsOf(a, b),
          workedSteps: [say('rows', { a, b }), { say: say('swap', { a, b }), show: rowsOf(b, a) }],
        }
      const c = random.int(2, 5)
      if (step === 2)
        return {
          math: `2 × ${b} × ${c} = ?`,
          answer: 2 * b * c,
          spacing: 2,
          mistakes: [
            ['stopped-early', 2 * b],
            ['factors-added', 2 + b + c],
          ],
          hint: say('groupHint', { a: b, c }),
          model: working(`2 × ${b} × ${c}`, `= 2 × ${c} × ${b}`, `= ? × ${b}`),
          workedSteps: [
            {
              say: say('anyOrder', { c }),
              show: working(`2 × ${b} × ${c}`, { math: `= 2 × ${c} × ${b}`, lit: `2 × ${c}` }),
            },
            {
              say: say('pair', { sum: equation(2, '×', c) }),
              show: working(`2 × ${b} × ${c}`, `= 2 × ${c} × ${b}`, {
                math: `= ${2 * c} × ${b}`,
                lit: `${2 * c}`,
              }),
            },
            {
              say: say('other', { sum: equation(2 * c, '×', b) }),
              show: rowsOf(2 * c, b, { rowsCounted: 2 * c }),
            },
          ],
        }
      return {
        math: `${b} × ${a} = ${c} × ${a} + ? × ${a}`,
        answer: b - c,
        mistakes: [['equals-means-answer', a * b]],
        errorHints: { 'equals-means-answer': say('notProduct') },
        hint: say('splitHint', { a, b, c }),
        model: rowsOf(b, a),
        workedSteps: [
          say('rows', { a: b, b: a }),
          { say: say('firstPart', { a, c }), show: rowsOf(b, a, { rowsCounted: c }) },
          { say: say('restPart', { sum: equation(b, '−', c) }), show: rowsOf(b, a, { cutAfter: c }) },
        ],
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
    write({ within, say }) {
      const [digit, tens] = [within([2, 4], [3, 6], [6, 9]), within([2, 5], [4, 9], [4, 9])]
      const product = digit * tens * 10
      const values = { digit, tens, number: 10 * tens, count: digit * tens, product }
      return {
        ...asking(digit, '×', tens * 10),
        spacing: 10,
        mistakes: [
          ['zero-dropped', product / 10],
          ['wrong-place', product * 10],
          ['one-group-off', product - tens * 10],
        ],
        errorHints: { 'zero-dropped': say('areTens', values), 'wrong-place': say('notHundreds', values) },
        hint: say('dots', values),
        model: rowsOf(digit, tens),
        workedSteps: [
          say('asTens', values),
          { say: say('times', values), show: rowsOf(digit, tens, { rowsCounted: digit }) },
          {
            say: say('worth', values),
            show: { kind: 'placeChart', rows: [`${digit * tens}`, `${product}`] },
          },
        ],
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
      multiplyInColumns(
        unround(random, by([112, 489], [23, 89], [112, 489])),
        by(random.int(3, 7), unround(random, [12, 45]), unround(random, [21, 45])),
      ),
  }),
]

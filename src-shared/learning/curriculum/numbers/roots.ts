// Roots, and the numbers that no fraction equals.
import type { AreaModel } from '../../figures/manipulatives/area-model.ts'
import { working } from '../../figures/written-methods/working.ts'
import { equation, power } from '../../math/expressions.ts'
import { decimal, drawUntil, ratio, unround, written } from '../../math/numbers.ts'
import { yesOrNo } from '../../questions/draft.ts'
import { lineByLine } from './in-turn.ts'
import { lineFrom } from './lines.ts'
import { spelledOut } from './powers.ts'
import { defineSkill } from './strand.ts'

const notSquare = (draw: () => number) => drawUntil(draw, (whole) => !Number.isInteger(Math.sqrt(whole)))
const multipliedOut = (root: number, degree: number) => `${spelledOut(root, degree)} = ${root ** degree}`
const squared = (root: number) => `${power(root, 2)} = ${root ** 2}`

/** An easy number to try first, which is always too small. */
const trialFor = (root: number) => (root > 10 ? 10 : root > 5 ? 5 : root - 1)

const squareOf = (side: number | '?', area: number): AreaModel => ({
  kind: 'area',
  rows: [String(side)],
  columns: [String(side)],
  products: [String(area)],
  shown: [0],
})

export const ROOTS = [
  defineSkill({
    id: 'square-and-cube-roots',
    grade: '8',
    standards: ['8.EE.A.2'],
    focus: 'counting',
    prerequisites: ['work-out-powers'],
    sticker: 'deciduous-tree',
    compact: 'quick',
    write({ random, step, within, say }) {
      const square = within([3, 15], [3, 15], [2, 12])
      const cube = random.pick([2, 3, 4, 5, 6, 10])
      if (step === 1) {
        const [whole, trial] = [square ** 2, trialFor(square)]
        return {
          math: `√${whole} = ?`,
          answer: square,
          mistakes: [['root-as-half', ratio(whole, 2)]],
          hint: say('squareHint', { whole }),
          model: squareOf('?', whole),
          workedSteps: [
            say('square', { whole }),
            {
              say: say('tried', { trial, done: multipliedOut(trial, 2) }),
              show: squareOf(trial, trial ** 2),
            },
            { say: say('found', { done: multipliedOut(square, 2) }), show: squareOf(square, whole) },
          ],
        }
      }
      if (step === 2) {
        const [whole, trial] = [cube ** 3, trialFor(cube)]
        const [asked, tried, found] = [
          `${spelledOut('?', 3)} = ${whole}`,
          multipliedOut(trial, 3),
          multipliedOut(cube, 3),
        ]
        return {
          math: `∛${whole} = ?`,
          answer: cube,
          mistakes: [['root-as-half', ratio(whole, 3)]],
          hint: say('cubeHint', { whole }),
          errorHints: { 'root-as-half': say('notThird', { whole }) },
          model: working(asked),
          workedSteps: [
            say('cube', { whole }),
            { say: say('tried', { trial, done: tried }), show: working(tried, asked) },
            { say: say('found', { done: found }), show: working(tried, found) },
          ],
        }
      }
      const expression = `√${square ** 2} + ∛${cube ** 3}`
      return {
        math: `${expression} = ?`,
        answer: square + cube,
        mistakes: [['root-as-half', ratio(square ** 2, 2).add(cube)]],
        hint: say('bothHint'),
        ...lineByLine(expression, [
          [say('squareFirst', { root: square, done: multipliedOut(square, 2) }), `${square} + ∛${cube ** 3}`],
          [say('cubeNext', { root: cube, done: multipliedOut(cube, 3) }), `${square} + ${cube}`],
          [say('added', { done: equation(square, '+', cube) }), String(square + cube)],
        ]),
      }
    },
  }),
  defineSkill({
    id: 'estimate-roots',
    grade: '8',
    standards: ['8.NS.A.2'],
    focus: 'counting',
    prerequisites: ['square-and-cube-roots'],
    sticker: 'evergreen-tree',
    compact: 'slow',
    write({ random, within, say }) {
      const whole = notSquare(() => within([7, 40], [41, 99], [101, 220]))
      const [low, answer] = [Math.floor(Math.sqrt(whole)), Math.round(Math.sqrt(whole))]
      const [high, first] = [low + 1, low - random.int(0, 2)]
      const model = lineFrom(first, 4)
      const withRoots = {
        ...model,
        under: model.marks
          .map(Number)
          .map((mark) => (mark === low || mark === high ? `√${mark ** 2}` : null)),
      }
      return {
        words: say('ask'),
        math: `√${whole} ≈ ?`,
        answer,
        mistakes: [['root-as-half', Math.round(whole / 2)]],
        hint: say('squares', { whole }),
        model,
        workedSteps: [
          {
            say: say('between', { whole, low, high, lowSquared: squared(low), highSquared: squared(high) }),
            show: withRoots,
          },
          say('gaps', { whole, past: whole - low ** 2, short: high ** 2 - whole }),
          {
            say: say('nearer', { near: answer ** 2, answer }),
            show: { ...withRoots, points: [{ at: Math.sqrt(whole) - first, label: `√${whole}` }] },
          },
        ],
      }
    },
  }),
  defineSkill({
    id: 'rational-or-not',
    grade: '8',
    standards: ['8.NS.A.1'],
    focus: 'counting',
    prerequisites: ['square-and-cube-roots', 'divide-to-a-decimal'],
    sticker: 'crystal-ball',
    write({ random, step, say }) {
      const [truth, extra] = [random.chance(0.5), random.int(2, 9)]
      const asking = (math: string) => ({
        words: say('ask'),
        math,
        ...yesOrNo(truth),
        model: working(`${math} = ?/?`),
      })
      if (step === 1 && truth) {
        const hundredths = unround(random, [101, 999])
        const [number, value] = [written(decimal(hundredths, 2)), `${hundredths}/100`]
        return {
          ...asking(number),
          hint: say('decimalHint', { number }),
          workedSteps: [
            { say: say('ends'), show: working(`${number} = ?/100`) },
            { say: say('fraction', { value }), show: working(`${number} = ${value}`) },
          ],
        }
      }
      if (step === 1) {
        const [number, pi] = [`${extra}π`, 'π = 3.14159…']
        return {
          ...asking(number),
          hint: say('piHint'),
          workedSteps: [
            { say: say('pi'), show: working(pi) },
            { say: say('piTimes', { number, times: extra }), show: working(pi, `${number} ÷ ${extra} = π`) },
          ],
        }
      }
      const whole = truth ? random.int(2, 12) ** 2 : notSquare(() => random.int(2, 140))
      const [root, added] = [Math.floor(Math.sqrt(whole)), step === 3 ? extra : 0]
      const plus = added ? `${added} + ` : ''
      const [number, value] = [`${plus}√${whole}`, `${root + added}/1`]
      return {
        ...asking(number),
        hint: say('rootHint', { whole }),
        workedSteps: truth
          ? [
              {
                say: say('perfect', { whole, done: multipliedOut(root, 2) }),
                show: working(`${number} = ${plus}${root}`),
              },
              { say: say('fraction', { value }), show: working(`${number} = ${plus}${root}`, `= ${value}`) },
            ]
          : [
              {
                say: say('between', { whole, low: root ** 2, high: (root + 1) ** 2 }),
                show: working(squared(root), squared(root + 1)),
              },
              {
                say: say('root', { added: String(added > 0) }),
                show: working(`${number} = ${(added + Math.sqrt(whole)).toFixed(10).slice(0, -5)}…`),
              },
            ],
      }
    },
  }),
]

// Naming, measuring and working out angles.
import { among } from '../../questions/draft.ts'
import { equation } from '../../math/expressions.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { triangleWithAngles } from '../../figures/geometry.ts'
import { drawPair, drawUntil } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const KINDS = ['acute', 'right', 'obtuse'] as const

export const ANGLES = [
  defineSkill({
    id: 'kinds-of-angle',
    grade: '4',
    standards: ['4.G.A.1'],
    focus: 'geometry',
    prerequisites: ['quadrilaterals'],
    sticker: 'boomerang',
    write({ random, step, within, say }) {
      const kind = random.pick(KINDS)
      const size = 90 + (KINDS.indexOf(kind) - 1) * 5 * within([8, 13], [7, 13], [4, 7])
      return {
        words: say('ask'),
        figure: {
          kind: 'angles',
          from: step === 1 ? 0 : 15 * random.int(1, 23),
          sizes: [size],
          labels: [null],
        },
        ...among(
          KINDS.map((each) => say(each)),
          KINDS.indexOf(kind),
        ),
        workedSteps: [say('why', { kind })],
      }
    },
  }),
  defineSkill({
    id: 'read-a-protractor',
    grade: '4',
    standards: ['4.MD.C.6', '4.MD.C.5'],
    focus: 'measurement',
    prerequisites: ['kinds-of-angle', 'number-lines'],
    sticker: 'sunrise',
    write({ random, by, within, say }) {
      const from = 10 * within([0, 0], [0, 0], [1, 5])
      const size = drawUntil(
        () => 10 * random.int(2, by(16, 16, 12)) + by(0, 5, 0),
        (drawn) => drawn !== 90,
      )
      return {
        words: say('ask'),
        figure: { kind: 'angles', from, sizes: [size], labels: [null], protractor: true },
        answer: size,
        unit: '°',
        spacing: 10,
        most: 180,
        mistakes: [
          ['wrong-scale', 180 - size],
          ['start-ignored', from + size],
        ],
        workedSteps: [
          say('rays', { from, to: from + size }),
          ...(from > 0 ? [equation(from + size, '−', from)] : []),
        ],
      }
    },
  }),
  defineSkill({
    id: 'add-angles',
    grade: '4',
    standards: ['4.MD.C.7'],
    focus: 'geometry',
    prerequisites: ['kinds-of-angle', 'subtract-within-1000'],
    sticker: 'folding-hand-fan',
    write({ random, step, by, say }) {
      const a = by(5 * random.int(6, 14), 5 * random.int(5, 13), random.int(32, 78))
      const b = by(5 * random.int(6, 16), 90 - a, random.int(32, 88))
      const shared = {
        figure: { kind: 'angles', from: 0, sizes: [a, b], labels: [`${a}°`, step === 1 ? `${b}°` : '?'] },
        unit: '°',
        spacing: by(5, 5, 10),
      } as const
      if (step === 1)
        return {
          ...shared,
          words: say('whole'),
          answer: a + b,
          mistakes: [['subtracted-instead', Math.abs(a - b)]],
          workedSteps: [equation(a, '+', b)],
        }
      return {
        ...shared,
        words: say('part', { whole: a + b }),
        answer: b,
        mistakes: [['added-instead', 2 * a + b]],
        workedSteps: [equation(a + b, '−', a)],
      }
    },
  }),
  defineSkill({
    id: 'angle-pairs',
    grade: '7',
    standards: ['7.G.B.5'],
    focus: 'geometry',
    prerequisites: ['add-angles', 'one-step-equations'],
    sticker: 'chopsticks',
    write({ random, step, by, say }) {
      const total = by(random.pick([90, 180]), 180, 180)
      const a = drawUntil(
        () => random.int(27, total - (step === 3 ? 100 : 27)),
        (drawn) => Math.abs(2 * drawn - total) > 8,
      )
      const shared = { words: say('ask'), unit: '°', spacing: 10, most: 180 } as const
      if (step === 2) {
        const isOpposite = random.chance(0.5)
        const figure = {
          kind: 'angles',
          from: 5 * random.int(1, 6),
          sizes: [a, 180 - a, a, 180 - a],
          labels: [`${a}°`, isOpposite ? null : '?', isOpposite ? '?' : null, null],
        } as const
        if (isOpposite)
          return {
            ...shared,
            figure,
            answer: a,
            mistakes: [
              ['other-part', 180 - a],
              ['wrong-total-angle', 90 - a],
            ],
            workedSteps: [say('vertical', { size: a })],
          }
        return {
          ...shared,
          figure,
          answer: 180 - a,
          mistakes: [
            ['other-part', a],
            ['wrong-total-angle', 90 - a],
          ],
          workedSteps: [say('total', { total }), equation(180, '−', a)],
        }
      }
      const known = step === 3 ? [a, random.int(30, 65)] : [a]
      const answer = known.reduce((left, size) => left - size, total)
      return {
        ...shared,
        figure: {
          kind: 'angles',
          from: 0,
          sizes: [...known, answer],
          labels: [...known.map((size) => `${size}°`), '?'],
        },
        answer,
        mistakes: [
          ['wrong-total-angle', answer + 270 - 2 * total],
          ['stopped-early', total - a],
        ],
        workedSteps: [say('total', { total }), `${[total, ...known].join(' − ')} = ${answer}`],
      }
    },
  }),
  defineSkill({
    id: 'triangle-angles',
    grade: '8',
    standards: ['8.G.A.5'],
    focus: 'geometry',
    prerequisites: ['angle-pairs'],
    sticker: 'tent',
    write({ random, step, say }) {
      const [a, other] = drawPair(
        () => random.int(35, 70),
        () => random.int(35, 85),
        (x, y) => x + y < 140 && x + y !== 90,
      )
      const b = step === 2 ? a : other
      const top = 180 - a - b
      const shared = { unit: '°', spacing: 10, most: 180 } as const
      const third = `180 − ${a} − ${b} = ${top}`
      if (step === 3)
        return {
          ...shared,
          words: say('outside', { a, b }),
          answer: a + b,
          mistakes: [['stopped-early', top]],
          workedSteps: [third, say('line'), equation(180, '−', top)],
        }
      const figure = {
        kind: 'shape',
        colour: anyColour(random),
        corners: triangleWithAngles(a, b),
        angles: step === 1 ? [`${a}°`, `${b}°`, '?'] : ['?', '?', `${top}°`],
      } as const
      if (step === 1)
        return {
          ...shared,
          words: say('ask'),
          figure,
          answer: top,
          mistakes: [
            ['stopped-early', a + b],
            ['stopped-early', 180 - a],
          ],
          workedSteps: [third],
        }
      return {
        ...shared,
        words: say('equal'),
        figure,
        answer: a,
        mistakes: [
          ['stopped-early', 2 * a],
          ['other-part', top],
        ],
        workedSteps: [equation(180, '−', top), equation(2 * a, '÷', 2)],
      }
    },
  }),
]

// The space inside a flat shape, and the distance around it.
import type { Random } from '../../../random.ts'
import { equation, power } from '../../math/expressions.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { quadrilateral, triangle } from '../../figures/geometry.ts'
import { addingUp } from '../methods/multiplying.ts'
import { decimal, drawPair, ratio, sum } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const shape = (random: Random, corners: Point[], sides: (number | '?' | null)[]): Figure<'shape'> => ({
  kind: 'shape',
  colour: anyColour(random),
  corners,
  sides: sides.map((side) => (side === null ? null : String(side))),
})

/** Wider than it is tall, but never a sliver. */
const rectangleSides = (random: Random, most: number) =>
  drawPair(
    () => random.int(4, most),
    () => random.int(3, 9),
    (width, height) => width > height && width <= 3 * height && width * height !== 2 * (width + height),
  )

/** A rectangle with its top right corner cut out. */
function ell(random: Random) {
  const [left, right, low, high] = [random.int(2, 5), random.int(2, 5), random.int(2, 4), random.int(2, 4)]
  const corners: Point[] = [
    [0, 0],
    [left + right, 0],
    [left + right, low],
    [left, low],
    [left, low + high],
    [0, low + high],
  ]
  return { corners, left, right, low, high, sides: [left + right, low, right, high, left, low + high] }
}

const TRIPLES = [
  [3, 4, 5],
  [6, 8, 10],
  [9, 12, 15],
  [5, 12, 13],
  [12, 16, 20],
  [8, 15, 17],
  [15, 20, 25],
  [10, 24, 26],
  [18, 24, 30],
  [20, 21, 29],
] as const

export const AREA = [
  defineSkill({
    id: 'area-in-squares',
    grade: '3',
    standards: ['3.MD.C.6', '3.MD.C.7'],
    focus: 'geometry',
    prerequisites: ['arrays', 'times-tables'],
    sticker: 'chequered-flag',
    write({ random, step, by, say }) {
      const words = say('ask')
      if (step === 3) {
        const { corners, left, right, low, high, sides } = ell(random)
        const parts = [left * (low + high), right * low]
        return {
          words,
          figure: shape(
            random,
            corners,
            sides.map((side, at) => (at === 0 || at === 3 ? null : side)),
          ),
          answer: sum(parts),
          mistakes: [
            ['half-forgotten', (left + right) * (low + high)],
            ['stopped-early', left * (low + high)],
            ['perimeter-for-area', sum(sides)],
          ],
          workedSteps: [
            say('split'),
            equation(left, '×', low + high),
            equation(right, '×', low),
            ...addingUp(parts),
          ],
        }
      }
      const [width, height] = rectangleSides(random, by(7, 10, 10))
      return {
        words,
        figure:
          step === 1
            ? { kind: 'array', rows: height, columns: width, look: 'squares' }
            : shape(random, quadrilateral(width, height), [width, height]),
        answer: width * height,
        mistakes: [
          ['perimeter-for-area', 2 * (width + height)],
          ['factors-added', width + height],
          ['one-group-off', width * (height - 1)],
        ],
        workedSteps: [equation(height, '×', width)],
      }
    },
  }),
  defineSkill({
    id: 'perimeter',
    grade: '3',
    standards: ['3.MD.D.8'],
    focus: 'geometry',
    prerequisites: ['add-several', 'name-polygons'],
    sticker: 'horse',
    write({ random, step, say }) {
      if (step === 3) {
        const { corners, sides } = ell(random)
        return {
          words: say('ask'),
          figure: shape(random, corners, sides),
          answer: sum(sides),
          mistakes: [['stopped-early', sum(sides.slice(0, -1))]],
          workedSteps: addingUp(sides),
        }
      }
      const [width, height] = rectangleSides(random, 12)
      const sides = [width, height, width, height]
      return {
        words: say(step === 1 ? 'ask' : 'rectangle'),
        figure: shape(random, quadrilateral(width, height), sides.slice(0, step === 1 ? 4 : 2)),
        answer: sum(sides),
        spacing: 2,
        mistakes: [
          ['area-for-perimeter', width * height],
          ['stopped-early', width + height],
        ],
        workedSteps: addingUp(sides),
      }
    },
  }),
  defineSkill({
    id: 'rectangle-formulas',
    grade: '4',
    standards: ['4.MD.A.3'],
    focus: 'geometry',
    prerequisites: ['area-in-squares', 'perimeter', 'multiply-by-one-digit'],
    sticker: 'house-with-garden',
    write({ random, step, by, say }) {
      const [width, height] = rectangleSides(random, by(24, 14, 18))
      const [area, perimeter] = [width * height, 2 * (width + height)]
      const words = say(by('area', 'fromArea', 'fromPerimeter'), { width, height, area, perimeter })
      if (step === 1)
        return {
          words,
          answer: area,
          spacing: height,
          mistakes: [
            ['perimeter-for-area', perimeter],
            ['factors-added', width + height],
          ],
          workedSteps: [equation(width, '×', height)],
        }
      const asked = {
        words,
        figure: shape(random, quadrilateral(width, height), ['?', height]),
        answer: width,
      }
      if (step === 2)
        return {
          ...asked,
          mistakes: [
            ['subtracted-to-divide', area - height],
            ['perimeter-for-area', ratio(area, 2).sub(height)],
          ],
          workedSteps: [equation(area, '÷', height)],
        }
      return {
        ...asked,
        mistakes: [
          ['stopped-early', 2 * width],
          ['area-for-perimeter', ratio(perimeter, height)],
        ],
        workedSteps: [equation(perimeter, '÷', 2), equation(width + height, '−', height)],
      }
    },
  }),
  defineSkill({
    id: 'triangle-areas',
    grade: '6',
    standards: ['6.G.A.1'],
    focus: 'geometry',
    prerequisites: ['rectangle-formulas', 'multiply-fractions'],
    sticker: 'sailboat',
    write({ random, step, by, say }) {
      const [base, height] = [random.int(7, 14), step === 1 ? random.int(4, 8) : 2 * random.int(2, 4)]
      const [lean, top] = [random.int(2, 3), by(base, 0, base - random.int(4, 5))]
      const corners = step === 2 ? triangle(base, height, lean + 1) : quadrilateral(base, height, lean, top)
      const figure = {
        ...shape(random, corners, step === 3 ? [base, null, top] : [base]),
        height: { corner: corners.length - 1, label: String(height) },
      }
      const answer = ((base + top) * height) / 2
      return {
        words: say('ask'),
        figure,
        answer,
        spacing: 2,
        mistakes: [
          step === 1 ? ['formulas-swapped', ratio(answer, 2)] : ['half-forgotten', 2 * answer],
          ['half-forgotten', base * height],
          ['factors-added', base + height],
        ],
        workedSteps: by(
          [equation(base, '×', height)],
          [equation(base, '×', height), equation(2 * answer, '÷', 2)],
          [equation(base, '+', top), equation(base + top, '×', height), equation(2 * answer, '÷', 2)],
        ),
      }
    },
  }),
  defineSkill({
    id: 'circles',
    grade: '7',
    standards: ['7.G.B.4'],
    focus: 'geometry',
    prerequisites: ['triangle-areas', 'multiply-decimals', 'work-out-powers'],
    sticker: 'wheel',
    write({ random, step, by, say }) {
      const radius = random.int(by(1, 3, 3), by(12, 20, 15))
      const part = by(random.pick(['radius', 'diameter'] as const), 'radius', 'diameter')
      const figure = {
        kind: 'circle',
        colour: anyColour(random),
        across: { part, label: String(part === 'radius' ? radius : 2 * radius) },
      } as const
      const pi = decimal(314, 2)
      if (step === 1) {
        return {
          words: say('around'),
          figure,
          answer: pi.mul(2 * radius),
          spacing: pi,
          mistakes: [
            ['radius-and-diameter', pi.mul(part === 'radius' ? radius : 4 * radius)],
            ['formulas-swapped', pi.mul(radius ** 2)],
          ],
          workedSteps: [
            ...(part === 'radius' ? [equation(2, '×', radius)] : []),
            equation(pi, '×', 2 * radius),
          ],
        }
      }
      return {
        words: say('area'),
        figure,
        answer: radius ** 2,
        spacing: radius,
        mistakes: [
          ['formulas-swapped', 2 * radius],
          ['radius-and-diameter', 4 * radius ** 2],
        ],
        workedSteps: [
          ...(step === 3 ? [say('radius', { half: equation(2 * radius, '÷', 2) })] : []),
          `${power(radius, 2)} = ${radius ** 2}`,
        ],
      }
    },
  }),
  defineSkill({
    id: 'pythagoras',
    grade: '8',
    standards: ['8.G.B.7'],
    focus: 'geometry',
    prerequisites: ['square-and-cube-roots', 'triangle-areas'],
    sticker: 'classical-building',
    write({ random, by, say }) {
      const [short, long, c] = random.pick(by(TRIPLES.slice(0, 6), TRIPLES.slice(0, 7), TRIPLES.slice(3)))
      const [a, b] = random.chance(0.5) ? [short, long] : [long, short]
      const findsLeg = by(false, true, random.chance(0.5))
      const [slope, upright] = findsLeg ? ([c, '?'] as const) : (['?', b] as const)
      const figure = random.chance(0.5)
        ? shape(random, triangle(a, b, 0), [a, slope, upright])
        : shape(random, triangle(a, b, a), [a, upright, slope])
      const asked = { words: say('ask'), figure }
      if (findsLeg)
        return {
          ...asked,
          answer: b,
          mistakes: [
            ['sides-added', c - a],
            ['stopped-early', b * b],
          ],
          workedSteps: [`${power(c, 2)} − ${power(a, 2)} = ${b * b}`, `√${b * b} = ${b}`],
        }
      return {
        ...asked,
        answer: c,
        mistakes: [
          ['sides-added', a + b],
          ['stopped-early', c * c],
        ],
        workedSteps: [`${power(a, 2)} + ${power(b, 2)} = ${c * c}`, `√${c * c} = ${c}`],
      }
    },
  }),
]

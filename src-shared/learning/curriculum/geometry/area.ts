// Areas found by cutting a shape up or doubling it, and the measures of a circle.
import type { Random } from '../../../random.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import { quadrilateral, rectangleAt, shifted, triangle } from '../../figures/geometry.ts'
import type { Path } from '../../figures/manipulatives/grid.ts'
import { equation, power } from '../../math/expressions.ts'
import { decimal, ratio, written } from '../../math/numbers.ts'
import type { Draft } from '../../questions/draft.ts'
import { labelledShape, lineByLine, paperOf, region, segment } from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('triangle-areas')

const PI = decimal(314, 2)

function withHeight(
  random: Random,
  corners: readonly Point[],
  sides: (number | null)[],
  height: number,
): Figure {
  return {
    ...labelledShape(random, corners, sides),
    height: { corner: corners.length - 1, label: String(height) },
  }
}

function parallelogramArea(random: Random): Draft {
  const [base, height, lean] = [random.int(5, 9), random.int(3, 7), random.int(2, 3)]
  const corners = quadrilateral(base, height, lean)
  const grid = (...paths: Path[]) => paperOf(base + lean, ...paths)
  const offcut = triangle(lean, height, lean)
  const rest = region([
    [lean, 0],
    [base, 0],
    [base + lean, height],
    [lean, height],
  ])
  return {
    words: phrase('ask'),
    figure: withHeight(random, corners, [base], height),
    answer: base * height,
    spacing: 2,
    mistakes: [
      ['formulas-swapped', ratio(base * height, 2)],
      ['factors-added', base + height],
    ],
    errorHints: { 'formulas-swapped': phrase('notHalf') },
    hint: phrase('slideHint'),
    model: grid(region(corners)),
    workedSteps: [
      { say: phrase('cut'), show: grid(rest, region(offcut)) },
      { say: phrase('slide', { base, height }), show: grid(rest, region(shifted(offcut, [base, 0]))) },
      {
        say: phrase('rectangle', { product: equation(base, '×', height) }),
        show: grid(region(rectangleAt([lean, 0], base, height), base * height)),
      },
    ],
  }
}

function triangleArea(random: Random): Draft {
  const [base, height, lean] = [random.int(7, 11), 2 * random.int(2, 4), random.int(3, 4)]
  const [corners, whole] = [triangle(base, height, lean), base * height]
  const boxed = (...paths: Path[]) =>
    paperOf(Math.max(base, height), region(rectangleAt([0, 0], base, height)), ...paths)
  return {
    words: phrase('ask'),
    figure: withHeight(random, corners, [base], height),
    answer: whole / 2,
    spacing: 2,
    mistakes: [
      ['half-forgotten', whole],
      ['factors-added', base + height],
    ],
    hint: phrase('boxHint', { base, height }),
    model: paperOf(Math.max(base, height), region(corners)),
    workedSteps: [
      { say: phrase('box', { product: equation(base, '×', height) }), show: boxed(region(corners)) },
      {
        say: phrase('halves'),
        show: boxed(
          region(corners),
          segment([
            [lean, 0],
            [lean, height],
          ]),
        ),
      },
      { say: phrase('half', { half: equation(whole, '÷', 2) }), show: boxed(region(corners, whole / 2)) },
    ],
  }
}

function trapezoidArea(random: Random): Draft {
  const [base, height, lean] = [random.int(8, 12), 2 * random.int(2, 4), random.int(2, 3)]
  const top = base - random.int(4, 5)
  const corners = quadrilateral(base, height, lean, top)
  const [lower, upper] = [(base * height) / 2, (top * height) / 2]
  const split = (...areas: number[]) =>
    paperOf(
      base,
      region(corners.slice(0, 3), areas[0]),
      region(
        corners.filter((_, at) => at !== 1),
        areas[1],
      ),
    )
  return {
    words: phrase('ask'),
    figure: withHeight(random, corners, [base, null, top], height),
    answer: lower + upper,
    spacing: 2,
    mistakes: [
      ['half-forgotten', 2 * (lower + upper)],
      ['formulas-swapped', base * height],
      ['stopped-early', lower],
    ],
    errorHints: {
      'half-forgotten': phrase('twoHalves'),
      'formulas-swapped': phrase('shorterTop'),
      'stopped-early': phrase('oneTriangle'),
    },
    hint: phrase('diagonalHint', { height }),
    model: paperOf(base, region(corners)),
    workedSteps: [
      { say: phrase('diagonal', { height }), show: split() },
      { say: phrase('lower', { area: `${base} × ${height} ÷ 2 = ${lower}` }), show: split(lower) },
      { say: phrase('upper', { top, area: `${top} × ${height} ÷ 2 = ${upper}` }), show: split(lower, upper) },
      phrase('both', { sum: equation(lower, '+', upper) }),
    ],
  }
}

export const AREA = [
  defineSkill({
    id: 'triangle-areas',
    grade: '6',
    standards: ['6.G.A.1'],
    focus: 'geometry',
    prerequisites: ['rectangle-formulas', 'multiply-fractions'],
    sticker: 'sailboat',
    write: ({ random, by }) => by(parallelogramArea, triangleArea, trapezoidArea)(random),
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
      const [part, diameter] = [
        by(random.pick(['radius', 'diameter'] as const), 'radius', 'diameter'),
        2 * radius,
      ]
      const figure = {
        kind: 'circle',
        colour: anyColour(random),
        across: { part, label: String(part === 'radius' ? radius : diameter) },
      } as const
      const values = { part, radius, diameter }
      if (step === 1) {
        const [answer, parts] = [PI.mul(diameter), `${3 * diameter} + ${written(decimal(14 * diameter, 2))}`]
        return {
          words: say('around'),
          figure,
          answer,
          spacing: PI,
          mistakes: [
            ['radius-and-diameter', PI.mul(part === 'radius' ? radius : 4 * radius)],
            ['formulas-swapped', PI.mul(radius ** 2)],
          ],
          hint: say('aroundHint', values),
          ...lineByLine(part === 'radius' ? `? = π × 2 × ${radius}` : `? = π × ${diameter}`, [
            [say('diameters', values), `= 3.14 × ${diameter}`],
            [say('inParts', values), `= 3 × ${diameter} + 0.14 × ${diameter}`],
            [say('addParts', { sum: `${parts} = ${written(answer)}` }), `= ${parts}`, `= ${written(answer)}`],
          ]),
        }
      }
      const halving = [
        say('radius', { half: equation(diameter, '÷', 2) }),
        `= ${power(radius, 2)} × π`,
      ] as const
      return {
        words: say('area'),
        math: '? × π',
        figure,
        answer: radius ** 2,
        spacing: radius,
        mistakes: [
          ['formulas-swapped', diameter],
          ...(step === 3 ? [['radius-and-diameter', diameter ** 2] as const] : []),
        ],
        errorHints: { 'formulas-swapped': say('thatIsAround') },
        hint: say('areaHint', values),
        ...lineByLine(`? × π = ${power(step === 3 ? `(${diameter} ÷ 2)` : radius, 2)} × π`, [
          ...(step === 3 ? [halving] : []),
          [say('squares', values), `= ${radius} × ${radius} × π`],
          [say('square', { product: equation(radius, '×', radius) }), `= ${radius ** 2} × π`],
        ]),
      }
    },
  }),
]

// The space inside rectangles and shapes made of them, and the distance around.
import type { Random } from '../../../random.ts'
import type { Point } from '../../figures/figure.ts'
import { quadrilateral, rectangleAt, triangleWithSides } from '../../figures/geometry.ts'
import { equation } from '../../math/expressions.ts'
import { drawPair, placeParts, ratio, run, unround } from '../../math/numbers.ts'
import { sum } from '../../../sum.ts'
import type { Draft } from '../../questions/draft.ts'
import {
  barOf,
  byPlaces,
  labelledShape,
  paperOf,
  productByPlaces,
  rectangleOf,
  region,
  squares,
} from './models.ts'
import { defineSkill, skillsSection } from './strand.ts'

const area = skillsSection('area-in-squares').phrase
const around = skillsSection('perimeter').phrase
const formulas = skillsSection('rectangle-formulas').phrase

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
  return {
    corners,
    left,
    right,
    low,
    tall: low + high,
    sides: [left + right, low, right, high, left, low + high],
  }
}

function areaOfEll(random: Random): Draft {
  const { corners, left, right, low, tall, sides } = ell(random)
  const [first, second, size] = [left * tall, right * low, Math.max(left + right, tall)]
  const split = (...areas: number[]) =>
    paperOf(
      size,
      region(rectangleAt([0, 0], left, tall), areas[0]),
      region(rectangleAt([left, 0], right, low), areas[1]),
    )
  return {
    words: area('ask'),
    figure: labelledShape(
      random,
      corners,
      sides.map((side, at) => (at === 0 || at === 3 ? null : side)),
    ),
    answer: first + second,
    mistakes: [
      ['stopped-early', first],
      ['perimeter-for-area', sum(sides)],
    ],
    hint: area('splitHint'),
    model: paperOf(size, region(corners)),
    workedSteps: [
      { say: area('split'), show: split() },
      {
        say: area('tall', { rows: tall, columns: left, product: equation(tall, '×', left) }),
        show: split(first),
      },
      {
        say: area('short', { rows: low, columns: right, product: equation(low, '×', right) }),
        show: split(first, second),
      },
      area('both', { sum: equation(first, '+', second) }),
    ],
  }
}

function sideFromPerimeter(random: Random): Draft {
  const [base, right, left] = [random.int(9, 13), random.int(7, 11), random.int(7, 11)]
  const total = base + right + left
  return {
    words: around('missing', { total }),
    figure: labelledShape(random, triangleWithSides(base, right, left), [base, right, '?']),
    answer: left,
    mistakes: [
      ['stopped-early', base + right],
      ['stopped-early', total - base],
      ['added-instead', total + base + right],
    ],
    hint: around('missingHint', { total }),
    model: barOf([base, right, [left, '?']], total),
    workedSteps: [
      around('threeSides', { total }),
      {
        say: around('known', { sum: equation(base, '+', right) }),
        show: barOf([base + right, [left, '?']], total),
      },
      {
        say: around('rest', { difference: equation(total, '−', base + right) }),
        show: barOf([base, right, left], total),
      },
    ],
  }
}

function garden(random: Random): Draft {
  const [width, height] = [unround(random, [12, 28]), random.int(4, 9)]
  const [tens = 0, ones = 0] = placeParts(width)
  const values = { width, height, tens, ones }
  return {
    words: formulas('area', values),
    answer: width * height,
    spacing: height,
    mistakes: [
      ['perimeter-for-area', 2 * (width + height)],
      ['factors-added', width + height],
    ],
    story: {
      structure: {
        kind: 'barModel',
        bars: barOf(run(width, height, 0), '?').bars.map((bar) => ({
          ...bar,
          name: formulas('rowCount', values),
        })),
      },
      equation: `${width} × ${height} = ?`,
      others: [
        ['perimeter-for-area', `2 × (${width} + ${height}) = ?`],
        ['factors-added', `${width} + ${height} = ?`],
      ],
    },
    hint: formulas('areaHint', values),
    model: byPlaces(height, width),
    workedSteps: [
      formulas('rows', values),
      { say: formulas('split', values), show: byPlaces(height, width, true) },
      formulas('addParts', { product: productByPlaces(height, width) }),
    ],
  }
}

export const RECTANGLES = [
  defineSkill({
    id: 'area-in-squares',
    grade: '3',
    standards: ['3.MD.C.6', '3.MD.C.7'],
    focus: 'geometry',
    prerequisites: ['arrays', 'times-tables'],
    sticker: 'chequered-flag',
    write({ random, step, by, say }) {
      if (step === 3) return areaOfEll(random)
      const [width, height] = rectangleSides(random, by(7, 10, 10))
      const values = { width, height, product: equation(height, '×', width) }
      return {
        words: say('ask'),
        figure:
          step === 1
            ? { kind: 'array', rows: height, columns: width, look: 'squares' }
            : labelledShape(random, quadrilateral(width, height), [width, height]),
        answer: width * height,
        mistakes: [
          ['perimeter-for-area', 2 * (width + height)],
          ['factors-added', width + height],
          ['one-group-off', width * (height - 1)],
        ],
        errorHints: { 'one-group-off': say('rowOff') },
        hint: say(step === 1 ? 'countHint' : 'sidesHint', values),
        model: squares(height, width),
        workedSteps: [
          { say: say('row', values), show: squares(height, width, 1) },
          { say: say('rows', values), show: squares(height, width, height) },
        ],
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
    write({ random, step, by, say }) {
      if (step === 3 && random.chance(0.5)) return sideFromPerimeter(random)
      const [width, height] = rectangleSides(random, 12)
      const { corners, sides } =
        step === 3
          ? ell(random)
          : { corners: quadrilateral(width, height), sides: [width, height, width, height] }
      const halves = [sides.slice(0, sides.length / 2), sides.slice(sides.length / 2)]
      const [first = '', second = ''] = halves.map((half) => `${half.join(' + ')} = ${sum(half)}`)
      const values = { width, height, count: sides.length, first, second }
      const answer = sum(sides)
      return {
        words: say(by('ask', 'rectangle', 'ask')),
        figure: labelledShape(random, corners, step === 2 ? [width, height] : sides),
        answer,
        spacing: 2,
        mistakes:
          step === 3
            ? [['stopped-early', sum(sides.slice(0, -1))]]
            : [
                ['area-for-perimeter', width * height],
                ['stopped-early', width + height],
              ],
        errorHints: { 'stopped-early': say('sideMissed', values) },
        hint: say(step === 2 ? 'oppositeHint' : 'walkHint', values),
        model: barOf(sides, '?'),
        workedSteps: [
          say(step === 2 ? 'opposite' : 'walk', values),
          { say: say(step === 3 ? 'threes' : 'halfway', values), show: barOf(halves.map(sum), '?') },
          {
            say: say('allTheWay', { sum: `${halves.map(sum).join(' + ')} = ${answer}` }),
            show: barOf(halves.map(sum), answer),
          },
        ],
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
      if (step === 1) return garden(random)
      const [width, height] = rectangleSides(random, by(12, 12, 18))
      const [inside, perimeter] = [width * height, 2 * (width + height)]
      const values = { width, height, area: inside, perimeter }
      const asked = {
        figure: labelledShape(random, quadrilateral(width, height), ['?', height]),
        answer: width,
      }
      if (step === 2)
        return {
          ...asked,
          words: say('fromArea', values),
          mistakes: [
            ['subtracted-to-divide', inside - height],
            ['perimeter-for-area', ratio(inside, 2).sub(height)],
          ],
          errorHints: { 'perimeter-for-area': say('isArea', values) },
          hint: say('fromAreaHint', values),
          model: rectangleOf(String(height), '?', inside),
          workedSteps: [
            say('columns', values),
            {
              say: say('divide', { ...values, quotient: equation(inside, '÷', height) }),
              show: rectangleOf(String(height), String(width), inside),
            },
          ],
        }
      return {
        ...asked,
        words: say('fromPerimeter', values),
        mistakes: [
          ['stopped-early', 2 * width],
          ['area-for-perimeter', ratio(perimeter, height)],
        ],
        errorHints: { 'area-for-perimeter': say('isPerimeter', values), 'stopped-early': say('twoSides') },
        hint: say('fromPerimeterHint', values),
        model: barOf([[width, '?'], height, [width, '?'], height], perimeter),
        workedSteps: [
          say('fourSides', values),
          {
            say: say('half', { half: equation(perimeter, '÷', 2) }),
            show: barOf([[width, '?'], height], width + height),
          },
          {
            say: say('rest', { difference: equation(width + height, '−', height) }),
            show: barOf([width, height], width + height),
          },
        ],
      }
    },
  }),
]

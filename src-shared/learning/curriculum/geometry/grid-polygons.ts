// Polygons given by the coordinates of their corners.
import type { Random } from '../../../random.ts'
import { cornerAt, rectangleAt } from '../../figures/geometry.ts'
import { equation, point } from '../../math/expressions.ts'
import { listed } from '../../math/notation.ts'
import { drawUntil, ratio, run } from '../../math/numbers.ts'
import type { Draft } from '../../questions/draft.ts'
import { region, segment } from './models.ts'
import { drawnOn, gridWith, plotting } from './plotting.ts'
import { defineSkill, skillsSection } from './strand.ts'

const { phrase } = skillsSection('polygons-on-a-grid')

const REACH = 5

/** It lies across both axes, so that no length is a coordinate. */
function rectangleAcrossAxes(random: Random) {
  const span = () => [random.int(1, REACH - 1), random.int(1, REACH)] as const
  const [[left, right], [below, above]] = [span(), span()]
  const [width, height] = [left + right, below + above]
  return { left, right, below, above, width, height, corners: rectangleAt([-left, -below], width, height) }
}

function fourthCorner(random: Random): Draft {
  const { corners } = rectangleAcrossAxes(random)
  const missing = random.int(0, 3)
  const given = run(missing + 1, 3).map((at) => cornerAt(corners, at))
  const [first = '', second = '', third = ''] = given.map((at) => point(...at))
  const [[x, y], grid] = [cornerAt(corners, missing), gridWith(-REACH, REACH, given)]
  // The corners run round from the bottom left, so the level sides join 0 to 1 and 2 to 3.
  const [level, upright] = [
    cornerAt(corners, missing % 2 === 0 ? missing + 1 : missing - 1),
    cornerAt(corners, 3 - missing),
  ]
  return {
    words: phrase('fourth', { first, second, third }),
    ...plotting(grid, [x, y], [{ at: [y, x], mistake: 'order-swapped' }, { at: [-x, y] }, { at: [x, -y] }]),
    hint: phrase('fourthHint'),
    workedSteps: [
      { say: phrase('join'), show: drawnOn(grid, segment(given)) },
      phrase('sameX', { at: point(...upright), x }),
      {
        say: phrase('sameY', { at: point(...level), y }),
        show: { ...drawnOn(grid, region(corners)), pin: [x, y] },
      },
    ],
  }
}

export const GRID_POLYGONS = [
  defineSkill({
    id: 'polygons-on-a-grid',
    grade: '6',
    standards: ['6.G.A.3'],
    focus: 'geometry',
    prerequisites: ['four-quadrants', 'triangle-areas'],
    sticker: 'stadium',
    write({ random, step, say }) {
      if (step === 1) return fourthCorner(random)
      const {
        left,
        right,
        below,
        above,
        width,
        height,
        corners: all,
      } = drawUntil(
        () => rectangleAcrossAxes(random),
        (drawn) => (drawn.width * drawn.height) % 2 === 0,
      )
      const corners = step === 2 ? all : all.slice(0, 3)
      const grid = gridWith(-REACH, REACH, corners)
      const sides = [segment(all.slice(0, 2), width), segment(all.slice(1, 3), height)]
      const [narrowed, lowered] = [Math.abs(right - left), Math.abs(above - below)]
      const measuring = [
        {
          say: say('width', { left, right, sum: equation(left, '+', right) }),
          show: drawnOn(grid, region(corners), ...sides.slice(0, 1)),
        },
        {
          say: say('height', { below, above, sum: equation(below, '+', above) }),
          show: drawnOn(grid, region(corners), ...sides),
        },
      ]
      const shared = { model: grid, errorHints: { 'signs-ignored': say('bothSides') } }
      const values = { corners: listed(corners.map((at) => point(...at))) }
      if (step === 2)
        return {
          ...shared,
          words: say('fence', values),
          answer: 2 * (width + height),
          spacing: 2,
          mistakes: [
            ['area-for-perimeter', width * height],
            ['stopped-early', width + height],
            ['signs-ignored', 2 * (narrowed + lowered)],
          ],
          hint: say('fenceHint'),
          workedSteps: [
            ...measuring,
            say('around', { sum: `2 × (${width} + ${height}) = ${2 * (width + height)}` }),
          ],
        }
      return {
        ...shared,
        words: say('triangle', values),
        answer: (width * height) / 2,
        mistakes: [
          ['half-forgotten', width * height],
          ['signs-ignored', ratio(narrowed * lowered, 2)],
        ],
        hint: say('triangleHint'),
        workedSteps: [
          ...measuring,
          say('half', { area: `${width} × ${height} ÷ 2 = ${(width * height) / 2}` }),
        ],
      }
    },
  }),
]

// Sorting shapes by what they have: sides, corners and symmetry.
import type { Random } from '../../../random.ts'
import { yesOrNo } from '../../questions/draft.ts'
import type { Point } from '../../figures/figure.ts'
import { anyColour, polygon, shapeName, type Polygon } from '../../figures/flat-shapes.ts'
import { quadrilateral, regular, triangle, turn, turned } from '../../figures/geometry.ts'
import { defineSkill } from './strand.ts'

const FOUR_SIDED = ['square', 'rectangle', 'rhombus', 'trapezoid', 'parallelogram'] as const

/** The families that each shape belongs to, besides its own. Trapezoids are left out: schools differ on them. */
const FAMILIES = {
  square: ['rectangle', 'rhombus', 'parallelogram', 'quadrilateral'],
  rectangle: ['parallelogram', 'quadrilateral'],
  rhombus: ['parallelogram', 'quadrilateral'],
  parallelogram: ['quadrilateral'],
} as const satisfies Partial<Record<Polygon, readonly Polygon[]>>

/** A shape with a line through it that is, or only looks like, a line of symmetry. */
function folded(
  random: Random,
  truth: boolean,
  diagonal: boolean,
): { corners: readonly Point[]; fold: [Point, Point] } {
  const [width, height] = [2 * random.int(4, 5), random.int(3, 5)]
  const upright = (x: number): [Point, Point] => [
    [x, 0],
    [x, height],
  ]
  if (diagonal)
    return truth
      ? {
          corners: random.pick([
            quadrilateral(1, 1),
            [
              [0, 0],
              [1, 0.3],
              [1, 1],
              [0.3, 1],
            ],
          ]),
          fold: [
            [0, 0],
            [1, 1],
          ],
        }
      : {
          corners: quadrilateral(width, height),
          fold: [
            [0, 0],
            [width, height],
          ],
        }
  const off = truth ? 0 : 2
  return random.pick([
    { corners: triangle(width, height, width / 2 + off), fold: upright(width / 2 + off) },
    { corners: quadrilateral(width, height), fold: upright(width / 2 - off) },
    {
      corners: truth ? quadrilateral(width, height, 2, width - 4) : quadrilateral(width, height, 2),
      fold: upright(width / 2 + off / 2),
    },
  ])
}

export const SHAPE_PROPERTIES = [
  defineSkill({
    id: 'quadrilaterals',
    grade: '3',
    standards: ['3.G.A.1'],
    focus: 'geometry',
    prerequisites: ['name-polygons'],
    sticker: 'framed-picture',
    write({ random, by, say }) {
      const [truth, kind] = [random.chance(0.5), by('quadrilateral', 'rectangle', 'rhombus')]
      const members = by(FOUR_SIDED, ['rectangle', 'square'], ['rhombus', 'square'])
      const others = by(
        ['triangle', 'pentagon', 'hexagon'],
        ['rhombus', 'trapezoid', 'parallelogram'],
        ['rectangle', 'trapezoid', 'parallelogram'],
      )
      const shape = shapeName(kind)
      return {
        words: say('ask', { shape }),
        figure: polygon(random.pick(truth ? members : others), random, false),
        ...yesOrNo(truth),
        workedSteps: [say('needs', { shape, kind }), say('has', { truth: String(truth) })],
      }
    },
  }),
  defineSkill({
    id: 'lines-of-symmetry',
    grade: '4',
    standards: ['4.G.A.3'],
    focus: 'geometry',
    prerequisites: ['quadrilaterals'],
    sticker: 'maple-leaf',
    write({ random, step, say }) {
      const colour = anyColour(random)
      if (step === 3) {
        const sides = random.pick([3, 4, 5, 6, 8])
        return {
          words: say('count'),
          figure: { kind: 'shape', colour, corners: turned(regular(sides), 15 * random.int(0, 3)) },
          answer: sides,
          workedSteps: [say('regular', { sides })],
        }
      }
      const truth = random.chance(0.5)
      const {
        corners,
        fold: [from, to],
      } = folded(random, truth, step === 2 && random.chance(0.5))
      const angle = step === 1 ? 0 : 30 * random.int(0, 11)
      return {
        words: say('ask'),
        figure: {
          kind: 'shape',
          colour,
          corners: turned(corners, angle),
          fold: [turn(from, angle), turn(to, angle)],
        },
        ...yesOrNo(truth),
        workedSteps: [say('fold', { truth: String(truth) })],
      }
    },
  }),
  defineSkill({
    id: 'shape-families',
    grade: '5',
    standards: ['5.G.B.3', '5.G.B.4'],
    focus: 'geometry',
    prerequisites: ['quadrilaterals'],
    sticker: 'nesting-dolls',
    write({ random, by, say }) {
      const truth = random.chance(0.5)
      const member = random.pick(
        by(['square', 'rectangle', 'rhombus'], ['square'], ['rectangle', 'rhombus', 'parallelogram']),
      )
      const family = random.pick(FAMILIES[member].filter((each) => by(each !== 'quadrilateral', true, true)))
      const [one, kind] = truth ? [member, family] : [family, member]
      const values = {
        first: shapeName(one),
        second: shapeName(kind),
        trait: say('trait', { kind }),
        truth: String(truth),
      }
      return {
        words: say(by('has', 'every', 'every'), values),
        ...yesOrNo(truth),
        workedSteps: [say('why', values)],
      }
    },
  }),
]

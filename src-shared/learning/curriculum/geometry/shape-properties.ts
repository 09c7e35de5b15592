// Sorting shapes by what they have: sides, corners and symmetry.
import type { Random } from '../../../random.ts'
import { yesOrNo } from '../../questions/draft.ts'
import type { Point } from '../../figures/figure.ts'
import { anyColour, polygon, shapeName, type Polygon } from '../../figures/flat-shapes.ts'
import {
  quadrilateral,
  rectangleAt,
  regular,
  shifted,
  triangle,
  turn,
  turned,
} from '../../figures/geometry.ts'
import { isThisA } from './shape-checks.ts'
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

/** A shape round the origin, with what its lines of symmetry go through and how many there are. */
function symmetric(random: Random): { corners: readonly Point[]; folds: string; lines: number } {
  const [long, short, sides] = [random.int(4, 5), random.int(2, 3), random.pick([3, 4, 5, 6, 8])]
  if (random.chance(0.55))
    return { corners: regular(sides), folds: sides % 2 === 0 ? 'even' : 'odd', lines: sides }
  return random.pick([
    { corners: rectangleAt([-long, -short], 2 * long, 2 * short), folds: 'sides', lines: 2 },
    {
      corners: [
        [0, -short],
        [long, 0],
        [0, short],
        [-long, 0],
      ],
      folds: 'corners',
      lines: 2,
    },
    { corners: shifted(triangle(2 * long, short + 1, long), [-long, 0]), folds: 'middle', lines: 1 },
    { corners: shifted(quadrilateral(2 * long, 4, 2, 2 * long - 4), [-long, 0]), folds: 'middle', lines: 1 },
  ])
}

/** What a shape of the wider family can have that keeps it out of the narrower one. */
function exception(wider: Polygon, narrower: Polygon) {
  if (narrower === 'parallelogram') return 'unparallel'
  return narrower === 'rhombus' || wider === 'rectangle' ? 'unequal' : 'slanted'
}

export const SHAPE_PROPERTIES = [
  defineSkill({
    id: 'quadrilaterals',
    grade: '3',
    standards: ['3.G.A.1'],
    focus: 'geometry',
    prerequisites: ['name-polygons'],
    sticker: 'framed-picture',
    write({ random, by }) {
      const [truth, kind] = [random.chance(0.5), by('quadrilateral', 'rectangle', 'rhombus')]
      const members = by(FOUR_SIDED, ['rectangle', 'square'], ['rhombus', 'square'])
      const others = by(
        ['triangle', 'pentagon', 'hexagon'],
        ['rhombus', 'trapezoid', 'parallelogram'],
        ['rectangle', 'trapezoid', 'parallelogram'],
      )
      return isThisA(kind, polygon(random.pick(truth ? members : others), random, false))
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
        const { corners, folds, lines } = symmetric(random)
        return {
          words: say('count'),
          figure: { kind: 'shape', colour, corners: turned(corners, 15 * random.int(0, 3)) },
          answer: lines,
          least: 0,
          hint: say('countHint'),
          workedSteps: [
            say('folds', { folds }),
            say('counted', { folds, lines, half: Math.floor(lines / 2) }),
          ],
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
        hint: say('foldHint'),
        workedSteps: [say('means'), say('fold', { truth: String(truth) })],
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
    write({ random, step, by, say }) {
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
        own: say('trait', { kind: one }),
        exception: exception(one, kind),
      }
      return {
        words: say(by('has', 'every', 'every'), values),
        ...yesOrNo(truth),
        hint: say(step === 1 ? 'hasHint' : 'everyHint', values),
        workedSteps: [
          say(step === 1 ? 'own' : 'needs', values),
          say(truth ? by('follows', 'belongs', 'belongs') : 'except', values),
        ],
      }
    },
  }),
]

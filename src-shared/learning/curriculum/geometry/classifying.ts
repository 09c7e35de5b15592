// Sorting shapes by their angles, and by sides that are parallel or perpendicular.
import type { Random } from '../../../random.ts'
import type { Figure, Point } from '../../figures/figure.ts'
import { anyColour } from '../../figures/flat-shapes.ts'
import {
  parallelPairs,
  quadrilateral,
  rightAngles,
  triangleWithAngles,
  turned,
} from '../../figures/geometry.ts'
import { oneOf } from '../../questions/draft.ts'
import { defineSkill } from './strand.ts'

const TRIANGLES = ['acute', 'right', 'obtuse'] as const

/** No angle is so near a right angle that it would take a protractor to tell. */
function triangleOf(random: Random, kind: (typeof TRIANGLES)[number]): Point[] {
  if (kind === 'acute') return triangleWithAngles(random.int(55, 70), random.int(55, 70))
  return triangleWithAngles(
    kind === 'right' ? 90 : random.int(112, 125),
    random.int(25, kind === 'right' ? 45 : 32),
  )
}

const kite = (long: number, short: number): Point[] => [
  [0, 0],
  [long, -2],
  [long + short, 0],
  [long, 2],
]

/** With none, one or two pairs of parallel sides, each with and without right angles. */
const quadrilaterals = (random: Random): Point[][] => [
  kite(6, 1.4),
  kite(4, 1),
  quadrilateral(9, 3, random.int(2, 3), random.int(3, 4)),
  quadrilateral(random.int(7, 9), random.int(3, 4), 0, 4),
  quadrilateral(random.int(4, 7), 3, random.int(2, 3)),
  quadrilateral(random.int(4, 8), 4),
]

export const CLASSIFYING = [
  defineSkill({
    id: 'sort-by-sides-and-angles',
    grade: '4',
    standards: ['4.G.A.2'],
    focus: 'geometry',
    prerequisites: ['kinds-of-angle'],
    sticker: 'kite',
    write({ random, step, say }) {
      const drawn = (corners: readonly Point[]): Figure => ({
        kind: 'shape',
        colour: anyColour(random),
        corners: turned(corners, 15 * random.int(0, 23)),
      })
      if (step === 1) {
        const kind = random.pick(TRIANGLES)
        const others = random.shuffle(TRIANGLES.filter((other) => other !== kind))
        return {
          words: say('triangle', { kind }),
          ...oneOf(
            drawn(triangleOf(random, kind)),
            [...others, ...others].map((other) => drawn(triangleOf(random, other))),
          ),
          hint: say('triangleHint'),
          workedSteps: [say('triangleMeans', { kind }), say('triangleFound', { kind })],
        }
      }
      const shapes = random.shuffle(quadrilaterals(random))
      const picking = (fits: (corners: readonly Point[]) => boolean) =>
        oneOf(drawn(random.pick(shapes.filter(fits))), shapes.filter((each) => !fits(each)).map(drawn))
      if (step === 2) {
        const pairs = random.int(0, 2)
        return {
          words: say('parallel', { pairs }),
          ...picking((corners) => parallelPairs(corners) === pairs),
          hint: say('parallelHint'),
          workedSteps: [say('parallelMeans'), say('parallelFound', { pairs })],
        }
      }
      const [parallel, perpendicular] = [random.chance(0.5), random.chance(0.5)]
      const values = { parallel: String(parallel), perpendicular: String(perpendicular) }
      return {
        words: say('both', values),
        ...picking(
          (corners) => parallelPairs(corners) > 0 === parallel && rightAngles(corners) > 0 === perpendicular,
        ),
        hint: say('bothHint'),
        workedSteps: [say('keepParallel', values), say('keepPerpendicular', values)],
      }
    },
  }),
]

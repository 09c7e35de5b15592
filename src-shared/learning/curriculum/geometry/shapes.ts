// Naming flat and solid shapes.
import type { Random } from '../../../random.ts'
import { among, oneOf, yesOrNo } from '../../questions/draft.ts'
import type { Figure } from '../../figures/figure.ts'
import { anyColour, flatShape, polygon, shapeName, type Polygon } from '../../figures/flat-shapes.ts'
import { miscounts } from '../methods/counting.ts'
import { run } from '../../math/numbers.ts'
import { defineSkill } from './strand.ts'

const SIDES = { triangle: 3, quadrilateral: 4, pentagon: 5, hexagon: 6 } as const
const BY_SIDES = ['triangle', 'quadrilateral', 'pentagon', 'hexagon'] as const

function solid(random: Random, name: 'box' | 'cylinder' | 'cone' | 'sphere'): Figure {
  const size = name === 'box' ? 4 : 2
  return {
    kind: 'solid',
    solid: name,
    width: size,
    depth: size,
    height: name === 'box' ? 4 : random.int(4, 6),
    labelled: false,
    colour: anyColour(random),
  }
}

export const SHAPES = [
  defineSkill({
    id: 'name-shapes',
    grade: 'k',
    standards: ['K.G.A.2'],
    focus: 'geometry',
    prerequisites: ['match-shapes'],
    sticker: 'large-blue-diamond',
    write({ random, step, by, say }) {
      const [kind = 'circle', ...others] = random.shuffle(
        (['circle', 'triangle', 'square', 'rectangle', 'hexagon'] as const).slice(0, by(3, 5, 5)),
      )
      const draw = (name: typeof kind) => flatShape(name, random, step < 3)
      const shape = shapeName(kind)
      // A square is a rectangle too, so it cannot be a wrong answer for one.
      const wrong = others.filter((other) => kind !== 'rectangle' || other !== 'square')
      return {
        words: say('ask', { shape }),
        ...oneOf(draw(kind), wrong.map(draw)),
        workedSteps: [say('what', { shape, kind })],
      }
    },
  }),
  defineSkill({
    id: 'flat-or-solid',
    grade: 'k',
    standards: ['K.G.A.3', 'K.G.A.2'],
    focus: 'geometry',
    prerequisites: ['match-shapes'],
    sticker: 'basketball',
    write({ random, step, say }) {
      // A drawn ball is too like a circle to be told from one.
      const [name = 'box', ...names] = random.shuffle(
        (['box', 'cylinder', 'cone', 'sphere'] as const).slice(0, step === 3 ? 4 : 3),
      )
      const [first, solids] = [solid(random, name), names.map((other) => solid(random, other))]
      const flats = random
        .shuffle(['triangle', 'square', 'hexagon', 'circle'] as const)
        .map((shape) => flatShape(shape, random, true))
      if (step === 3)
        return {
          words: say('named', { name }),
          ...oneOf(first, solids),
          workedSteps: [say('like', { name })],
        }
      return {
        words: say(step === 1 ? 'solid' : 'flat'),
        ...(step === 1 ? oneOf(first, flats) : oneOf(random.pick(flats), [first, ...solids])),
        workedSteps: [say('kinds', { name })],
      }
    },
  }),
  defineSkill({
    id: 'sides-and-corners',
    grade: 'k',
    standards: ['K.G.B.4'],
    focus: 'geometry',
    prerequisites: ['match-shapes', 'count-to-10'],
    sticker: 'stop-sign',
    compact: 'slow',
    write({ random, step, by, say }) {
      const figure = polygon(
        random.pick(
          by(
            ['triangle', 'square', 'rectangle'],
            ['trapezoid', 'pentagon', 'hexagon'],
            ['triangle', 'rhombus', 'pentagon', 'hexagon', 'octagon'],
          ),
        ),
        random,
        step < 3,
      )
      const answer = figure.corners.length
      return {
        words: say(random.pick(['sides', 'corners'])),
        figure,
        answer,
        mistakes: miscounts(answer),
        workedSteps: [say('around', { numbers: run(1, answer).join(', ') })],
      }
    },
  }),
  defineSkill({
    id: 'what-makes-a-shape',
    grade: '1',
    standards: ['1.G.A.1'],
    focus: 'geometry',
    prerequisites: ['name-shapes', 'sides-and-corners'],
    sticker: 'red-triangle',
    write({ random, step, by, say }) {
      const truth = random.chance(0.5)
      const kind = random.pick(
        by(['triangle', 'hexagon'], ['triangle', 'hexagon', 'rectangle'], ['square', 'rectangle']),
      )
      const lookalikes = {
        triangle: ['trapezoid', 'quadrilateral'],
        hexagon: ['pentagon', 'octagon'],
        rectangle: ['parallelogram', 'trapezoid'],
        square: ['rectangle', 'rhombus'],
      } as const
      const shape = shapeName(kind)
      return {
        words: say('ask', { shape }),
        figure: polygon(truth ? kind : random.pick(lookalikes[kind]), random, step === 1),
        ...yesOrNo(truth),
        workedSteps: [say('needs', { shape, kind }), say('has', { truth: String(truth) })],
      }
    },
  }),
  defineSkill({
    id: 'name-polygons',
    grade: '2',
    standards: ['2.G.A.1'],
    focus: 'geometry',
    prerequisites: ['what-makes-a-shape'],
    sticker: 'large-orange-diamond',
    write({ random, step, say }) {
      const name = random.pick(BY_SIDES)
      const draw = (kind: Polygon) => polygon(kind, random, step === 1)
      const workedSteps = [say('means', { shape: shapeName(name), sides: SIDES[name] })]
      if (step === 2)
        return {
          words: say('angles', { sides: SIDES[name] }),
          ...oneOf(draw(name), BY_SIDES.filter((other) => other !== name).map(draw)),
          workedSteps,
        }
      return {
        words: say('ask'),
        figure: draw(name),
        ...among(
          BY_SIDES.map((kind) => shapeName(kind)),
          BY_SIDES.indexOf(name),
        ),
        workedSteps,
      }
    },
  }),
]

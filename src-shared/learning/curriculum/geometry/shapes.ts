// Naming flat and solid shapes.
import type { Random } from '../../../random.ts'
import { among, oneOf } from '../../questions/draft.ts'
import type { Figure } from '../../figures/figure.ts'
import { flatShape, polygon, shapeName, type Polygon } from '../../figures/flat-shapes.ts'
import { miscounts } from '../methods/counting.ts'
import { run } from '../../math/numbers.ts'
import { solidFigure } from './models.ts'
import { isThisA } from './shape-checks.ts'
import { defineSkill } from './strand.ts'

const SIDES = { triangle: 3, quadrilateral: 4, pentagon: 5, hexagon: 6 } as const
const BY_SIDES = ['triangle', 'quadrilateral', 'pentagon', 'hexagon'] as const

const solid = (random: Random, name: 'box' | 'cylinder' | 'cone' | 'sphere'): Figure =>
  solidFigure(random, name, name === 'box' ? [4, 4, 4] : [2, 2, random.int(4, 6)], false)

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
        hint: say('look', { kind }),
        workedSteps: [say('what', { shape, kind }), say('found', { shape, kind })],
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
          hint: say('think', { name }),
          workedSteps: [say('faces', { name }), say('like', { name })],
        }
      return {
        words: say(step === 1 ? 'solid' : 'flat'),
        ...(step === 1 ? oneOf(first, flats) : oneOf(random.pick(flats), [first, ...solids])),
        hint: say(step === 1 ? 'solidHint' : 'flatHint'),
        workedSteps: [say('kinds'), step === 1 ? say('thick', { name }) : say('thin')],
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
      const counted = random.pick(['sides', 'corners'])
      return {
        words: say(counted),
        figure,
        answer,
        mistakes: miscounts(answer),
        hint: say('finger', { counted }),
        workedSteps: [say('start', { counted }), say('around', { numbers: run(1, answer).join(', ') })],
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
    write({ random, step, by }) {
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
      return isThisA(kind, polygon(truth ? kind : random.pick(lookalikes[kind]), random, step === 1))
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
      const values = { shape: shapeName(name), sides: SIDES[name] }
      if (step === 2)
        return {
          words: say('angles', values),
          ...oneOf(draw(name), BY_SIDES.filter((other) => other !== name).map(draw)),
          hint: say('anglesHint', values),
          workedSteps: [say('angle'), say('hasAngles', values)],
        }
      return {
        words: say('ask'),
        figure: draw(name),
        ...among(
          BY_SIDES.map((kind) => shapeName(kind)),
          BY_SIDES.indexOf(name),
        ),
        hint: say('askHint'),
        workedSteps: [say('count', values), say('means', values)],
      }
    },
  }),
]
